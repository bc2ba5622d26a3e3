package mien.control;

/** How the character's state of mind colours its motion on this tick. Each is a factor, and 1 changes nothing. */
class Manner {
	public var blinkRate = 1.0;
	public var blinkLength = 1.0;
	public var breathRate = 1.0;
	public var breathDepth = 1.0;
	public var walkSpeed = 1.0;

	/** The size and briskness of gestures and of the arms' swing. */
	public var energy = 1.0;

	public function new() {}

	public function reset():Void {
		blinkRate = 1.0;
		blinkLength = 1.0;
		breathRate = 1.0;
		breathDepth = 1.0;
		walkSpeed = 1.0;
		energy = 1.0;
	}
}
