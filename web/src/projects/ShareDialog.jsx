import { siteRoot } from "../site.js";
import { complain, tell } from "../state/toasts.js";
import { currentView } from "../state/view.js";
import { Button } from "../ui/Button.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { counted } from "../ui/format.js";
import { Await } from "../ui/states.jsx";
import { useReply } from "../ui/useReply.js";
import { saveAsFile } from "./saving.js";

/** @param {{onClose: () => void}} props */
export function ShareDialog({ onClose }) {
  const reply = useReply("sharing.link", { site: siteRoot, view: currentView() });

  async function copy() {
    await navigator.clipboard.writeText(reply.data);
    onClose();
    tell("The link is copied.");
  }

  const actions = (
    <>
      <Button look={reply.error && "primary"} icon="download" onClick={saveAsFile}>
        Save as a file
      </Button>
      {reply.data && (
        <Button look="primary" icon="copy" onClick={() => copy().catch(complain)}>
          Copy the link
        </Button>
      )}
    </>
  );
  return (
    <Dialog title="Share a link" onClose={onClose} actions={actions}>
      <Await reply={reply}>
        {(/** @type {string} */ link) => (
          <>
            <p>
              Anyone who has the link can read <strong>the documents with all their fields</strong>,
              your names, synonyms and judgments, the settings and this view. It opens as a new
              project, and no server sees it.
            </p>
            <label class="field">
              Link
              <textarea
                readOnly
                rows={4}
                value={link}
                onFocus={({ currentTarget }) => currentTarget.select()}
              />
            </label>
            <p class="help">
              {counted(link.length, "character")}. Some chat programs cut long links.
            </p>
          </>
        )}
      </Await>
    </Dialog>
  );
}
