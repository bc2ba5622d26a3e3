package mien.bml;

import mien.markup.XmlToken;
import mien.markup.XmlTokens;
import mien.math.Native;
import mien.speech.Letters;

/** Well-formed XML that holds BML blocks, as a list of its elements in the order in which they open. */
@:internal
class BmlDocument {
	static final MOST_CHARACTERS = 250000;
	static final DEEPEST = 32;
	static final LONGEST_VALUE = 200;

	public final elements:Array<BmlElement> = [];

	/** Where its `bml` elements are. They may follow each other, or lie in a planner's own wrapper. */
	public final blocks:Array<Int> = [];

	/** Why it cannot be used, or "". */
	public var problem(default, null) = "";

	/** The elements that have opened and not yet closed. */
	final unclosed:Array<Int> = [];

	public function new() {}

	public function read(text:String):Void {
		if (Native.length(text) > MOST_CHARACTERS) {
			problem = "line 1, column 1: it is longer than the limit of 250000 characters";
			return;
		}
		final tokens = new XmlTokens(text);
		var token = tokens.next();
		while (token != XmlToken.End && problem == "") {
			take(token, tokens);
			token = tokens.next();
		}
		if (problem == "" && unclosed.length > 0) {
			final last = elements[unclosed[unclosed.length - 1]];
			problem = last.located("<" + last.name + "> is never closed");
		}
		var index = 0;
		while (problem == "" && index < elements.length) {
			if (elements[index].name == "bml")
				blocks.push(index);
			index = elements[index].name == "bml" ? elements[index].after : index + 1;
		}
		if (problem == "" && blocks.length == 0)
			problem = "line 1, column 1: there is no <bml> element";
	}

	/** What lies directly in an element, but for white space. */
	public function children(parent:Int):Array<Int> {
		final found:Array<Int> = [];
		var index = parent + 1;
		while (index < elements[parent].after) {
			if (elements[index].name != "" || Letters.folded(elements[index].text, "") != "")
				found.push(index);
			index = elements[index].after;
		}
		return found;
	}

	function take(token:XmlToken, tokens:XmlTokens):Void {
		final element = new BmlElement();
		element.name = tokens.name;
		element.prefix = tokens.prefix;
		element.text = token == XmlToken.Text ? tokens.text : "";
		element.line = tokens.line;
		element.column = tokens.column;
		element.after = elements.length + 1;
		for (attribute in tokens.attributes) {
			element.attributes.push(attribute);
			if (Native.length(attribute.value) > LONGEST_VALUE)
				problem = element.located("the value of " + attribute.key + " is longer than 200 characters");
		}
		if (token == XmlToken.Fault) {
			problem = element.located(tokens.problem);
		} else if (token == XmlToken.Close) {
			close(element);
		} else if (token == XmlToken.Open && unclosed.length == DEEPEST) {
			problem = element.located("elements may nest 32 deep at most");
		} else {
			if (token == XmlToken.Open && !tokens.isEmpty)
				unclosed.push(elements.length);
			elements.push(element);
		}
	}

	function close(tag:BmlElement):Void {
		if (unclosed.length == 0) {
			problem = tag.located("</" + tag.name + "> closes nothing");
			return;
		}
		final index = unclosed[unclosed.length - 1];
		unclosed.pop();
		elements[index].after = elements.length;
		if (elements[index].name != tag.name || elements[index].prefix != tag.prefix)
			problem = tag.located("expected </" + elements[index].name + ">, not </" + tag.name + ">");
	}
}
