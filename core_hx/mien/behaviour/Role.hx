package mien.behaviour;

/** A character's part in a conversation. */
enum abstract Role(Int) to Int {
	var Idle;
	var Listening;
	var Thinking;
	var Speaking;
}
