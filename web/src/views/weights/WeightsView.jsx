/** @param {object} _props */
export const WeightsView = (_props) => null;
