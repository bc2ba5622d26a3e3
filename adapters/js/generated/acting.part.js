// Generated from the Haxe source. Do not edit.
import { provide, loaded } from "./parts.js";
import { ActController } from "./act/ActController.js";
import { ActInvariants } from "./act/ActInvariants.js";
import { BehaviourController } from "./behaviour/BehaviourController.js";
import { ConfidenceController } from "./behaviour/ConfidenceController.js";
import { BmlController } from "./bml/BmlController.js";
import { BmlInvariants } from "./bml/BmlInvariants.js";
import { Clip } from "./clips/Clip.js";
import { ClipsController } from "./clips/ClipsController.js";
import { Poses } from "./clips/Poses.js";
import { Retargeter } from "./clips/Retargeter.js";
import { EmotionController } from "./emotion/EmotionController.js";
import { ActingDispatcher } from "./ActingDispatcher.js";
import { ActingSnapshot } from "./ActingSnapshot.js";
import { GestureController } from "./gesture/GestureController.js";
import { PointController } from "./gesture/PointController.js";
import { Script } from "./markup/Script.js";
import { StrideController } from "./stride/StrideController.js";
import { StrideInvariants } from "./stride/StrideInvariants.js";
export { ActController } from "./act/ActController.js";
export { BehaviourController } from "./behaviour/BehaviourController.js";
export { ConfidenceController } from "./behaviour/ConfidenceController.js";
export { Role } from "./behaviour/Role.js";
export { WordClass } from "./behaviour/WordClass.js";
export { BmlController } from "./bml/BmlController.js";
export { BmlKind } from "./bml/BmlKind.js";
export { BmlNews } from "./bml/BmlNews.js";
export { Clip } from "./clips/Clip.js";
export { ClipDraft } from "./clips/ClipDraft.js";
export { ClipTrack } from "./clips/ClipTrack.js";
export { ClipsController } from "./clips/ClipsController.js";
export { Retargeter } from "./clips/Retargeter.js";
export { EmotionController } from "./emotion/EmotionController.js";
export { GestureController } from "./gesture/GestureController.js";
export { GesturePhase } from "./gesture/GesturePhase.js";
export { Hand } from "./gesture/Hand.js";
export { HandShape } from "./gesture/HandShape.js";
export { Move } from "./gesture/Move.js";
export { PointController } from "./gesture/PointController.js";
export { Ending } from "./markup/Ending.js";
export { Mark } from "./markup/Mark.js";
export { MarkKind } from "./markup/MarkKind.js";
export { Script } from "./markup/Script.js";
export { ScriptWord } from "./markup/ScriptWord.js";
export { XmlToken } from "./markup/XmlToken.js";
export { StrideController } from "./stride/StrideController.js";

provide("acting", loaded, {
  ActController,
  ActInvariants,
  BehaviourController,
  ConfidenceController,
  BmlController,
  BmlInvariants,
  Clip,
  ClipsController,
  Poses,
  Retargeter,
  EmotionController,
  ActingDispatcher,
  ActingSnapshot,
  GestureController,
  PointController,
  Script,
  StrideController,
  StrideInvariants,
});
