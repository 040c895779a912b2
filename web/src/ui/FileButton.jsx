import { Icon } from "./Icon.jsx";

/**
 * A file input that looks like a button, named by its text.
 * @param {object} props
 * @param {(files: File[]) => unknown} props.onFiles
 * @param {import("./Icon.jsx").IconName} [props.icon]
 * @param {boolean} [props.multiple]
 * @param {boolean} [props.folder]
 * @param {string} [props.accept]
 * @param {import("preact").ComponentChildren} props.children
 */
export const FileButton = ({ onFiles, icon = "file", multiple, folder, accept, children }) => (
  <label class="button file-button">
    <Icon name={icon} />
    {children}
    <input
      type="file"
      multiple={multiple}
      accept={accept}
      {...(folder && { webkitdirectory: true })}
      onChange={({ currentTarget }) => {
        const chosen = [...(currentTarget.files ?? [])];
        // Emptied, so that choosing the same file again is a change too.
        currentTarget.value = "";
        if (chosen.length) onFiles(chosen);
      }}
    />
  </label>
);
