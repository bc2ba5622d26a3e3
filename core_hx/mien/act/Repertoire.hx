package mien.act;

import mien.clips.ClipsController;
import mien.emotion.EmotionController;
import mien.face.FaceController;
import mien.generated.Names;
import mien.markup.Lexicon;
import mien.markup.Mark;
import mien.markup.MarkKind;
import mien.markup.MarkTags;
import mien.markup.Problem;
import mien.markup.Script;
import mien.markup.Writing;
import mien.rig.Words;

/** Checks the names in a Script against what a character has. It changes nothing in the character. */
@:internal
class Repertoire {
	final expressions:Array<String>;
	final emotions:Array<String>;
	final clipNames:Array<String>;

	public function new(face:FaceController, emotion:EmotionController, clips:ClipsController) {
		expressions = face.expressions();
		emotions = emotion.emotions();
		clipNames = clips.names();
	}

	/** The moves in the order of Move, and then the shapes that a raised hand shows. */
	public static function gestures():Array<String> {
		final names = Words.split(MarkTags.MOVES);
		for (shape in shapes())
			names.push(shape);
		return names;
	}

	public static function shapes():Array<String> {
		return [for (name in Names.HAND_SHAPE) name];
	}

	public static function tracks():Array<String> {
		return [for (name in Names.CLIP_TRACK) name];
	}

	/** The place of a built-in name in any spelling, or -1. */
	public static function indexIn(names:Array<String>, name:String):Int {
		final folded = [for (each in names) Writing.folded(each)];
		return folded.indexOf(Writing.folded(name));
	}

	/** Notes each mark with an unknown name, and takes it out. */
	public function check(script:Script, spots:Spots, lexicon:Lexicon, problem:Problem):Void {
		final areKnown:Array<Bool> = [];
		for (mark in script.marks) {
			final before = problem.count;
			judge(mark, spots, lexicon, problem);
			areKnown.push(problem.count == before);
		}
		script.keepMarks(areKnown);
	}

	function judge(mark:Mark, spots:Spots, lexicon:Lexicon, problem:Problem):Void {
		switch mark.kind {
			case MarkKind.Expression:
				expect(mark, "expression", expressions, problem);
			case MarkKind.Emotion:
				expect(mark, "emotion", emotions, problem);
			case MarkKind.Clip:
				expect(mark, "clip", clipNames, problem);
				if (mark.part != "" && indexIn(tracks(), mark.part) < 0)
					problem.addUnknown(mark.line, mark.column, "track", mark.part, tracks());
			case MarkKind.Gesture:
				if (indexIn(gestures(), mark.name) < 0)
					expect(mark, "gesture", gestures(), problem);
			case MarkKind.Shape:
				if (indexIn(shapes(), mark.name) < 0)
					expect(mark, "shape", shapes(), problem);
			case MarkKind.Context:
				if (mark.name != "")
					expect(mark, "context", lexicon.contexts, problem);
			case MarkKind.Signal | MarkKind.Brows:
			case _:
				if (!spots.find(mark).isKnown())
					spots.explain(mark, problem);
		}
	}

	static function expect(mark:Mark, what:String, known:Array<String>, problem:Problem):Void {
		if (!known.contains(mark.name))
			problem.addUnknown(mark.line, mark.column, what, mark.name, known);
	}
}
