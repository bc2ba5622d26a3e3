// Generated from the Haxe source. Do not edit.
export {
} from "./index.js";
