// From the core's coordinates to the plane of the screen, and from that plane to pixels.
import { depthOf } from "./state.js";

/**
 * @typedef {{yaw: number, pitch: number, stretch?: number}} Turn
 * @typedef {[number, number]} Spot
 * @typedef {{unit: number, x: number, y: number, width: number, height: number, zoom: number}} Frame
 * @typedef {ReturnType<typeof flatten>} Flat
 * @typedef {[ArrayLike<number>, number][]} Layers The points of each, with its scale.
 */

export const FIRST_TURN = { yaw: -0.55, pitch: 0.35 };

/** Points on the plane of the screen, whose y runs down. There is no perspective.
 * @param {ArrayLike<number>} points @param {number} depth @param {Turn} turn */
export function project(points, depth, turn, scale = 1) {
  const { yaw, pitch } = depth === 3 ? turn : { yaw: 0, pitch: 0 };
  const [cosYaw, sinYaw] = [Math.cos(yaw), Math.sin(yaw)];
  const [cosPitch, sinPitch] = [Math.cos(pitch), Math.sin(pitch)];
  const wide = scale * (turn.stretch ?? 1);
  const flat = new Float32Array((2 * points.length) / depth);
  for (let from = 0, to = 0; from < points.length; from += depth, to += 2) {
    const x = points[from];
    const z = depth === 3 ? points[from + 2] : 0;
    flat[to] = wide * (x * cosYaw + z * sinYaw);
    flat[to + 1] = -scale * (points[from + 1] * cosPitch - (z * cosYaw - x * sinYaw) * sinPitch);
  }
  return flat;
}

/** @param {import("./state.js").Scene} scene @param {Turn} turn @param {number} termScale */
export const flatten = (scene, turn, termScale) => ({
  documents: project(scene.documents, depthOf(scene), turn),
  terms: project(scene.terms, depthOf(scene), turn, termScale),
  /** @param {number[]} point @returns {Spot} */
  of(point, scale = 1) {
    const [x, y] = project(point, depthOf(scene), turn, scale);
    return [x, y];
  },
});

/** @param {Layers} layers @param {number} depth */
function boxAround(layers, depth) {
  const [low, high] = [Array(depth).fill(Infinity), Array(depth).fill(-Infinity)];
  for (const [points, scale] of layers) {
    for (let index = 0; index < points.length; index++) {
      const value = points[index] * scale;
      if (value < low[index % depth]) low[index % depth] = value;
      if (value > high[index % depth]) high[index % depth] = value;
    }
  }
  return low[0] <= high[0] ? { low, high } : { low: low.fill(-1), high: high.fill(1) };
}

/** The box around some points, its middle, and the room on the screen if they are a solid.
 * @param {Layers} layers @param {number} depth */
export function extentOf(layers, depth) {
  const { low, high } = boxAround(layers, depth);
  const spans = high.map((value, axis) => value - low[axis]);
  const middle = low.map((value, axis) => value + spans[axis] / 2);
  return { low, high, spans, middle, room: depth === 3 ? roomToTurn(layers, spans, middle) : null };
}

/** A solid keeps its size as it turns. Its box's corners are mostly empty, so they may stick out,
 * but it opens with every point in view.
 * @param {Layers} layers @param {number[]} spans @param {number[]} middle */
function roomToTurn(layers, spans, middle) {
  const { low, high } = boxAround(
    layers.map(([points, scale]) => [project(points, 3, FIRST_TURN), scale]),
    2,
  );
  return [...project(middle, 3, FIRST_TURN)].map((centre, axis) =>
    Math.max(0.64 * Math.hypot(...spans), 2 * (centre - low[axis]), 2 * (high[axis] - centre)),
  );
}

/**
 * Fits a box to the plot, on one scale for both directions.
 * @param {ReturnType<typeof extentOf>} box @param {Flat} flat
 * @param {{width: number, height: number}} size @param {number} margin
 * @param {{k: number, x: number, y: number}} zoom
 * @returns {Frame}
 */
export function frameOf({ spans, middle, room }, flat, { width, height }, margin, zoom) {
  const [across, down] = room ?? flat.of(spans).map(Math.abs);
  const unit = 1 / (Math.max(across / (width - 2 * margin), down / (height - margin)) || 0.005);
  const [x, y] = flat.of(middle);
  return {
    unit: unit * zoom.k,
    x: (width / 2 - x * unit) * zoom.k + zoom.x,
    y: (height / 2 - y * unit) * zoom.k + zoom.y,
    width,
    height,
    zoom: zoom.k,
  };
}

/** @param {Frame} frame @param {ArrayLike<number>} points @returns {Spot} */
export const pixel = (frame, points, row = 0) => [
  points[2 * row] * frame.unit + frame.x,
  points[2 * row + 1] * frame.unit + frame.y,
];

/** @param {Frame} frame @param {Spot} spot */
export const inView = ({ width, height }, [x, y]) => x >= 0 && y >= 0 && x <= width && y <= height;
