import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../ui/Button.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { Segmented } from "../ui/Segmented.jsx";
import { Await } from "../ui/states.jsx";
import { useReply } from "../ui/useReply.js";
import { STAGES } from "./stages.jsx";
import "../views/weights/cells.css";
import "./tour.css";

const KS = ["1", "2", "3"].map((value) => ({ value, label: `k = ${value}` }));

/** From three sentences to a ranking, with its own k and query. @param {{onClose: () => void}} props */
export function Tour({ onClose }) {
  const [at, setAt] = useState(0);
  const [k, setK] = useState("2");
  const [query, setQuery] = useState("gold silver truck");
  const reply = useReply("tour.walk", { k: Number(k), query });
  const { title, Body, usesK, usesQuery } = STAGES[at];
  const body = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => body.current?.parentElement?.scrollTo(0, 0), [at]);
  const last = at === STAGES.length - 1;
  const actions = (
    <>
      <span class="help grow">Your own text and settings are not changed.</span>
      <Button disabled={at === 0} onClick={() => setAt(at - 1)}>
        Back
      </Button>
      <Button look="primary" onClick={last ? onClose : () => setAt(at + 1)}>
        {last ? "Done" : "Next"}
      </Button>
    </>
  );
  return (
    <Dialog title="From text to ranking" wide onClose={onClose} actions={actions}>
      <div ref={body} class="tour stack">
        <Segmented
          label="Step"
          choices={STAGES.map(({ name }, i) => ({ value: String(i), label: `${i + 1} ${name}` }))}
          value={String(at)}
          onChange={(value) => setAt(Number(value))}
        />
        <h3 aria-live="polite">{title}</h3>
        {usesK && (
          <div class="row wrap">
            <Segmented label="Patterns kept" choices={KS} value={k} onChange={setK} />
            {usesQuery && (
              <label class="row wrap">
                Words to look for
                <input value={query} onInput={(event) => setQuery(event.currentTarget.value)} />
              </label>
            )}
          </div>
        )}
        <Await reply={reply}>{(walk) => <Body {...walk} />}</Await>
      </div>
    </Dialog>
  );
}
