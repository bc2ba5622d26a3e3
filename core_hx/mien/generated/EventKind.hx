// Generated from the controllers' metadata. Do not edit.
package mien.generated;

import mien.bml.BmlSpeech;
import mien.bml.BmlWarning;

/** What a MotionEvent reports. Compare by name: the numbers shift as controllers are added. */
enum abstract EventKind(Int) to Int {
	/** No event is waiting. */
	var Nothing;

	/** A word has begun. The value is its index in the script's words. */
	var ActWord;

	/** A mark tag has been reached. `markName` gives its name from the value. */
	var ActMark;

	/** A clip has reached its last frame. */
	var ClipsEnd;

	/** A clip or a pose was stopped, or another took its place. */
	var ClipsInterruption;

	/** It has reached its point, or faced it, and both feet are down. */
	var WalkArrival;

	/** Another command, a root sample or being switched off ended it early. */
	var WalkInterruption;

	/** It has given up: no way leads to its point, a cliff is in the way, or others have long barred it. */
	var WalkObstruction;

	/** A block has been scheduled. */
	var BmlPrediction;

	/** A block has begun. */
	var BmlBlockStart;

	/** A behaviour has reached a sync point. */
	var BmlSyncPoint;

	/** A block is over, or has been replaced. */
	var BmlBlockEnd;

	/** Something cannot be done as it was asked for: see `problem`. */
	var BmlWarning;

	/** A speech has begun: start its sound. The value counts the `voice` commands from 1, and is 0 if it had none. */
	var BmlSpeech;

	/** Its `name` has changed. The value is the new name's place in `emotions`. */
	var EmotionChange;

	/** A gesture's stroke has landed. The value is its Move. */
	var GestureStroke;

	/** A gesture is over, or another has taken its place. The value is its Move. */
	var GestureEnd;

	/** A hand has got there. The value is its Hand. */
	var PointStroke;

	/** A hand is back, or has been given another place. The value is its Hand. */
	var PointEnd;

	/** A line has begun. */
	var SpeechStart;

	/** A line has finished, been stopped, or given way to another. */
	var SpeechEnd;

	/** What was just given has phones that the map lacks. They show as a slack mouth: see `unknownPhones`. */
	var SpeechUnknownPhone;

	/** What was just given is in a script or a language with no spelling rules here, so its mouth is a guess. */
	var SpeechGuess;

	/** Someone has begun to speak in the audio that it listens to. */
	var SpeechVoiceStart;

	/** They have fallen silent. */
	var SpeechVoiceEnd;

	/** A stressed syllable sounds in the audio that it listens to. */
	var SpeechStress;

	/** What was just given has phones that outlast its `audioSeconds`, and they were cut. */
	var SpeechOverrun;

	/** What was just given has phones that are not in order of their starts, and they were sorted. */
	var SpeechUnordered;
}
