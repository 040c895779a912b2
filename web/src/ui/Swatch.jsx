/** The colour that stands for a group. @param {{colour: string}} props */
export const Swatch = ({ colour }) => <i class="group-swatch" style={{ background: colour }} />;
