/** Fetching from this site, and from no other. */
import {sizeText} from "./page.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** Far more than any level pack or replay. */
const MAX_BYTES = 256e6;

/**
 * @param {URL | string} address
 * @param {(received: number, expected: number) => void} onProgress `expected` is 0 if not known.
 * @returns {Promise<Blob>}
 */
export async function download(address, onProgress) {
    const response = await fetch(address, {mode: "same-origin"});
    if (!response.ok || !response.body) {
        throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
    }
    const expected = Number(response.headers.get("Content-Length"));
    const reader = response.body.getReader();
    const chunks = [];
    let received = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
        chunks.push(part.value);
        received += part.value.length;
        if (Math.max(received, expected) > MAX_BYTES) {
            await reader.cancel();
            throw new Error(`it is larger than the limit of ${sizeText(MAX_BYTES)}`);
        }
        onProgress(received, expected);
    }
    return new Blob(chunks);
}

/**
 * Fetches the site's large files together. They are stored compressed, since a plain server
 * compresses nothing.
 * @param {string[]} names
 * @param {(received: number, expected: number) => void} onProgress
 * @returns {Promise<Bytes[]>}
 */
export function downloadPacked(names, onProgress) {
    const received = names.map(() => 0);
    const expected = names.map(() => 0);
    const sum = (/** @type {number[]} */ sizes) => sizes.reduce((a, b) => a + b);
    return Promise.all(names.map(async (name, index) => {
        try {
            const packed = await download(name, (done, whole) => {
                received[index] = done;
                expected[index] = Math.max(whole, done);
                onProgress(sum(received), sum(expected));
            });
            const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
            return new Uint8Array(await new Response(stream).arrayBuffer());
        } catch (cause) {
            throw new Error(`${name} did not arrive whole`, {cause});
        }
    }));
}
