// Generated from the Haxe source. Do not edit.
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

export const loaded = {
  get ActController() { return missing("acting"); },
  get ActInvariants() { return missing("acting"); },
  get Weights() { return missing("hearing"); },
  get BehaviourController() { return missing("acting"); },
  get ConfidenceController() { return missing("acting"); },
  get BmlController() { return missing("acting"); },
  get BmlInvariants() { return missing("acting"); },
  get Clip() { return missing("acting"); },
  get ClipsController() { return missing("acting"); },
  get Poses() { return missing("acting"); },
  get Retargeter() { return missing("acting"); },
  get EmotionController() { return missing("acting"); },
  get ActingDispatcher() { return missing("acting"); },
  get ActingSnapshot() { return missing("acting"); },
  get Recorder() { return missing("recorder"); },
  get GestureController() { return missing("acting"); },
  get PointController() { return missing("acting"); },
  get Script() { return missing("acting"); },
  get Reading() { return missing("words"); },
  get StrideController() { return missing("acting"); },
  get StrideInvariants() { return missing("acting"); },
};
