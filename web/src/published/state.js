// What a published site shows. The query and the open document are in the address, after the #,
// so that they can be linked to and yet never reach the host.
import { batch, signal } from "@preact/signals";
import { snapshots, start } from "../engine/engine.js";
import { fetchOwn, siteRoot } from "../site.js";

/**
 * @typedef {import("../views/search/types.js").Highlight[]} Highlights
 * @typedef {{id: string, title: string, snippet: string, metadata: {url?: unknown},
 *   highlights?: Highlights, title_highlights?: Highlights}} Entry
 * @typedef {{title: string, model: string, documents: number, subjects: string[], first: Entry[]}} Front
 * @typedef {{q?: string, doc?: string}} Place
 */

/** Safari refuses more than a hundred changes of address in ten seconds. */
const ADDRESS_MS = 150;

/** @type {import("@preact/signals").Signal<Front | null>} */
export const front = signal(null);
export const query = signal("");
/** The id of the document that is being read. */
export const reading = signal("");

let pending = 0;

/** @param {string} path The file that describes the site. */
export function openPublished(path) {
  // The manifest names the workbench, which this site is not.
  document.querySelector("link[rel=manifest]")?.remove();
  snapshots.arriving = load(path);
  start();
  // A search form on another page can only send ?q=.
  const sent = new URLSearchParams(location.search).get("q");
  if (sent !== null) history.replaceState(null, "", location.pathname + addressOf({ q: sent }));
  readAddress();
  addEventListener("popstate", readAddress);
}

/** Past every cache, so that a site that was published again never shows its old model.
 * @param {string} path */
async function load(path) {
  const response = await fetch(new URL(path, siteRoot), { cache: "no-store" }).catch(() => null);
  if (!response?.ok) throw new Error("The search could not be loaded. Check the connection.");
  /** @type {Front} */
  const described = await response.json();
  front.value = described;
  snapshots.set({ file: await (await fetchOwn(described.model)).blob() });
}

function readAddress() {
  clearTimeout(pending);
  const given = new URLSearchParams(location.hash.slice(1));
  batch(() => {
    query.value = given.get("q") ?? "";
    reading.value = given.get("doc") ?? "";
  });
}

/** @param {Place} place */
export const addressOf = (place) =>
  `#${new URLSearchParams(Object.entries(place).filter(([, value]) => value))}`;

/** Typing is no step in the history, unless it leaves a document. @param {string} text */
export function type(text) {
  if (reading.value) history.pushState(null, "", addressOf({ q: text }));
  batch(() => {
    query.value = text;
    reading.value = "";
  });
  clearTimeout(pending);
  pending = setTimeout(() => history.replaceState(null, "", addressOf({ q: text })), ADDRESS_MS);
}
