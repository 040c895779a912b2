/** @param {{id: string}} _props */
export const DocumentActions = (_props) => null;
