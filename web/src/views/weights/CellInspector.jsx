/** @param {{term: string, id: string}} _props */
export const CellInspector = (_props) => null;
