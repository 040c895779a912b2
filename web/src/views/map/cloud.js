// Many points on a canvas, over a glow that shows their density.

/**
 * @typedef {object} Cloud
 * @property {Float32Array} points
 * @property {Int32Array | null} codes Each point's entry in `palette`. Null is the first for all.
 * @property {string[]} palette As #rrggbb.
 * @property {Uint8Array | null} lit If given, the other points are dimmed.
 * @typedef {import("./camera.js").Frame} Frame
 */

const MOST_CIRCLES = 2500;
const GLOW_CELL = 7;
export const DIMMED = "#9aa0aa";

/** Dots grow as they get room. @param {number} count @param {Frame} frame */
export function dotRadius(count, { width, height, zoom }) {
  const room = Math.sqrt((width * height) / Math.max(1, count));
  return Math.min(4.5, Math.max(0.55, 0.42 * room ** 0.58) * zoom ** 0.42);
}

/** @param {HTMLCanvasElement} canvas @param {Cloud} cloud @param {Frame} frame */
export function paint(canvas, cloud, frame) {
  const ratio = Math.min(2, devicePixelRatio);
  const [width, height] = [Math.round(frame.width * ratio), Math.round(frame.height * ratio)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const dots = visibleDots(cloud, frame, ratio);
  const colours = [...cloud.palette, DIMMED];
  const radius = dotRadius(cloud.points.length / 2, frame) * ratio;
  if (dots.length / 3 > MOST_CIRCLES) stamp(context, dots, colours.map(channels), radius);
  else circles(context, dots, colours, radius);
  context.globalCompositeOperation = "destination-over";
  const crowd = cloud.points.length / 2 / frame.zoom ** 1.3;
  glow(context, dots, cloud.palette.map(channels), GLOW_CELL * ratio, crowd);
  context.globalCompositeOperation = "source-over";
}

/** x, y and colour of each point in view, the dimmed ones first.
 * @param {Cloud} cloud @param {Frame} frame @param {number} ratio */
export function visibleDots({ points, codes, palette, lit }, frame, ratio) {
  const { unit, x: left, y: top, width, height } = frame;
  const dots = new Float32Array(1.5 * points.length);
  let end = 0;
  for (const pass of lit ? [0, 1] : [1]) {
    for (let row = 0; 2 * row < points.length; row++) {
      if (lit && lit[row] !== pass) continue;
      const x = points[2 * row] * unit + left;
      const y = points[2 * row + 1] * unit + top;
      if (!(x >= 0 && y >= 0 && x < width && y < height)) continue;
      dots[end++] = x * ratio;
      dots[end++] = y * ratio;
      dots[end++] = pass ? (codes ? codes[row] : 0) : palette.length;
    }
  }
  return dots.subarray(0, end);
}

/** @param {string} hex */
const channels = (hex) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

/** @param {CanvasRenderingContext2D} context @param {Float32Array} dots @param {string[]} colours
 * @param {number} radius */
function circles(context, dots, colours, radius) {
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  for (let at = 0; at < dots.length; at += 3) {
    context.globalAlpha = dots[at + 2] === colours.length - 1 ? 0.25 : 0.85;
    context.fillStyle = colours[dots[at + 2]];
    context.beginPath();
    context.arc(dots[at], dots[at + 1], radius, 0, 2 * Math.PI);
    context.fill();
  }
  context.globalAlpha = 1;
}

/** @type {ImageData | undefined} */
let image;

/** Writing pixels is many times quicker than asking the canvas for each circle.
 * @param {CanvasRenderingContext2D} context @param {Float32Array} dots @param {number[][]} colours
 * @param {number} radius */
function stamp(context, dots, colours, radius) {
  const { width, height } = context.canvas;
  if (image?.width !== width || image.height !== height) image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer).fill(0);
  const packed = Int32Array.from(
    colours,
    ([red, green, blue]) => red | (green << 8) | (blue << 16),
  );
  const reach = Math.floor(radius + 0.5);
  const [offsets, strong, faint] = /** @type {number[][]} */ ([[], [], []]);
  for (let down = -reach; down <= reach; down++) {
    for (let across = -reach; across <= reach; across++) {
      const cover = Math.min(1, radius + 0.5 - Math.hypot(across, down));
      if (cover < 0.1) continue;
      offsets.push(down * width + across);
      strong.push(Math.round(200 * cover));
      faint.push(Math.round(36 * cover));
    }
  }
  for (let at = 0; at < dots.length; at += 3) {
    const x = dots[at] | 0;
    const y = dots[at + 1] | 0;
    if (x < reach || y < reach || x >= width - reach || y >= height - reach) continue;
    const colour = packed[dots[at + 2]];
    const covers = dots[at + 2] === colours.length - 1 ? faint : strong;
    for (let part = 0; part < offsets.length; part++) {
      const where = y * width + x + offsets[part];
      const under = pixels[where] >>> 24;
      const alpha = under + (((255 - under) * covers[part]) >> 8);
      // A dot's soft rim does not recolour the dot beneath it.
      pixels[where] =
        (alpha << 24) | (2 * covers[part] > under ? colour : pixels[where] & 0xffffff);
    }
  }
  context.putImageData(image, 0, 0);
}

/** @param {CanvasRenderingContext2D} context @param {Float32Array} dots @param {number[][]} colours
 * @param {number} cell @param {number} crowd About how many points share the view. */
function glow(context, dots, colours, cell, crowd) {
  const columns = Math.ceil(context.canvas.width / cell) + 1;
  const rows = Math.ceil(context.canvas.height / cell) + 1;
  let sums = new Float32Array(4 * columns * rows);
  for (let at = 0; at < dots.length; at += 3) {
    const colour = colours[dots[at + 2]];
    if (!colour) continue;
    const where = 4 * (((dots[at + 1] / cell) | 0) * columns + ((dots[at] / cell) | 0));
    for (let channel = 0; channel < 3; channel++) sums[where + channel] += colour[channel];
    sums[where + 3]++;
  }
  for (const step of [4, 4 * columns, 4, 4 * columns]) sums = blurred(sums, step);
  const small = new ImageData(columns, rows);
  const usual = Math.max(0.25, (2.5 * crowd) / (columns * rows));
  for (let where = 0; where < sums.length; where += 4) {
    const count = sums[where + 3];
    if (!count) continue;
    for (let channel = 0; channel < 3; channel++) {
      small.data[where + channel] = sums[where + channel] / count;
    }
    small.data[where + 3] = (85 * count) / (count + usual);
  }
  const sheet = new OffscreenCanvas(columns, rows);
  sheet.getContext("2d")?.putImageData(small, 0, 0);
  context.drawImage(sheet, 0, 0, columns * cell, rows * cell);
}

/** @param {Float32Array} values @param {number} step */
function blurred(values, step) {
  const result = new Float32Array(values.length);
  for (let at = step; at < values.length - step; at++) {
    result[at] = (values[at - step] + values[at] + values[at + step]) / 3;
  }
  return result;
}
