import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../ui/Icon.jsx";
import { Await } from "../ui/states.jsx";
import { useReply } from "../ui/useReply.js";
import { safeAddress } from "../views/search/address.js";
import { Entries, nameOf } from "./lists.jsx";
import { addressOf, query } from "./state.js";

/** A blank line, or a line's end that is also a sentence's. */
const PARAGRAPH_BREAK = /\n\s*\n|(?<=[.!?"”。])\n/;
/** A long line that breaks off in mid-sentence was wrapped for another width. */
const WRAP = /\n(?<=.{50}\n)(?=\p{Ll})/gu;

/** @param {{id: string}} props */
export function Reader({ id }) {
  const reply = useReply("publishing.document", { id });
  return (
    <>
      <a class="way-back row tight" href={addressOf({ q: query.value })}>
        <Icon name="back" />
        {query.value.trim() ? "Results" : "All documents"}
      </a>
      <Await reply={reply}>{(found) => <Document {...found} />}</Await>
    </>
  );
}

/**
 * @param {import("./state.js").Entry & {text: string, is_cut: boolean, facts: [string, unknown][],
 *   similar: import("./state.js").Entry[]}} props
 */
function Document({ id, title, text, is_cut, metadata, facts, similar }) {
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  const original = safeAddress(metadata.url);
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <>
      <article class="reader stack">
        <h2 ref={heading} tabIndex={-1} dir="auto">
          {title || nameOf(id)}
        </h2>
        {(original || facts.length > 0) && (
          <div class="row wrap">
            {original && (
              <a class="button small" href={original}>
                <Icon name="external" />
                Open the original
              </a>
            )}
            {facts.map(([name, value]) => (
              <span key={name} class="chip">
                {name}: {typeof value === "string" ? value : JSON.stringify(value)}
              </span>
            ))}
          </div>
        )}
        {text.split(PARAGRAPH_BREAK).map((paragraph, at) => (
          <p key={at} class="reader-text" dir="auto">
            {paragraph.replace(WRAP, " ")}
          </p>
        ))}
        {is_cut && <p class="help">Only the start of this long document is shown.</p>}
      </article>
      {similar.length > 0 && (
        <section class="stack">
          <h2>Similar documents</h2>
          <Entries entries={similar} heading="h3" />
        </section>
      )}
    </>
  );
}
