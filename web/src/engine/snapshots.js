// The last good model, held outside the worker so that it outlives it.
import { signal } from "@preact/signals";

/**
 * `file` is a whole .lsi file. `adjustments` is what has changed since without a refit (k, names),
 * kept apart so that a move of the slider does not write the file again.
 * @typedef {{file: Blob, adjustments?: unknown}} Snapshot
 * @typedef {ReturnType<typeof import("./connection.js").connect>} Connection
 */

export class Snapshots {
  /** @type {import("@preact/signals").Signal<Snapshot | null>} */
  latest = signal(null);
  /** @type {"file" | "adjustments" | null} */
  due = null;
  #behind = false;
  /** Resolves when the first snapshot, which may still be on its way, has been set.
   * @type {Promise<unknown>} */
  arriving = Promise.resolve();

  /** @param {import("../state/model.js").Summary["change"]} change */
  outdate(change) {
    const deep = change === "documents" || change === "factors" || !this.latest.value;
    this.due = deep ? "file" : (this.due ?? "adjustments");
    this.#behind = true;
  }

  /** Whether the model had moved on from the snapshot that was just restored. */
  takeBehind() {
    const behind = this.#behind;
    this.#behind = false;
    return behind;
  }

  /** @param {Connection} connection */
  async take(connection) {
    const due = this.due;
    // Cleared first: a model too large to save must not be tried again and again.
    this.due = null;
    if (due === "file") {
      const { result } = await connection.call("project.save", {});
      this.latest.value = { file: new Blob([result.data]) };
    } else if (due && this.latest.value) {
      const { result } = await connection.call("project.adjustments", {});
      this.latest.value = { file: this.latest.value.file, adjustments: result };
    }
    if (due) this.#behind = false;
  }

  /** @param {Connection} connection */
  async restore(connection) {
    await this.arriving;
    this.due = null;
    const snapshot = this.latest.value;
    if (!snapshot) return null;
    return connection.call("project.open", {
      data: snapshot.file,
      adjustments: snapshot.adjustments,
    });
  }
}
