// Replies computed at build time, which let the opening example show while Python starts.
import { signal } from "@preact/signals";

/** @type {import("@preact/signals").Signal<{method: string, parameters: object, result: any}[]>} */
export const recorded = signal([]);

/** @param {string} method @param {Record<string, unknown>} parameters */
export const recordedReply = (method, parameters) =>
  recorded.value.find(
    (call) =>
      call.method === method &&
      Object.entries(call.parameters).every(([name, value]) => parameters[name] === value),
  )?.result;
