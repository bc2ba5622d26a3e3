package mien.bml;

/** The kinds of feedback, numbered as BmlController's events. */
@:internal
enum abstract BmlNews(Int) to Int {
	var Prediction;
	var BlockStart;
	var SyncPoint;
	var BlockEnd;
	var Warning;

	/** It has an event, and no XML. */
	var Speech;
}
