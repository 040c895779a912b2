import { useEffect, useState } from "preact/hooks";
import { Icon } from "../ui/Icon.jsx";
import { dropped } from "./dropping.js";

/** Takes files dropped anywhere on the page.
 * @param {{onFiles: (files: Promise<import("./draft.js").AddedFile[]>) => unknown}} props */
export function DropZone({ onFiles }) {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    /** @param {"dragover" | "dragleave" | "drop"} type @param {(transfer: DataTransfer, event: DragEvent) => void} act */
    const on = (type, act) =>
      addEventListener(
        type,
        (event) => {
          const ownTarget =
            event.target instanceof HTMLInputElement && event.target.type === "file";
          if (!event.dataTransfer?.types.includes("Files")) return;
          if (ownTarget && event.target.closest("dialog, main")) return setOver(false);
          event.preventDefault();
          act(event.dataTransfer, event);
        },
        { signal: listening.signal },
      );
    on("dragover", () => setOver(true));
    on("dragleave", (_, event) => setOver(Boolean(event.relatedTarget)));
    on("drop", (transfer) => {
      setOver(false);
      onFiles(dropped(transfer));
    });
    return () => listening.abort();
  }, [onFiles]);
  return over ? (
    <div class="drop-zone">
      <Icon name="download" />
      <strong>Drop files, a folder or a zip</strong>
      They are read on this device, and go nowhere else.
    </div>
  ) : null;
}
