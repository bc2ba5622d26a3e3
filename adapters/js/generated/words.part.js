// Generated from the Haxe source. Do not edit.
import { provide, loaded } from "./parts.js";
import { Reading } from "./speech/Reading.js";

provide("words", loaded, {
  Reading,
});
