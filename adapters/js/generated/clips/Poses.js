// Generated from mien/clips/Poses.hx. Do not edit.
import { Clip } from "./Clip.js";

const ARMS_CROSSED = " leftShoulder 0 0 -0.078 0.997 leftUpperArm 0.302 -0.576 -0.348 0.675"
  + " leftLowerArm -0.071 -0.768 -0.086 0.631 leftHand -0.109 0.02 -0.201 0.973"
  + " rightShoulder 0 0 0.078 0.997 rightUpperArm 0.369 0.533 0.388 0.655"
  + " rightLowerArm -0.076 0.734 0.083 0.67 rightHand -0.109 -0.01 0.229 0.967";
const HANDS_BEHIND_BACK = " leftShoulder 0 0 -0.078 0.997 leftUpperArm 0.591 -0.096 -0.556 0.577"
  + " leftLowerArm 0.137 -0.535 0.089 0.829 leftHand 0.163 0.107 -0.042 0.98"
  + " rightShoulder 0 0 0.078 0.997 rightUpperArm 0.596 0.092 0.561 0.567"
  + " rightLowerArm 0.139 0.52 -0.086 0.838 rightHand 0.162 -0.107 0.085 0.977";
const HANDS_CLASPED = " leftShoulder 0 0 -0.078 0.997 leftUpperArm 0.381 -0.344 -0.439 0.738"
  + " leftLowerArm -0.015 -0.516 -0.009 0.857 leftHand -0.017 0.151 -0.154 0.976"
  + " rightShoulder 0 0 0.078 0.997 rightUpperArm 0.398 0.323 0.445 0.734"
  + " rightLowerArm -0.011 0.537 0.007 0.843 rightHand -0.013 -0.167 0.179 0.969";
const HANDS_ON_HIPS = " leftShoulder 0 0 -0.078 0.997 leftUpperArm 0.606 -0.044 -0.314 0.73"
  + " leftLowerArm -0.064 -0.777 -0.08 0.621 leftHand -0.099 0.011 0.257 0.961"
  + " rightShoulder 0 0 0.078 0.997 rightUpperArm 0.606 0.044 0.314 0.73"
  + " rightLowerArm -0.064 0.777 0.08 0.621 rightHand -0.099 -0.011 -0.257 0.961";
const CURVES = [ARMS_CROSSED, HANDS_BEHIND_BACK, HANDS_CLASPED, HANDS_ON_HIPS];

/** The poses that every character knows. Tuned by eye. Snapshots hold their hashes, so the numbers must not change. */
export class Poses {
  static NAMES = ["arms_crossed", "hands_behind_back", "hands_clasped", "hands_on_hips"];

  static make(index) {
    return Clip.read("mien.clip 1" + CURVES[index]);
  }
}
