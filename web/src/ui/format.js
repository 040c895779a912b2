// How numbers and counts are written, everywhere.

/** A weight or score: four decimals, and never minus zero.
 * @param {number | null | undefined} value @param {number} [decimals] */
export function decimal(value, decimals = 4) {
  if (value === null || value === undefined) return "–";
  const text = value.toFixed(decimals);
  return Number(text) === 0 ? text.replace("-", "") : text;
}

/** @param {number} value */
export const whole = (value) => value.toLocaleString("en");

/** @param {number} share @param {number} [decimals] */
export const percent = (share, decimals = 1) => `${decimal(100 * share, decimals)}%`;

/** @param {number} count @param {string} noun @param {string} [plural] */
export const counted = (count, noun, plural = `${noun}s`) =>
  `${whole(count)} ${count === 1 ? noun : plural}`;

/** A document's short name: "d3" for one known by its position, else its id. @param {string} id */
export const documentName = (id) => (/^\d+$/.test(id) ? `d${id}` : id);

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
