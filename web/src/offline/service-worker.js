// Serves one whole deployment from the cache. A newer one waits until it can replace it whole.
import { cleanupOutdatedCaches, precacheAndRoute } from "workbox-precaching";

const worker = /** @type {any} */ (self);

// @ts-expect-error The build defines this as the list of the site's files.
precacheAndRoute(self.__WB_MANIFEST);
cleanupOutdatedCaches();

worker.addEventListener("activate", (/** @type {any} */ event) =>
  event.waitUntil(worker.clients.claim()),
);

// Another open tab still needs the old files, so the update waits for the last one.
worker.addEventListener("message", async () => {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = tabs.filter((/** @type {any} */ tab) =>
    tab.url.startsWith(worker.registration.scope),
  );
  if (ours.length <= 1) worker.skipWaiting();
});
