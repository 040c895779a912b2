/** @param {{number: number}} _props */
export const DimensionInspector = (_props) => null;
