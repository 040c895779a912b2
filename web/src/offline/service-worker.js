// Keeps a whole deployment for offline use. The page itself comes from the host whenever that
// answers, and names its files by their content: so a new deployment shows at once, and whole.
import { cleanupOutdatedCaches, matchPrecache, precacheAndRoute } from "workbox-precaching";

const worker = /** @type {any} */ (self);
const { scope } = worker.registration;

/** The files that keep their names from one deployment to the next, and must agree. */
const CHANGING = ["index.html", "files.json"];
const PATIENCE_MS = 3000;

// Of these three listeners, the first that responds wins.
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  const name = address === scope ? "index.html" : address.replace(scope, "");
  if (CHANGING.includes(name)) event.respondWith(newest(event.request, name));
});

// @ts-expect-error The build defines this as the list of the site's files.
precacheAndRoute(self.__WB_MANIFEST);
cleanupOutdatedCaches();

// A newer worker waits until every tab has closed, but what it has cached is of use already: by
// the time that a tab asks for one of its files, the host may be gone or have moved on again.
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  if (!request.url.startsWith(scope) || request.mode === "navigate") return;
  const cached = caches.match(request, { ignoreSearch: true });
  event.respondWith(cached.then((response) => response ?? fetch(request)));
});

worker.addEventListener("activate", (/** @type {any} */ event) =>
  event.waitUntil(worker.clients.claim()),
);

/** @param {Request} request @param {string} name */
async function newest(request, name) {
  const answer = fetch(request, { cache: "no-cache" }).catch(() => null);
  const response = await Promise.race([
    answer,
    new Promise((late) => setTimeout(late, PATIENCE_MS)),
  ]);
  if (response?.ok || response?.type === "opaqueredirect") return response;
  return (await matchPrecache(name)) ?? fetch(request);
}
