package mien.speech;

import mien.audio.Bands;
import mien.audio.Frames;

/** What a snapshot must hold to, in speech and in hearing. Each returns the key at fault, or "". */
@:ranges(Hearing.duration(0, 1e9), Bands.rate(0, 48000), Bands.progress(0, 48000), Frames.count(0, 1e11),
	Levels.means(0, 1e15), Levels.peak(0, 1e15), Levels.frames(0, Levels.MEAN_FRAMES))
@:counters(SpeechController.lines, LineQueue.counts, Cue.index, Bands.oldest, Shaper.sealLeft, Shaper.voiceLeft,
	Shaper.stressLeft)
@:unbounded(SpeechController.unknownPhones, SpeechController.soughtLine, PhoneMap.entries, Track.segments,
	Outline.vowels, Utterance.phones)
@:access(mien.audio)
@:access(mien.speech)
@:internal
class SpeechInvariants {
	/** Whether each is one of its phone's sounds. */
	public static function areSound(cues:Array<Cue>):Bool {
		for (cue in cues) {
			if (cue.index >= cue.count || cue.count > 100000000)
				return false;
		}
		return true;
	}

	/** Whether runs of these lengths make up a list. */
	public static function addUpTo(counts:Array<Int>, length:Int):Bool {
		var sum = 0.0;
		for (count in counts)
			sum += count;
		return sum == length;
	}

	@:invariants static function feed(it:Feed):String {
		final hasRoom = it.hearing.frames.keepsAll || it.hearing.frames.room() > 0;
		return it.isAudio && (it.hearing.bands.rate < 8000 || !hasRoom) ? "is_audio" : !areSound(it.cues) ? "cues" : "";
	}

	@:invariants static function bands(it:Bands):String {
		if (it.ring.length != Std.int(it.rate / 50))
			return "ring";
		return it.oldest > 0 && it.oldest >= it.ring.length ? "oldest" : "";
	}

	@:invariants static function frames(it:Frames):String {
		return it.keepsAll && (it.count != it.room() || it.packed.length % Frames.INTS != 0) ? "packed" : "";
	}

	@:invariants static function queue(it:LineQueue):String {
		if (it.length > LineQueue.MOST_LINES || !addUpTo(it.counts, it.cues.length))
			return "counts";
		return areSound(it.cues) ? "" : "cues";
	}
}
