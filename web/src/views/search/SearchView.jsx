/** @param {object} _props */
export const SearchView = (_props) => null;
