package mien.speech;

import mien.control.Stage;
import mien.math.Scalar;

/**
 * A line as sounds in time, and the mouth at any moment of it.
 *
 * The mouth is the mean of nearby shapes weighted by their dominance (after Cohen and Massaro 1993), on the timing of
 * JALI (Edwards et al. 2016). A mean never reaches any one shape, so what must touch is reported apart.
 */
@:internal
@:prefetched
class Track {
	/** A shape begins this many seconds before its sound, and fades for as long. */
	public static final ONSET = 0.12;

	/** Rounding begins at least this long before its vowel. */
	static final ROUNDING_ONSET = 0.15;

	/** Rounding reaches no further back than this through tongue sounds. */
	static final ROUNDING_REACH = 0.25;

	/** How strongly each viseme holds its own against its neighbours. Tuned by eye. */
	static final DOMINANCE = [0.5, 0.5, 0.6, 0.9, 0.65, 0.6, 1.3, 1.1, 0.65, 0.8, 1.0, 1.0, 1.0, 1.1, 1.2];

	/** When the last phone ends. */
	public var duration(default, null) = 0.0;

	final segments:Array<Segment> = [];

	/** Where the last search ended. Starting there spares a crowd a cache miss for each halving. */
	@:transient var latest = 0;

	public function new() {}

	public function clear():Void {
		segments.resize(0);
		duration = 0.0;
	}

	/** Makes room for that many sounds, so that laying them later allocates nothing. */
	public function reserve(count:Int):Void {
		final length = segments.length;
		while (segments.length < count)
			segments.push(new Segment(Sound.PAUSE, 0.0, 0.0, 0.0));
		while (segments.length > length)
			segments.pop();
	}

	/**
	 * Appends some cues. A phone is cut short by the next, and its first sound takes half as long again as the others.
	 */
	public function lay(cues:Array<Cue>, first:Int, limit:Int):Void {
		var at = 0.0;
		for (i in first...limit) {
			final cue = cues[i];
			final next = i + cue.count - cue.index;
			final end = next < limit ? Math.min(cue.end, cues[next].start) : cue.end;
			final until = next == i + 1 ? end : cue.start + (end - cue.start) * (cue.index + 1.5) / (cue.count + 0.5);
			if (cue.sound.viseme != Viseme.Sil || cue.sound.strength > 0.0 || cue.end > cue.start)
				append(cue.sound, cue.index == 0 ? cue.start : at, until);
			at = until;
			duration = end;
		}
	}

	/** Becomes what laying all the cues would make it, given that those before `changed` were laid already. */
	public function relay(cues:Array<Cue>, changed:Int):Void {
		// The phone before may now be cut short, and a breath before that is part of its vowel.
		var first = changed;
		var isClear = false;
		while (!isClear) {
			first = first > 0 ? first - 1 : 0;
			while (first > 0 && cues[first - 1].start == cues[first].start)
				first--;
			while (segments.length > 0 && segments[segments.length - 1].start >= cues[first].start)
				segments.pop();
			isClear = first == 0 || cues[first - 1].sound.strength > 0.0;
		}
		lay(cues, first, cues.length);
	}

	function append(sound:Sound, heard:Float, end:Float):Void {
		// A vowel takes in the breaths before it.
		var start = heard;
		var last = segments.length - 1;
		while (last >= 0 && segments[last].sound.strength == 0.0 && sound.isVowel()
			&& start - segments[last].end < 0.02) {
			start = segments[last].start;
			segments.pop();
			last--;
		}
		var lipsFree = start;
		while (last >= 0 && segments[last].sound.leavesLipsFree() && lipsFree - segments[last].end < 0.02) {
			lipsFree = Math.max(segments[last].start, start - ROUNDING_REACH);
			last = lipsFree > start - ROUNDING_REACH && segments.length - last < 8 ? last - 1 : -1;
		}
		segments.push(new Segment(sound, start, end, lipsFree));
	}

	/** Sets `mouth` to its state at `time`, at a cost that does not grow with the line. */
	@:hot
	public function sample(time:Float, mouth:Mouth):Void {
		mouth.clear();
		var total = 0.0;
		var covered = 0.0;
		for (index in firstEndingAfter(time - 2.0 * ONSET)...segments.length) {
			final segment = segments[index];
			if (segment.start >= time + ROUNDING_REACH + ONSET)
				break;
			// Only rounding reaches further than the onset.
			final isFar = time <= segment.start - ONSET || time >= segment.end + ONSET;
			if (isFar && segment.sound.viseme != Viseme.O && segment.sound.viseme != Viseme.U)
				continue;
			final sound = segment.sound.strength > 0.0 ? segment.sound : Sound.NEUTRAL;
			final release = Math.max(Scalar.lerp(segment.start, segment.end, 0.75), segment.end - 0.04);
			final presence = window(time, segment.start, release, ONSET, ONSET);
			final dominance = presence * presence * DOMINANCE[sound.viseme];
			mouth.shapes[sound.viseme] += dominance * sound.strength;
			total += dominance;
			covered += presence * presence;

			switch sound.viseme {
				case Viseme.PP:
					mouth.seal = Math.max(mouth.seal, sound.strength * contact(index, time));
				case Viseme.FF:
					mouth.tuck = Math.max(mouth.tuck, sound.strength * contact(index, time));
				case Viseme.SS | Viseme.CH:
					mouth.clench = Math.max(mouth.clench, sound.strength * contact(index, time));
				case Viseme.O | Viseme.U:
					final full = Math.min(segment.lipsFree + 0.03, segment.start);
					final lead = Math.max(0.1, ROUNDING_ONSET - (segment.start - full));
					final rounding = sound.strength * window(time, full, release, lead, ONSET);
					mouth.rounding = Math.max(mouth.rounding, sound.viseme == Viseme.U ? rounding : 0.6 * rounding);
				case _:
			}
		}

		// Whatever no sound covers is rest.
		final scale = 1.0 / (total + Math.max(0.0, 1.0 - covered));
		for (viseme in 0...Mouth.VISEME_COUNT)
			mouth.shapes[viseme] *= scale;
	}

	/** 1 through the whole of a sound, and for the shortest hold at least. It leaves each neighbour half its time. */
	function contact(index:Int, time:Float):Float {
		final segment = segments[index];
		final spare = 0.5 * Math.max(0.0, Stage.SHORTEST_HOLD - (segment.end - segment.start));
		final before = index > 0 ? segment.start - segments[index - 1].start : 1.0;
		final after = index < segments.length - 1 ? segments[index + 1].end - segment.end : 1.0;
		final end = Math.max(segment.end + spare, Mouth.SEAL_ATTACK + Stage.SHORTEST_HOLD);
		return window(time, segment.start - spare, end, Scalar.clamp(0.5 * before, 0.01, 0.07),
			Scalar.clamp(0.5 * after, 0.01, 0.06));
	}

	static function window(time:Float, start:Float, end:Float, rise:Float, fall:Float):Float {
		return time < start ? Scalar.smoothstep(time, start - rise, start)
			: 1.0 - Scalar.smoothstep(time, end, end + fall);
	}

	function firstEndingAfter(time:Float):Int {
		for (index in latest...latest + 2) {
			final isFirst = index < segments.length && (index == 0 || segments[index - 1].end <= time);
			if (isFirst && segments[index].end > time) {
				latest = index;
				return index;
			}
		}
		var low = 0;
		var high = segments.length;
		while (low < high) {
			final middle = (low + high) >> 1;
			if (segments[middle].end > time)
				high = middle;
			else
				low = middle + 1;
		}
		latest = low;
		return low;
	}
}
