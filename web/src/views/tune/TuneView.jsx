/** @param {object} _props */
export const TuneView = (_props) => null;
