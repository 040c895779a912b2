import { useState } from "preact/hooks";
import { whole } from "../../ui/format.js";
import { Swatch } from "../../ui/Swatch.jsx";
import { picked } from "./state.js";

const AT_FIRST = 12;

/** Each line picks its documents. @param {{colours: import("./state.js").Colours}} props */
export function Legend({ colours: { codes, legend } }) {
  const [all, setAll] = useState(false);
  const isPicked = (/** @type {import("./state.js").Swatch} */ { label, size }) =>
    picked.value?.name === label && picked.value.rows.length === size;

  /** @param {number} code */
  function toggle(code) {
    const rows = [...codes.keys()].filter((row) => codes[row] === code);
    const name = legend[code].label;
    picked.value = isPicked(legend[code]) ? null : { layer: "documents", rows, name };
  }

  return (
    <ul class="map-legend plain-list" aria-label="Legend">
      {(all ? legend : legend.slice(0, AT_FIRST)).map((swatch, code) => (
        <li key={code}>
          <button type="button" aria-pressed={isPicked(swatch)} onClick={() => toggle(code)}>
            <Swatch colour={swatch.colour} />
            <span class="ellipsis">{swatch.label}</span>
            <span class="muted">{whole(swatch.size)}</span>
          </button>
        </li>
      ))}
      {legend.length > AT_FIRST && (
        <li>
          <button type="button" class="link" aria-expanded={all} onClick={() => setAll(!all)}>
            {all ? "Fewer" : `${legend.length - AT_FIRST} more`}
          </button>
        </li>
      )}
    </ul>
  );
}
