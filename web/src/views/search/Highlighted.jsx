/**
 * Text with its matched and related words marked.
 * @param {{text: string, highlights: import("./types.js").Highlight[]}} props
 */
export function Highlighted({ text, highlights }) {
  // Python counts code points, where a JavaScript index counts UTF-16 units.
  const characters = Array.from(text);
  const slice = (/** @type {number} */ start, /** @type {number} */ end) =>
    characters.slice(start, end).join("");
  return (
    <>
      {highlights.flatMap(({ start, end, kind }, at) => [
        slice(highlights[at - 1]?.end ?? 0, start),
        <mark key={start} class={kind === "related" ? "latent" : undefined}>
          {slice(start, end)}
        </mark>,
      ])}
      {slice(highlights.at(-1)?.end ?? 0, characters.length)}
    </>
  );
}
