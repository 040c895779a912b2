/**
 * What the build wrote into the page. Paths are relative to the page.
 *
 * @typedef {object} Sample
 * @property {string} id
 * @property {string} title
 * @property {string} description
 * @property {string} credit
 * @property {string} file
 * @property {Record<string, unknown>} options
 * @property {string} query
 * @property {string} tab
 * @property {string} [queries]
 * @property {string} [qrels]
 *
 * @typedef {object} Site
 * @property {string} version
 * @property {string} worker
 * @property {import("./engine/runtime.js").Runtime} runtime
 * @property {Sample[]} samples
 * @property {{model: string, replies: string}} opening
 * @property {string} licences
 * @property {{name: string, path: string}} [project] A model to open, from `lsi serve MODEL`.
 * @property {string} [published] The file that describes a published search site, which has no
 *   `samples` and no `opening`.
 */

/** @type {Site} */
export const site = JSON.parse(document.getElementById("site")?.textContent ?? "");

/** @param {string | undefined} id */
export const sampleCalled = (id) => site.samples.find((sample) => sample.id === id);

export const siteRoot = new URL(".", document.baseURI).href;

/** @param {string} path */
export async function fetchOwn(path) {
  const response = await fetch(new URL(path, siteRoot)).catch(() => null);
  if (!response?.ok) throw new Error(`Could not load ${path}. Check the connection and try again.`);
  return response;
}
