import { Segmented } from "../../ui/Segmented.jsx";
import { Await, Loading } from "../../ui/states.jsx";
import { useReply } from "../../ui/useReply.js";
import { Advice } from "./Advice.jsx";
import { Judge } from "./Judge.jsx";
import { Judgments, measurable } from "./Judgments.jsx";
import { Quality } from "./Quality.jsx";
import { tool, useSample } from "./state.js";
import { Vocabulary } from "./Vocabulary.jsx";
import "./tune.css";

const TOOLS = [
  { value: "quality", label: "Measure" },
  { value: "judge", label: "Judge" },
  { value: "advice", label: "Advice" },
  { value: "vocabulary", label: "Vocabulary" },
];

export function TuneView() {
  const sample = useSample();
  const reply = useReply("evaluation.holdings", sample === undefined ? null : { sample }, {
    annotated: true,
  });
  if (sample === undefined) return <Loading />;
  // A refit empties the reply for a moment, and the tool in use must outlast that.
  const chosen = tool.value || (reply.data && (measurable(reply.data) ? "quality" : "advice"));
  const keep = () => {
    tool.value ||= chosen;
  };
  return (
    <div class="tune-view stack" onFocusIn={keep} onPointerDown={keep}>
      <Segmented label="Tuning tool" choices={TOOLS} value={chosen} onChange={tool.open} />
      {chosen === "advice" && <Advice />}
      {chosen === "vocabulary" && <Vocabulary />}
      {chosen !== "advice" && chosen !== "vocabulary" && (
        <Await reply={{ ...reply, loading: reply.loading && !reply.data }}>
          {(held) =>
            chosen === "judge" ? (
              <Judge sample={sample} held={held} />
            ) : (
              <>
                <Judgments sample={sample} held={held} />
                {measurable(held) && <Quality sample={sample} />}
              </>
            )
          }
        </Await>
      )}
    </div>
  );
}
