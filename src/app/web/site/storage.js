/**
 * Keeps the engine's files in IndexedDB. All are read at the start, and each change is written as
 * soon as the code that made it has returned.
 */
import {GAMES, HOME, OWN, exists, write} from "./disk.js";
import {describe} from "./page.js";

/** @typedef {{path: string, bytes: Uint8Array, modifiedMs: number}} StoredFile */

const STORE = "files";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

/**
 * Each game is stored whole or not at all, and one that does not fit must not hold back the saves.
 * @param {string} path
 */
function groupOf(path) {
    return path.startsWith(`${GAMES}/`) ? path.split("/", 4).join("/") : OWN;
}

export class Storage {
    #fs;
    #report;
    /** @type {?IDBDatabase} */
    #database = null;
    /** @type {Set<string>} Changed since the last flush. */
    #changed = new Set();
    /** @type {Set<string>} Those that the browser would not take. */
    #refused = new Set();
    /** @type {Promise<unknown>} */
    #writes = Promise.resolve();

    /**
     * @param {import("./warren.js").FileSystem} fs
     * @param {(problem: string) => void} report An empty problem means that all is stored again.
     */
    constructor(fs, report) {
        this.#fs = fs;
        this.#report = report;
    }

    /** Whether closing the page would lose a save, a replay or a record. */
    get holdsUnstoredPlay() {
        return [...this.#refused].some((path) => /\.(wsv|wrn|json)$/.test(path));
    }

    /** @returns {Promise<boolean>} Whether anything was stored. */
    async load() {
        /** @type {StoredFile[]} */
        let files = [];
        try {
            const opening = indexedDB.open("warren", 1);
            opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, {keyPath: "path"});
            const database = await resultOf(opening);
            files = await resultOf(database.transaction(STORE).objectStore(STORE).getAll());
            // Only now, so that what could not be read is never written over.
            this.#database = database;
        } catch (error) {
            this.#report(`This browser does not let Warren store anything (${describe(error)}). ` +
                "Export your saves before you leave.");
        }
        this.#fs.mkdirTree(GAMES);
        for (const {path, bytes, modifiedMs} of files) {
            write(this.#fs, path, bytes);
            this.#fs.utime(path, modifiedMs, modifiedMs);
        }
        this.#watch();
        return files.length > 0;
    }

    /** Every change to a file passes through one of these three. */
    #watch() {
        const fs = this.#fs;
        const original = {write: fs.write, rename: fs.rename, unlink: fs.unlink};
        fs.write = (stream, ...rest) => {
            this.#note(stream.path);
            return original.write(stream, ...rest);
        };
        fs.rename = (from, to) => {
            this.#note(from);
            this.#note(to);
            original.rename(from, to);
        };
        fs.unlink = (path) => {
            this.#note(path);
            original.unlink(path);
        };
    }

    /** @param {string} path */
    #note(path) {
        if (path.startsWith(`${HOME}/`)) {
            if (this.#changed.size === 0) {
                queueMicrotask(() => this.flush());
            }
            this.#changed.add(path);
        }
    }

    /** Resolves once every change so far is stored or refused. */
    flush() {
        const groups = new Set([...this.#changed].map(groupOf));
        const paths = [...new Set([...this.#changed, ...this.#refused])];
        this.#changed.clear();
        for (const group of groups) {
            const members = paths.filter((path) => groupOf(path) === group);
            this.#writes = Promise.all([this.#writes, this.#store(members)]).then(() => {});
        }
        return this.#writes;
    }

    /** Tries again what was refused, for when room has been made. */
    async retry() {
        await this.flush();
        this.#refused.forEach((path) => this.#changed.add(path));
        await this.flush();
    }

    /** @param {string[]} paths */
    async #store(paths) {
        const hadRefusals = this.#refused.size > 0;
        try {
            await this.#transact(paths);
            paths.forEach((path) => this.#refused.delete(path));
            if (hadRefusals && this.#refused.size === 0) {
                this.#report("");
            }
        } catch (error) {
            // A growing replay fails every second, and a message that was closed should stay so.
            const isNews = paths.some((path) => !this.#refused.has(path) && exists(this.#fs, path));
            paths.forEach((path) => this.#refused.add(path));
            if (this.#database && isNews) {
                const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
                this.#report(isFull
                    ? "This browser’s storage is full, so your newest files will be gone when you " +
                      "leave. Remove a game, or export your saves."
                    : `This browser could not store your newest files (${describe(error)}). ` +
                      "Export your saves before you leave.");
            }
        }
    }

    /**
     * @param {string[]} paths
     * @returns {Promise<unknown>}
     */
    #transact(paths) {
        if (!this.#database) {
            throw new Error("there is no storage");
        }
        const transaction = this.#database.transaction(STORE, "readwrite");
        const store = transaction.objectStore(STORE);
        for (const path of paths) {
            if (exists(this.#fs, path)) {
                const modifiedMs = this.#fs.stat(path).mtime.getTime();
                store.put({path, bytes: this.#fs.readFile(path), modifiedMs});
            } else {
                store.delete(path);
            }
        }
        // Without this it waits for the page to see each result, which a closing page never does.
        transaction.commit();
        return new Promise((resolve, reject) => {
            transaction.oncomplete = resolve;
            transaction.onabort = () => reject(transaction.error);
        });
    }
}
