// Fetch a file from the core a part at a time, so that the page stays live and Cancel is instant.
import { Cancelled, call, cancel, progress } from "../engine/engine.js";

/** @typedef {import("../state/model.js").Notice} Notice */

/**
 * @param {{format: string, file: number, options: Record<string, unknown>}} request
 * @param {AbortSignal} signal
 * @param {(done: number, bytes: number) => void} report
 * @returns {Promise<{blob: Blob, notices: Notice[]}>}
 */
export async function exportFile(request, signal, report) {
  const wanted = () => !signal.aborted;
  /** @type {Blob[]} */
  const parts = [];
  let bytes = 0;
  signal.addEventListener("abort", stop);
  try {
    await call("export.start", request, { wanted, long: true });
    for (;;) {
      const { data, done, notices } = await call("export.more", {}, { wanted });
      if (!wanted()) throw new Cancelled();
      // As a Blob, a part leaves the page's own memory.
      parts.push(new Blob([data]));
      bytes += data.byteLength;
      if (notices) return { blob: new Blob(parts), notices };
      report(done, bytes);
    }
  } finally {
    signal.removeEventListener("abort", stop);
  }
}

/** Writing ends after the present part. Work before it, such as clustering, must be broken off. */
function stop() {
  (progress.value ? cancel() : call("export.stop")).catch(() => {});
}
