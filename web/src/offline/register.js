import { effect } from "@preact/signals";
import { siteRoot } from "../site.js";
import { phase } from "../state/jobs.js";

/** Caching starts after the first "ready", so that it never competes with the first load. */
export function cacheWhenReady() {
  let asked = false;
  effect(() => {
    if (asked || phase.value !== "ready") return;
    asked = true;
    // Without a service worker the page works as before, only not offline.
    register().catch(() => {});
  });
  takeUpdate().catch(() => {});
}

const register = async () =>
  navigator.serviceWorker.register(new URL("service-worker.js", siteRoot));

/** A deployment that was cached during the last visit takes over now, before any work begins. */
async function takeUpdate() {
  const waiting = (await navigator.serviceWorker.getRegistration(siteRoot))?.waiting;
  if (!waiting) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("take over");
}
