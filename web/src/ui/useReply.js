import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Cancelled, call } from "../engine/engine.js";
import { edition, model, revision } from "../state/model.js";
import { recordedReply } from "../state/recorded.js";
import { longCall } from "./longCall.js";

const REST_MS = 350;
const LIVE_DOCUMENTS = 500;

export const STOPPED = new Cancelled("This was cancelled.");

/** Counts changes of the user's own work in the model, which are no revision of its numbers. */
const annotations = signal(0);
model.subscribe((summary) => {
  if (summary?.change === "annotations") annotations.value++;
});

/**
 * `data` is the latest reply about this edition of the model. It stays while a newer one is
 * `loading`, so that nothing flickers as one types or drags k.
 * @template T
 * @typedef {{data: T | undefined, error: Error | undefined, loading: boolean, retry: () => void}} Reply
 */

/**
 * Ask the core, and ask again whenever the parameters or the model change. Requests that are
 * overtaken before their turn are never sent, and replies arrive in order.
 * @param {string} method
 * @param {Record<string, unknown> | null} parameters Null asks nothing.
 * @param {{long?: boolean, annotated?: boolean}} [options] `long` for work that reports progress
 *   and can be cancelled. `annotated` for a reply that depends on names, judgments and the like.
 * @returns {Reply<any>}
 */
export function useReply(method, parameters, { long = false, annotated = false } = {}) {
  const [attempt, setAttempt] = useState(0);
  const state = [revision.value, annotated && annotations.value, attempt];
  const key = parameters && JSON.stringify([method, parameters, state]);
  const [last, setLast] = useState(
    /** @type {{key?: string, method?: string, edition?: number, data?: any, error?: Error}} */ ({}),
  );
  const current = useRef(key);

  useLayoutEffect(() => {
    current.current = key;
    if (!key || !parameters) return;
    const asked = { key, method, edition: edition.value };
    const wanted = () => current.current === key && asked.edition === edition.value;
    const ask = () =>
      (long ? longCall(method, parameters, wanted) : call(method, parameters, { wanted })).then(
        (data) => setLast({ ...asked, data }),
        (error) => {
          if (wanted()) setLast({ ...asked, error: error instanceof Cancelled ? STOPPED : error });
        },
      );
    // Long work is done again only once k or the typing has come to rest, or they would wait for it.
    const large = (model.value?.documents ?? 0) > LIVE_DOCUMENTS;
    if (long && large && last.edition === edition.value) setTimeout(ask, REST_MS);
    else ask();
    return () => {
      current.current = null;
    };
  }, [key]);

  const retry = () => setAttempt(attempt + 1);
  if (!parameters) return { data: undefined, error: undefined, loading: false, retry };
  const valid = last.edition === edition.value && last.method === method;
  const early = !last.key && revision.value === 1 ? recordedReply(method, parameters) : undefined;
  return {
    data: valid ? last.data : early,
    error: last.key === key ? last.error : undefined,
    loading: last.key !== key && !early,
    retry,
  };
}
