// What the user has typed in the Terms tab. It outlives a visit to another tab.
import { batch, effect, signal } from "@preact/signals";
import { model } from "../../state/model.js";
import { go, query } from "../../state/view.js";

/** @template T @typedef {import("@preact/signals").Signal<T>} Signal */

export const tool = signal("neighbours");

/** The terms asked about. Null follows the query. @type {Signal<string | null>} */
export const asked = signal(null);

/** Null leaves the number to the core. @type {Signal<number | null>} */
export const minDocuments = signal(null);

export const draft = signal("");

/** A document that stands in for the draft. @type {Signal<string | null>} */
export const picked = signal(null);

query.subscribe(() => {
  asked.value = null;
});

effect(() => {
  if (model.value?.change !== "documents") return;
  asked.value = null;
  picked.value = null;
  minDocuments.value = null;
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
