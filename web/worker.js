// Keeps one release of the site for when there is no network.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// web/build fills in the release, so each has a worker of its own, which the browser then installs.
const PROGRAM = "vecbook-@RELEASE@";
const PAGE = ["index.html", "page.js", "icon.svg"];
// One host may have several copies of the site.
const FAMILY = `${worker.registration.scope} `;
const CACHE = FAMILY + PROGRAM;
/** How many milliseconds a slow network gets, before the kept page is used. */
const PATIENCE = 3000;

// The browser keeps an imported script with the worker. `vecbook pages` writes this one.
importScripts("steps.js");
/** The link to each step, by the name of its plain page. The plain pages themselves are too many to keep. */
const STEP_LINKS = new Map(Object.entries(/** @type {Record<string, string>} */ (Reflect.get(worker, "stepLinks"))));

/** @returns {Promise<void>} */
async function keep() {
  const cache = await caches.open(CACHE);
  await cache.addAll([`${PROGRAM}.js`, `${PROGRAM}_bg.wasm`]);
  for (const name of PAGE) {
    const response = await fetch(name, { cache: "no-cache" });
    if (!response.ok) {
      throw new Error(`${name} cannot be kept`);
    }
    // Some hosts redirect index.html to its folder, and a browser opens no page from a redirected response.
    await cache.put(name, new Response(response.body, response));
  }
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function forgetOthers() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The page comes from the network if it can, so a new release shows on the next load. The program never changes.
 * @param {URL} url
 * @returns {Promise<Response>}
 */
async function answer(url) {
  const kept = await caches.match(url.href.replace(/\/$/, "/index.html"), { cacheName: CACHE });
  if (kept && url.pathname.includes(PROGRAM)) {
    return kept;
  }
  const fresh = fetch(url, { cache: "no-cache", redirect: "manual" });
  return kept ? orElse(fresh.then((response) => (response.ok ? response : kept)), kept) : fresh;
}

/**
 * Gives what the network answers, or else the substitute if the network fails or is slow.
 * @param {Promise<Response>} fresh
 * @param {Response} substitute
 * @returns {Promise<Response>}
 */
function orElse(fresh, substitute) {
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(() => resolve(substitute), PATIENCE));
  return Promise.race([fresh.catch(() => substitute), late]);
}

worker.addEventListener("install", (event) => event.waitUntil(keep()));
worker.addEventListener("activate", (event) => event.waitUntil(forgetOthers()));
worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const { search, hash } = url;
  [url.search, url.hash] = ["", ""];
  if (!url.href.startsWith(worker.registration.scope)) {
    return;
  }
  const name = url.href.slice(worker.registration.scope.length);
  // Some hosts serve a page without its `.html`.
  const link = STEP_LINKS.get(name.replace(/\.html$/, ""));
  // Anything but these under this folder is not ours.
  if (/^(|index\.html|page\.js|icon\.svg|vecbook-[^/]*)$/.test(name)) {
    event.respondWith(answer(url));
  } else if (link && event.request.mode === "navigate") {
    const inTheNotebook = Response.redirect(worker.registration.scope + search + (hash || link));
    event.respondWith(orElse(fetch(event.request), inTheNotebook));
  }
});
