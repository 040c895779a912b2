import { useState } from "preact/hooks";
import { call } from "../engine/engine.js";
import { projectName } from "../projects/autosave.js";
import { fetchOwn } from "../site.js";
import { model } from "../state/model.js";
import { Dialog } from "../ui/Dialog.jsx";
import { download, fileStem } from "../ui/download.js";
import { counted } from "../ui/format.js";
import { Await, Callout } from "../ui/states.jsx";
import { useReply } from "../ui/useReply.js";
import { Links } from "./Links.jsx";
import { useMaking } from "./useMaking.jsx";
import "./publishing.css";

/** @typedef {{title: string, base_url: string, keep: string[]}} Choices */

/** The core makes the site out of this app's own files. @param {Choices} choices */
async function makeSite(choices) {
  /** @type {string[]} */
  const listed = await (await fetchOwn("files.json")).json();
  // Some hosts do not serve hidden files, and the core writes its own.
  const names = listed.filter((name) => !name.startsWith("."));
  const files = await Promise.all(names.map(async (name) => (await fetchOwn(name)).blob()));
  const own = { names, sizes: files.map(({ size }) => size), data: new Blob(files) };
  return call("publishing.site", { ...own, ...choices }, { long: true });
}

/** @param {{onClose: () => void}} props */
export function PublishDialog({ onClose }) {
  const reply = useReply("publishing.fields", {});
  const [choices, choose] = useState(
    /** @type {Choices} */ ({ title: projectName.value, base_url: "", keep: [] }),
  );
  const { button, status } = useMaking(
    "Download the site",
    "Gathering the site's files",
    async () => {
      const { data, notices } = await makeSite(choices);
      download(
        new Blob([data], { type: "application/zip" }),
        `${fileStem(choices.title)}-site.zip`,
      );
      return notices;
    },
  );

  return (
    <Dialog title="Publish a search site" onClose={onClose} actions={button}>
      <p>
        A page where anyone can search and read these documents, with no server to run. Unzip it
        into an empty folder, such as <code>search/</code> beside your pages, on GitHub Pages or any
        other static host.
      </p>
      <Callout>
        The site holds{" "}
        <strong>the full text of {counted(model.value?.documents ?? 0, "document")}</strong>: anyone
        who can open it can read them. Your judgments, past queries and names are left out.
      </Callout>
      <Await reply={reply}>
        {(fields) => (
          <Form
            {...fields}
            choices={choices}
            onChange={(changes) => choose({ ...choices, ...changes })}
          />
        )}
      </Await>
      {status}
    </Dialog>
  );
}

/**
 * @param {object} props
 * @param {string[]} props.optional Metadata that is published only if it is ticked.
 * @param {number} props.linked How many documents have an address of their own.
 * @param {boolean} props.markdown Whether any document is a Markdown file.
 * @param {Choices} props.choices
 * @param {(changes: Partial<Choices>) => void} props.onChange
 */
function Form({ optional, linked, markdown, choices: { title, base_url, keep }, onChange }) {
  /** @param {string} name @param {boolean} kept */
  const tick = (name, kept) =>
    onChange({ keep: kept ? [...keep, name] : keep.filter((other) => other !== name) });
  return (
    <>
      <label class="field">
        Title
        <input
          value={title}
          onInput={({ currentTarget }) => onChange({ title: currentTarget.value })}
        />
      </label>
      {linked < (model.value?.documents ?? 0) && (
        <Links
          markdown={markdown}
          baseUrl={base_url}
          onChange={(url) => onChange({ base_url: url })}
        />
      )}
      {optional.length > 0 && (
        <fieldset class="published-fields">
          <legend>Other fields to publish, for visitors to see and filter by</legend>
          <div class="row wrap">
            {optional.map((name) => (
              <label key={name} class="row tight">
                <input
                  type="checkbox"
                  checked={keep.includes(name)}
                  onChange={({ currentTarget }) => tick(name, currentTarget.checked)}
                />
                {name}
              </label>
            ))}
          </div>
        </fieldset>
      )}
    </>
  );
}
