// Saving a plot as an image that looks the same outside the page.
import { complain } from "../state/toasts.js";
import { resolved } from "./colours.js";
import { download, fileStem } from "./download.js";

const PAINT = ["fill", "stroke", "stroke-width", "stroke-dasharray", "opacity", "fill-opacity"];
const TYPE = ["font-family", "font-size", "font-weight", "text-anchor", "paint-order"];
const PNG_SCALE = 2;

/** @param {SVGSVGElement} svg @param {string} title @param {"png" | "svg"} format */
export const saveImage = async (svg, title, format) =>
  format === "png" ? savePng(svg, title).catch(complain) : saveSvg(svg, title);

/** @param {SVGSVGElement} svg */
function standalone(svg) {
  const copy = /** @type {SVGSVGElement} */ (svg.cloneNode(true));
  const originals = [svg, ...svg.querySelectorAll("*")];
  for (const [index, node] of [copy, ...copy.querySelectorAll("*")].entries()) {
    const computed = getComputedStyle(originals[index]);
    for (const name of [...PAINT, ...TYPE]) {
      /** @type {SVGElement} */ (node).style.setProperty(name, computed.getPropertyValue(name));
    }
  }
  const { width, height } = svg.getBoundingClientRect();
  copy.setAttribute("width", String(width));
  copy.setAttribute("height", String(height));
  copy.style.background = resolved("var(--surface)");
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
}

/** @param {SVGSVGElement} svg @param {string} title */
const saveSvg = (svg, title) => download(standalone(svg), `${fileStem(title)}.svg`);

/** @param {SVGSVGElement} plot @param {string} title */
async function savePng(plot, title) {
  const { width, height } = plot.getBoundingClientRect();
  const canvas = new OffscreenCanvas(width * PNG_SCALE, height * PNG_SCALE);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = resolved("var(--surface)");
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(await decoded(standalone(plot)), 0, 0, canvas.width, canvas.height);
  download(await canvas.convertToBlob(), `${fileStem(title)}.png`);
}

/** @param {Blob} blob */
async function decoded(blob) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
  await image.decode();
  URL.revokeObjectURL(image.src);
  return image;
}
