/** The engine's file system, which is in memory. src/platform/web/environment.c has these folders. */

/** @typedef {import("./warren.js").FileSystem} FileSystem */

/** All that is below it is kept in the browser. */
export const HOME = "/home";
/** A folder or zip for each thing that was added. */
export const GAMES = "/home/Games";
/** As the user folder of the desktop program, with its settings.ini too. */
export const OWN = "/home/warren";
export const SCRATCH = "/tmp/page";

/** @param {string} path */
export function nameOf(path) {
    return path.slice(path.lastIndexOf("/") + 1);
}

/**
 * @param {FileSystem} fs
 * @param {string} path
 */
export function exists(fs, path) {
    return fs.analyzePath(path).exists;
}

/**
 * @param {FileSystem} fs
 * @param {string} folder
 */
export function children(fs, folder) {
    const names = fs.readdir(folder).filter((name) => name !== "." && name !== "..");
    return names.sort().map((name) => `${folder}/${name}`);
}

/**
 * Every file below a folder; or of a file, itself.
 * @param {FileSystem} fs
 * @param {string} path
 * @returns {string[]}
 */
export function filesAt(fs, path) {
    if (!exists(fs, path)) {
        return [];
    }
    return fs.isDir(fs.stat(path).mode) ? children(fs, path).flatMap((child) => filesAt(fs, child)) : [path];
}

/**
 * Takes over `bytes`, and makes any missing folders.
 * @param {FileSystem} fs
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function write(fs, path, bytes) {
    fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fs.writeFile(path, bytes, {canOwn: true});
}

/**
 * @param {FileSystem} fs
 * @param {string} path A file or a folder, which need not exist.
 */
export function remove(fs, path) {
    if (!exists(fs, path)) {
        return;
    }
    if (fs.isDir(fs.stat(path).mode)) {
        children(fs, path).forEach((child) => remove(fs, child));
        fs.rmdir(path);
    } else {
        fs.unlink(path);
    }
}

/**
 * @param {FileSystem} fs
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function holds(fs, path, bytes) {
    if (!exists(fs, path) || fs.isDir(fs.stat(path).mode) || fs.stat(path).size !== bytes.length) {
        return false;
    }
    return fs.readFile(path).every((byte, index) => byte === bytes[index]);
}

/**
 * For "run.wrn", the first of itself, "run.1.wrn", "run.2.wrn" and so on that is free or that suits.
 * @param {FileSystem} fs
 * @param {string} path
 * @param {(taken: string) => boolean} suits
 */
export function numbered(fs, path, suits) {
    const ending = /\.[^./ ]+$/.exec(path)?.[0] ?? "";
    let candidate = path;
    for (let number = 1; exists(fs, candidate) && !suits(candidate); number++) {
        candidate = `${path.slice(0, path.length - ending.length)}.${number}${ending}`;
    }
    return candidate;
}
