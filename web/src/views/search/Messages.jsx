import { Empty, Notices } from "../../ui/states.jsx";

/**
 * How the words were respelt, with the way back, and the search's other notices.
 * @param {{found: import("./types.js").Found, onAsTyped: () => unknown}} props
 */
export function Messages({ found: { repairs, notices, total }, onAsTyped }) {
  const quoted = (/** @type {"typed" | "used"} */ key) =>
    repairs.map((repair) => `“${repair[key]}”`).join(", ");
  return (
    <>
      {repairs.length > 0 && (
        <p class="repairs">
          Showing results for <strong>{quoted("used")}</strong>.{" "}
          <button type="button" class="link" onClick={onAsTyped}>
            Use {quoted("typed")} as typed
          </button>
        </p>
      )}
      {total > 0 && <Notices notices={otherNotices(notices)} />}
    </>
  );
}

/** @param {import("../../state/model.js").Notice[]} notices */
const otherNotices = (notices) => notices.filter(({ code }) => code !== "typo-repaired");

/** @param {{notices: import("../../state/model.js").Notice[]}} props */
export const NothingFound = ({ notices }) => (
  <Empty title="No results">
    {otherNotices(notices).map(({ message }) => (
      <p key={message}>{message}</p>
    ))}
  </Empty>
);
