package mien.act;

import mien.clips.ClipsController;
import mien.emotion.Places;
import mien.face.FaceController;
import mien.generated.Names;
import mien.gesture.HandShape;
import mien.gesture.Move;
import mien.markup.Lexicon;
import mien.markup.MarkKind;
import mien.math.Native;

/** What a snapshot must hold to, in scripts and the lexicon. Each returns the key at fault, or "". */
@:ranges(ActController.markCount(0, 1000000000), Director.clipEnds(0, EventQueue.NEVER))
@:counters(ActController.serial, ActController.playing, Take.firstMark, Take.firstWord, Take.firstDeed, Deed.handle,
	Deed.detail)
@:unbounded(ActController.lastLine, ActController.reachedMark, ActController.day, Take.line, Script.ignored,
	Script.line, Script.column, ScriptWord.sentence, Mark.word, Mark.words, Mark.line, Mark.column, Pronunciation.since)
@:access(mien.act)
@:access(mien.clips.ClipsController)
@:access(mien.markup.Lexicon)
@:internal
class ActInvariants {
	@:invariants public static function act(it:ActController, face:FaceController, clips:ClipsController):String {
		if (it.isPerforming && it.playing >= it.takes.length)
			return "playing";
		if (!isShort(it.context))
			return "context";
		final tracks = it.director.clipEnds.length;
		if (tracks > Names.CLIP_TRACK.length)
			return "director.clip_ends";
		for (take in it.takes) {
			for (deed in take.deeds) {
				if (deed.spot.index >= it.spots.points.length || !isBound(deed, face, clips, tracks))
					return "takes";
			}
		}
		return "";
	}

	@:invariants static function take(it:Take):String {
		if (it.deeds.length != it.script.marks.length)
			return "deeds";
		return it.firstWord > it.script.words.length ? "first_word" : "";
	}

	@:invariants static function spots(it:Spots):String {
		return it.points.length != it.names.length ? "points" : "";
	}

	@:invariants static function lexicon(it:Lexicon):String {
		if (it.links.length != it.entries.length)
			return "links";
		// Each leads to an earlier entry, so a search ends.
		for (i in 0...it.links.length) {
			if (it.links[i] >= i)
				return "links";
		}
		for (head in it.heads) {
			if (head >= it.entries.length || it.heads.length != Lexicon.BUCKETS)
				return "heads";
		}
		for (context in it.contexts) {
			if (!isShort(context))
				return "contexts";
		}
		return "";
	}

	/** A look-up recurses once for each of a context's steps. */
	static function isShort(context:String):Bool {
		return Native.length(context) <= Lexicon.LONGEST_TEXT;
	}

	/** Whether what it would fire is there. */
	static function isBound(deed:Deed, face:FaceController, clips:ClipsController, tracks:Int):Bool {
		switch deed.kind {
			case MarkKind.Expression:
				return deed.handle < face.looks.length;
			case MarkKind.Emotion:
				return deed.handle < Places.POINTS.length;
			case MarkKind.Clip:
				return deed.handle < clips.library.length && deed.detail < tracks;
			case _:
				return deed.handle <= (Move.Sign : Int) && deed.detail <= (HandShape.Cupped : Int);
		}
	}
}
