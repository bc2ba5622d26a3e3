# Generated from mien/generated/Names.hx. Do not edit.
"""What scenarios and files call the members of each enum, in order."""

from __future__ import annotations

from typing import Final

CLIP_TRACK: Final[tuple[str, ...]] = ("body", "arms", "leftArm", "rightArm", "head", "ambient")
STATUS: Final[tuple[str, ...]] = ("ok", "outOfRange", "timeReversed", "unknownName", "missingArgument", "malformed",
    "wrongLength", "outOfOrder", "damaged", "newerVersion", "notOpen", "missingClip", "noSteps")
HAND: Final[tuple[str, ...]] = ("auto", "left", "right", "both")
HAND_SHAPE: Final[tuple[str, ...]] = ("relaxed", "open", "flat", "fist", "point", "thumbsUp", "victory", "pinch",
    "cupped")
BONE: Final[tuple[str, ...]] = ("hips", "spine", "chest", "upperChest", "neck", "head", "leftEye", "rightEye", "jaw",
    "leftUpperLeg", "leftLowerLeg", "leftFoot", "leftToes", "rightUpperLeg", "rightLowerLeg", "rightFoot", "rightToes",
    "leftShoulder", "leftUpperArm", "leftLowerArm", "leftHand", "rightShoulder", "rightUpperArm", "rightLowerArm",
    "rightHand", "leftThumbMetacarpal", "leftThumbProximal", "leftThumbDistal", "leftIndexProximal",
    "leftIndexIntermediate", "leftIndexDistal", "leftMiddleProximal", "leftMiddleIntermediate", "leftMiddleDistal",
    "leftRingProximal", "leftRingIntermediate", "leftRingDistal", "leftLittleProximal", "leftLittleIntermediate",
    "leftLittleDistal", "rightThumbMetacarpal", "rightThumbProximal", "rightThumbDistal", "rightIndexProximal",
    "rightIndexIntermediate", "rightIndexDistal", "rightMiddleProximal", "rightMiddleIntermediate", "rightMiddleDistal",
    "rightRingProximal", "rightRingIntermediate", "rightRingDistal", "rightLittleProximal", "rightLittleIntermediate",
    "rightLittleDistal")
CHANNEL: Final[tuple[str, ...]] = ("eyeBlinkLeft", "eyeLookDownLeft", "eyeLookInLeft", "eyeLookOutLeft",
    "eyeLookUpLeft", "eyeSquintLeft", "eyeWideLeft", "eyeBlinkRight", "eyeLookDownRight", "eyeLookInRight",
    "eyeLookOutRight", "eyeLookUpRight", "eyeSquintRight", "eyeWideRight", "jawForward", "jawLeft", "jawRight",
    "jawOpen", "mouthClose", "mouthFunnel", "mouthPucker", "mouthLeft", "mouthRight", "mouthSmileLeft",
    "mouthSmileRight", "mouthFrownLeft", "mouthFrownRight", "mouthDimpleLeft", "mouthDimpleRight", "mouthStretchLeft",
    "mouthStretchRight", "mouthRollLower", "mouthRollUpper", "mouthShrugLower", "mouthShrugUpper", "mouthPressLeft",
    "mouthPressRight", "mouthLowerDownLeft", "mouthLowerDownRight", "mouthUpperUpLeft", "mouthUpperUpRight",
    "browDownLeft", "browDownRight", "browInnerUp", "browOuterUpLeft", "browOuterUpRight", "cheekPuff",
    "cheekSquintLeft", "cheekSquintRight", "noseSneerLeft", "noseSneerRight", "tongueOut", "viseme_sil", "viseme_PP",
    "viseme_FF", "viseme_TH", "viseme_DD", "viseme_kk", "viseme_CH", "viseme_SS", "viseme_nn", "viseme_RR", "viseme_aa",
    "viseme_E", "viseme_I", "viseme_O", "viseme_U")
SIDE: Final[tuple[str, ...]] = ("left", "right")
ALPHABET: Final[tuple[str, ...]] = ("auto", "arpabet", "ipa", "sampa", "romaji", "pinyin", "oculus", "azure", "sapi",
    "polly", "rhubarb", "papagayo", "words", "characters")
VISEME: Final[tuple[str, ...]] = ("sil", "PP", "FF", "TH", "DD", "kk", "CH", "SS", "nn", "RR", "aa", "E", "I", "O", "U")
EVENT_KIND: Final[tuple[str, ...]] = ("nothing", "act.word", "act.mark", "clips.end", "clips.interruption",
    "walk.arrival", "walk.interruption", "walk.obstruction", "bml.prediction", "bml.block_start", "bml.sync_point",
    "bml.block_end", "bml.warning", "bml.speech", "emotion.change", "gesture.stroke", "gesture.end", "point.stroke",
    "point.end", "speech.start", "speech.end", "speech.unknown_phone", "speech.guess", "speech.voice_start",
    "speech.voice_end", "speech.stress", "speech.overrun", "speech.unordered")
