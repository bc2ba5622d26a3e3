// Generated from mien/control/Manner.hx. Do not edit.

/** How the character's state of mind colours its motion on this tick. Each is a factor, and 1 changes nothing. */
export class Manner {
  blinkRate = 1.0;
  blinkLength = 1.0;
  breathRate = 1.0;
  breathDepth = 1.0;
  walkSpeed = 1.0;

  /** The size and briskness of gestures and of the arms' swing. */
  energy = 1.0;

  reset() {
    this.blinkRate = 1.0;
    this.blinkLength = 1.0;
    this.breathRate = 1.0;
    this.breathDepth = 1.0;
    this.walkSpeed = 1.0;
    this.energy = 1.0;
  }
}
