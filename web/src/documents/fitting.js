// From the draft to a model, and back again when the model's documents change by other means.
import { batch, effect } from "@preact/signals";
import { call, flush, setbacks } from "../engine/engine.js";
import { runJob } from "../state/jobs.js";
import { model } from "../state/model.js";
import { adoptModelOptions, given, settings } from "../state/settings.js";
import { tell } from "../state/toasts.js";
import { selection, show } from "../state/view.js";
import { counted } from "../ui/format.js";
import { draft, draftPending, fitted, hasSources, replaceDraft } from "./draft.js";
import { preview, previewing, read } from "./preview.js";
import { leaveAllSubsets } from "./subsets.js";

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
    await previewing;
    await read(current, step);
    await step("documents.fit", { key: current.key, keep: current.keep, options });
    // The sample's query and selection mean nothing in the user's own documents.
    const leftSample = fitted.value?.sample && !current.sample;
    show({ selection: null, query: leftSample ? "" : undefined });
    fitted.value = current;
    reportUnread(preview.value?.files ?? []);
    if (current.keep && draft.value === current) await draftFromModel();
  }
  if (given.value === asked) adoptModelOptions();
}

export const analyse = () => runJob("Reading documents", fitDraft);

/** Make the draft stand for the model's documents: as text if that says it all, else as they are. */
export async function draftFromModel() {
  // The text and files are let go only once a snapshot holds their documents.
  await flush();
  const text = await call("documents.as_text");
  batch(() => {
    replaceDraft(text === null ? { keep: true } : { text });
    fitted.value = draft.value;
  });
}

/** Add, edit or remove documents in the model itself.
 * @param {string} label @param {(step: Step) => Promise<unknown>} change */
export const changeDocuments = (label, change) =>
  runJob(label, async (step) => {
    const [current, inStep] = [draft.value, !draftPending.value];
    await change(step);
    // Text that still waits to be analysed is the user's too, and stays.
    if (inStep && draft.value === current) await draftFromModel();
  });

/** @param {string} id */
export const removeDocument = (id) =>
  changeDocuments("Removing the document", async (step) => {
    await step("editing.remove", { documents: [id] });
    if (selection.value && "id" in selection.value) show({ selection: null });
  });

/** @param {import("./preview.js").FileReport[]} reports */
export function reportUnread(reports) {
  const failed = reports.filter(({ error }) => error);
  if (!failed.length) return;
  const named = failed.slice(0, 3).map(({ name, error }) => `${name || "Pasted text"}: ${error}`);
  tell(`${counted(failed.length, "file")} could not be read. ${named.join(" ")}`, true);
}
