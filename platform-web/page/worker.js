// The service worker, which keeps the site for when there is no network. Building the site fills in the two
// constants.
const VERSION = "@VERSION@";
const FILES = ["@FILES@"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const cacheName = `${scope} ${VERSION}`;

worker.addEventListener("install", (event) => {
  // The page may not come from the browser's cache, which can hold that of another version.
  const page = new Request(scope, { cache: "no-cache" });
  event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll([page, ...FILES])).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  const outdated = caches.keys().then((names) => names.filter((name) => name.startsWith(`${scope} `) && name !== cacheName));
  event.waitUntil(outdated.then((names) => Promise.all(names.map((name) => caches.delete(name)))).then(() => worker.clients.claim()));
});

/**
 * What lies in the version's folder never changes. The page and add-ons may, so for them the network goes first.
 * @param {Request} request
 */
async function answer(request) {
  const isPage = request.mode === "navigate";
  const isFixed = request.url.startsWith(`${scope}${VERSION}/`);
  // A store that is broken or full is no reason to withhold the answer.
  const kept = await caches.match(isPage ? scope : request, { cacheName, ignoreVary: true }).catch(() => undefined);
  if (kept && isFixed) return kept;
  try {
    // The browser's own cache could give a page whose version the host no longer has, or last week's add-on.
    const response = await fetch(request, isFixed ? {} : { cache: "no-cache" });
    if (response.ok && !isPage) {
      const copy = response.clone();
      caches.open(cacheName).then((cache) => cache.put(request, copy)).catch(() => {});
    }
    return kept && response.status >= 500 ? kept : response;
  } catch {
    return kept ?? Response.error();
  }
}

worker.addEventListener("fetch", (event) => {
  const isOurPage = [scope, `${scope}index.html`].includes(event.request.url.split(/[?#]/)[0]);
  if (event.request.mode !== "navigate" || isOurPage) event.respondWith(answer(event.request));
});
