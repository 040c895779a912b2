/** @param {{onClose: () => void}} _props */
export const ExportDialog = (_props) => null;
