package mien.bml;

import mien.control.Stage;

/** A block that has been asked for. */
@:internal
class BmlBlock {
	public var id = "";
	public var characterId = "";

	/** Counts the blocks from 1. */
	public var number = 0;

	/** The character's times. */
	public var start = 0.0;

	public var end = 0.0;

	public final behaviours:Array<BmlBehaviour> = [];

	/** Whether a later block has taken its place. What is left of it is only fading. */
	public var isReplaced = false;

	public function new() {}

	/** Whether it can be forgotten: its last tick has run, or it was replaced before its first. */
	public function isOver(now:Float):Bool {
		return goneAt() + 2.0 * Stage.TICK < now || (isReplaced && start >= end);
	}

	/** When nothing of it shows any more. */
	public function goneAt():Float {
		var gone = end;
		for (behaviour in behaviours)
			gone = behaviour.hasFailed ? gone : Math.max(gone, behaviour.goneAt());
		return gone;
	}
}
