// The user's choices, which outlast a visit to another tab.
import { signal } from "@preact/signals";
import { edition } from "../../state/model.js";
import { subView } from "../../state/view.js";

/**
 * @typedef {Float32Array | Float64Array} Positions Two or three numbers a point; NaN for none.
 *
 * @typedef {object} Scene
 * @property {number[]} dimensions Empty on the neighbour layout.
 * @property {boolean} few Each document is named, and drawn as a vector if there are axes.
 * @property {Positions} documents
 * @property {string[]} [ids]
 * @property {Positions} terms The most prominent first.
 * @property {string[]} words
 * @property {number} term_scale
 * @property {import("../../state/model.js").Notice[]} [notices]
 * @property {string} [stage] The layout is still moving.
 *
 * @typedef {{label: string, colour: string, size: number, cluster: number | null}} Swatch
 * @typedef {{codes: Int32Array, legend: Swatch[], anchors: (number | null)[]}} Colours
 * @typedef {{text: string, at: number[] | null, scale: number, hits: number[]}} Query
 * @typedef {{row?: number, term?: string, at?: number[] | null}} Located
 * @typedef {"documents" | "terms"} Layer
 * @typedef {{layer: Layer, rows: number[], name?: string, words?: string[]}} Picked
 */

export const view = subView("map", ["auto", "neighbours", "axes", "solid"]);
export const dimensions = signal(/** @type {number[] | null} */ (null));

/** auto, cluster, nothing, or "field:" and a name. */
export const colourBy = signal("auto");

/** both, documents or terms. */
export const shown = signal("both");

/** What the lasso or the legend has picked. */
export const picked = signal(/** @type {Picked | null} */ (null));

let mapped = edition.peek();
edition.subscribe((now) => {
  // This file is loaded late, and must not undo the address or link that the page opened on.
  if (now === mapped) return;
  mapped = now;
  view.value = "auto";
  dimensions.value = null;
  picked.value = null;
});

/** @param {Scene} scene */
export const depthOf = (scene) => Math.max(2, scene.dimensions.length);
