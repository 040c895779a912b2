// What the page opens on: the user's last project, or else a finished example, drawn at once and
// made live when Python is up.
import { batch, effect, untracked } from "@preact/signals";
import { draft, fitted, replaceDraft, sampleDraft } from "./documents/draft.js";
import { previewAsDraftChanges } from "./documents/preview.js";
import { call, snapshots, start } from "./engine/engine.js";
import { cacheSite } from "./offline/register.js";
import { project, remembered, SAMPLE, saved, startAutosave, unsaved } from "./projects/autosave.js";
import { adoptStored, openLink, openModelFile } from "./projects/opening.js";
import { listProjects, readProject } from "./projects/store.js";
import { fetchOwn, site } from "./site.js";
import { afterJobs, job, phase } from "./state/jobs.js";
import { adopt } from "./state/model.js";
import { recorded } from "./state/recorded.js";
import { schema, takeSampleOptions } from "./state/settings.js";
import { complain } from "./state/toasts.js";
import { followHistory, show } from "./state/view.js";

const LINK = "#share=";

/** Resolves when the first screen can be drawn, well before Python is up. */
export async function open() {
  const [example] = site.samples;
  const opening = Promise.all([
    fetchOwn(site.opening.replies).then((response) => response.json()),
    sampleDraft(example),
    lastProject(),
  ]);
  snapshots.arriving = opening.then(async ([, , stored]) => {
    if (!stored) snapshots.set({ file: await (await fetchOwn(site.opening.model)).blob() });
  });
  start();

  const [replies, parts, stored] = await opening;
  batch(() => {
    schema.value = replies.schema;
    if (stored) {
      project.value = adoptStored(stored);
    } else {
      recorded.value = replies.calls;
      adopt(replies.model);
      replaceDraft(parts);
      fitted.value = draft.value;
      takeSampleOptions(example.options);
      project.value = unsaved("", SAMPLE);
      show({ tab: example.tab, query: example.query });
    }
    followHistory();
  });

  startAutosave();
  afterJobs.push(saved);
  previewAsDraftChanges();
  onceReady(warmUp);
  onceReady(cacheSite);
  addEventListener("hashchange", followLink);
  if (!followLink() && site.project && !stored) openServed(site.project);
}

/** For downloads and work that must not compete with the first load. @param {() => unknown} act */
function onceReady(act) {
  let done = false;
  effect(() => {
    if (done || phase.value !== "ready") return;
    done = true;
    untracked(() => setTimeout(act));
  });
}

/** One step at a time, so that a keystroke waits for one at most. */
async function warmUp() {
  for (const step of ["fitting", "files"]) {
    await call(`warm_up.${step}`, {}, { wanted: () => !job.value }).catch(() => {});
  }
}

/** This tab's project after a reload, else the newest. Blocked storage is reported on a write. */
async function lastProject() {
  try {
    const newest = async () => (await listProjects()).find(({ id }) => id !== SAMPLE)?.id;
    const id = remembered() ?? (site.project ? null : await newest());
    // Under `lsi serve MODEL`, the sample only stands in until the model has opened.
    return id && !(site.project && id === SAMPLE) ? await readProject(id) : null;
  } catch (error) {
    if (!(error instanceof DOMException)) complain(error);
    return null;
  }
}

function followLink() {
  const fragment = location.hash;
  if (!fragment.startsWith(LINK)) return false;
  // Out of the address, so that a reload keeps the visitor's changes rather than opening it again.
  history.replaceState(null, "", location.pathname);
  openLink(fragment);
  return true;
}

/** The model that `lsi serve` was given. @param {{name: string, path: string}} served */
function openServed({ name, path }) {
  const data = fetchOwn(path).then((response) => response.blob());
  openModelFile(name, data);
}
