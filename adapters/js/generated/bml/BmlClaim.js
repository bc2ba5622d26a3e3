// Generated from mien/bml/BmlClaim.hx. Do not edit.

/** A behaviour's use of parts of the body. */
export class BmlClaim {
  constructor(id, index, parts_, start, yields, release) {
    this.id = id;
    /** Its place in the block being scheduled, or -1 if it is in an earlier one. */
    this.index = index;
    this.parts = parts_;
    this.start = start;
    /** When another may take the parts over, and when it lets go of them. */
    this.yields = yields;
    this.release = release;
  }
}
