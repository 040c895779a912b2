// Files and folders, however they arrive, under the names that become their ids.

/** @typedef {import("./draft.js").AddedFile} AddedFile */

const collator = new Intl.Collator("en", { numeric: true });

/** As on the command line, names within a single folder are relative to it.
 * @param {{path: string, blob: Blob}[]} found @returns {AddedFile[]} */
function named(found) {
  const folders = new Set(found.map(({ path }) => path.slice(0, path.indexOf("/") + 1)));
  const folder = folders.size === 1 ? [...folders][0].slice(0, -1) : "";
  const skipped = folder ? folder.length + 1 : 0;
  const files = found.map(({ path, blob }) => ({
    name: path.slice(skipped),
    blob,
    overrides: {},
    folder,
  }));
  return folder ? files.sort((a, b) => collator.compare(a.name, b.name)) : files;
}

/** @param {File[]} files */
export const picked = (files) =>
  named(files.map((file) => ({ path: file.webkitRelativePath || file.name, blob: file })));

/** @param {DataTransfer} transfer */
export async function dropped(transfer) {
  // The transfer is emptied when the event ends, so every entry is taken before the first wait.
  const items = [...transfer.items]
    .filter(({ kind }) => kind === "file")
    .map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const found = items.map(({ entry, file }) => {
    if (entry?.isDirectory) return walk(entry);
    return file ? [{ path: file.name, blob: file }] : [];
  });
  return named((await Promise.all(found)).flat());
}

/** @param {FileSystemEntry} entry @returns {Promise<{path: string, blob: Blob}[]>} */
async function walk(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    const blob = await new Promise((resolve, reject) => file.file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), blob }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {FileSystemEntry[]} */
  const children = [];
  // A reader gives a folder's entries a hundred at a time.
  for (let count = -1; count < children.length; ) {
    count = children.length;
    children.push(...(await new Promise((resolve, reject) => reader.readEntries(resolve, reject))));
  }
  return (await Promise.all(children.map(walk))).flat();
}
