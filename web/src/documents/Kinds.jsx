import { counted, whole } from "../ui/format.js";
import { Icon } from "../ui/Icon.jsx";
import { changeDraft, draft } from "./draft.js";

/** ".html", or the whole name of a file such as CNAME. @param {{name: string}} file */
const kindOf = ({ name }) => name.match(/\.?[^./]*$/)?.[0].toLowerCase() ?? "";

/** The kinds of file that gave documents. A folder often holds some that are not wanted.
 * @param {{reports: import("./preview.js").FileReport[]}} props */
export function Kinds({ reports }) {
  const { files } = draft.value;
  const read = new Set(reports.filter(({ error }) => !error).map(({ source }) => files[source]));
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const kind of [...read].map(kindOf)) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  if (counts.size < 2) return null;
  return (
    <div class="kinds row wrap tight">
      {[...counts]
        .sort((first, second) => second[1] - first[1])
        .map(([kind, count]) => (
          <button
            key={kind}
            type="button"
            class="chip"
            aria-label={`Leave out ${counted(count, `${kind} file`)}`}
            onClick={() => changeDraft({ files: files.filter((file) => kindOf(file) !== kind) })}
          >
            {whole(count)} {kind}
            <Icon name="close" />
          </button>
        ))}
    </div>
  );
}
