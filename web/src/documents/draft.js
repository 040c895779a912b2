// What the next fit will read: the text area and the added files, or an untouched sample.
import { batch, computed, signal } from "@preact/signals";
import { fetchOwn } from "../site.js";
import { runJob } from "../state/jobs.js";
import { adoptModelOptions, given, settings } from "../state/settings.js";
import { show } from "../state/view.js";

/** @typedef {import("../site.js").Sample} Sample */

export const text = signal("");
/** @type {import("@preact/signals").Signal<File[]>} */
export const files = signal([]);
/** The sample in the text area, for as long as it is untouched.
 * @type {import("@preact/signals").Signal<{entry: Sample, file: File} | null>} */
export const sample = signal(null);

const draft = computed(() => ({ text: text.value, files: files.value, sample: sample.value }));

/** The draft that the model was fitted to.
 * @type {import("@preact/signals").Signal<typeof draft.value | null>} */
export const fitted = signal(null);

export const draftPending = computed(() => draft.value !== fitted.value);

/** @param {string} typed */
export function setText(typed) {
  batch(() => {
    text.value = typed;
    sample.value = null;
  });
}

export function clearSample() {
  if (sample.value) setText("");
}

/** @param {File[]} added */
export function addFiles(added) {
  clearSample();
  files.value = [...files.value, ...added];
}

/** Put a sample in the draft, with its settings. @param {Sample} entry */
export async function loadSample(entry) {
  const content = await (await fetchOwn(entry.file)).text();
  const lines = content.trim().split("\n");
  const texts = entry.file.endsWith(".jsonl") ? lines.map((line) => JSON.parse(line).text) : lines;
  batch(() => {
    text.value = texts.join("\n");
    files.value = [];
    sample.value = { entry, file: new File([content], entry.file.replace(/.*\//, "")) };
    given.value = entry.options;
  });
}

export function markFitted() {
  fitted.value = draft.value;
}

/** @param {import("../state/jobs.js").Step} step */
async function fitDraft(step) {
  const [current, asked, options] = [draft.value, given.value, settings.value];
  if (current === fitted.value) {
    await step("model.refit", { changes: options });
  } else {
    const sources = current.sample ? [current.sample.file] : current.files;
    await step("documents.analyse", {
      text: current.sample ? "" : current.text,
      files: sources.map(({ name, size }) => ({ name, size })),
      data: new Blob(sources),
      options,
    });
    const leftSample = fitted.value?.sample && !current.sample;
    show({ selection: null, query: leftSample ? "" : undefined });
    fitted.value = current;
  }
  if (given.value === asked) adoptModelOptions();
}

export const analyse = () => runJob("Reading documents", fitDraft);

/** @param {Sample} entry */
export const openSample = (entry) =>
  runJob("Opening the sample", async (step) => {
    await loadSample(entry);
    await fitDraft(step);
    show({ tab: entry.tab, query: entry.query });
  });
