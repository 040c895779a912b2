/** Starts Python from the site's own files. build/runtime/assemble.py writes the `Runtime`. */

import { filesOf, writeFiles } from "./unpack.js";

/**
 * @typedef {import("pyodide").PyodideAPI} Pyodide
 * @typedef {import("./unpack.js").Files} Files
 * @typedef {{path: string, size: number, sha256: string}} RuntimeFile
 * @typedef {object} Runtime
 * @property {boolean} compiled
 * @property {import("pyodide").LockfileInfo} info
 * @property {RuntimeFile} wasm Pyodide's scripts lie beside it.
 * @property {RuntimeFile} stdlib
 * @property {RuntimeFile} core
 * @property {RuntimeFile[]} atStart
 * @property {(RuntimeFile & {modules: string[]})[]} onDemand
 */

// Never requested: Pyodide is handed an empty zip under this name, and the real library as files.
const STDLIB_URL = "runtime://stdlib/python.zip";
const CORE = "lsi_core.whl";

/**
 * @param {Runtime} runtime
 * @param {string | URL} baseUrl The site's address.
 * @param {(fraction: number) => void} [onProgress] The share downloaded, from 0 to 1.
 * @returns {Promise<{pyodide: Pyodide, provide: (moduleName: string) => Promise<boolean>}>}
 */
export async function startPython(runtime, baseUrl, onProgress = () => {}) {
  const files = [runtime.wasm, runtime.core, runtime.stdlib, ...runtime.atStart];
  const onBytes = byteCounter(files, onProgress);
  const [wasm, core, ...archives] = files.map((file) => download(file, baseUrl, onBytes));
  const [stdlib, ...packages] = archives.map(({ bytes }) => bytes.then(filesOf));

  // This fails with the first bad file, even though Pyodide itself would wait for ever.
  const [pyodide, contents, wheel] = await Promise.all([
    // A bad file makes the boot fail too, and is the better explanation.
    boot(runtime, baseUrl, wasm.response, stdlib).catch((error) =>
      wasm.bytes.then(() => Promise.reject(error)),
    ),
    Promise.all(packages),
    core.bytes,
    wasm.bytes,
    stdlib,
  ]);
  // Python imports from the wheel as it is, and so inflates only the modules that a visit uses.
  install(pyodide, runtime, [...contents.flat(), [CORE, new Uint8Array(wheel)]]);
  pyodide.pyimport("sys").path.append(`${libraryFolder(runtime)}/site-packages/${CORE}`);
  return { pyodide, provide: provider(pyodide, runtime, baseUrl) };
}

/**
 * Pyodide takes addresses rather than bytes, and only logs a failure to compile its WebAssembly.
 * So while it boots, it is answered from the downloads under way, and its compiler is watched.
 * @param {Runtime} runtime
 * @param {string | URL} baseUrl
 * @param {Promise<Response>} wasm
 * @param {Promise<Files>} stdlib
 * @returns {Promise<Pyodide>}
 */
