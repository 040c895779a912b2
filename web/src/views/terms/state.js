// What the user has typed in the Terms tab. It outlives a visit to another tab.

import { batch, signal } from "@preact/signals";
import { go, query } from "../../state/view.js";
import { perCorpus } from "../../ui/perCorpus.js";

/** @template T @typedef {import("@preact/signals").Signal<T>} Signal */

export const tool = signal("neighbours");

/** The terms asked about. Null follows the query. @type {Signal<string | null>} */
export const asked = perCorpus(null);

/** Null leaves the number to the core. @type {Signal<number | null>} */
export const minDocuments = perCorpus(null);

export const draft = signal("");

/** A document that stands in for the draft. @type {Signal<string | null>} */
export const picked = perCorpus(null);

query.subscribe(() => {
  asked.value = null;
});

/** @param {string} terms */
export function openTerms(terms) {
  batch(() => {
    asked.value = terms;
    tool.value = "neighbours";
    go({ tab: "terms" });
  });
}

/** @param {string} id */
export function openGaps(id) {
  batch(() => {
    picked.value = id;
    tool.value = "draft";
    go({ tab: "terms" });
  });
}
