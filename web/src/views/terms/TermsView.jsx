/** @param {object} _props */
export const TermsView = (_props) => null;
