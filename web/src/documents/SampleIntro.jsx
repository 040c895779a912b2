import { sampleCalled } from "../site.js";
import { query, tab } from "../state/view.js";
import { Icon } from "../ui/Icon.jsx";
import { fitted } from "./draft.js";

/** What to notice, for as long as the view is the one that the sample opened on. */
export function SampleIntro() {
  const entry = sampleCalled(fitted.value?.sample?.id);
  if (!entry || tab.value !== entry.tab || query.value !== entry.query) return null;
  return (
    <p class="sample-intro">
      <Icon name="spark" />
      <span>
        <strong>An example.</strong> {entry.description}
      </span>
    </p>
  );
}
