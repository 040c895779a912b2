import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Cancelled, call } from "../engine/engine.js";
import { edition, revision } from "../state/model.js";
import { recordedReply } from "../state/recorded.js";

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
 * @param {{long?: boolean}} [options] `long` for work that reports progress and can be cancelled.
 * @returns {Reply<any>}
 */
export function useReply(method, parameters, { long = false } = {}) {
  const [attempt, setAttempt] = useState(0);
  const key = parameters && JSON.stringify([method, parameters, revision.value, attempt]);
  const [last, setLast] = useState(
    /** @type {{key?: string, method?: string, edition?: number, data?: any, error?: Error}} */ ({}),
  );
  const current = useRef(key);

  useLayoutEffect(() => {
    current.current = key;
    if (!key || !parameters) return;
    const asked = { key, method, edition: edition.value };
    const wanted = () => current.current === key && asked.edition === edition.value;
    call(method, parameters, { wanted, long }).then(
      (data) => setLast({ ...asked, data }),
      (error) => {
        if (wanted()) setLast({ ...asked, error: error instanceof Cancelled ? STOPPED : error });
      },
    );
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

const STOPPED = new Cancelled("This was cancelled.");
