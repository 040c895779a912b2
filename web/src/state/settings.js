// The settings for the next fit: what the user gave, over the preset, over the defaults.
import { computed, signal } from "@preact/signals";
import { call } from "../engine/engine.js";
import { runJob } from "./jobs.js";
import { model } from "./model.js";
import { complain } from "./toasts.js";

/**
 * @typedef {object} Declaration
 * @property {string} name
 * @property {any} default
 * @property {{type: string, choices?: Record<string, string>, lowest?: number, highest?: number}} kind
 * @property {string} label
 * @property {string} help
 * @property {string} stage
 * @property {boolean} common
 * @typedef {Record<string, any>} Values
 */

/** @type {import("@preact/signals").Signal<{options: Declaration[], presets: Record<string, Values>}>} */
export const schema = signal({ options: [], presets: {} });

/** @type {import("@preact/signals").Signal<Values>} */
export const given = signal({});

const modelOptions = computed(() =>
  schema.value.options.filter(({ stage }) => stage !== "reading"),
);

/** @param {string} name */
export const declared = (name) =>
  /** @type {Declaration} */ (schema.value.options.find((option) => option.name === name));

/** @param {string} preset @returns {Values} */
const baseline = (preset) => ({
  ...Object.fromEntries(modelOptions.value.map((option) => [option.name, option.default])),
  ...schema.value.presets[preset],
});

/** @param {unknown} first @param {unknown} second */
const same = (first, second) => JSON.stringify(first) === JSON.stringify(second);

/** Every option of the model, with its value. */
export const settings = computed(() => ({ ...baseline(given.value.preset), ...given.value }));

/** Whether a setting differs from the model's in a way that takes a new fit. */
export const settingsPending = computed(() => {
  const fitted = model.value;
  if (!fitted) return true;
  const differs = (/** @type {Declaration} */ { name, stage }) =>
    stage !== "search" && !same(settings.value[name], fitted.options[name]);
  const { k } = settings.value;
  const liveK = k !== null && (k <= fitted.singular_values.length || fitted.complete);
  return modelOptions.value.some((option) => differs(option) && !(option.name === "k" && liveK));
});

/** Whether the user has moved this option from its preset's value. @param {string} name */
export const isChanged = (name) =>
  name !== "preset" && !same(settings.value[name], baseline(given.value.preset)[name]);

/** @param {string[]} names */
export function resetOptions(names) {
  given.value = Object.fromEntries(
    Object.entries(given.value).filter(([name]) => !names.includes(name)),
  );
}

/** A new preset resets every option that presets govern.
 * @param {string} name @param {unknown} value */
export function setOption(name, value) {
  if (name === "preset") resetOptions(Object.values(schema.value.presets).flatMap(Object.keys));
  given.value = { ...given.value, [name]: value };
}

/** Set k, and slice the model to it at once if it holds that many dimensions.
 * @param {number | null} k Null leaves the choice to the next fit. */
export function setK(k) {
  setOption("k", k);
  const wanted = () => {
    const held = model.value?.singular_values.length ?? 0;
    return given.value.k === k && held > 0 && (Number(k) <= held || Boolean(model.value?.complete));
  };
  if (Number.isInteger(k) && Number(k) >= 1)
    call("model.truncate", { k }, { wanted }).catch(complain);
}

/** Make the form show the model's own options, as after opening a file. */
export function adoptModelOptions() {
  const options = model.value?.options ?? {};
  const base = baseline(options.preset);
  given.value = Object.fromEntries(
    Object.entries(options).filter(([name, value]) => !same(value, base[name])),
  );
}

/** Refit the model's own documents with some options changed: a one-click fix. @param {Values} changes */
export const applyOptions = (changes) =>
  runJob("Refitting", async (step) => {
    await step("model.refit", { changes });
    adoptModelOptions();
  });
