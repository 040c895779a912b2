import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { edition, model, revision } from "../state/model.js";
import { useReply } from "./useReply.js";

const REST_MS = 350;
const LIVE_DOCUMENTS = 500;

/**
 * `useReply` for long work. On a large corpus it waits for k to come to rest, since Python cannot
 * be interrupted and the slider would wait for it. The last reply stays meanwhile.
 * @param {string} method
 * @param {Record<string, unknown>} parameters
 * @param {number} choices Counts the user's choices that the reply depends on. Annotations hold
 *   those, and a change of annotations is no revision of the model.
 * @returns {import("./useReply.js").Reply<any>}
 */
export function useSlowReply(method, parameters, choices) {
  const now = { edition: edition.value, revision: revision.value };
  const [rested, setRested] = useState(now);
  useEffect(() => {
    const timer = setTimeout(() => setRested(now), now.edition === rested.edition ? REST_MS : 0);
    return () => clearTimeout(timer);
  }, [now.revision]);
  const large = (model.value?.documents ?? 0) > LIVE_DOCUMENTS;
  const moving = large && rested.edition === now.edition && rested.revision !== now.revision;

  const reply = useReply(method, moving ? null : parameters, { long: true });
  const last = useRef({ choices, data: reply.data });
  useLayoutEffect(() => {
    if (last.current.choices !== choices) reply.retry();
    last.current = { choices, data: moving ? last.current.data : reply.data };
  });
  return moving ? { ...reply, data: last.current.data, loading: true } : reply;
}
