package mien.behaviour;

import mien.act.ActController;
import mien.control.Stage;
import mien.speech.SpeechController;

/** Chooses the few stressed syllables that get an accent, early enough for a hand to get there. */
@:internal
@:access(mien.speech.SpeechController)
class Accents {
	/** How many seconds ahead it chooses. */
	static final NOTICE = 0.6;

	/** After this many seconds with no accent, a lesser word will do. */
	static final LULL = 2.2;

	public final stresses = new Stresses();

	/** The latest choice. */
	public var chosen(default, null) = new Stress(0.0, 0.0, 0.0);

	/** The character's time at which that sounds. */
	var chosenTime = Stage.LONG_AGO;

	/** The next stress to judge; or, for audio, how many seconds have been searched. */
	var next = 0;

	var searched = 0.0;

	public function new() {}

	/** Judges the line anew from where it is. */
	public function rewind():Void {
		next = 0;
		searched = 0.0;
	}

	/** Returns whether it has made a new choice, at least `gap` seconds after the last unless that is an emphasis. */
	public function choose(moment:Moment, act:ActController, speech:SpeechController, time:Float, gap:Float):Bool {
		if (!stresses.areTimed(moment, speech))
			return listen(moment, speech, time, gap);
		final count = stresses.count(moment, act, speech);
		while (next < count) {
			final stress = stresses.at(next, moment, act, speech);
			final wait = stress.time - moment.position;
			if (wait > NOTICE)
				return false;
			next++;
			final rest = time + wait - chosenTime;
			final isDue = rest >= gap && stress.weight >= (Math.min(rest, stress.time) > gap + LULL ? 0.3 : 0.5);
			final isAsked = stress.weight > Stress.HEAVIEST && rest > 0.25;
			if (wait > -0.05 && (isAsked || (isDue && !isOutweighed(stress, gap, moment, act, speech)))) {
				chosen = stress;
				chosenTime = time + wait;
				return true;
			}
		}
		return false;
	}

	/** Whether taking this one would shut out a better one that follows. */
	function isOutweighed(stress:Stress, gap:Float, moment:Moment, act:ActController, speech:SpeechController):Bool {
		final count = stresses.count(moment, act, speech);
		for (i in next...(next + 16 < count ? next + 16 : count)) {
			final later = stresses.at(i, moment, act, speech);
			if (later.time < stress.time + gap && later.weight > stress.weight + 0.1)
				return true;
		}
		return false;
	}

	/** Audio that waits to be played is searched ahead. A microphone's stresses are known only as they pass. */
	function listen(moment:Moment, speech:SpeechController, time:Float, gap:Float):Bool {
		final horizon = Math.min(moment.position + NOTICE, speech.duration());
		searched = Math.max(searched, Math.min(moment.position, horizon) - 0.1);
		while (searched < horizon) {
			final from = searched;
			searched = Math.min(from + 0.02, horizon);
			final sounds = time + searched - moment.position;
			if (sounds - chosenTime >= gap && speech.feed.hearing.hasStress(from, searched)) {
				chosen = new Stress(searched, searched + 0.2, 0.85);
				chosenTime = sounds;
				return true;
			}
		}
		return false;
	}
}
