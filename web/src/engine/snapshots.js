// The last good model, held outside the worker so that it outlives it.
import { batch, signal } from "@preact/signals";
import { isRefusal, lastLine } from "./connection.js";

/**
 * `file` is a whole .lsi file. `adjustments` is what has changed since without a refit (k, names),
 * kept apart so that a move of the slider does not write the file again.
 * @typedef {{file: Blob, adjustments?: unknown}} Snapshot
 * @typedef {ReturnType<typeof import("./connection.js").connect>} Connection
 */

/** @param {Error} error */
export const unreadable = (error) => `The saved model could not be opened. ${lastLine(error)}`;

export class Snapshots {
  /** @type {import("@preact/signals").Signal<Snapshot | null>} */
  latest = signal(null);
  /** What the model has that `latest` lacks.
   * @type {import("@preact/signals").Signal<"file" | "adjustments" | null>} */
  due = signal(null);
  /** Why `latest` could not be opened. */
  unreadable = signal("");
  /** Counts changes of the model. */
  version = 0;
  /** Resolves when the first snapshot, which may still be on its way, has been set.
   * @type {Promise<unknown>} */
  arriving = Promise.resolve();
  #failed = -1;

  /** Say that the model in the worker is this one. @param {Snapshot | null} snapshot */
  set(snapshot) {
    batch(() => {
      this.latest.value = snapshot;
      this.due.value = null;
    });
  }

  /** @param {import("../state/model.js").Summary["change"]} change */
  outdate(change) {
    const deep = change === "documents" || change === "factors" || !this.latest.value;
    this.due.value = deep ? "file" : (this.due.value ?? "adjustments");
    this.version++;
  }

  /** A model too large to save is tried once, not again and again. */
  get wanted() {
    return this.due.value !== null && this.#failed !== this.version;
  }

  /** @param {Connection} connection */
  async take(connection) {
    if (!this.wanted) return;
    this.#failed = this.version;
    const file = this.due.value === "adjustments" && this.latest.value?.file;
    const { result } = await connection.call(file ? "project.adjustments" : "project.save", {});
    this.set(file ? { file, adjustments: result } : { file: new Blob([result.data]) });
  }

  /** Open the snapshot in a new worker.
   * @param {Connection} connection
   * @returns {Promise<{summary?: import("../state/model.js").Summary, behind: boolean}>} */
  async restore(connection) {
    await this.arriving;
    const [snapshot, behind] = [this.latest.value, this.due.value !== null];
    if (!snapshot) return { behind };
    try {
      const { file: data, adjustments } = snapshot;
      const { model } = await connection.call("project.open", { data, adjustments });
      this.set(snapshot);
      return { summary: model, behind };
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.set(null);
      this.unreadable.value = unreadable(error);
      return { behind: true };
    }
  }
}
