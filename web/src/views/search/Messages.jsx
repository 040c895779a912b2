// What a search says about itself.
import { counted, whole } from "../../ui/format.js";
import { Empty, Notices } from "../../ui/states.jsx";

/** @typedef {import("./types.js").Found} Found */

/** One line, so that the results below do not jump as words are completed.
 * @param {{found: Found, onAsTyped: () => unknown}} props */
export function Count({ found: { total, results, examples, repairs }, onAsTyped }) {
  const latent = results.filter((hit) => hit.shares_no_word).length;
  const among = total > results.length ? ` of the first ${whole(results.length)}` : "";
  return (
    <>
      <strong>{counted(total, "result")}</strong>{" "}
      {repairs.length > 0 && <Repairs repairs={repairs} onAsTyped={onAsTyped} />}
      {latent > 0 && !examples.length && !repairs.length && (
        <span class="muted">{`· ${whole(latent)}${among} found by meaning alone`}</span>
      )}
    </>
  );
}

/** The notices beside results. Give `onAsTyped` where there is no `Count` to show the repairs.
 * @param {{found: Found, onAsTyped?: () => unknown}} props */
export const Messages = ({ found: { repairs, notices, total }, onAsTyped }) => (
  <>
    {onAsTyped && repairs.length > 0 && (
      <p>
        Searched <Repairs repairs={repairs} onAsTyped={onAsTyped} />
      </p>
    )}
    {total > 0 && <Notices notices={besidesRepairs(notices)} />}
  </>
);

/** @param {{notices: Found["notices"]}} props */
export const NothingFound = ({ notices }) => (
  <Empty title="No results">
    {besidesRepairs(notices).map(({ message }) => (
      <p key={message}>{message}</p>
    ))}
  </Empty>
);

/** @param {{repairs: Found["repairs"], onAsTyped: () => unknown}} props */
function Repairs({ repairs, onAsTyped }) {
  const quoted = (/** @type {"typed" | "used"} */ key) =>
    repairs.map((repair) => `“${repair[key]}”`).join(", ");
  return (
    <>
      {`with ${quoted("used")} · `}
      <button type="button" class="link" onClick={onAsTyped}>
        Use {quoted("typed")} as typed
      </button>
    </>
  );
}

/** @param {Found["notices"]} notices */
const besidesRepairs = (notices) => notices.filter(({ code }) => code !== "typo-repaired");
