/** What a person drops, picks or links to, read into memory. */
import {HOME, filesAt, nameOf} from "./disk.js";
import {download} from "./download.js";
import {describe, sizeText} from "./page.js";

/**
 * @typedef {{path: string, blob: Blob}} Offered Its path starts with the folder that was chosen, if any.
 * @typedef {{path: string, bytes: Uint8Array}} Incoming
 * @typedef {(text: string, share: number) => void} OnProgress
 */

/** A PlayStation disc fits, and so do ten years of custom levels. */
const MAX_BYTES = 1e9;
const MAX_FILES = 20000;
const MAX_PATH_LENGTH = 900;

/** @param {number} count */
function checkCount(count) {
    if (count > MAX_FILES) {
        throw new Error(`That is more than ${MAX_FILES} files. Choose the game’s own folder.`);
    }
}

/**
 * @param {FileSystemEntry} entry
 * @param {Offered[]} found
 */
async function gather(entry, found) {
    if (entry.isFile) {
        const file = /** @type {FileSystemFileEntry} */ (entry);
        const blob = await new Promise((resolve, reject) => file.file(resolve, reject));
        checkCount(found.push({path: entry.fullPath.slice(1), blob}));
        return;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    /** @type {() => Promise<FileSystemEntry[]>} */
    const nextBatch = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
        for (const child of batch) {
            await gather(child, found);
        }
    }
}

/**
 * Call it during the drop event, after which the transfer is empty.
 * @param {DataTransfer} transfer
 */
export async function dropped(transfer) {
    const items = [...transfer.items].map((item) => ({entry: item.webkitGetAsEntry(), file: item.getAsFile()}));
    /** @type {Offered[]} */
    const found = [];
    for (const {entry, file} of items) {
        if (entry?.isDirectory) {
            await gather(entry, found);
        } else if (file) {
            found.push({path: file.name, blob: file});
        }
    }
    return found;
}

/**
 * Never resolves if nothing is chosen.
 * @param {{isFolder?: boolean, accept?: string}} kind
 * @returns {Promise<Offered[]>}
 */
export function picked({isFolder = false, accept = ""}) {
    const input = document.createElement("input");
    Object.assign(input, {type: "file", multiple: true, webkitdirectory: isFolder, accept});
    input.click();
    return new Promise((resolve) => {
        input.onchange = () => {
            resolve([...input.files ?? []].map((file) => ({path: file.webkitRelativePath || file.name, blob: file})));
        };
    });
}

/**
 * What an earlier visit kept: the newest file of this name, which may have been given a number.
 * @param {import("./warren.js").FileSystem} fs
 * @param {string} name
 */
function keptCopy(fs, name) {
    const [newest] = filesAt(fs, HOME)
        .filter((path) => [nameOf(path), nameOf(path).replace(/\.\d+(\.[^.]+)$/, "$1")].includes(name))
        .sort((a, b) => Number(fs.stat(b).mtime) - Number(fs.stat(a).mtime));
    if (!newest) {
        throw new Error("the site cannot be reached, and this browser has no copy of it");
    }
    return new Blob([fs.readFile(newest)]);
}

/**
 * @param {string} link As given after ?play=.
 * @param {import("./warren.js").FileSystem} fs
 * @param {OnProgress} onProgress
 * @returns {Promise<Offered[]>}
 */
export async function linked(link, fs, onProgress) {
    try {
        const address = new URL(link, location.href);
        if (address.origin !== location.origin) {
            throw new Error("a link may only name a file of this same site");
        }
        const name = decodeURIComponent(nameOf(address.pathname)).replaceAll("/", "-");
        if (!name) {
            throw new Error("a link must name a file, such as a zip");
        }
        const blob = await download(address, (received, expected) => {
            onProgress(`Loading ${name}`, received / Math.max(expected, received));
        }).catch((error) => {
            // That is how fetch tells of no connection.
            if (error instanceof TypeError) {
                return keptCopy(fs, name);
            }
            throw error;
        });
        return [{path: name, blob}];
    } catch (cause) {
        throw new Error(`${link} cannot be opened: ${describe(cause)}`, {cause});
    }
}

/**
 * Whether it stays inside the folder that it is put in, and is not hidden.
 * @param {string} path
 */
export function isPlainPath(path) {
    return path.length <= MAX_PATH_LENGTH && path.split("/").every((part) => part && !part.startsWith("."));
}

/**
 * @param {Offered[]} offered
 * @param {OnProgress} onProgress
 */
export async function readAll(offered, onProgress) {
    const wanted = offered.filter(({path}) => isPlainPath(path));
    checkCount(wanted.length);
    if (wanted.length === 0) {
        throw new Error("There are no files in that, or only hidden ones.");
    }
    const total = wanted.reduce((sum, {blob}) => sum + blob.size, 0);
    if (total > MAX_BYTES) {
        throw new Error(`That is ${sizeText(total)}, and the limit is ${sizeText(MAX_BYTES)}. ` +
            "Choose the game’s own folder.");
    }
    /** @type {Incoming[]} */
    const files = [];
    let done = 0;
    for (const {path, blob} of wanted) {
        onProgress("Reading your files", done / Math.max(total, 1));
        try {
            files.push({path, bytes: new Uint8Array(await blob.arrayBuffer())});
        } catch (cause) {
            throw new Error(`${path} cannot be read: ${describe(cause)}`, {cause});
        }
        done += blob.size;
    }
    return files;
}
