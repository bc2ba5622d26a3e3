package mien.bml;

import mien.control.Stage;

/** The blocks that are playing or waiting, and their feedback. */
@:internal
class BmlPlan {
	static final MOST_BLOCKS = 256;
	static final MOST_BEHAVIOURS = 2048;

	/** In no order: one that is over gives its place to a new one. */
	public final blocks:Array<BmlBlock> = [];

	public final feedback = new BmlFeedback();

	/** When the last block ends, and when nothing of any block shows. */
	public var end(default, null) = Stage.LONG_AGO;

	public var gone(default, null) = Stage.LONG_AGO;

	var count = 0;

	public function new() {}

	/** Numbers a new block, which may be one that cannot be read. */
	public function open(id:String, characterId:String):BmlBlock {
		count++;
		feedback.trim();
		final block = new BmlBlock();
		block.id = id;
		block.characterId = characterId;
		block.number = count;
		return block;
	}

	/** Forgets what is over, gives the outline's warnings, and says whether the block may go on. */
	public function admit(block:BmlBlock, outline:BmlOutline, now:Float):Bool {
		var live = 0;
		var total = outline.behaviours.length;
		for (i in 0...blocks.length) {
			if (blocks[i].number != 0 && blocks[i].isOver(now))
				blocks[i] = new BmlBlock();
			live += blocks[i].number == 0 ? 0 : 1;
			total += blocks[i].behaviours.length;
		}
		for (warning in outline.warnings)
			feedback.warn(block, block.id, warning);
		final fits = outline.replaces || (live < MOST_BLOCKS && total <= MOST_BEHAVIOURS);
		if (!fits)
			drop(block, "256 blocks or 2048 behaviours may wait at most");
		return fits && !outline.hasFailed;
	}

	/** Times a block, and gives its warnings. False if something that it requires has failed. */
	public function schedule(block:BmlBlock, document:BmlDocument, outline:BmlOutline):Bool {
		final scheduler = new BmlScheduler(block.id, block.start);
		for (earlier in blocks) {
			if (!earlier.isReplaced)
				scheduler.respect(earlier);
		}
		scheduler.schedule(block.behaviours, document, outline);
		for (warning in scheduler.warnings)
			feedback.warn(block, block.id, warning);
		var missing = scheduler.failure;
		block.end = block.start;
		for (behaviour in block.behaviours) {
			for (warning in behaviour.warnings)
				feedback.warn(block, block.id + ":" + behaviour.id, warning);
			if (!behaviour.hasFailed)
				block.end = Math.max(block.end, behaviour.end());
			else if (behaviour.isRequired && missing == "")
				missing = behaviour.failure;
		}
		if (missing != "")
			drop(block, "it requires what fails at " + missing);
		return missing == "";
	}

	public function add(@:owned block:BmlBlock):Void {
		feedback.announce(block);
		end = Math.max(end, block.end);
		gone = Math.max(gone, block.goneAt());
		var place = 0;
		while (place < blocks.length && blocks[place].number != 0)
			place++;
		if (place == blocks.length)
			blocks.push(new BmlBlock());
		blocks[place] = block;
	}

	/** Ends every block now. What has begun fades out by `until`, and the rest never begins. */
	public function replace(now:Float, until:Float):Void {
		final isUnbegun = [for (block in blocks) feedback.isPending(BmlNews.BlockStart, block)];
		final isUnended = [for (block in blocks) feedback.isPending(BmlNews.BlockEnd, block)];
		feedback.dropUntold();
		for (i in 0...blocks.length) {
			if (isUnbegun[i])
				feedback.progress(BmlNews.BlockStart, blocks[i], now, BmlFeedback.AT_ONCE);
			if (isUnended[i])
				feedback.progress(BmlNews.BlockEnd, blocks[i], now, BmlFeedback.AT_ONCE);
			blocks[i].isReplaced = true;
			blocks[i].end = Math.min(blocks[i].end, now);
			for (behaviour in blocks[i].behaviours) {
				behaviour.cut(now, until);
				behaviour.hasFailed = behaviour.hasFailed || behaviour.reached == 0;
			}
		}
		end = Math.min(end, now);
		findGone();
	}

	/** Fades the shifts of a kind out, as a new one comes in. */
	public function cutShifts(kind:BmlKind, from:Float, until:Float):Void {
		for (block in blocks) {
			for (behaviour in block.behaviours) {
				if (behaviour.isShift && behaviour.kind == kind && behaviour.reached > 0)
					behaviour.cut(from, until);
			}
		}
		findGone();
	}

	/** Starts a walk from where the last one planned will end, facing the way that one went; or else from here. */
	public function placeWalk(walk:BmlBehaviour, block:BmlBlock, stage:Stage):Void {
		walk.origin = stage.root.position;
		walk.yaw = stage.root.rotation.forward().yaw();
		var latest = stage.now;
		for (earlier in blocks) {
			for (other in earlier.behaviours) {
				if (!earlier.isReplaced && other.end() > latest && continueWalk(walk, other))
					latest = other.end();
			}
		}
		for (other in block.behaviours)
			continueWalk(walk, other);
	}

	static function continueWalk(walk:BmlBehaviour, other:BmlBehaviour):Bool {
		if (other.kind != BmlKind.Locomotion || other.hasFailed)
			return false;
		walk.origin = other.target.withY(walk.origin.y);
		walk.yaw = other.target.minus(other.origin).yaw();
		return true;
	}

	function drop(block:BmlBlock, cause:String):Void {
		feedback.warn(block, block.id, new BmlWarning(BmlWarning.SCHEDULE, "the block is dropped: " + cause));
	}

	function findGone():Void {
		gone = Stage.LONG_AGO;
		for (block in blocks)
			gone = Math.max(gone, block.goneAt());
	}
}
