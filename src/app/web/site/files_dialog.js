/** "Your files": the page's own screen, for what the shell cannot reach, and dropping on the page. */
import {GAMES, OWN, children, filesAt, nameOf} from "./disk.js";
import {addAll, keepMods, removeGame} from "./games.js";
import {dropped, picked, readAll} from "./incoming.js";
import {exportAll, importAll, listOwn} from "./own_files.js";
import {describe, find, showMessage, showProgress, sizeText} from "./page.js";

/**
 * @typedef {import("./incoming.js").Offered} Offered
 * @typedef {import("./incoming.js").Incoming} Incoming
 */

const DOWNLOAD_LIFE_MS = 60000;

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function saveAs(name, bytes) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([bytes], {type: "application/octet-stream"}));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS);
}

/**
 * @param {string} name
 * @param {number} size In bytes.
 * @param {string} label
 * @param {() => void} act
 */
function row(name, size, label, act) {
    const item = document.createElement("li");
    const button = Object.assign(document.createElement("button"), {textContent: label, onclick: act});
    button.ariaLabel = `${label} ${name}`;
    item.append(
        Object.assign(document.createElement("span"), {textContent: name}),
        Object.assign(document.createElement("small"), {textContent: sizeText(size)}),
        button);
    return item;
}

export class FilesDialog {
    #dialog = find("#files", HTMLDialogElement);
    #engine;
    #storage;
    #builtin;

    /**
     * @param {import("./engine.js").Engine} engine
     * @param {import("./storage.js").Storage} storage
     * @param {Promise<unknown>} builtin Resolves once no more built-in files are to come.
     */
    constructor(engine, storage, builtin) {
        this.#engine = engine;
        this.#storage = storage;
        this.#builtin = builtin;
        /** @type {Record<string, () => unknown>} */
        const actions = {
            "#files-close": () => this.close(),
            "#storage-problem [data-does=files]": () => this.open(),
            "#add-files": () => this.add(picked({})),
            "#add-folder": () => this.add(picked({isFolder: true})),
            "#add-mod": () => this.#take(picked({accept: ".zip"}), (files) => keepMods(engine, files)),
            "#import": () => this.#take(picked({}), (files) => this.#import(files)),
            "#export": () => this.#attempt(() => saveAs("warren-files.zip", exportAll(engine))),
        };
        for (const [selector, action] of Object.entries(actions)) {
            find(selector, HTMLButtonElement).onclick = action;
        }
        this.#acceptDrops();
    }

    get isOpen() {
        return this.#dialog.open;
    }

    open() {
        this.#engine.send("focusLost");
        // So that an export holds the game as it is now.
        this.#engine.call("web_hide");
        this.#setStatus("");
        this.#list();
        this.#dialog.showModal();
    }

    close() {
        this.#dialog.close();
    }

    /**
     * @param {Promise<Offered[]>} offered
     * @param {boolean} isLink
     */
    add(offered, isLink = false) {
        return this.#take(offered, (files) => {
            const report = addAll(this.#engine, files, isLink);
            if (!report) {
                this.close();
            }
            return report;
        });
    }

    #acceptDrops() {
        const {classList} = document.body;
        for (const kind of ["dragenter", "dragover"]) {
            addEventListener(kind, (event) => {
                event.preventDefault();
                classList.add("dragging");
            });
        }
        addEventListener("dragleave", () => classList.remove("dragging"));
        addEventListener("drop", (event) => {
            event.preventDefault();
            classList.remove("dragging");
            if (event.dataTransfer?.types.includes("Files")) {
                void this.add(dropped(event.dataTransfer));
            }
        });
    }

    /** @param {Incoming[]} files */
    #import(files) {
        const report = importAll(this.#engine, files);
        if (!report) {
            throw new Error("There is no save, replay, records.json or settings.ini in that.");
        }
        return report;
    }

    /**
     * @param {Promise<Offered[]>} offered
     * @param {(files: Incoming[]) => string} use Returns what to tell, if anything.
     */
    #take(offered, use) {
        return this.#attempt(async () => {
            const files = await readAll(await offered, (text, share) => {
                showProgress(text, share);
                this.#setStatus(`${text}… ${Math.floor(100 * share)}%`);
            });
            await this.#builtin;
            // Another tab may have taken over meanwhile.
            if (!this.#engine.isOpen) {
                return;
            }
            showMessage("problem", "");
            const report = use(files);
            if (report && !this.isOpen) {
                this.open();
            }
            this.#setStatus(report);
            // Asks that the browser not clear the site's data when it is short of room.
            navigator.storage?.persist?.().catch(() => {});
        });
    }

    /** @param {() => unknown} action */
    async #attempt(action) {
        try {
            await action();
        } catch (error) {
            if (this.isOpen) {
                this.#setStatus(describe(error), true);
            } else {
                showMessage("problem", describe(error));
            }
        }
        showMessage("activity", "");
        this.#list();
    }

    /** @param {string} text */
    #setStatus(text, isProblem = false) {
        const status = find("#files-status", HTMLElement);
        status.textContent = text;
        status.classList.toggle("problem", isProblem);
        this.#dialog.scrollTop = 0;
    }

    /** @param {string} path */
    #remove(path) {
        if (confirm(`Remove ${nameOf(path)} from this browser? Your saves stay.`)) {
            void this.#attempt(async () => {
                removeGame(this.#engine, path);
                this.#setStatus(`Removed ${nameOf(path)}.`);
                await this.#storage.retry();
            });
        }
    }

    #list() {
        const {fs} = this.#engine;
        const sizeOf = (/** @type {string} */ top) =>
            filesAt(fs, top).reduce((sum, path) => sum + fs.stat(path).size, 0);
        find("#games", HTMLElement).replaceChildren(...children(fs, GAMES).map((path) =>
            row(nameOf(path), sizeOf(path), "Remove", () => this.#remove(path))));
        find("#own", HTMLElement).replaceChildren(...listOwn(this.#engine).reverse().map((name) =>
            row(name, sizeOf(`${OWN}/${name}`), "Export", () => saveAs(nameOf(name), fs.readFile(`${OWN}/${name}`)))));
    }
}
