// Generated from the Haxe source. Do not edit.
import { provide, loaded } from "./parts.js";
import { Weights } from "./audio/Weights.js";

provide("hearing", loaded, {
  Weights,
});
