// Generated from the controllers' metadata. Do not edit.
package mien.generated;

/** What the self-test gave in Python when this code was generated. */
@:internal
class Expected {
	public static final HASH = "c6d3ef15";
}
