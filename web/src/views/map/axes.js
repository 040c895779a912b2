// The axes and their ticks, in pixels.
import { pixel } from "./camera.js";

/**
 * @typedef {import("./camera.js").Spot} Spot
 * @typedef {{name: string, start: Spot, end: Spot, ticks: {at: Spot, text: string}[]}} Axis
 */

const TICK_GAP = 55;

/** @param {number[]} dimensions @param {import("./camera.js").Flat} flat
 * @param {import("./camera.js").Frame} frame @param {{low: number[], high: number[]}} box
 * @returns {Axis[]} */
export function axesOf(dimensions, flat, frame, box) {
  return dimensions.map((number, axis) => {
    /** @param {number} value */
    const along = (value) =>
      pixel(frame, flat.of(box.low.map((_, other) => (other === axis ? value : 0))));
    const [low, high] = dimensions.length === 3 ? solidRange(box, axis) : visibleRange(frame, axis);
    const ticks = dimensions.length === 3 ? [] : roundValues(low, high, TICK_GAP / frame.unit);
    return {
      name: `Dimension ${number}`,
      start: along(low),
      end: along(high),
      ticks: ticks.map((value) => ({ at: along(value), text: String(value) })),
    };
  });
}

/** @param {{low: number[], high: number[]}} box @param {number} axis */
const solidRange = ({ low, high }, axis) => [
  low[axis],
  Math.max(high[axis], 0.4 * Math.max(...high)),
];

/** @param {import("./camera.js").Frame} frame @param {number} axis */
const visibleRange = ({ x, y, width, height, unit }, axis) =>
  (axis ? [y - height + 2, y - 2] : [2 - x, width - 2 - x]).map((pixels) => pixels / unit);

/** @param {number} low @param {number} high @param {number} least */
function roundValues(low, high, least) {
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  const first = Math.ceil(low / step + 0.2);
  const count = Math.max(0, Math.floor(high / step - 0.5) - first + 1);
  return Array.from({ length: count }, (_, index) =>
    Number(((first + index) * step).toPrecision(12)),
  ).filter(Boolean);
}