async function boot(runtime, baseUrl, wasm, stdlib) {
  const wasmUrl = new URL(runtime.wasm.path, baseUrl);
  const folder = new URL(".", wasmUrl);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) =>
      import(new URL(name, folder).href).catch((cause) => {
        throw unavailable(name, "could not be loaded", cause);
      }),
    ),
  );
  const [{ fetch }, { instantiateStreaming }] = [globalThis, WebAssembly];
  try {
    return await new Promise((resolve, reject) => {
      /** @param {Error} cause */
      const fail = (cause) => reject(new Error(`Python could not start: ${cause.message}`));
      globalThis.fetch = async (url, options) => {
        if (String(url) === STDLIB_URL) return new Response();
        return String(url) === wasmUrl.href ? wasm : fetch(url, options);
      };
      WebAssembly.instantiateStreaming = (source, imports) => {
        const instance = instantiateStreaming(source, imports);
        instance.catch(fail);
        return instance;
      };
      loadPyodide({
        // Node, where the core's tests run, wants a path.
        indexURL: folder.protocol === "file:" ? decodeURIComponent(folder.pathname) : folder.href,
        stdLibURL: STDLIB_URL,
        env: { PYTHONPATH: libraryFolder(runtime) },
        fsInit: async (/** @type {Pyodide["FS"]} */ fileSystem) =>
          writeFiles(fileSystem, libraryFolder(runtime), await stdlib),
        createPyodideModule,
        // Without these two, Pyodide would look for packages on a CDN.
        lockFileContents: { info: runtime.info, packages: {} },
        packageBaseUrl: folder.href,
      }).then(resolve, fail);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/**
 * @param {Pyodide} pyodide
 * @param {Runtime} runtime
 * @param {string | URL} baseUrl
 */
function provider(pyodide, runtime, baseUrl) {
  const loaded = new Set();
  return async (/** @type {string} */ moduleName) => {
    const pack = runtime.onDemand.find(({ modules }) => modules.includes(moduleName.split(".")[0]));
    if (!pack || loaded.has(pack)) return false;
    const files = await filesOf(await download(pack, baseUrl).bytes);
    if (!loaded.has(pack)) install(pyodide, runtime, files);
    loaded.add(pack);
    return true;
  };
}

/**
 * The response as soon as it begins, so that WebAssembly compiles while it downloads, and its
 * bytes once they have been checked.
 * @param {RuntimeFile} file
 * @param {string | URL} baseUrl
 * @param {(count: number) => void} [onBytes]
 */
function download(file, baseUrl, onBytes = () => {}) {
  const name = file.path.slice(file.path.lastIndexOf("/") + 1);
  /** @param {unknown} cause @returns {never} */
  const interrupted = (cause) => {
    throw unavailable(name, "could not be downloaded", cause);
  };
  const isWasm = name.endsWith(".wasm");
  const response = fetch(new URL(file.path, baseUrl)).catch(interrupted);
  const bytes = response.then(async (reply) => {
    if (!reply.ok) throw unavailable(name, `is missing (HTTP ${reply.status})`);
    const body = (isWasm ? reply.clone() : reply).body ?? new ReadableStream();
    const data = await readCounting(body, file.size, onBytes).catch(interrupted);
    if (!(await isIntact(data, file))) throw unavailable(name, "is damaged");
    return data;
  });
  return { response, bytes };
}

/**
 * A body of any other size comes back empty, and so fails its check.
 * @param {ReadableStream<Uint8Array>} body @param {number} size @param {(count: number) => void} onBytes
 */
async function readCounting(body, size, onBytes) {
  const [reader, data] = [body.getReader(), new Uint8Array(size)];
  let length = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if (length + part.value.length > size) return new ArrayBuffer(0);
    data.set(part.value, length);
    length += part.value.length;
    onBytes(part.value.length);
  }
  return length === size ? data.buffer : new ArrayBuffer(0);
}

/** @param {ArrayBuffer} data @param {RuntimeFile} file */
async function isIntact(data, file) {
  // A page on plain http has no digest function.
  if (!crypto.subtle) return data.byteLength === file.size;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === file.sha256;
}

/** @param {string} name @param {string} problem @param {unknown} [cause] */
function unavailable(name, problem, cause) {
  const advice = "Check your connection and reload the page.";
  return new Error(`Python's file ${name} ${problem}. ${advice}`, { cause });
}

/**
 * Reports whole percentages only, since each report may cross to the page.
 * @param {RuntimeFile[]} files
 * @param {(fraction: number) => void} onProgress
 */
function byteCounter(files, onProgress) {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let [received, reported] = [0, 0];
  return (/** @type {number} */ count) => {
    received += count;
    const fraction = Math.min(1, Math.floor((100 * received) / total) / 100);
    if (fraction > reported) onProgress(fraction);
    reported = fraction;
  };
}

/** @param {Pyodide} pyodide @param {Runtime} runtime @param {Files} files */
function install(pyodide, runtime, files) {
  writeFiles(pyodide.FS, `${libraryFolder(runtime)}/site-packages`, files);
  pyodide.pyimport("importlib").invalidate_caches();
}

/** @param {Runtime} runtime */
function libraryFolder(runtime) {
  return `/lib/python${runtime.info.python.split(".", 2).join(".")}`;
}
