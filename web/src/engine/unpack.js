/** Unpacks the runtime's archives: in JavaScript, so that it overlaps Python's own start. */

/** @typedef {[name: string, data: Uint8Array<ArrayBuffer>][]} Files */

const ENTRY_SIGNATURE = 0x04034b50;
const ENTRY_HEADER_SIZE = 30;

/**
 * The files of a gzipped zip, as build/runtime/archives.py writes them: entries are stored, and
 * each one's header holds its size.
 * @param {ArrayBuffer} archive
 * @returns {Promise<Files>}
 */
export async function filesOf(archive) {
  const stream = new Response(archive).body?.pipeThrough(new DecompressionStream("gzip"));
  const zip = new Uint8Array(await new Response(stream).arrayBuffer());
  const view = new DataView(zip.buffer);
  const decoder = new TextDecoder();
  /** @type {Files} */
  const files = [];
  for (let at = 0; view.getUint32(at, true) === ENTRY_SIGNATURE; ) {
    const size = view.getUint32(at + 18, true);
    const nameEnd = at + ENTRY_HEADER_SIZE + view.getUint16(at + 26, true);
    const start = nameEnd + view.getUint16(at + 28, true);
    const name = decoder.decode(zip.subarray(at + ENTRY_HEADER_SIZE, nameEnd));
    files.push([name, zip.subarray(start, start + size)]);
    at = start + size;
  }
  return files;
}

/**
 * @param {import("pyodide").PyodideAPI["FS"]} fileSystem
 * @param {string} folder
 * @param {Files} files
 */
export function writeFiles(fileSystem, folder, files) {
  const parents = new Set(files.map(([name]) => name.slice(0, name.lastIndexOf("/") + 1)));
  for (const parent of parents) fileSystem.mkdirTree(`${folder}/${parent}`);
  for (const [name, data] of files)
    fileSystem.writeFile(`${folder}/${name}`, data, { canOwn: true });
}
