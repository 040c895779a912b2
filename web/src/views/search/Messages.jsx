// What a search says about itself.
import { counted, whole } from "../../ui/format.js";
import { Empty, Notices } from "../../ui/states.jsx";

/** @typedef {import("./types.js").Found} Found */

/** One line, so that the results below do not jump as words are completed.
 * @param {{found: Found, onAsTyped: () => unknown}} props */
export function Count({ found: { total, results, examples, repairs }, onAsTyped }) {
  const latent = results.filter((hit) => hit.shares_no_word).length;
  const among = total > results.length ? ` of the first ${whole(results.length)}` : "";
  const quoted = (/** @type {"typed" | "used"} */ key) =>
    repairs.map((repair) => `“${repair[key]}”`).join(", ");
  return (
    <>
      <strong>{counted(total, "result")}</strong>
      {repairs.length > 0 && (
        <>
          {` with ${quoted("used")} · `}
          <button type="button" class="link" onClick={onAsTyped}>
            Use {quoted("typed")} as typed
          </button>
        </>
      )}
      {latent > 0 && !examples.length && !repairs.length && (
        <span class="muted">{` · ${whole(latent)}${among} found by meaning alone`}</span>
      )}
    </>
  );
}

/** The notices beside results, or in place of them. @param {{found: Found}} props */
export function Messages({ found }) {
  const notices = found.notices.filter(({ code }) => code !== "typo-repaired");
  if (found.total > 0) return <Notices notices={notices} />;
  return (
    <Empty title="Nothing found">
      {notices.map(({ message }) => (
        <p key={message}>{message}</p>
      ))}
    </Empty>
  );
}
