// What shows while nothing is typed.
import { analyse } from "../../documents/fitting.js";
import { model } from "../../state/model.js";
import { setOption } from "../../state/settings.js";
import { go } from "../../state/view.js";
import { Button } from "../../ui/Button.jsx";
import { Card } from "../../ui/Card.jsx";
import { Dialog } from "../../ui/Dialog.jsx";
import { Await, Callout } from "../../ui/states.jsx";
import { useReply } from "../../ui/useReply.js";

/** The worked examples in books have no more documents than this. */
const MOST_IN_A_BOOK = 20;

export function Start() {
  const reply = useReply("search.starters", {});
  return (
    <>
      <TextbookOffer />
      <div class="columns">
        <Card title="Try a word" note="These lead the strongest patterns in your documents.">
          <Await reply={reply}>
            {({ words }) => (
              <div class="row wrap">
                {words.map((/** @type {string} */ word) => (
                  <button key={word} type="button" class="chip" onClick={() => go({ query: word })}>
                    {word}
                  </button>
                ))}
              </div>
            )}
          </Await>
          <p class="help">
            Results show <mark>your words</mark> and the <mark class="latent">related words</mark>{" "}
            that helped to find them.
          </p>
        </Card>
        <Card title="Phrases and filters" note="Press / anywhere to start typing.">
          <Tips filter={reply.data?.filter} />
        </Card>
      </div>
    </>
  );
}

function TextbookOffer() {
  const fitted = model.value;
  if (!fitted || fitted.documents > MOST_IN_A_BOOK || fitted.options.preset === "textbook")
    return null;
  async function take() {
    setOption("preset", "textbook");
    if (await analyse()) go({ tab: "weights" });
  }
  return (
    <Callout
      action={
        <Button small onClick={take}>
          Match the book
        </Button>
      }
    >
      Following a worked example? Books count every word as it is, and these settings do not.
    </Callout>
  );
}

/** @param {{onClose: () => unknown}} props */
export const TipsDialog = ({ onClose }) => (
  <Dialog title="Phrases and filters" onClose={onClose}>
    <Tips filter={useReply("search.starters", {}).data?.filter} />
  </Dialog>
);

/** @param {{filter?: string | null}} props */
function Tips({ filter }) {
  const tips = [
    ['"olive oil"', "Must hold this exact phrase"],
    ["+garlic", "Must hold this word"],
    ["-butter", "Must not hold this word"],
  ];
  if (model.value?.metadata.length) {
    tips.push(
      [filter ?? "author:smith", "Must have this value in the named column"],
      ["year:>2019", "Compare a number or a date; a range is 2019..2021"],
    );
  }
  return (
    <dl class="tips">
      {tips.map(([typed, meaning]) => (
        <div key={typed}>
          <dt>
            <code>{typed}</code>
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
