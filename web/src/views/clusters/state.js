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

/** @param {number | null} count */
export const chooseCount = (count) => call("clusters.choose", { count }).catch(complain);

/** @param {number} number @param {number} signature Of the clusters as they were shown.
 * @param {string} name */
export const rename = (number, signature, name) =>
  call("clusters.rename", { number, signature, name }, { long: true }).catch(complain);

/** @param {Cluster} cluster @param {number} signature */
export const openCluster = ({ number, label }, signature) =>
  openSubset(label, (step) => step("clusters.members", { number, signature }));
