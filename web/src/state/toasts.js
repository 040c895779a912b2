// Short messages about something that has just happened.
import { effect, signal, untracked } from "@preact/signals";
import { Cancelled, crashes, snapshots } from "../engine/engine.js";

/** @typedef {{message: string, problem: boolean}} Toast */

const SHOWN_MS = 6000;

/** @type {import("@preact/signals").Signal<Toast[]>} */
export const toasts = signal([]);

/** @param {Toast} toast */
export function dismiss(toast) {
  toasts.value = toasts.value.filter((other) => other !== toast);
}

/** A problem stays until it is dismissed. @param {string} message @param {boolean} [problem] */
export function tell(message, problem = false) {
  const toast = { message, problem };
  toasts.value = [...toasts.value.filter((other) => other.message !== message), toast];
  if (!problem) setTimeout(() => dismiss(toast), SHOWN_MS);
}

/** For `.catch` on an action that has no place of its own for an error. @param {unknown} error */
export function complain(error) {
  if (!(error instanceof Cancelled)) tell(/** @type {Error} */ (error).message, true);
}

effect(() => {
  const message = "Python stopped and was started again. Your documents and last model are safe.";
  if (crashes.value) untracked(() => tell(message));
});

effect(() => {
  const message = snapshots.unreadable.value;
  if (message) untracked(() => tell(message, true));
});
