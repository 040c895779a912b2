// Runs Python, and passes each call to the core's bridge.
import { expose, transfer } from "comlink";
import { startPython } from "./runtime.js";

/** @type {Awaited<ReturnType<typeof startPython>>} */
let python;
/** @type {any} */
let answer;
/** @type {any} */
let session;

const REPORT_EVERY_MS = 80;
let reported = { stage: "", at: 0 };

/** The page draws itself again for each report, and a folder would send one for every file.
 * @param {string} stage @param {number} done */
function report(stage, done) {
  const at = performance.now();
  if (stage === reported.stage && at - reported.at < REPORT_EVERY_MS) return;
  reported = { stage, at };
  self.postMessage({ progress: { stage, done } });
}

/** @param {string} method @param {string} parameters @param {Record<string, ArrayBuffer>} buffers */
function ask(method, parameters, buffers) {
  reported = { stage: "", at: 0 };
  const reply = answer(session, method, parameters, buffers, report);
  try {
    const [json, arrays] = reply.toJs({ dict_converter: Object.fromEntries });
    return { ...JSON.parse(json), arrays };
  } finally {
    reply.destroy();
  }
}

const api = {
  /** Hold a lock for life, so that the page learns of this worker's end. @param {string} name */
  holdLock: (name) =>
    new Promise((held) => navigator.locks.request(name, () => new Promise(() => held(null)))),

  /** @param {any} runtime @param {string} root */
  async start(runtime, root) {
    report("Downloading Python", 0);
    python = await startPython(runtime, root, (done) =>
      report(done < 1 ? "Downloading Python" : "Starting Python", 0.7 * done),
    );
    report("Starting Python", 0.85);
    // Modules live for ever, so collecting while they load, or scanning them later, is wasted.
    const gc = python.pyodide.pyimport("gc");
    gc.disable();
    const entry = python.pyodide.pyimport("lsi_core.bridge.pyodide_entry");
    gc.freeze();
    gc.enable();
    answer = entry.answer_worker;
    session = entry.Session();
  },

  /** @param {string} method @param {string} parameters @param {Record<string, ArrayBuffer>} buffers */
  async call(method, parameters, buffers) {
    let reply = ask(method, parameters, buffers);
    while (reply.missing) {
      if (!(await python.provide(reply.missing))) {
        throw new Error(`The Python module ${reply.missing} is not part of this site.`);
      }
      reply = ask(method, parameters, buffers);
    }
    const moved = Object.values(reply.arrays).map((array) => array.buffer);
    return transfer(reply, moved);
  },
};

/** @typedef {typeof api} WorkerApi */
expose(api);
