package mien.bml;

import mien.clips.ClipTrack;
import mien.clips.ClipsController;
import mien.control.Stage;
import mien.markup.Problem;
import mien.rig.Words;

/** Reads `posture`, `postureShift` and a gesture that is a clip, and keeps the clips' tracks in step with them. */
@:internal
class BmlPostures {
	/** In a behaviour's `clips`: it leaves the track alone, or it wants nothing on it. */
	static final ANY = -2;

	static final NEUTRAL = -1;

	static final TRACKS = [ClipTrack.Body, ClipTrack.LeftArm, ClipTrack.RightArm, ClipTrack.Head];

	/** Each part or mode, and its tracks as bits. */
	static final PARTS = "WHOLEBODY LEGS LEFT_LEG RIGHT_LEG ARMS LEFT_ARM RIGHT_ARM HEAD";

	static final PART_TRACKS = [1, 1, 1, 1, 6, 2, 4, 8];
	static final MODES = "UNSPECIFIED LEFT_HAND RIGHT_HAND BOTH_HANDS";
	static final MODE_TRACKS = [1, 2, 4, 6];
	static final NEUTRALS = "STANDING ARMS_NEUTRAL LEGS_NEUTRAL";

	/** What it has put on each track, and when that began. */
	final shown:Array<Int> = [];

	final ranks:Array<Float> = [];

	public function new() {}

	public static function readPosture(behaviour:BmlBehaviour, document:BmlDocument, clips:ClipsController):Void {
		behaviour.addEnvelope("ready", 0.7, 2.0, 0.7, 0.1);
		behaviour.loops = true;
		BmlAttributes.expect(behaviour, document.elements[behaviour.element], "");
		put(behaviour, 0, ANY);
		for (index in document.children(behaviour.element)) {
			final child = document.elements[index];
			if (child.name != "stance" && child.name != "pose") {
				BmlAttributes.leaveOut(behaviour, child);
				continue;
			}
			final isStance = child.name == "stance";
			BmlAttributes.expect(behaviour, child, isStance ? "type" : "part lexeme");
			final part = isStance ? 0 : BmlAttributes.choice(behaviour, child, "part", Words.split(PARTS), 0);
			final given = child.value(isStance ? "type" : "lexeme", "");
			final names = clips.names();
			final known = BmlAttributes.find(given, names);
			final isAkimbo = BmlAttributes.find(given, ["ARMS_AKIMBO"]) == 0;
			final named = known < 0 && isAkimbo ? names.indexOf("hands_on_hips") : known;
			if (named >= 0)
				put(behaviour, PART_TRACKS[part], clips.indexOf(names[named]));
			else if (BmlAttributes.find(given, Words.split(NEUTRALS)) >= 0)
				put(behaviour, PART_TRACKS[part], NEUTRAL);
			else
				behaviour.fail(BmlWarning.CREATION, child,
					Problem.quote(given) + " needs a clip or a pose of that name");
		}
	}

	/** A clip has no marked stroke, so its middle counts as one. It is played faster or slower to fit. */
	public static function readClip(behaviour:BmlBehaviour, element:BmlElement, name:String,
			clips:ClipsController):Void {
		final clip = clips.indexOf(name);
		final length = clips.lengthOf(clip) > 0.0 ? Math.min(clips.lengthOf(clip), 3600.0) : 3.0;
		final fade = Math.min(0.3, 0.25 * length);
		final half = 0.5 * length - fade;
		behaviour.kind = BmlKind.Clips;
		behaviour.addSync("ready", 0.25 * fade, fade);
		behaviour.addSync("strokeStart", 0.0, 0.0);
		behaviour.addSync("stroke", 0.25 * half, half);
		behaviour.addSync("strokeEnd", 0.25 * half, half);
		behaviour.addSync("relax", 0.0, 0.0);
		behaviour.addSync("end", 0.25 * fade, fade);
		put(behaviour, MODE_TRACKS[BmlAttributes.choice(behaviour, element, "mode", Words.split(MODES), 0)], clip);
		BmlAttributes.expect(behaviour, element, "lexeme mode");
	}

	static function put(behaviour:BmlBehaviour, tracks:Int, clip:Int):Void {
		while (behaviour.clips.length < TRACKS.length)
			behaviour.clips.push(ANY);
		for (track in 0...TRACKS.length) {
			if ((tracks >> track & 1) == 1)
				behaviour.clips[track] = clip;
		}
	}

	/** Makes room, once. */
	public function open():Void {
		while (shown.length < TRACKS.length) {
			shown.push(NEUTRAL);
			ranks.push(0.0);
		}
	}

	/** Fades each track to the latest passing behaviour that wants it, or else to the shift. */
	public function assume(blocks:Array<BmlBlock>, fade:Float, clips:ClipsController):Void {
		for (track in 0...shown.length) {
			var clip = NEUTRAL;
			var rank = -1e300;
			var loops = true;
			var seconds = 0.0;
			for (block in blocks) {
				for (behaviour in block.behaviours) {
					final own = behaviour.start() - (behaviour.isShift ? Stage.LONGEST_LIFE : 0.0);
					if (behaviour.kind == BmlKind.Clips && behaviour.isHeld() && behaviour.clips[track] != ANY
						&& own >= rank) {
						clip = behaviour.clips[track];
						rank = own;
						loops = behaviour.loops;
						seconds = Math.max(behaviour.end() - behaviour.start(), Stage.TICK);
					}
				}
			}
			if (clip >= 0 && (clip != shown[track] || (!loops && rank != ranks[track])))
				clips.start(clip, TRACKS[track], loops, loops ? 1.0 : clips.lengthOf(clip) / seconds, 1.0, fade, false);
			else if (clip != shown[track])
				clips.stopTrack(TRACKS[track], Math.min(fade, 10.0));
			shown[track] = clip;
			ranks[track] = rank;
		}
	}
}
