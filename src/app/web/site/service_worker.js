/**
 * Keeps the site for use offline. A new version is fetched whole in the background, and is used from
 * the next visit on. scripts/make-site fills in the two constants.
 */
const VERSION = "@VERSION@";
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other copies of Warren may share this origin.
const cachePrefix = `warren ${worker.registration.scope} `;
const cacheName = cachePrefix + VERSION;
// The folder itself stands for index.html, which some servers redirect to it.
const addresses = ["./", ...FILES].map((name) => new URL(name, worker.registration.scope).href);

async function keepSite() {
    const cache = await caches.open(cacheName);
    await cache.addAll(addresses.map((address) => new Request(address, {cache: "no-cache"})));
    await worker.skipWaiting();
}

async function dropOlderVersions() {
    for (const name of await caches.keys()) {
        if (name.startsWith(cachePrefix) && name !== cacheName) {
            await caches.delete(name);
        }
    }
}

worker.addEventListener("install", (event) => event.waitUntil(keepSite()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
worker.addEventListener("fetch", (event) => {
    const {origin, pathname} = new URL(event.request.url);
    const address = origin + pathname.replace(/\/index\.html$/, "/");
    if (addresses.includes(address)) {
        event.respondWith(caches.match(address, {cacheName}).then((kept) => kept ?? fetch(event.request)));
    }
});
