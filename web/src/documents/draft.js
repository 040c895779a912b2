// What the next fit will read: pasted text, added files and the model's own documents, or a sample.
import { computed, signal } from "@preact/signals";
import { fetchOwn, sampleCalled } from "../site.js";
import { dropSampleOptions } from "../state/settings.js";

/**
 * @typedef {import("../site.js").Sample} Sample
 * @typedef {Record<string, unknown>} ReadOptions
 * @typedef {{name: string, blob: Blob, overrides: ReadOptions, folder?: string}} AddedFile
 *
 * @typedef {object} Draft
 * @property {number} key Differs between any two drafts in this page's life.
 * @property {string} text
 * @property {ReadOptions} textOverrides
 * @property {AddedFile[]} files
 * @property {boolean} keep The model's own documents come first: no file or text holds them.
 * @property {ReadOptions} options
 * @property {{id: string, file: AddedFile} | null} sample Set while the text is an untouched sample.
 */

/** @type {Draft} */
const BLANK = {
  key: 0,
  text: "",
  textOverrides: {},
  files: [],
  keep: false,
  options: {},
  sample: null,
};

export const draft = signal(BLANK);

/** The draft that the model was fitted to. @type {import("@preact/signals").Signal<Draft | null>} */
export const fitted = signal(null);

export const draftPending = computed(() => draft.value !== fitted.value);

/** @param {Partial<Draft>} parts */
export function replaceDraft(parts) {
  draft.value = { ...BLANK, ...parts, key: draft.value.key + 1 };
}

/** @param {Partial<Draft>} parts */
export const changeDraft = (parts) => replaceDraft({ ...draft.value, ...parts });

/** @param {string} text */
export function setText(text) {
  const { sample, text: before } = draft.value;
  // A sample that is only edited keeps its settings: one may be trying what a word changes.
  if (sample && !before.split("\n").some((line) => text.includes(line))) leaveSample();
  changeDraft({ text, sample: null, ...(text ? {} : { textOverrides: {} }) });
}

const leaveSample = () => dropSampleOptions(sampleCalled(draft.value.sample?.id)?.options ?? {});

/** @param {AddedFile[]} added A file of the same name and size takes the place of its twin. */
export function addFiles(added) {
  const { sample, text, files } = draft.value;
  const identity = (/** @type {AddedFile} */ { name, blob }) => `${blob.size} ${name}`;
  const fresh = new Set(added.map(identity));
  const others = files.filter((file) => !fresh.has(identity(file)));
  leaveSample();
  changeDraft({ sample: null, text: sample ? "" : text, files: [...others, ...added] });
}

/** @param {Sample} entry @returns {Promise<Partial<Draft>>} */
export async function sampleDraft(entry) {
  const content = await (await fetchOwn(entry.file)).text();
  const lines = content.trim().split("\n");
  const texts = entry.file.endsWith(".jsonl") ? lines.map((line) => JSON.parse(line).text) : lines;
  // The name shows as each document's source, so it drops the folder and hash that the build gave.
  const name = entry.id + entry.file.slice(entry.file.lastIndexOf("."));
  const file = { name, blob: new Blob([content]), overrides: {} };
  return { text: texts.join("\n"), sample: { id: entry.id, file } };
}

/** Whether there is anything to read. @param {Partial<Draft>} parts */
export const hasSources = ({ text, files }) => Boolean(text?.trim() || files?.length);

/** The parameters by which the core reads a draft. Files come first, then the text.
 * @param {Partial<Draft>} parts */
export function readingOf(parts) {
  const { text, textOverrides, files, options, sample } = { ...BLANK, ...parts };
  const chosen = sample ? [sample.file] : files;
  const pasted = sample || !text.trim() ? [] : [{ text, overrides: textOverrides }];
  const listed = chosen.map(({ name, blob, overrides }) => ({ name, size: blob.size, overrides }));
  return {
    sources: [...listed, ...pasted],
    data: new Blob(chosen.map(({ blob }) => blob)),
    options,
  };
}
