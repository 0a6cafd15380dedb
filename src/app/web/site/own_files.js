/** A person's saves, replays, records and settings, out of the browser and into it. */
import {OWN, SCRATCH, exists, filesAt, holds, nameOf, numbered, remove, write} from "./disk.js";
import {isPlainPath} from "./incoming.js";

/**
 * @typedef {import("./engine.js").Engine} Engine
 * @typedef {import("./incoming.js").Incoming} Incoming
 * @typedef {{place: string, bytes: Uint8Array}} Placed
 */

const RECORDS = "records.json";

/**
 * The lists of where games are mean nothing on another machine.
 * @param {string} path Below the user folder.
 */
function travels(path) {
    return !path.startsWith("places/") && !/^[^/]*\.txt$/.test(path);
}

/**
 * Where a file belongs below the user folder, if it does.
 * @param {string} path
 * @returns {?string}
 */
export function placeFor(path) {
    const inFolder = /(?:^|\/)warren\/(?!(?:.*\/)?warren\/)(.*)$/i.exec(path)?.[1];
    const name = nameOf(path);
    if (inFolder) {
        return travels(inFolder) ? inFolder : null;
    }
    if (/\.wsv$/i.test(name)) {
        return `saves/${name}`;
    }
    if (/\.wrn$/i.test(name)) {
        return /(^|\/)records\/[^/]*$/.test(path) ? `records/${name}` : `replays/${name}`;
    }
    // A browser numbers a second download: "settings (1).ini".
    const known = /^(settings(?=.*\.ini$)|records(?=.*\.json$))/i.exec(name)?.[0].toLowerCase();
    return known ? {settings: "settings.ini", records: RECORDS}[known] ?? null : null;
}

/**
 * Paths below the user folder.
 * @param {Engine} engine
 */
export function listOwn(engine) {
    return filesAt(engine.fs, OWN).map((path) => path.slice(OWN.length + 1)).filter(travels);
}

/** @param {Engine} engine */
export function exportAll(engine) {
    const zip = `${SCRATCH}/export.zip`;
    engine.fs.mkdirTree(SCRATCH);
    try {
        engine.insist("web_zip", zip, `${OWN}/..`, JSON.stringify(listOwn(engine).map((path) => `warren/${path}`)));
        return engine.fs.readFile(zip);
    } finally {
        remove(engine.fs, SCRATCH);
    }
}

/**
 * @param {Engine} engine
 * @param {Incoming} file
 * @returns {Incoming[]}
 */
function unzipped(engine, {path, bytes}) {
    const zip = `${SCRATCH}/zip/${nameOf(path)}`;
    write(engine.fs, zip, bytes);
    try {
        const paths = /** @type {string[]} */ (engine.query("web_unzip", zip, SCRATCH));
        return paths.map((inner, index) => ({path: inner, bytes: engine.fs.readFile(`${SCRATCH}/${index}`)}));
    } finally {
        remove(engine.fs, SCRATCH);
    }
}

/**
 * @param {Engine} engine
 * @param {Placed[]} files A list of records, and their replays.
 */
function mergeRecords(engine, files) {
    try {
        for (const {place, bytes} of files) {
            write(engine.fs, `${SCRATCH}/${place}`, bytes);
        }
        const problem = engine.ask("web_merge_records", SCRATCH);
        if (problem) {
            throw new Error(problem.replaceAll(`${SCRATCH}/`, ""));
        }
    } finally {
        remove(engine.fs, SCRATCH);
    }
}

/**
 * Records are merged with any that are here. Each other file takes its name, and one that had the
 * name and differs is kept, with a number.
 * @param {Engine} engine
 * @param {Incoming[]} files Zips among them are opened.
 * @returns {string} What was done, or nothing if none of the files is of this kind.
 */
export function importAll(engine, files) {
    const {fs} = engine;
    const placed = files
        .flatMap((file) => (/\.zip$/i.test(file.path) ? unzipped(engine, file) : [file]))
        .map(({path, bytes}) => ({place: placeFor(path) ?? "", bytes}))
        .filter(({place}) => isPlainPath(place));
    if (placed.length === 0) {
        return "";
    }
    const merges = exists(fs, `${OWN}/${RECORDS}`) && placed.some(({place}) => place === RECORDS);
    const merged = merges ? placed.filter(({place}) => place === RECORDS || place.startsWith("records/")) : [];
    /** @type {string[]} */
    const kept = [];
    engine.whileClosed(() => {
        if (merges) {
            mergeRecords(engine, merged);
        }
        for (const {place, bytes} of placed.filter((file) => !merged.includes(file))) {
            const path = `${OWN}/${place}`;
            if (exists(fs, path) && !holds(fs, path, bytes)) {
                const former = fs.readFile(path);
                const aside = numbered(fs, path, (taken) => taken !== path && holds(fs, taken, former));
                write(fs, aside, former);
                kept.push(nameOf(aside));
            }
            write(fs, path, bytes);
        }
    });
    const imported = `Imported ${placed.length} ${placed.length === 1 ? "file" : "files"}` +
        (merges ? ", and kept the better of each record." : ".");
    return kept.length > 0 ? `${imported} What they replaced is kept as ${kept.join(", ")}.` : imported;
}
