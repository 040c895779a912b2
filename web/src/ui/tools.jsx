// The small buttons beside a table or a plot.
import { Button } from "./Button.jsx";
import { Menu } from "./Menu.jsx";

/** @param {{title: string, disabled?: boolean, onClick: () => unknown}} props */
export const CsvButton = ({ title, ...rest }) => (
  <Button look="quiet" small icon="download" label={`CSV of ${title}`} {...rest}>
    CSV
  </Button>
);

/** @param {{title: string, pressed: boolean, onChange: (pressed: boolean) => unknown}} props */
export const TableToggle = ({ title, pressed, onChange }) => (
  <Button
    look="quiet"
    small
    icon="table"
    label={`Show as a table: ${title}`}
    pressed={pressed}
    onClick={() => onChange(!pressed)}
  />
);

/** @param {{title: string, onSave: (format: "png" | "svg") => unknown}} props */
export const ImageMenu = ({ title, onSave }) => (
  <Menu
    label={`Save the plot: ${title}`}
    icon="download"
    items={[
      { label: "Save as PNG", run: () => onSave("png") },
      { label: "Save as SVG", run: () => onSave("svg") },
    ]}
  />
);
