// What the user does to clusters. Any view that shows clusters follows `clusterChoices`.
import { signal } from "@preact/signals";
import { openSubset } from "../../documents/subsets.js";
import { call } from "../../engine/engine.js";
import { complain } from "../../state/toasts.js";

/**
 * @typedef {object} Cluster
 * @property {number} number
 * @property {string} label
 * @property {boolean} named
 * @property {number} size
 * @property {number} cohesion
 * @property {string[]} terms
 * @property {string[]} phrases
 * @property {{id: string, label: string, score: number}[]} typical
 */

/** Counts changes of the number of clusters and of their names. */
export const clusterChoices = signal(0);

const changed = () => clusterChoices.value++;

/** @param {number | null} count */
export const chooseCount = (count) => call("clusters.choose", { count }).then(changed, complain);

/** @param {number} number @param {number} signature Of the clusters as they were shown.
 * @param {string} name */
export const rename = (number, signature, name) =>
  call("clusters.rename", { number, signature, name }, { long: true }).then(changed, complain);

/** @param {Cluster} cluster @param {number} signature */
export const openCluster = ({ number, label }, signature) =>
  call("clusters.members", { number, signature }, { long: true }).then(
    (ids) => openSubset(label, ids),
    complain,
  );
