// What the model holds, and what was done on the user's behalf to make it.
import { signal } from "@preact/signals";
import { model } from "../state/model.js";
import { inPageWords } from "../state/settings.js";
import { Button } from "../ui/Button.jsx";
import { counted } from "../ui/format.js";
import { Callout } from "../ui/states.jsx";

/** The messages that the user has put away. */
const hidden = signal(/** @type {string[]} */ ([]));

const messages = () => model.value?.notices.map(({ message }) => inPageWords(message)) ?? [];

export function ModelLine() {
  if (!model.value) return null;
  const { documents, terms, k, switched_off: off } = model.value;
  const putAway = messages().filter((message) => hidden.value.includes(message)).length;
  return (
    <div class="row help">
      <span>
        {counted(documents, "document")} · {counted(terms, "term")} ·{" "}
        <span class="unbroken">k = {k}</span>
        {off.length > 0 && ` (${off.length} off)`}
      </span>
      {putAway > 0 && (
        <Button
          look="quiet"
          small
          icon="info"
          onClick={() => {
            hidden.value = [];
          }}
        >
          {counted(putAway, "note")}
        </Button>
      )}
    </div>
  );
}

export function ModelNotices() {
  const shown = messages().filter((message) => !hidden.value.includes(message));
  if (!shown.length) return null;
  const hide = () => {
    hidden.value = messages();
  };
  return (
    <Callout
      action={<Button look="quiet" small icon="close" label="Hide these notes" onClick={hide} />}
    >
      {shown.map((message) => (
        <p key={message}>{message}</p>
      ))}
    </Callout>
  );
}
