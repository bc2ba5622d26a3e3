package mien.control;

/** How a command ended. Unless it is Ok, the command changed nothing. */
enum abstract Status(Int) {
	/** Done. */
	var Ok;

	/** A number is not finite, or lies outside its range. */
	var OutOfRange;

	/** Time cannot run backwards. */
	var TimeReversed;

	/** A name is not known. */
	var UnknownName;

	/** A required argument is missing. */
	var MissingArgument;

	/** An argument has the wrong kind or number of values. */
	var Malformed;

	/** A list is empty, or longer than its limit. */
	var WrongLength;

	/** A phone ends before it starts. */
	var OutOfOrder;

	/** This is not a snapshot, or it has been cut short or altered. */
	var Damaged;

	/** It was saved by a newer Mien. */
	var NewerVersion;

	/** No line is open to add this to. Call `begin` first for timings, or `listen` for audio. */
	var NotOpen;

	/** The snapshot needs a clip that this character has not been given. Add it first. */
	var MissingClip;

	/** A clip has no left and right step that walk forward, or that turn the way it is meant to. */
	var NoSteps;
}
