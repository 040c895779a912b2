// The two ways through a long list.
import { Button } from "./Button.jsx";
import { whole } from "./format.js";

/** @param {{left?: number, onClick: () => unknown}} props `left` is left out if it is not known. */
export const ShowMore = ({ left, onClick }) =>
  left === undefined || left > 0 ? (
    <button type="button" class="link more-link" onClick={onClick}>
      Show more{left !== undefined && ` (${whole(left)} left)`}
    </button>
  ) : null;

/** @param {{start: number, size: number, total: number, onStart: (start: number) => unknown}} props */
export function Pager({ start, size, total, onStart }) {
  /** @param {"back" | "forward"} icon @param {string} label @param {number} to */
  const turn = (icon, label, to) => (
    <Button
      small
      icon={icon}
      label={label}
      disabled={to < 0 || to >= total}
      onClick={() => onStart(to)}
    />
  );
  return (
    <div class="pager row tight">
      <span class="help number" role="status">
        {whole(start + 1)}–{whole(Math.min(total, start + size))} of {whole(total)}
      </span>
      {turn("back", "Previous page", start - size)}
      {turn("forward", "Next page", start + size)}
    </div>
  );
}
