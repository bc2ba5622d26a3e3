package mien.speech;

import mien.control.Status;

/** A line, or a part of one, turned from whatever it was given as into sounds. */
@:internal
class Piece {
	/** Timings may outlast their sound by this many seconds and still be right. */
	static final ROUNDING = 0.05;

	public final cues:Array<Cue> = [];

	/** The symbols that the map lacks, each once. */
	public final unknown:Array<String> = [];

	public var alphabet(default, null) = Alphabet.Ipa;
	public var source(default, null) = SpeechSource.Phones;

	/** Whether its phones went on after its sound. */
	public var isOverrun(default, null) = false;

	public var wasUnordered(default, null) = false;

	public final vowels:Array<Vowel> = [];

	public function new() {}

	public function read(utterance:Utterance, map:PhoneMap):Status {
		wasUnordered = utterance.validate() == Status.OutOfOrder;
		if (wasUnordered)
			return readInOrder(utterance.sorted(), map);
		return readInOrder(utterance, map);
	}

	function readInOrder(utterance:Utterance, map:PhoneMap):Status {
		final valid = utterance.validate();
		if (valid != Status.Ok)
			return valid;
		final status = interpret(utterance, map);
		if (utterance.audioSeconds > 0.0)
			fit(utterance.audioSeconds);
		return status;
	}

	function interpret(utterance:Utterance, map:PhoneMap):Status {
		if (utterance.alphabet != Alphabet.Words && utterance.alphabet != Alphabet.Characters) {
			final isVisemes = (cast utterance.alphabet : Int) >= (cast Alphabet.Oculus : Int);
			source = isVisemes ? SpeechSource.Visemes : SpeechSource.Phones;
			return take(utterance, map);
		}
		final reading = new Reading();
		final understood = reading.readTimed(utterance);
		return understood == Status.Ok ? takeReading(reading, utterance.alphabet, map) : understood;
	}

	public function readText(text:String, seconds:Float, language:String, map:PhoneMap):Status {
		final reading = new Reading();
		final understood = reading.readText(text, seconds, language);
		return understood == Status.Ok ? takeReading(reading, Alphabet.Words, map) : understood;
	}

	/** Makes it end with its sound, on a mark that shows nothing. */
	function fit(seconds:Float):Void {
		isOverrun = cues.length > 0 && cues[cues.length - 1].end > seconds + ROUNDING;
		final limit = isOverrun ? Math.max(0.0, seconds - Track.ONSET) : seconds;
		while (cues.length > 0 && cues[cues.length - 1].start >= limit)
			cues.pop();
		for (i in 0...cues.length) {
			final cue = cues[i];
			cues[i] = new Cue(cue.sound, cue.start, Math.min(cue.end, limit), cue.index, cue.count);
		}
		cues.push(new Cue(Sound.NOTHING, seconds, seconds, 0, 1));
	}

	function takeReading(reading:Reading, given:Alphabet, map:PhoneMap):Status {
		final status = take(reading.utterance, map);
		source = reading.isGuess ? SpeechSource.Guess : SpeechSource.Spelling;
		alphabet = given;
		return status;
	}

	function take(utterance:Utterance, map:PhoneMap):Status {
		final symbols = PhoneMap.symbolsOf(utterance);
		if (symbols.length > PhoneMap.MOST_SYMBOLS)
			return Status.WrongLength;
		alphabet = utterance.alphabet == Alphabet.Auto ? map.detect(symbols, utterance.language) : utterance.alphabet;
		final looks:Array<Array<Sound>> = [];
		final areStressed:Array<Bool> = [];
		final vowelWeights:Array<Float> = [];
		for (symbol in symbols) {
			final sounds = map.sounds(symbol, alphabet, utterance.language);
			if (sounds.length == 0) {
				unknown.push(symbol);
				sounds.push(Sound.NEUTRAL);
			}
			areStressed.push(Vowel.isMarked(symbol, alphabet));
			vowelWeights.push(Vowel.weightOf(symbol, sounds[0], alphabet));
			looks.push(sounds);
		}
		var isStressed = false;
		for (phone in utterance.phones) {
			final kind = symbols.indexOf(phone.symbol);
			// A stress mark may stand on a consonant before its vowel.
			isStressed = isStressed || areStressed[kind];
			if (vowelWeights[kind] > 0.0) {
				final weight = isStressed ? Vowel.MARKED : vowelWeights[kind] * (phone.end - phone.start);
				vowels.push(new Vowel(0.5 * (phone.start + phone.end), weight));
				isStressed = false;
			}
			final sounds = looks[kind];
			for (index in 0...sounds.length)
				cues.push(new Cue(sounds[index], phone.start, phone.end, index, sounds.length));
		}
		return Status.Ok;
	}
}
