// The service worker that keeps an export for offline use. app/export/offline.py starts it.

/** @type {any} TypeScript cannot know a worker's globals and a page's at once. */
const worker = globalThis;
const FETCHES_AT_ONCE = 4;
/** On a line that has all but gone, a page that is kept is better than a wait. */
const PATIENCE_MS = 4000;

/**
 * The caches of the exports that have stood in a folder.
 * @param {string} scope
 */
export async function cacheNames(scope) {
  return (await caches.keys()).filter((name) => name.startsWith(`room587 ${scope} `));
}

/**
 * @param {string} version
 * @param {string[]} files
 */
export function keepFiles(version, files) {
  const { scope } = worker.registration;
  const cacheName = `room587 ${scope} ${version}`;
  const addresses = new Set(files.map((file) => scope + file));

  async function install() {
    await fill(await caches.open(cacheName), [...addresses]);
    await worker.skipWaiting();
  }

  // The earlier export's files go only now, when all of this one's are in.
  async function activate() {
    const earlier = (await cacheNames(scope)).filter((name) => name !== cacheName);
    await Promise.all(earlier.map((name) => caches.delete(name)));
    await worker.clients.claim();
  }

  worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
  worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
  worker.onfetch = (/** @type {any} */ event) => {
    const address = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
    if (addresses.has(address)) event.respondWith(answer(event.request, address, cacheName));
  };
}

/**
 * Only a page keeps its name when its content changes.
 * @param {string} address
 */
function isPage(address) {
  return address.endsWith(".html");
}

/**
 * @param {Cache} cache
 * @param {string[]} addresses
 */
async function fill(cache, addresses) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const queue = addresses.values();
  let kept = 0;
  const work = async () => {
    for (const address of queue) {
      const known = isPage(address) ? undefined : await caches.match(address);
      const response = known ?? (await fetch(address, { cache: "no-cache" }));
      if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
      // Some hosts redirect index.html to its folder, and a browser shows no redirected page.
      await cache.put(address, new Response(response.body, { headers: response.headers }));
      kept++;
      for (const page of pages) page.postMessage({ shareKept: kept / addresses.length });
    }
  };
  await Promise.all(Array.from({ length: FETCHES_AT_ONCE }, work));
}

/**
 * A page comes from its host if it can, so that a new export shows at once.
 * @param {Request} request
 * @param {string} address
 * @param {string} cacheName
 * @returns {Promise<Response>}
 */
async function answer(request, address, cacheName) {
  const kept = await caches.match(address, { cacheName });
  if (!kept) return fetch(request);
  if (!isPage(address)) return rangeOf(kept, request.headers.get("Range"));
  const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([fetch(request).catch(() => undefined), timeout]);
  return fresh && fresh.status < 400 ? fresh : kept;
}

/**
 * Safari plays no sound or video, and other browsers cannot seek, unless ranges are answered.
 * @param {Response} whole
 * @param {string | null} range
 */
async function rangeOf(whole, range) {
  const [, first, last] = range?.match(/^bytes=(\d+)-(\d*)$/) ?? [];
  if (!first) return whole;
  const file = await whole.blob();
  const part = file.slice(Number(first), last ? Number(last) + 1 : undefined, file.type);
  const headers = {
    "Content-Range": `bytes ${first}-${Number(first) + part.size - 1}/${file.size}`,
    "Content-Length": String(part.size),
  };
  return new Response(part, { status: 206, headers });
}
