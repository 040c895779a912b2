// The settings for the next fit: what the user gave, over the preset, over the defaults.
import { computed, signal } from "@preact/signals";
import { call } from "../engine/engine.js";
import { runJob } from "./jobs.js";
import { model } from "./model.js";
import { complain, tell } from "./toasts.js";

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

/** Give the model a search option at once, so that a saved file, a link or a published site searches
 * as the page does. A value that is refused is reported by the search that uses it.
 * @param {string} name */
function passOn(name) {
  if (declared(name).stage !== "search") return;
  const value = settings.value[name];
  const wanted = () => settings.value[name] === value && Boolean(model.value);
  call("model.search_with", { changes: { [name]: value } }, { wanted }).catch(() => {});
}

/** @param {string[]} names */
export function resetOptions(names) {
  takeBack(names);
  names.forEach(passOn);
}

/** @param {string[]} names */
function takeBack(names) {
  given.value = Object.fromEntries(
    Object.entries(given.value).filter(([name]) => !names.includes(name)),
  );
}

/** The options that the user has set since a sample brought its own. @type {Set<string>} */
const chosen = new Set();

/** @param {Values} options */
export function takeSampleOptions(options) {
  chosen.clear();
  given.value = options;
}

/** A sample's settings suit its text alone. @param {Values} options */
export function dropSampleOptions(options) {
  const inherited = (/** @type {string} */ name) =>
    !chosen.has(name) && same(options[name], given.value[name]);
  const names = Object.keys(options).filter(inherited);
  if (!names.length) return;
  takeBack(names);
  tell("The sample's settings were put back to the defaults for your own text.");
}

/** A new preset resets every option that presets govern.
 * @param {string} name @param {unknown} value */
export function setOption(name, value) {
  chosen.add(name);
  if (name === "preset") takeBack(Object.values(schema.value.presets).flatMap(Object.keys));
  given.value = { ...given.value, [name]: value };
  passOn(name);
}

/** A message of the core's, with options called by their labels. Quoted words are the user's.
 * @param {string} message */
export const inPageWords = (message) =>
  message.replace(/“[^”]*”|\b[a-z]+(?:_[a-z]+)+\b/g, (found) => {
    const option = declared(found);
    return option ? `“${option.label}”` : found;
  });

/** Set k, and slice the model at once to as many of those dimensions as it holds.
 * @param {number | null} k Null leaves the choice to the next fit. */
export function setK(k) {
  setOption("k", k);
  if (k === null || !Number.isInteger(k) || k < 1) return;
  const wanted = () => given.value.k === k && Boolean(model.value);
  call("model.truncate", { k }, { wanted }).catch(complain);
}

/** @param {Values} options @param {Values} others */
const differing = (options, others) =>
  Object.fromEntries(Object.entries(options).filter(([name, value]) => !same(value, others[name])));

const fittedOptions = () => model.value?.options ?? {};

/** @param {Values} options Every option, with its value. */
function fillForm(options) {
  given.value = differing(options, baseline(options.preset));
}

/** Make the form show the model's own options, as after opening a file. */
export const adoptModelOptions = () => fillForm(fittedOptions());

/** Change the model by a call. The form takes the options that the call changed. Settings that wait
 * for Analyse stay, and so does what the user sets meanwhile.
 * @param {string} label @param {string} method @param {Values} parameters */
export const changeModel = (label, method, parameters) =>
  runJob(label, async (step) => {
    const [form, before] = [settings.value, fittedOptions()];
    await step(method, parameters);
    const meanwhile = differing(settings.value, form);
    fillForm({ ...form, ...differing(fittedOptions(), before), ...meanwhile });
  });

/** Refit the model's own documents with some options changed: a one-click fix. @param {Values} changes */
export const applyOptions = (changes) => changeModel("Refitting", "model.refit", { changes });
