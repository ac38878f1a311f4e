/* global SITE */

// Keeps one whole version of the site, and answers from that.

const offline = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other sites may share this origin, each in a folder of its own. */
const CACHE_PREFIX = `outflank ${offline.registration.scope} `;
const CACHE = CACHE_PREFIX + SITE.version;

async function keepThisVersion() {
  const cache = await caches.open(CACHE);
  const keep = async (/** @type {string} */ file) => {
    // A large file has its content in its name, so any copy of it is right.
    const isNamedByContent = file.endsWith(".bin");
    const kept = isNamedByContent ? await caches.match(file) : undefined;
    const response = kept ?? (await fetch(file === "index.html" ? "./" : file, { cache: isNamedByContent ? "force-cache" : "reload" }));
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    await cache.put(file, response);
  };
  await Promise.all(SITE.files.map(keep));
}

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await offline.clients.claim();
}

/** @param {Request} request */
async function answerFromTheCopy(request) {
  const isTheFolder = new URL(request.url).pathname === new URL(offline.registration.scope).pathname;
  const kept = await caches.match(isTheFolder ? "index.html" : request, { cacheName: CACHE, ignoreSearch: true });
  return kept ?? fetch(request);
}

offline.addEventListener("install", (event) => event.waitUntil(keepThisVersion()));
offline.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
offline.addEventListener("message", () => offline.skipWaiting());
offline.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(offline.registration.scope)) event.respondWith(answerFromTheCopy(event.request));
});
