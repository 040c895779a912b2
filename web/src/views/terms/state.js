// What the user has typed in the Terms tab. It outlives a visit to another tab.

import { signal } from "@preact/signals";
import { query, subView } from "../../state/view.js";
import { perCorpus } from "../../ui/perCorpus.js";

/** @template T @typedef {import("@preact/signals").Signal<T>} Signal */

export const tool = subView("terms", [
  "neighbours",
  "thesaurus",
  "groups",
  "draft",
  "compare",
  "duplicates",
]);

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
  asked.value = terms;
  tool.open("neighbours");
}

/** @param {string} id */
export function openGaps(id) {
  picked.value = id;
  tool.open("draft");
}
