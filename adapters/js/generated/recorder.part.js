// Generated from the Haxe source. Do not edit.
import { provide, loaded } from "./parts.js";
import { Recorder } from "./Recorder.js";

provide("recorder", loaded, {
  Recorder,
});
