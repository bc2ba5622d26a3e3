package mien.markup;

/** What XmlTokens has just read. */
@:internal
enum abstract XmlToken(Int) {
	var Text;

	/** An opening tag, or an empty one. */
	var Open;

	var Close;

	/** Something that is not XML. Reading may go on after it. */
	var Fault;

	var End;
}
