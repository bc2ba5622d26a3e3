// Generated from mien/generated/Names.hx. Do not edit.

/** What scenarios and files call the members of each enum, in order. */
export class Names {
  static CLIP_TRACK = ["body", "arms", "leftArm", "rightArm", "head", "ambient"];
  static STATUS = ["ok", "outOfRange", "timeReversed", "unknownName", "missingArgument", "malformed", "wrongLength",
    "outOfOrder", "damaged", "newerVersion", "notOpen", "missingClip", "noSteps"];
  static HAND = ["auto", "left", "right", "both"];
  static HAND_SHAPE = ["relaxed", "open", "flat", "fist", "point", "thumbsUp", "victory", "pinch", "cupped"];
  static BONE = ["hips", "spine", "chest", "upperChest", "neck", "head", "leftEye", "rightEye", "jaw", "leftUpperLeg",
    "leftLowerLeg", "leftFoot", "leftToes", "rightUpperLeg", "rightLowerLeg", "rightFoot", "rightToes", "leftShoulder",
    "leftUpperArm", "leftLowerArm", "leftHand", "rightShoulder", "rightUpperArm", "rightLowerArm", "rightHand",
    "leftThumbMetacarpal", "leftThumbProximal", "leftThumbDistal", "leftIndexProximal", "leftIndexIntermediate",
    "leftIndexDistal", "leftMiddleProximal", "leftMiddleIntermediate", "leftMiddleDistal", "leftRingProximal",
    "leftRingIntermediate", "leftRingDistal", "leftLittleProximal", "leftLittleIntermediate", "leftLittleDistal",
    "rightThumbMetacarpal", "rightThumbProximal", "rightThumbDistal", "rightIndexProximal", "rightIndexIntermediate",
    "rightIndexDistal", "rightMiddleProximal", "rightMiddleIntermediate", "rightMiddleDistal", "rightRingProximal",
    "rightRingIntermediate", "rightRingDistal", "rightLittleProximal", "rightLittleIntermediate", "rightLittleDistal"];
  static CHANNEL = ["eyeBlinkLeft", "eyeLookDownLeft", "eyeLookInLeft", "eyeLookOutLeft", "eyeLookUpLeft",
    "eyeSquintLeft", "eyeWideLeft", "eyeBlinkRight", "eyeLookDownRight", "eyeLookInRight", "eyeLookOutRight",
    "eyeLookUpRight", "eyeSquintRight", "eyeWideRight", "jawForward", "jawLeft", "jawRight", "jawOpen", "mouthClose",
    "mouthFunnel", "mouthPucker", "mouthLeft", "mouthRight", "mouthSmileLeft", "mouthSmileRight", "mouthFrownLeft",
    "mouthFrownRight", "mouthDimpleLeft", "mouthDimpleRight", "mouthStretchLeft", "mouthStretchRight", "mouthRollLower",
    "mouthRollUpper", "mouthShrugLower", "mouthShrugUpper", "mouthPressLeft", "mouthPressRight", "mouthLowerDownLeft",
    "mouthLowerDownRight", "mouthUpperUpLeft", "mouthUpperUpRight", "browDownLeft", "browDownRight", "browInnerUp",
    "browOuterUpLeft", "browOuterUpRight", "cheekPuff", "cheekSquintLeft", "cheekSquintRight", "noseSneerLeft",
    "noseSneerRight", "tongueOut", "viseme_sil", "viseme_PP", "viseme_FF", "viseme_TH", "viseme_DD", "viseme_kk",
    "viseme_CH", "viseme_SS", "viseme_nn", "viseme_RR", "viseme_aa", "viseme_E", "viseme_I", "viseme_O", "viseme_U"];
  static SIDE = ["left", "right"];
  static ALPHABET = ["auto", "arpabet", "ipa", "sampa", "romaji", "pinyin", "oculus", "azure", "sapi", "polly",
    "rhubarb", "papagayo", "words", "characters"];
  static VISEME = ["sil", "PP", "FF", "TH", "DD", "kk", "CH", "SS", "nn", "RR", "aa", "E", "I", "O", "U"];
  static EVENT_KIND = ["nothing", "act.word", "act.mark", "clips.end", "clips.interruption", "walk.arrival",
    "walk.interruption", "walk.obstruction", "bml.prediction", "bml.block_start", "bml.sync_point", "bml.block_end",
    "bml.warning", "bml.speech", "emotion.change", "gesture.stroke", "gesture.end", "point.stroke", "point.end",
    "speech.start", "speech.end", "speech.unknown_phone", "speech.guess", "speech.voice_start", "speech.voice_end",
    "speech.stress", "speech.overrun", "speech.unordered"];
}
