import { useEffect, useRef, useState } from "preact/hooks";
import { Cancelled } from "../../engine/engine.js";
import { exportFile } from "../../exporting/stream.js";
import { complain } from "../../state/toasts.js";
import { Button } from "../../ui/Button.jsx";
import { download } from "../../ui/download.js";
import { Working } from "../../ui/states.jsx";

/** Saves every document with its text, cluster and tags. */
export function SaveDocuments() {
  const [saving, setSaving] = useState(false);
  const running = useRef(new AbortController());
  useEffect(() => () => running.current.abort(), []);

  async function save() {
    running.current = new AbortController();
    setSaving(true);
    try {
      const request = { format: "documents-csv", file: 0, options: {} };
      const { blob } = await exportFile(request, running.current.signal, () => {});
      download(blob, "documents.csv");
    } catch (error) {
      complain(running.current.signal.aborted ? new Cancelled() : error);
    }
    setSaving(false);
  }

  return (
    <div class="row wrap">
      {saving && <Working label="Writing the file" />}
      <Button small icon="download" onClick={saving ? () => running.current.abort() : save}>
        {saving ? "Cancel" : "Save documents as CSV"}
      </Button>
    </div>
  );
}
