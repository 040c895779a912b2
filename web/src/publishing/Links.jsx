// Where the published results link to.
import { useState } from "preact/hooks";
import { useReply } from "../ui/useReply.js";

const MARKDOWN = [
  ["", "page.md, as they are"],
  ["{page}.html", "page.html, as by GitHub Pages or Jekyll"],
  ["{page}/", "page/, as by MkDocs, Hugo or Eleventy"],
  ["{page}", "page, as by Docusaurus"],
];

/** @param {{markdown: boolean, baseUrl: string, onChange: (baseUrl: string) => void}} props */
export function Links({ markdown, baseUrl, onChange }) {
  const [parts, setParts] = useState({ address: "", pattern: "" });
  const { data, error } = useReply("publishing.example_link", { base_url: baseUrl });

  /** @param {Partial<typeof parts>} changes */
  function change(changes) {
    const { address, pattern } = { ...parts, ...changes };
    setParts({ address, pattern });
    onChange(address.trim() && address.trim() + pattern);
  }

  const outcome = data?.url
    ? `“${data.id}” will link to ${data.url}`
    : "Results link to their pages under it. Use ../ if the search goes in a folder beside them.";
  return (
    <>
      <label class="field">
        Address of the original pages (optional)
        <input
          inputMode="url"
          placeholder="https://example.org/docs/"
          value={parts.address}
          onInput={({ currentTarget }) => change({ address: currentTarget.value })}
        />
      </label>
      {markdown && baseUrl && (
        <label class="field">
          Markdown pages are served as
          <select
            value={parts.pattern}
            onChange={({ currentTarget }) => change({ pattern: currentTarget.value })}
          >
            {MARKDOWN.map(([pattern, label]) => (
              <option key={pattern} value={pattern}>
                {label}
              </option>
            ))}
          </select>
        </label>
      )}
      <p class="help example-link">
        {error?.message.replace("base_url", "The address") ?? outcome}
      </p>
    </>
  );
}
