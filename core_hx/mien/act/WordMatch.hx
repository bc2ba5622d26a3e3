package mien.act;

import mien.markup.Script;
import mien.markup.Writing;
import mien.math.Scalar;
import mien.rig.Words;
import mien.speech.Phone;

/**
 * Times a Script's words by a voice's or an aligner's rows, which may split, join, respell, add or drop words.
 *
 * It compares letters alone. Words that it finds take their letters' times, and the rest share the time between.
 */
@:internal
class WordMatch {
	/** How far it looks to get back in step, which keeps the work linear. */
	static final MOST_WORDS_SKIPPED = 8;

	static final MOST_PIECES_SKIPPED = 24;

	/** A word this short is found by chance too easily, so the next must follow it. */
	static final SHORT = 3;

	/** The rows' letters, with their times, and whether each begins a piece: a row, or a word within one. */
	final letters:Array<Int> = [];

	final starts:Array<Float> = [];
	final ends:Array<Float> = [];
	final begins:Array<Bool> = [];

	/** Each word's letters, as spoken and then as written. */
	final spellings:Array<Array<Int>> = [];

	/** The first word that has no time yet, and the first letter that no word has. */
	var waiting = 0;

	var unclaimed = 0;

	public function new() {}

	/** `rows` are not empty, and their times are finite. */
	public function time(script:Script, rows:Array<Phone>):Void {
		if (isOneEach(script, rows))
			return;
		for (word in script.words) {
			spellings.push(Writing.letters(word.spoken));
			spellings.push(Writing.letters(word.written));
		}
		for (row in rows)
			addRow(row);
		if (letters.length == 0) {
			final end = Math.max(rows[0].start, rows[rows.length - 1].end);
			WordTimes.spread(script, 0, WordTimes.guess(script, 0, script.words.length), rows[0].start, end);
			return;
		}
		var word = 0;
		var letter = 0;
		while (word < script.words.length && letter < letters.length) {
			final isFound = claimNear(script, word, letter);
			word = isFound ? waiting : word + 1;
			letter = isFound ? unclaimed : nextPiece(letter);
		}
		share(script, script.words.length, letters.length);
	}

	/** Takes the rows outright if each is its word's, or has no text. */
	static function isOneEach(script:Script, rows:Array<Phone>):Bool {
		if (rows.length != script.words.length)
			return false;
		var reached = 0.0;
		for (i in 0...rows.length) {
			final text = rows[i].symbol;
			if (text != "" && text != script.words[i].spoken && text != script.words[i].written)
				return false;
			reached = Math.max(reached, rows[i].start);
			script.words[i].start = reached;
			script.words[i].end = Math.max(reached, rows[i].end);
		}
		return true;
	}

	function addRow(row:Phone):Void {
		final first = letters.length;
		for (piece in Words.split(row.symbol)) {
			final opening = letters.length;
			for (letter in Writing.letters(piece)) {
				begins.push(letters.length == opening || letter >= 0x2E80);
				letters.push(letter);
			}
		}
		final count = letters.length - first;
		final start = first == 0 ? row.start : Math.max(row.start, starts[first - 1]);
		for (i in 0...count) {
			starts.push(Scalar.lerp(start, Math.max(start, row.end), i / count));
			ends.push(Scalar.lerp(start, Math.max(start, row.end), (i + 1) / count));
		}
	}

	/** Claims the match that skips the fewest words and pieces, if there is one. */
	function claimNear(script:Script, word:Int, letter:Int):Bool {
		final places = [letter];
		for (distance in 0...MOST_WORDS_SKIPPED + MOST_PIECES_SKIPPED) {
			for (skipped in 0...MOST_WORDS_SKIPPED + 1) {
				if (skipped > distance || distance - skipped >= places.length || word + skipped >= script.words.length)
					continue;
				final from = places[distance - skipped];
				final to = matchEnd(word + skipped, from);
				final isInStep = word + skipped == waiting && from == unclaimed;
				if (to > from && (isInStep || to - from > SHORT || isFollowed(word + skipped, to))) {
					share(script, word + skipped, from);
					script.words[waiting].start = starts[from];
					script.words[waiting].end = ends[to - 1];
					waiting++;
					unclaimed = to;
					return true;
				}
			}
			if (places.length <= MOST_PIECES_SKIPPED)
				places.push(nextPiece(places[places.length - 1]));
		}
		return false;
	}

	function isFollowed(word:Int, letter:Int):Bool {
		return 2 * word + 2 == spellings.length ? letter == letters.length : matchEnd(word + 1, letter) > letter;
	}

	/** Where a word ends if it stands at `from`, in either spelling; or else `from`. */
	function matchEnd(word:Int, from:Int):Int {
		for (form in 2 * word...2 * word + 2) {
			final spelling = spellings[form];
			var to = from;
			while (to - from < spelling.length && to < letters.length && letters[to] == spelling[to - from])
				to++;
			if (to > from && to - from == spelling.length && (to == letters.length || begins[to]))
				return to;
		}
		return from;
	}

	function nextPiece(letter:Int):Int {
		var next = letter < letters.length ? letter + 1 : letter;
		while (next < letters.length && !begins[next])
			next++;
		return next;
	}

	/** The words before `word` get the pieces before `letter`: one each if they are as many, or else a share. */
	function share(script:Script, word:Int, letter:Int):Void {
		var pieces = 0;
		for (i in unclaimed...letter)
			pieces += begins[i] ? 1 : 0;
		if (pieces == word - waiting) {
			for (i in waiting...word) {
				script.words[i].start = starts[unclaimed];
				unclaimed = nextPiece(unclaimed);
				script.words[i].end = ends[unclaimed - 1];
			}
		} else if (word > waiting) {
			final after = pieces > 0 ? ends[letter - 1] : letter < letters.length ? starts[letter] : ends[letter - 1];
			final before = pieces > 0 ? starts[unclaimed] : letter > 0 ? Math.min(ends[letter - 1], after) : after;
			WordTimes.spread(script, waiting, WordTimes.guess(script, waiting, word), before, Math.max(before, after));
		}
		waiting = word;
	}
}
