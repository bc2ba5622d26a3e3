package mien.act;

import mien.gesture.Move;
import mien.markup.MarkKind;
import mien.markup.Script;

/** A script on its line, and how far it has been played. */
@:internal
class Take {
	/** No deed begins longer than this before its time. */
	static final LONGEST_LEAD = 1.5;

	/** What the audio's clock has jumped past by more than this is left out. */
	static final TOO_LATE = 0.5;

	/** A clock that steps back by less than this is only being corrected, and repeats nothing. */
	static final CORRECTION = 0.25;

	public final script = new Script();

	/** One for each of the script's marks. */
	public final deeds:Array<Deed> = [];

	/** The number of its line in `speech`. */
	public var line = 0;

	/** The event value of its first mark. */
	public var firstMark = 0;

	public var hasBegun(default, null) = false;

	/** The furthest that it has played since it last went back. It is under 0 while the line before plays. */
	public var reached(default, null) = 0.0;

	var firstWord = 0;
	var firstDeed = 0;

	public function new() {}

	/** Times the marks and their deeds by the words. */
	public function schedule():Void {
		final written:Array<Int> = [];
		for (i in 0...script.words.length) {
			if (script.words[i].written != "")
				written.push(i);
		}
		final count = script.words.length;
		for (i in 0...deeds.length) {
			final mark = script.marks[i];
			final deed = deeds[i];
			final index = mark.word < written.length ? written[mark.word] : count;
			final earliest = index > 0 ? script.words[index - 1].end : 0.0;
			final start = index < count ? script.words[index].start : earliest + script.pause;
			mark.time = Math.min(start, Math.max(earliest, start - mark.early));
			final isAccent = deed.kind == MarkKind.Gesture && (deed.handle == Move.Beat || deed.handle == Move.Nod);
			deed.time = isAccent && index < count && mark.early == 0.0 ? script.words[index].stress : mark.time;
			final last = mark.word + mark.words < written.length ? mark.word + mark.words : written.length;
			final spanned = last > mark.word ? Math.max(0.01, script.words[written[last - 1]].end - deed.time) : 0.0;
			deed.seconds = mark.seconds > 0.0 ? mark.seconds : spanned;
		}
	}

	/** Counts all before that place as done and all after it as not; but for a look or the like that spans it. */
	public function seek(position:Float):Void {
		hasBegun = true;
		reached = position;
		firstWord = 0;
		while (firstWord < script.words.length && script.words[firstWord].start < position)
			firstWord++;
		firstDeed = 0;
		for (deed in deeds)
			deed.isDone = deed.time < position && !(deed.isState && deed.time + deed.seconds > position);
	}

	/** Follows a clock that may have jumped either way. */
	public function follow(position:Float):Void {
		reached = hasBegun ? reached : Math.min(position, 0.0);
		hasBegun = true;
		if (position < reached - CORRECTION)
			seek(position);
		else if (position > reached + TOO_LATE)
			seek(position - TOO_LATE);
		reached = Math.max(reached, position);
	}

	/** The next word that begins before the horizon, or -1. */
	public function takeWord(horizon:Float):Int {
		if (firstWord == script.words.length || script.words[firstWord].start >= horizon)
			return -1;
		firstWord++;
		return firstWord - 1;
	}

	/** The next deed that must begin before the horizon, or -1. */
	public function takeDeed(horizon:Float):Int {
		while (firstDeed < deeds.length && deeds[firstDeed].isDone)
			firstDeed++;
		var index = firstDeed;
		while (index < deeds.length && script.marks[index].time < horizon + LONGEST_LEAD) {
			if (!deeds[index].isDone && deeds[index].time - deeds[index].lead < horizon) {
				deeds[index].isDone = true;
				return index;
			}
			index++;
		}
		return -1;
	}
}
