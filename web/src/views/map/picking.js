// Which points are under the pointer, or inside a lasso.
import KDBush from "kdbush";
import { pixel } from "./camera.js";

/** @typedef {import("./camera.js").Frame} Frame @typedef {import("./camera.js").Spot} Spot */

const FAR_AWAY = 1e30;

/** Built at the first hover, so that turning a solid builds none. @type {WeakMap<object, KDBush>} */
const indexes = new WeakMap();

/** @param {Float32Array} points */
function indexOf(points) {
  let index = indexes.get(points);
  if (!index) {
    index = new KDBush(points.length / 2, 64, Float32Array);
    for (let at = 0; at < points.length; at += 2) {
      if (Number.isNaN(points[at])) index.add(FAR_AWAY, FAR_AWAY);
      else index.add(points[at], points[at + 1]);
    }
    indexes.set(points, index.finish());
  }
  return index;
}

/** @param {Float32Array} points @param {Frame} frame @param {Spot} spot @param {number} reach */
export function nearest(points, frame, [x, y], reach) {
  const { unit } = frame;
  let best = { row: -1, distance: Infinity };
  if (!points.length) return best;
  const around = indexOf(points).within((x - frame.x) / unit, (y - frame.y) / unit, reach / unit);
  for (const row of around) {
    const [across, down] = pixel(frame, points, row);
    const distance = Math.hypot(across - x, down - y);
    if (distance < best.distance) best = { row, distance };
  }
  return best;
}

/** @param {Float32Array} points @param {Frame} frame @param {Spot[]} outline In pixels. */
export function enclosed(points, frame, outline) {
  if (!points.length) return [];
  const xs = outline.map(([x]) => (x - frame.x) / frame.unit);
  const ys = outline.map(([, y]) => (y - frame.y) / frame.unit);
  /** A ray from a point inside crosses the outline an odd number of times. @param {number} row */
  function inside(row) {
    const [x, y] = [points[2 * row], points[2 * row + 1]];
    let odd = false;
    for (let to = 0, from = xs.length - 1; to < xs.length; from = to++) {
      if (ys[to] > y === ys[from] > y) continue;
      if (x < xs[to] + ((xs[from] - xs[to]) * (y - ys[to])) / (ys[from] - ys[to])) odd = !odd;
    }
    return odd;
  }
  return indexOf(points)
    .range(Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys))
    .filter(inside)
    .sort((first, second) => first - second);
}
