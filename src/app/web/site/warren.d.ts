// What Emscripten's generated warren.js offers, as far as the page uses it.

export interface FileStream {
    path: string;
}

export interface FileSystem {
    analyzePath(path: string): {exists: boolean};
    stat(path: string): {mode: number; size: number; mtime: Date};
    isDir(mode: number): boolean;
    readdir(path: string): string[];
    mkdirTree(path: string): void;
    rmdir(path: string): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, bytes: Uint8Array, options?: {canOwn: boolean}): void;
    utime(path: string, accessedMs: number, modifiedMs: number): void;
    write(stream: FileStream, ...rest: unknown[]): number;
    rename(from: string, to: string): void;
    unlink(path: string): void;
}

export interface Module {
    FS: FileSystem;
    HEAPU8: Uint8Array<ArrayBuffer>;
    _malloc(size: number): number;
    ccall(name: string, result: "number" | null, types: string[], values: unknown[]): number;
    UTF8ToString(address: number): string;
}

export default function createModule(options: {wasmBinary: Uint8Array}): Promise<Module>;
