// The one choice that a format offers, or what to know before saving it.
import { counted } from "../ui/format.js";
import { Segmented } from "../ui/Segmented.jsx";

/** @typedef {{name: string, title: string, sparse: boolean, size: string}} Matrix */

const VECTORS = [
  { value: "terms", label: "Of terms" },
  { value: "documents", label: "Of documents" },
];

/**
 * @param {object} props
 * @param {string} props.format
 * @param {number} props.files
 * @param {{matrices: Matrix[], reviewed: number}} props.catalogue
 * @param {{matrix?: string, vectors?: string}} props.options
 * @param {(options: Record<string, string>) => void} props.onChange
 */
export function Choices({ format, files, catalogue, options, onChange }) {
  if (format === "csv" || format === "matrix-market") {
    const matrices = catalogue.matrices.filter(({ sparse }) => sparse || format === "csv");
    const value = options.matrix ?? (format === "csv" ? "ak" : "a");
    return (
      <div class="export-choice">
        <select
          aria-label={`Matrix for ${format}`}
          value={value}
          onChange={(event) => onChange({ matrix: event.currentTarget.value })}
        >
          {matrices.map(({ name, title }) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        </select>
        <span class="muted">{matrices.find(({ name }) => name === value)?.size}</span>
      </div>
    );
  }
  if (format === "word2vec" || format === "projector") {
    return (
      <div class="export-choice">
        <Segmented
          label={`Vectors for ${format}`}
          choices={VECTORS}
          value={options.vectors ?? "terms"}
          onChange={(vectors) => onChange({ vectors })}
        />
      </div>
    );
  }
  if (format === "python" && files > 1) {
    return (
      <p class="export-choice">
        It reads the documents from the second file. Save both in one folder.
      </p>
    );
  }
  if (format !== "synonyms") return null;
  return (
    <p class="export-choice">
      {catalogue.reviewed
        ? `It holds the synonyms that you accepted for ${counted(catalogue.reviewed, "term")}.`
        : "You have accepted none in the Terms tab yet, so it holds unreviewed close neighbours."}
    </p>
  );
}
