// Projects in the browser's IndexedDB. Each part has its own key, so that a keystroke does not
// write the model again. docs/projects.md describes the layout, which later versions must read.
import { createStore, delMany, getMany, keys, promisifyRequest } from "idb-keyval";

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} name
 * @property {boolean} [named] The name was given, so it no longer follows the documents.
 * @property {number} updated
 * @property {number} documents
 * @property {string} stamp Changes with every write, which shows that another tab has written.
 * @property {number} format
 *
 * @typedef {object} Parts
 * @property {string} text
 * @property {import("../documents/draft.js").AddedFile[]} files
 * @property {Settings} settings
 * @property {Blob} [model]
 * @property {unknown} [adjustments]
 *
 * @typedef {object} Settings
 * @property {import("../state/settings.js").Values} given
 * @property {Pick<import("../documents/draft.js").Draft, "textOverrides" | "keep" | "options" | "sample">} draft
 * @property {boolean} fitted Whether the model was fitted to this draft.
 */

export const FORMAT = 1;
const PARTS = ["text", "files", "settings", "model", "adjustments"];
const ENTRY = "entry:";

// Sites on one github.io host share their storage, so the database is named for the folder.
const store = createStore(`lsi-workbench ${new URL(".", location.href).pathname}`, "projects");

/** Newest first. @returns {Promise<Entry[]>} */
export async function listProjects() {
  const names = (await keys(store)).filter((key) => String(key).startsWith(ENTRY));
  return (await getMany(names, store)).sort((a, b) => b.updated - a.updated);
}

/** @param {string} id @returns {Promise<{entry: Entry, parts: Parts} | null>} */
export async function readProject(id) {
  const [entry, ...values] = await getMany(
    [ENTRY + id, ...PARTS.map((part) => `${part}:${id}`)],
    store,
  );
  if (!entry) return null;
  if (entry.format > FORMAT) {
    throw new Error(`“${entry.name}” was saved by a newer version of this page. Reload to update.`);
  }
  const parts = Object.fromEntries(PARTS.map((part, index) => [part, values[index]]));
  return { entry, parts: /** @type {any} */ (parts) };
}

/**
 * Write all of the parts or none.
 * @param {Entry} entry
 * @param {Partial<Parts>} parts
 * @param {string | null} seen The stamp that this tab last read or wrote; null to write regardless.
 * @returns {Promise<boolean>} False if another tab has changed or deleted the project since.
 */
export const writeProject = (entry, parts, seen) =>
  store("readwrite", async (projects) => {
    const stored = await promisifyRequest(projects.get(ENTRY + entry.id));
    if (seen !== null && stored?.stamp !== seen) return false;
    try {
      // Another tab may have renamed it.
      const name = stored?.named && { name: stored.name, named: true };
      projects.put({ ...entry, ...name }, ENTRY + entry.id);
      for (const [part, value] of Object.entries(parts)) projects.put(value, `${part}:${entry.id}`);
    } catch (error) {
      projects.transaction.abort();
      throw error;
    }
    await promisifyRequest(projects.transaction);
    return true;
  });

/** @param {string} id @param {string} name */
export const renameProject = (id, name) =>
  store("readwrite", async (projects) => {
    const stored = await promisifyRequest(projects.get(ENTRY + id));
    if (stored) projects.put({ ...stored, name, named: true }, ENTRY + id);
    await promisifyRequest(projects.transaction);
  });

/** @param {string} id */
export const deleteProject = (id) =>
  delMany([ENTRY + id, ...PARTS.map((part) => `${part}:${id}`)], store);
