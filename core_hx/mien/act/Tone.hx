package mien.act;

import mien.emotion.EmotionController;
import mien.markup.Mark;
import mien.markup.MarkKind;
import mien.markup.Script;
import mien.markup.ScriptWord;
import mien.markup.StyleTags;

/** Colours a Script's voice by the character's emotion, and from each emotion tag on by that tag's. */
@:internal
class Tone {
	var rate = 1.0;
	var pitch = 1.0;
	var volume = 1.0;

	/** The written word before which a tag's emotion ends, or -1. */
	var end = -1;

	public function new() {}

	public function apply(script:Script, emotion:EmotionController):Void {
		take(emotion);
		var count = 0;
		var next = 0;
		for (word in script.words) {
			if (count == end)
				take(emotion);
			while (next < script.marks.length && script.marks[next].word <= count) {
				if (script.marks[next].kind == MarkKind.Emotion)
					foresee(script.marks[next], emotion);
				next++;
			}
			colour(word);
			count += word.written == "" ? 0 : 1;
		}
	}

	/** Asks a stand-in, since the character must not feel it yet. */
	function foresee(mark:Mark, emotion:EmotionController):Void {
		final standIn = new EmotionController();
		standIn.enabled = emotion.enabled;
		standIn.weight = emotion.weight;
		standIn.threshold = emotion.threshold;
		standIn.voiceAmount = emotion.voiceAmount;
		standIn.stir(emotion.indexOf(mark.name), mark.amount);
		take(standIn);
		end = mark.words > 0 ? mark.word + mark.words : -1;
	}

	function take(emotion:EmotionController):Void {
		rate = emotion.voiceRate;
		pitch = emotion.voicePitch;
		volume = emotion.voiceVolume;
	}

	function colour(word:ScriptWord):Void {
		word.rate *= rate;
		word.pitch *= pitch;
		word.volume *= volume;
		StyleTags.limit(word);
	}
}
