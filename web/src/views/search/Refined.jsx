// What steers the search besides its words: an example document, and the user's marks.
import { Button } from "../../ui/Button.jsx";
import { counted } from "../../ui/format.js";
import { DocumentLink } from "../../ui/links.jsx";
import { Callout } from "../../ui/states.jsx";
import { leaveExample, refine, refinements } from "./refinements.js";

/** @typedef {{found: import("./types.js").Found}} Props */

/** @param {Props} props */
export const Examples = ({ found }) =>
  found.examples.map(({ id, label }) => (
    <Callout
      key={id}
      action={
        <Button small onClick={leaveExample}>
          Back
        </Button>
      }
    >
      More like <DocumentLink id={id} />: {label}
    </Callout>
  ));

/** Marks take effect only when asked, so that the list holds still while it is being marked.
 * @param {Props} props */
export function Marks({ found: { marks } }) {
  const used = refinements.value;
  const ids = (/** @type {boolean} */ relevant) =>
    marks.filter((mark) => mark.relevant === relevant).map(({ id }) => id);
  const [relevant, not_relevant] = [ids(true), ids(false)];
  const inUse = used.relevant.length + used.not_relevant.length;
  const same =
    JSON.stringify([relevant, not_relevant]) === JSON.stringify([used.relevant, used.not_relevant]);
  if (!marks.length && !inUse) return null;
  return (
    <div class="marks row wrap">
      <span class="grow">
        {same
          ? `Ranked with your ${counted(inUse, "mark")}.`
          : `${relevant.length} marked relevant, ${not_relevant.length} not.`}
      </span>
      {inUse > 0 && (
        <Button small onClick={() => refine({ relevant: [], not_relevant: [] })}>
          Rank without marks
        </Button>
      )}
      {!same && (
        <Button small look="primary" onClick={() => refine({ relevant, not_relevant })}>
          Search again
        </Button>
      )}
    </div>
  );
}
