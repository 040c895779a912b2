/** @param {{id: string}} _props */
export const DocumentInspector = (_props) => null;
