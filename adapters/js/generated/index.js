// Generated from the Haxe source. Do not edit.
export * from "./acting.part.js";
export * from "./hearing.part.js";
export * from "./recorder.part.js";
export * from "./words.part.js";
export * from "./core.js";
