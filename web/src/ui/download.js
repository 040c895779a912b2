// Saving things as files.
import { call } from "../engine/engine.js";
import { complain } from "../state/toasts.js";

/** @param {Blob} blob @param {string} name */
export function download(blob, name) {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(blob),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {string} title */
export const fileStem = (title) =>
  title
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "")
    .slice(0, 80) || "lsi";

/** Save the CSV that a call to the core gives.
 * @param {string} title @param {Promise<{data: ArrayBuffer}>} reply */
export const saveCsv = (title, reply) =>
  reply
    .then(({ data }) => download(new Blob([data], { type: "text/csv" }), `${fileStem(title)}.csv`))
    .catch(complain);

/** The core writes the CSV, so that the page and the CLI keep text from becoming formulas alike.
 * @param {string} title @param {string[]} header @param {unknown[][]} rows */
export const downloadCsv = (title, header, rows) =>
  saveCsv(title, call("export.table", { header, rows }));
