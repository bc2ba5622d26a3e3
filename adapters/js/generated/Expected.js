// Generated from mien/generated/Expected.hx. Do not edit.

/** What the self-test gave in Python when this code was generated. */
export class Expected {
  static HASH = "c6d3ef15";
}
