// How the draft was understood, shown before anything is fitted. The fit uses the same reading.
import { effect, signal } from "@preact/signals";
import { Cancelled, call } from "../engine/engine.js";
import { job } from "../state/jobs.js";
import { draft, draftPending, hasSources, readingOf } from "./draft.js";

/**
 * @typedef {object} TablePreview
 * @property {string[]} columns
 * @property {string[][]} rows
 * @property {number | null} header_row
 * @property {string | null} id_column
 * @property {string | null} title_column
 * @property {string[]} text_columns
 * @property {string[]} sheets
 * @property {string | null} sheet
 *
 * @typedef {object} FileReport
 * @property {string} name
 * @property {number} source
 * @property {string | null} format
 * @property {string | null} encoding
 * @property {number} documents
 * @property {string | null} split
 * @property {string | null} error
 * @property {TablePreview | null} table
 *
 * @typedef {object} Preview
 * @property {import("./draft.js").Draft} of
 * @property {number} documents
 * @property {FileReport[]} files
 * @property {import("../state/model.js").Notice[]} notices
 * @property {string} [error] Why nothing could be read.
 */

const TYPING_PAUSE_MS = 400;
const MOST_BYTES_READ_WHILE_TYPING = 1_000_000;

/** @type {import("@preact/signals").Signal<Preview | null>} */
export const preview = signal(null);

/** Have the worker hold the draft's documents.
 * @param {import("./draft.js").Draft} current @param {import("../state/jobs.js").Step} step */
export async function read(current, step) {
  const { key } = current;
  lookedAt = current;
  if (preview.peek()?.of === current && (await step("documents.holds", { key }))) return;
  const { problem, ...reply } = await step("documents.read", { key, ...readingOf(current) });
  preview.value = { of: current, ...reply, error: problem?.message };
  if (problem) throw Object.assign(new Error(problem.message), { option: problem.option });
}

/** @type {import("./draft.js").Draft | null} */
let lookedAt = null;

/** Read a draft for its preview, once. @param {import("./draft.js").Draft} current */
export function lookAt(current) {
  if (job.peek() || lookedAt === current || preview.peek()?.of === current) return;
  const options = { wanted: () => draft.value === current, long: true, firm: true };
  read(current, (method, parameters) => call(method, parameters, options)).catch((error) => {
    if (preview.value?.of === current || error instanceof Cancelled) return;
    preview.value = { of: current, documents: 0, files: [], notices: [], error: error.message };
  });
}

export function previewAsDraftChanges() {
  let before = draft.value;
  effect(() => {
    const current = draft.value;
    const typing = current.text !== before.text && current.text !== "";
    before = current;
    if (job.value || !hasSources(current) || current.sample || !draftPending.peek()) return;
    const size = current.files.reduce((sum, { blob }) => sum + blob.size, 0);
    if (typing && size > MOST_BYTES_READ_WHILE_TYPING) return;
    const timer = setTimeout(() => lookAt(current), typing ? TYPING_PAUSE_MS : 0);
    return () => clearTimeout(timer);
  });
}
