// Without a service worker the page works as before, only not offline: so failures are ignored.
import { siteRoot } from "../site.js";

export async function cacheSite() {
  try {
    await navigator.serviceWorker.register(new URL("service-worker.js", siteRoot));
  } catch {}
}

/** A deployment that was cached during the last visit takes over now, before any work begins. */
export async function takeUpdate() {
  try {
    const waiting = (await navigator.serviceWorker.getRegistration(siteRoot))?.waiting;
    if (!waiting) return;
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    waiting.postMessage("take over");
  } catch {}
}
