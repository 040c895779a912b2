// From the draft to a model, and back again when the model's documents change by other means.
import { batch, computed, effect } from "@preact/signals";
import { call, flush, setbacks } from "../engine/engine.js";
import { runJob } from "../state/jobs.js";
import { model } from "../state/model.js";
import { adoptModelOptions, given, settings } from "../state/settings.js";
import { tell } from "../state/toasts.js";
import { selection, show, showAnew } from "../state/view.js";
import { counted } from "../ui/format.js";
import { changeDraft, draft, draftPending, fitted, hasSources, replaceDraft } from "./draft.js";
import { preview, read } from "./preview.js";
import { leaveAllSubsets, levels } from "./subsets.js";

/** @typedef {import("../state/jobs.js").Step} Step */

// After a restart that fell back to an older model, the draft has to be read and fitted again.
effect(() => {
  if (setbacks.value) fitted.value = null;
});

/** @param {Step} step */
export async function fitDraft(step) {
  const [current, asked, options] = [draft.value, given.value, settings.value];
  if (current !== fitted.value) await leaveAllSubsets(step);
  if (model.value && (current === fitted.value || (current.keep && !hasSources(current)))) {
    await step("model.refit", { changes: options });
    fitted.value = current;
  } else {
    await read(current, step);
    await step("documents.fit", { key: current.key, keep: current.keep, options });
    // The sample's query and selection mean nothing in the user's own documents.
    const leftSample = fitted.value?.sample && !current.sample;
    showAnew({ query: leftSample ? "" : undefined });
    fitted.value = current;
    reportUnread(preview.value?.files ?? [], !current.keep);
    if (current.keep) await absorb(current);
  }
  if (given.value === asked) adoptModelOptions();
}

/** Files on their way to the draft, as from a dropped folder. @type {Set<Promise<unknown>>} */
export const arriving = new Set();

export function analyse() {
  const awaited = Promise.allSettled(arriving);
  return runJob("Reading documents", (step) => awaited.then(() => fitDraft(step)));
}

/** Make the draft stand for the model's documents: as text if that says it all, else as they are.
 * @param {import("./draft.js").Draft} replaced What was typed or added since this one stays. */
export async function absorb(replaced) {
  // The text and files are let go only once a snapshot holds their documents.
  await flush();
  const whole = await call("documents.as_text").catch(() => null);
  const { text, files } = draft.value;
  if (draft.value !== replaced) {
    return changeDraft({
      keep: true,
      sample: null,
      text: text.startsWith(replaced.text) ? text.slice(replaced.text.length) : text,
      files: files.filter(({ blob }) => !replaced.files.some((file) => file.blob === blob)),
    });
  }
  batch(() => {
    replaceDraft(whole === null ? { keep: true } : { text: whole });
    fitted.value = draft.value;
  });
}

/** Why the model's documents cannot be changed now: the change would soon be lost. */
export const whyLocked = computed(() => {
  if (levels.value.length) return "Go back to all the documents to add, edit or remove any.";
  if (!draftPending.value || draft.value.keep) return null;
  return "Your text or files have changed since this result. Analyse them, then edit here.";
});

/** Add, edit or remove documents in the model itself.
 * @param {string} label @param {(step: Step) => Promise<unknown>} change */
export const changeDocuments = (label, change) =>
  runJob(label, async (step) => {
    if (whyLocked.value) throw new Error(whyLocked.value);
    const [current, inStep] = [draft.value, !draftPending.value];
    await change(step);
    // Text that still waits to be added is the user's too, and stays.
    if (inStep) await absorb(current);
  });

/** @param {string} id */
export const removeDocument = (id) =>
  changeDocuments("Removing the document", async (step) => {
    await step("editing.remove", { documents: [id] });
    if (selection.value && "id" in selection.value) show({ selection: null });
  });

/** @param {import("./preview.js").FileReport[]} reports
 * @param {boolean} [listed] Whether the list of sources goes on showing each reason. */
export function reportUnread(reports, listed) {
  const failed = reports.filter(({ error }) => error);
  if (!failed.length) return;
  const files = counted(failed.length, "file");
  if (listed && failed.length > 1)
    return tell(`${files} were left out. The list of files says why.`);
  const named = failed.slice(0, 3).map(({ name, error }) => `${name || "Pasted text"}: ${error}`);
  tell(`${files} could not be read. ${named.join(" ")}`, true);
}
