// The colour scales, as CSS values that follow the theme.
import { theme } from "../state/theme.js";

const CATEGORIES = 20;

/** The diverging scale: blue above zero, orange below, light enough for text on top.
 * @param {number} value @param {number} extent The magnitude that gets the full colour. */
export function heat(value, extent) {
  const strength = extent > 0 ? Math.min(1, Math.abs(value) / extent) : 0;
  const hue = value < 0 ? "--negative" : "--positive";
  return `color-mix(in oklab, var(${hue}) ${Math.round(55 * strength ** 0.7)}%, var(--surface))`;
}

/** The colour of a cluster or other category. @param {number} index From 0. */
export const category = (index) => `var(--category-${index % CATEGORIES})`;

/** A CSS colour as a canvas needs it. Reading it in a component redraws on a change of theme.
 * @param {string} colour */
export function resolved(colour) {
  const probe = document.body.appendChild(document.createElement("i"));
  Object.assign(probe.style, { color: colour, colorScheme: theme.value });
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}
