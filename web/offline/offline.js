// The service worker. It keeps one whole version of the site, for when the network fails.

const FILES = "%FILES%".split(" ");
const TIMEOUT_MILLIS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Several copies of the site may share a host, so each cache is named by its folder. */
const CACHE = `${scope} %VERSION%`;
/** Python's folder is large, so a file of it is kept only once it has been used. */
const PYTHON = "%PYTHON%";
const PYTHON_CACHE = `${scope} ${PYTHON}`;

async function keepThisVersion() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((name) => new Request(name, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOtherVersions() {
  for (const name of await caches.keys()) {
    const isCurrent = name === CACHE || name === PYTHON_CACHE;
    if (name.startsWith(`${scope} `) && !isCurrent) await caches.delete(name);
  }
  await worker.clients.claim();
}

/**
 * An engine file never changes. For the rest the network comes first, so that a new version is
 * seen at the next visit.
 * @param {Request} request
 * @param {string} name
 */
async function answer(request, name) {
  const kept = await caches.match(name, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fetch(request);
  if (name.startsWith("engine.")) return kept;
  // A host that redirects index.html leaves a mark on the response that a navigation refuses.
  const fallback = new Response(kept.body, kept);
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.status >= 500 ? fallback : response),
    () => fallback,
  );
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, TIMEOUT_MILLIS, fallback));
  return Promise.race([fresh, late]);
}

/** @param {FetchEvent} event */
async function answerForPython(event) {
  const cache = await caches.open(PYTHON_CACHE);
  const kept = await cache.match(event.request.url, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(event.request);
  if (response.ok) event.waitUntil(cache.put(event.request.url, response.clone()));
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(keepThisVersion()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  const name = url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  if (method === "GET" && url.startsWith(scope) && FILES.includes(name)) {
    event.respondWith(answer(event.request, name));
  } else if (method === "GET" && url.startsWith(`${scope}${PYTHON}/`)) {
    event.respondWith(answerForPython(event));
  }
});
