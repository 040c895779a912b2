// One-click changes to the model, which leave the user's way of searching as it is.
import { computed } from "@preact/signals";
import { runJob } from "../state/jobs.js";
import { adoptModelOptions, given, schema, settings } from "../state/settings.js";

/** The options of searching as the Search tab has them, which may not be the model's yet. */
export const searchOptions = computed(() =>
  Object.fromEntries(
    schema.value.options
      .filter(({ stage }) => stage === "search")
      .map(({ name }) => [name, settings.value[name]]),
  ),
);

/** Change the model, and show its options in the form without losing those of searching.
 * @param {string} label @param {string} method @param {Record<string, unknown>} parameters */
export const changeModel = (label, method, parameters) =>
  runJob(label, async (step) => {
    const kept = Object.entries(given.value).filter(([name]) => name in searchOptions.value);
    await step(method, parameters);
    adoptModelOptions();
    given.value = { ...given.value, ...Object.fromEntries(kept) };
  });

/** @param {Record<string, unknown>} changes */
export const refit = (changes) => changeModel("Refitting", "model.refit", { changes });
