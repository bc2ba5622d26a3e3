package mien.markup;

/** What follows a word. The last three end its sentence. */
enum abstract Ending(Int) {
	var None;

	/** Also a colon, a semicolon or a dash. */
	var Comma;

	var Stop;
	var Question;
	var Exclamation;
}
