// One worker's life: start it, call it, end it.
import { transfer, wrap } from "comlink";
import { site, siteRoot } from "../site.js";

/**
 * @typedef {{stage: string, done: number}} Progress
 * @typedef {{result: any, model?: import("../state/model.js").Summary}} Reply
 */

/** Something the user can put right. `option` names the setting to point at. */
export class CoreError extends Error {
  /** @param {{kind: string, message: string, option: string | null}} error */
  constructor({ kind, message, option }) {
    super(message);
    this.name = kind;
    this.option = option;
  }
}

/** A traceback ends with its cause. @param {Error} error */
export const lastLine = (error) => error.message.trim().split("\n").at(-1) ?? "";

/** Whether Python turned the call down, rather than stopped.
 * @param {unknown} error @returns {error is Error} */
export const isRefusal = (error) =>
  error instanceof CoreError || (error instanceof Error && error.name === "PythonError");

/** @param {(progress: Progress) => void} onProgress @param {(reason: Error) => void} onCrash */
export function connect(onProgress, onCrash) {
  // Only a worker started from a blob is bound by the page's content security policy.
  const source = `import ${JSON.stringify(new URL(site.worker, siteRoot).href)};`;
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(url, { type: "module" });
  const remote = /** @type {import("comlink").Remote<import("./worker.js").WorkerApi>} */ (
    wrap(worker)
  );
  /** @type {Set<(reason: Error) => void>} */
  const waiting = new Set();
  /** @type {Error | null} */
  let ended = null;

  /** A terminated worker never replies, so each wait must also end with the worker.
   * @template T @param {() => Promise<T>} request @returns {Promise<T>} */
  const whileAlive = (request) =>
    new Promise((resolve, reject) => {
      if (ended) return reject(ended);
      waiting.add(reject);
      request()
        .then(resolve, reject)
        .finally(() => waiting.delete(reject));
    });

  worker.addEventListener("message", ({ data }) => data.progress && onProgress(data.progress));
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    onCrash(new Error(event.message || "The worker's script could not be loaded."));
  });

  // A worker that the browser ends sends no event, but its lock comes free.
  navigator.locks &&
    remote
      .holdLock(url)
      .then(() => navigator.locks.request(url, () => ended ?? onCrash(new Error("Python stopped"))))
      .catch(() => {});

  return {
    start: () => whileAlive(() => remote.start(site.runtime, siteRoot)),

    /** A parameter that is a Blob arrives in Python as bytes.
     * @param {string} method @param {Record<string, unknown>} parameters @returns {Promise<Reply>} */
    async call(method, parameters) {
      /** @type {Record<string, unknown>} */
      const control = {};
      /** @type {Record<string, ArrayBuffer>} */
      const buffers = {};
      for (const [name, value] of Object.entries(parameters)) {
        if (value instanceof Blob) buffers[name] = await bytesOf(value);
        else control[name] = value;
      }
      const moved = transfer(buffers, Object.values(buffers));
      const reply = await whileAlive(() => remote.call(method, JSON.stringify(control), moved));
      if (reply.error) throw new CoreError(reply.error);
      if (Object.keys(reply.arrays).length) Object.assign(reply.result, reply.arrays);
      return reply;
    },

    /** @param {Error} reason */
    end(reason) {
      ended = reason;
      worker.terminate();
      URL.revokeObjectURL(url);
      for (const reject of waiting) reject(reason);
    },
  };
}

/** @param {Blob} blob */
const bytesOf = (blob) =>
  blob.arrayBuffer().catch(() => {
    const name = blob instanceof File ? `“${blob.name}”` : "A file";
    const message = `${name} was moved or changed after it was added. Add it again.`;
    throw new CoreError({ kind: "ReadError", message, option: null });
  });
