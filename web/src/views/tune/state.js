// What the Tune tab's parts share, and keep while another tab is open.

import { computed, signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { fitted } from "../../documents/draft.js";
import { fetchOwn, site } from "../../site.js";
import { runJob } from "../../state/jobs.js";
import { adoptModelOptions, given, schema, settings } from "../../state/settings.js";
import { complain } from "../../state/toasts.js";
import { perCorpus } from "../../ui/perCorpus.js";

/** @typedef {{queries: string, qrels: string} | null} SampleFiles */

/** Null until the user chooses. @type {import("@preact/signals").Signal<string | null>} */
export const tool = signal(null);

/** The query whose results are being judged. */
export const judging = perCorpus("");

/** The options of searching as the Search tab has them, which may not be the model's yet. */
export const searching = computed(() =>
  Object.fromEntries(
    schema.value.options
      .filter(({ stage }) => stage === "search")
      .map(({ name }) => [name, settings.value[name]]),
  ),
);

/** The judgments that come with the fitted sample: undefined while they load. */
export function useSample() {
  const entry = site.samples.find(({ id }) => id === fitted.value?.sample?.id);
  const [loaded, setLoaded] = useState(/** @type {{id?: string, files?: SampleFiles}} */ ({}));
  useEffect(() => {
    if (!entry?.queries || !entry.qrels) return;
    Promise.all([entry.queries, entry.qrels].map(async (path) => (await fetchOwn(path)).text()))
      .then(([queries, qrels]) => ({ queries, qrels }), complain)
      .then((files) => setLoaded({ id: entry.id, files: files ?? null }));
  }, [entry]);
  if (!entry?.queries) return null;
  return loaded.id === entry.id ? loaded.files : undefined;
}

/** Change the model, and show its options in the form without losing those of searching.
 * @param {string} label @param {string} method @param {Record<string, unknown>} parameters */
export const changeModel = (label, method, parameters) =>
  runJob(label, async (step) => {
    const kept = Object.entries(given.value).filter(([name]) => name in searching.value);
    await step(method, parameters);
    adoptModelOptions();
    given.value = { ...given.value, ...Object.fromEntries(kept) };
  });

/** @param {Record<string, unknown>} changes */
export const refit = (changes) => changeModel("Refitting", "model.refit", { changes });
