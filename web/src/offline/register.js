// Without a service worker the page works as before, only not offline: so failures are ignored.
import { siteRoot } from "../site.js";

export async function cacheSite() {
  try {
    await navigator.serviceWorker.register(new URL("service-worker.js", siteRoot));
  } catch {}
}
