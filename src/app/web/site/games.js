/** Keeps and opens the games, levels and replays that a person adds. */
import {GAMES, OWN, exists, filesAt, holds, nameOf, numbered, remove, write} from "./disk.js";
import {importAll, placeFor} from "./own_files.js";
import {describe} from "./page.js";

/**
 * @typedef {import("./engine.js").Engine} Engine
 * @typedef {import("./incoming.js").Incoming} Incoming
 *
 * @typedef {object} Addition A folder or a zip, as it will be in GAMES.
 * @property {string} name
 * @property {Incoming[]} files Each path is what follows the name: "" or "/Level.j2l".
 * @property {boolean} [isOneFile] It is a folder made for a lone file.
 */

/**
 * Each folder and each zip stands alone. Loose files stay together, as a level needs its tileset.
 * @param {Incoming[]} files
 */
function divide(files) {
    /** @type {Map<string, Addition>} */
    const additions = new Map();
    /** @type {Incoming[]} */
    const loose = [];
    for (const {path, bytes} of files) {
        const [name = ""] = path.split("/", 1);
        if (name === path && !/\.zip$/i.test(name)) {
            loose.push({path: `/${name}`, bytes});
            continue;
        }
        const addition = additions.get(name) ?? {name, files: []};
        addition.files.push({path: path.slice(name.length), bytes});
        additions.set(name, addition);
    }
    const name = loose[0]?.path.slice(1).replace(/\.[^.]*$/, "");
    return [...additions.values(), ...name ? [{name, files: loose, isOneFile: loose.length === 1}] : []];
}

/**
 * What differs from an earlier addition of its name gets a number, since saves may need the earlier.
 * @param {Engine} engine
 * @param {Addition} addition
 */
function keep({fs}, {name, files}) {
    const path = numbered(fs, `${GAMES}/${name}`, (taken) =>
        filesAt(fs, taken).length === files.length &&
        files.every((file) => holds(fs, taken + file.path, file.bytes)));
    const isNew = !exists(fs, path);
    if (isNew) {
        files.forEach((file) => write(fs, path + file.path, file.bytes));
    }
    return {path, isNew};
}

/**
 * A save or a replay goes among the person's own, if it opens.
 * @param {Engine} engine
 * @param {string} place
 * @param {Uint8Array} bytes
 */
function openRecording(engine, place, bytes) {
    const path = numbered(engine.fs, `${OWN}/${place}`, (taken) => holds(engine.fs, taken, bytes));
    const isNew = !exists(engine.fs, path);
    write(engine.fs, path, bytes);
    if (!engine.call("web_play", path) && isNew) {
        remove(engine.fs, path);
    }
}

/**
 * @param {Engine} engine
 * @param {Addition} addition
 * @param {boolean} starts
 * @returns {string} A problem, or nothing.
 */
function openGame(engine, addition, starts) {
    const {path, isNew} = keep(engine, addition);
    const problem = addition.isOneFile ? "" : engine.ask("web_add_games", path, starts);
    const opened = addition.isOneFile ? engine.call("web_play", path + addition.files[0]?.path) : !problem;
    if (!opened && isNew) {
        engine.insist("web_forget", path);
        remove(engine.fs, path);
    }
    return problem.replaceAll(`${GAMES}/`, "");
}

/**
 * @param {Engine} engine
 * @param {Addition} addition
 * @param {boolean} isLink
 * @returns {string} What the shell does not show by itself.
 */
function addOne(engine, addition, isLink) {
    const [first] = addition.files;
    const place = first && addition.isOneFile ? placeFor(nameOf(first.path)) : null;
    if (first && place && /\.(wsv|wrn)$/i.test(place)) {
        openRecording(engine, place, first.bytes);
        return "";
    }
    const problem = place ? `${addition.name}: not something to play` : openGame(engine, addition, isLink);
    if (!problem) {
        return "";
    }
    // It may be the person's own files. A stranger's link must never replace those.
    const whole = addition.files.map(({path, bytes}) => ({path: addition.name + path, bytes}));
    let imported = "";
    try {
        imported = isLink ? "" : importAll(engine, whole);
    } catch (error) {
        console.warn(describe(error));
    }
    if (!imported) {
        throw new Error(problem);
    }
    return imported;
}

/**
 * Adds all that it can, and then throws if anything failed.
 * @param {Engine} engine
 * @param {Incoming[]} files
 * @param {boolean} isLink Then a game starts at once.
 * @returns {string} What the shell does not show by itself.
 */
export function addAll(engine, files, isLink) {
    const reports = [];
    const problems = [];
    for (const addition of divide(files)) {
        try {
            reports.push(addOne(engine, addition, isLink));
        } catch (error) {
            problems.push(describe(error));
        }
    }
    if (problems.length > 0) {
        throw new Error(problems.join("; "));
    }
    return reports.join(" ").trim();
}

/**
 * Keeps them whatever they hold, for the shell's "Add a mod" to find.
 * @param {Engine} engine
 * @param {Incoming[]} files
 */
export function keepMods(engine, files) {
    const names = divide(files).map((addition) => nameOf(keep(engine, addition).path));
    return `Kept ${names.join(", ")}. To use it, choose Find games and then Add a mod.`;
}

/**
 * @param {Engine} engine
 * @param {string} path
 */
export function removeGame(engine, path) {
    engine.whileClosed(() => {
        engine.insist("web_forget", path);
        remove(engine.fs, path);
    });
}
