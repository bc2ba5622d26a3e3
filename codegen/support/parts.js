// The classes of the optional parts. Each says what to import until its part has been.

/** @type {Set<string>} */
export const imported = new Set();

/** @param {string} part @returns {never} */
export function missing(part) {
  throw new Error(`This needs a part that the core leaves out. Add: import "mien-motion/${part}";`);
}

/** Takes the place of a controller in a character that was made without its part. @param {string} part */
export const standIn = (part) => new Proxy({}, { get: () => missing(part), set: () => missing(part) });

/** @param {string} part @param {object} loaded @param {Record<string, Function>} classes */
export function provide(part, loaded, classes) {
  imported.add(part);
  for (const [name, value] of Object.entries(classes)) Object.defineProperty(loaded, name, { value });
}
