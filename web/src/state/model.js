// The model that every view shows.
import { batch, signal } from "@preact/signals";

/**
 * @typedef {{code: string, message: string, option: string | null, count: number}} Notice
 *
 * @typedef {object} Summary
 * @property {"documents" | "factors" | "view" | "annotations"} change
 * @property {number} documents
 * @property {number} terms Rows of A.
 * @property {number} vocabulary Terms that keyword search knows, rare ones included.
 * @property {string} language
 * @property {number} min_df
 * @property {number} k
 * @property {boolean} complete Whether `singular_values` runs to the rank.
 * @property {number[]} singular_values All that were computed, which may be more than k.
 * @property {number[]} shares
 * @property {number} kept The share of |A|² that the dimensions in use hold.
 * @property {number[]} switched_off Dimensions, numbered from 1.
 * @property {number} folded
 * @property {boolean} annotated Whether it holds names, judgments or other work of the user's.
 * @property {Record<string, any>} options
 * @property {string[]} fields
 * @property {string[]} metadata
 * @property {Notice[]} notices
 */

/** @type {import("@preact/signals").Signal<Summary | null>} */
export const model = signal(null);

/** Counts changes of the documents or the factors: row and column numbers from before are void. */
export const edition = signal(0);

/** Counts changes of any number in the model: those above, k, and dimensions switched off. */
export const revision = signal(0);

/** @param {Summary} summary @param {boolean} [differs] False when the same model was opened again. */
export function adopt(summary, differs = true) {
  batch(() => {
    const first = !model.value;
    model.value = summary;
    if (!differs && !first) return;
    if (summary.change === "documents" || summary.change === "factors") edition.value++;
    if (summary.change !== "annotations") revision.value++;
  });
}

export function forget() {
  batch(() => {
    model.value = null;
    edition.value++;
    revision.value++;
  });
}
