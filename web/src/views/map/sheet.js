// Finding room for a label, clear of other labels and of the dots.
import { inView } from "./camera.js";

/**
 * @typedef {import("./camera.js").Spot} Spot
 * @typedef {{text: string, to?: import("../../state/view.js").Selection}} Line
 * @typedef {"query" | "chosen" | "group" | "document" | "term" | "axis"} Kind
 * @typedef {{kind: Kind, lines: Line[], at: Spot, box: number[], colour?: string}} Label
 */

/** @type {Record<Kind, {size: number, weight: number}>} */
export const TYPE = {
  query: { size: 13, weight: 650 },
  chosen: { size: 13, weight: 650 },
  group: { size: 13, weight: 650 },
  document: { size: 13, weight: 650 },
  term: { size: 12, weight: 400 },
  axis: { size: 11, weight: 500 },
};
export const LINE_HEIGHT = 15;

const DIRECTIONS = [0, 4, 6, 2, 7, 1, 5, 3].map((eighth) => (eighth * Math.PI) / 4);
const LONGEST = 34;
const CELL = 4;

const ruler = /** @type {OffscreenCanvasRenderingContext2D} */ (
  new OffscreenCanvas(1, 1).getContext("2d")
);
const family = getComputedStyle(document.body).fontFamily;
/** @type {Map<string, number>} */
const widths = new Map();

/** @param {string} text @param {Kind} kind */
function widthOf(text, kind) {
  const key = `${kind} ${text}`;
  if (!widths.has(key)) {
    if (widths.size > 20_000) widths.clear();
    ruler.font = `${TYPE[kind].weight} ${TYPE[kind].size}px ${family}`;
    widths.set(key, ruler.measureText(text).width);
  }
  return widths.get(key) ?? 0;
}

/** @param {string} text */
export function shortened(text) {
  const letters = [...text.replace(/\p{Cc}/gu, " ")];
  return letters.length > LONGEST ? `${letters.slice(0, LONGEST - 1).join("")}…` : letters.join("");
}

export class Sheet {
  /** @type {number[][]} */
  taken = [];
  /** @type {Label[]} */
  labels = [];

  /** @param {import("./camera.js").Frame} frame @param {Float32Array} dots From `visibleDots`. */
  constructor(frame, dots) {
    this.frame = frame;
    this.columns = Math.ceil(frame.width / CELL) + 1;
    this.dots = new Uint32Array(this.columns * (Math.ceil(frame.height / CELL) + 1));
    for (let at = 0; at < dots.length; at += 3) {
      this.dots[Math.floor(dots[at + 1] / CELL) * this.columns + Math.floor(dots[at] / CELL)]++;
    }
  }

  /** @param {Spot} spot */
  keepClear([x, y], reach = 4) {
    this.taken.push([x - reach, y - reach, x + reach, y + reach]);
  }

  /**
   * @param {Kind} kind @param {Line[]} given @param {Spot} at
   * @param {{on?: boolean, rings?: number, from?: Spot, padding?: number, hides?: number, colour?: string}} how
   *   Try it `on` the spot, then in so many `rings` around it. It `hides` that many dots at most.
   *   A line runs to the spot `from` there.
   */
  add(kind, given, at, how) {
    const { on = false, rings = 0, from = at, padding = 0, hides = Infinity, colour } = how;
    if (!inView(this.frame, at)) return false;
    const lines = given.map((line) => ({ ...line, text: shortened(line.text) }));
    const width = Math.max(...lines.map(({ text }) => widthOf(text, kind))) + 4;
    const height = LINE_HEIGHT * lines.length;
    for (const [x, y] of centres(at, from, width, height, on, rings)) {
      const box = [x - width / 2, y - height / 2, x + width / 2, y + height / 2];
      if (!this.isFree(box, padding) || this.dotsUnder(box) > hides) continue;
      this.taken.push(box);
      this.labels.push({ kind, lines, at, box, colour });
      return true;
    }
    return false;
  }

  /** @param {number[]} box */
  dotsUnder(box) {
    const [left, top, right, bottom] = box.map((edge) => Math.floor(edge / CELL));
    let count = 0;
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++)
        count += this.dots[row * this.columns + column];
    }
    return count;
  }

  /** @param {number[]} box @param {number} gap */
  isFree([left, top, right, bottom], gap) {
    if (left < 0 || top < 0 || right > this.frame.width || bottom > this.frame.height) return false;
    return !this.taken.some(
      (box) =>
        left - gap < box[2] && right + gap > box[0] && top - gap < box[3] && bottom + gap > box[1],
    );
  }
}

/** @param {Spot} at @param {Spot} from @param {number} width @param {number} height
 * @param {boolean} on @param {number} rings */
function* centres([x, y], from, width, height, on, rings) {
  if (on) yield [x, y];
  // The side that a line comes from is tried last, since the line would strike the label through.
  const behind = (/** @type {number} */ angle) =>
    Number(Math.cos(angle) * (x - from[0]) + Math.sin(angle) * (y - from[1]) < 0);
  const angles = [...DIRECTIONS].sort((first, second) => behind(first) - behind(second));
  for (let gap = 8; gap < 8 + 12 * rings; gap += 12) {
    for (const angle of angles) {
      const [across, down] = [Math.cos(angle), Math.sin(angle)];
      yield [
        x + across * gap + (Math.round(across) * width) / 2,
        y + down * gap + (Math.round(down) * height) / 2,
      ];
    }
  }
}
