const WIDTH = 284;
const HEIGHT = 52;
const THUMB = 16;

/**
 * The singular values as bars, each above its place on the slider.
 * @param {{values: number[], k: number, off: number[]}} props
 */
export function Spectrum({ values, k, off }) {
  const step = (WIDTH - THUMB) / Math.max(1, values.length - 1);
  const width = Math.min(THUMB, step > 4 ? step * 0.75 : step);
  /** One path for all bars of a kind stays light with a thousand of them. @param {boolean} kept */
  const bars = (kept) =>
    values
      .map((value, at) => {
        if ((at < k && !off.includes(at + 1)) !== kept) return "";
        const top = HEIGHT - Math.max(1, (HEIGHT * value) / values[0]);
        return `M${THUMB / 2 + at * step - width / 2} ${HEIGHT}V${top}h${width}V${HEIGHT}z`;
      })
      .join("");
  return (
    <svg
      class="spectrum"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      preserveAspectRatio="none"
      role="img"
      aria-label={`The strength of each of ${values.length} dimensions; the first ${k} are kept`}
    >
      <path d={bars(false)} fill="var(--line-strong)" />
      <path d={bars(true)} fill="var(--accent)" />
    </svg>
  );
}
