package mien.bml;

import mien.control.Status;
import mien.speech.Alphabet;
import mien.speech.Phone;
import mien.speech.Utterance;

/** A host's timed line for one `speech` element. */
@:internal
class BmlVoice {
	/** Which of the request's speeches it is for, from 0; and which `voice` command gave it, from 1. */
	public var index = 0;

	public var number = 0;
	public final line = new Utterance();
	public final words = new Utterance();

	public function new() {}

	/** With no phones, the mouth follows the words. */
	public function take(phones:Array<Phone>, rows:Array<Phone>, alphabet:Alphabet, language:String,
			seconds:Float):Status {
		for (phone in phones)
			line.phones.push(phone);
		for (row in rows) {
			words.phones.push(row);
			if (phones.length == 0)
				line.phones.push(row);
		}
		line.alphabet = phones.length == 0 ? Alphabet.Words : alphabet;
		line.language = language;
		line.audioSeconds = seconds;
		final status = line.validate();
		return status == Status.Ok ? words.validate() : status;
	}
}
