/** @type {import("../types.js").OptionalParts} */
export const optional = {};
