import { useState } from "preact/hooks";
import { call } from "../engine/engine.js";
import { projectName } from "../projects/autosave.js";
import { Dialog } from "../ui/Dialog.jsx";
import { download, fileStem } from "../ui/download.js";
import { useMaking } from "./useMaking.jsx";

/** @param {{onClose: () => void}} props */
export function ReportDialog({ onClose }) {
  const [title, setTitle] = useState(projectName.value);
  const { button, status } = useMaking("Download the report", "Writing the report", async () => {
    const { data } = await call("publishing.report", { title }, { long: true });
    download(new Blob([data], { type: "text/html" }), `${fileStem(title)}-report.html`);
    return [];
  });
  return (
    <Dialog title="Write a report" onClose={onClose} actions={button}>
      <p>
        One HTML file with the map, clusters, topics and settings, to send or print. It opens in any
        browser, offline. It quotes <strong>the titles or first words of some documents</strong>.
      </p>
      <label class="field">
        Title
        <input value={title} onInput={({ currentTarget }) => setTitle(currentTarget.value)} />
      </label>
      {status}
    </Dialog>
  );
}
