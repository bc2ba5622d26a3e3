// Generated from the controllers' metadata. Do not edit.
package mien.generated;

import mien.act.ActController;
import mien.behaviour.BehaviourController;
import mien.behaviour.ConfidenceController;
import mien.bml.BmlController;
import mien.body.HostController;
import mien.body.IdleController;
import mien.body.WalkController;
import mien.clips.Clip;
import mien.clips.ClipTrack;
import mien.clips.ClipsController;
import mien.control.LodController;
import mien.control.Status;
import mien.emotion.EmotionController;
import mien.face.BlinkController;
import mien.face.FaceController;
import mien.gaze.GazeController;
import mien.generated.Names;
import mien.gesture.GestureController;
import mien.gesture.Hand;
import mien.gesture.HandShape;
import mien.gesture.PointController;
import mien.math.Quat;
import mien.math.Vec3;
import mien.pose.Bone;
import mien.pose.Channel;
import mien.pose.Side;
import mien.script.Record;
import mien.script.RecordText;
import mien.script.Tape;
import mien.speech.Alphabet;
import mien.speech.Phone;
import mien.speech.SpeechController;
import mien.speech.Utterance;
import mien.speech.Viseme;
import mien.stride.StrideController;

/**
 * Where each command turns aside while its character records. The command is given again with the tape off, so that
 * those which it gives in turn are not noted, and it is noted only if it is accepted.
 */
@:access(mien.control.Controller)
@:access(mien.generated.Character)
@:access(mien.body.WalkController)
@:internal
@:part("recorder")
class Recorder {
	public static function start(it:Character):Void {
		final state = new Record();
		it.archive(state);
		it.tapes.resize(0);
		it.tapes.push(new Tape());
		it.windTapes(false);

		// What the controllers had noted for an earlier recording is now part of the snapshot.
		final tape = new Tape();
		tape.begin(it.time, RecordText.seal(state), state.clips);
		it.tapes[0] = tape;
		it.windTapes(true);
	}

	public static function stop(it:Character):String {
		if (it.isRecording) {
			it.windTapes(false);
			it.tapes[0].keep(it.time);
		}
		final scenario = it.tapes[0].finish();
		it.tapes.resize(0);
		return scenario;
	}

	public static function advanceTo(it:Character, seconds:Float):Status {
		it.windTapes(false);
		final hasRoom = it.tapes[0].keep(it.time);
		final status = it.advanceTo(seconds);
		it.windTapes(hasRoom);
		return status;
	}

	public static function windAct(it:ActController, whole:Tape, isOn:Bool):Void {
		if (it.tapes.length == 0)
			it.tapes.push(new Tape());
		actSettings(it, isOn);
		whole.take(it.tapes[0]);
	}

	/** Notes the settings that have changed while the tape was on, and then turns it on or off. */
	static function actSettings(it:ActController, isOn:Bool):Void {
		final wasOn = it.isTaped;
		it.isTaped = isOn;
		final tape = it.tapes[0];
		if (tape.isNew(0, it.lenient ? 1.0 : 0.0) && wasOn)
			tape.setBool(it.time, "act.set", "lenient", it.lenient);
		if (tape.isNew(1, it.enabled ? 1.0 : 0.0) && wasOn)
			tape.setBool(it.time, "act.set", "enabled", it.enabled);
		if (tape.isNew(2, it.weight) && wasOn)
			tape.setFloat(it.time, "act.set", "weight", it.weight);
		if (tape.isNew(3, it.mask + 0.0) && wasOn)
			tape.setInt(it.time, "act.set", "mask", it.mask);
	}

	public static function actPrepare(it:Character, text:String):Status {
		it.windTapes(false);
		final status = it.prepare(text);
		it.windTapes(true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "act.prepare");
			tape.addText("text", text);
			tape.close();
		}
		return status;
	}

	public static function actPerform(it:Character, text:String, words:Array<Phone>):Status {
		it.windTapes(false);
		final status = it.perform(text, words);
		it.windTapes(true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "act.perform");
			tape.addText("text", text);
			tape.addPhones("words", words);
			tape.close();
		}
		return status;
	}

	public static function actSay(it:Character, text:String, seconds:Float, language:String):Status {
		it.windTapes(false);
		final status = it.say(text, seconds, language);
		it.windTapes(true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "act.say");
			tape.addText("text", text);
			tape.addFloat("seconds", seconds);
			tape.addText("language", language);
			tape.close();
		}
		return status;
	}

	public static function actPlace(it:ActController, name:String, point:Vec3):Status {
		actSettings(it, false);
		final status = it.place(name, point);
		actSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "act.place");
			tape.addText("name", name);
			tape.addPoint("point", point);
			tape.close();
		}
		return status;
	}

	public static function actPronounce(it:ActController, written:String, spoken:String, context:String, since:String):Status {
		actSettings(it, false);
		final status = it.pronounce(written, spoken, context, since);
		actSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "act.pronounce");
			tape.addText("written", written);
			tape.addText("spoken", spoken);
			tape.addText("context", context);
			tape.addText("since", since);
			tape.close();
		}
		return status;
	}

	public static function actLoadLexicon(it:ActController, text:String):Status {
		actSettings(it, false);
		final status = it.loadLexicon(text);
		actSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "act.load_lexicon");
			tape.addText("text", text);
			tape.close();
		}
		return status;
	}

	public static function actResetLexicon(it:ActController):Status {
		actSettings(it, false);
		final status = it.resetLexicon();
		actSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "act.reset_lexicon");
			tape.close();
		}
		return status;
	}

	public static function actUseContext(it:ActController, name:String, date:String):Status {
		actSettings(it, false);
		final status = it.useContext(name, date);
		actSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "act.use_context");
			tape.addText("name", name);
			tape.addText("date", date);
			tape.close();
		}
		return status;
	}

	public static function windHost(it:HostController, whole:Tape, isOn:Bool):Void {
		if (it.tapes.length == 0)
			it.tapes.push(new Tape());
		hostSettings(it, isOn);
		whole.take(it.tapes[0]);
	}

	/** Notes the settings that have changed while the tape was on, and then turns it on or off. */
	static function hostSettings(it:HostController, isOn:Bool):Void {
		final wasOn = it.isTaped;
		it.isTaped = isOn;
		final tape = it.tapes[0];
		if (tape.isNew(0, it.enabled ? 1.0 : 0.0) && wasOn)
			tape.setBool(it.time, "host.set", "enabled", it.enabled);
		if (tape.isNew(1, it.weight) && wasOn)
			tape.setFloat(it.time, "host.set", "weight", it.weight);
		if (tape.isNew(2, it.mask + 0.0) && wasOn)
			tape.setInt(it.time, "host.set", "mask", it.mask);
	}

	public static function hostSetRoot(it:HostController, position:Vec3, rotation:Quat):Status {
		hostSettings(it, false);
		final status = it.setRoot(position, rotation);
		hostSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "host.set_root");
			tape.addPoint("position", position);
			tape.addRotation("rotation", rotation);
			tape.close();
		}
		return status;
	}

	public static function hostSetBone(it:HostController, bone:Bone, rotation:Quat):Status {
		hostSettings(it, false);
		final status = it.setBone(bone, rotation);
		hostSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "host.set_bone");
			tape.addText("bone", Names.BONE[cast bone]);
			tape.addRotation("rotation", rotation);
			tape.close();
		}
		return status;
	}

	public static function hostSetHips(it:HostController, position:Vec3):Status {
		hostSettings(it, false);
		final status = it.setHips(position);
		hostSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "host.set_hips");
			tape.addPoint("position", position);
			tape.close();
		}
		return status;
	}

	public static function hostSetChannel(it:HostController, channel:Channel, value:Float):Status {
		hostSettings(it, false);
		final status = it.setChannel(channel, value);
		hostSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "host.set_channel");
			tape.addText("channel", Names.CHANNEL[cast channel]);
			tape.addFloat("value", value);
			tape.close();
		}
		return status;
	}

	public static function hostRelease(it:HostController):Status {
		hostSettings(it, false);
		final status = it.release();
		hostSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "host.release");
			tape.close();
		}
		return status;
	}

	public static function windLod(it:LodController, whole:Tape, isOn:Bool):Void {
		if (it.tapes.length == 0)
			it.tapes.push(new Tape());
		lodSettings(it, isOn);
		whole.take(it.tapes[0]);
	}

	/** Notes the settings that have changed while the tape was on, and then turns it on or off. */
	static function lodSettings(it:LodController, isOn:Bool):Void {
		final wasOn = it.isTaped;
		it.isTaped = isOn;
		final tape = it.tapes[0];
		if (tape.isNew(0, it.level + 0.0) && wasOn)
			tape.setInt(it.time, "lod.set", "level", it.level);
		if (tape.isNew(1, it.enabled ? 1.0 : 0.0) && wasOn)
			tape.setBool(it.time, "lod.set", "enabled", it.enabled);
		if (tape.isNew(2, it.weight) && wasOn)
			tape.setFloat(it.time, "lod.set", "weight", it.weight);
		if (tape.isNew(3, it.mask + 0.0) && wasOn)
			tape.setInt(it.time, "lod.set", "mask", it.mask);
	}

	public static function windBehaviour(it:BehaviourController, whole:Tape, isOn:Bool):Void {
		if (it.tapes.length == 0)
			it.tapes.push(new Tape());
		behaviourSettings(it, isOn);
		whole.take(it.tapes[0]);
	}

	/** Notes the settings that have changed while the tape was on, and then turns it on or off. */
	static function behaviourSettings(it:BehaviourController, isOn:Bool):Void {
		final wasOn = it.isTaped;
		it.isTaped = isOn;
		final tape = it.tapes[0];
		if (tape.isNew(0, it.amount) && wasOn)
			tape.setFloat(it.time, "behaviour.set", "amount", it.amount);
		if (tape.isNew(1, it.nods) && wasOn)
			tape.setFloat(it.time, "behaviour.set", "nods", it.nods);
		if (tape.isNew(2, it.brows) && wasOn)
			tape.setFloat(it.time, "behaviour.set", "brows", it.brows);
		if (tape.isNew(3, it.beats) && wasOn)
			tape.setFloat(it.time, "behaviour.set", "beats", it.beats);
		if (tape.isNew(4, it.breaths) && wasOn)
			tape.setFloat(it.time, "behaviour.set", "breaths", it.breaths);
		if (tape.isNew(5, it.lookingAway) && wasOn)
			tape.setFloat(it.time, "behaviour.set", "looking_away", it.lookingAway);
		if (tape.isNew(6, it.listenerNods) && wasOn)
			tape.setFloat(it.time, "behaviour.set", "listener_nods", it.listenerNods);
		if (tape.isNew(7, it.glances) && wasOn)
			tape.setFloat(it.time, "behaviour.set", "glances", it.glances);
		if (tape.isNew(8, it.accentGap) && wasOn)
			tape.setFloat(it.time, "behaviour.set", "accent_gap", it.accentGap);
		if (tape.isNew(9, it.speakingGaze) && wasOn)
			tape.setFloat(it.time, "behaviour.set", "speaking_gaze", it.speakingGaze);
		if (tape.isNew(10, it.listeningGaze) && wasOn)
			tape.setFloat(it.time, "behaviour.set", "listening_gaze", it.listeningGaze);
		if (tape.isNew(11, it.thinkingGaze) && wasOn)
			tape.setFloat(it.time, "behaviour.set", "thinking_gaze", it.thinkingGaze);
		if (tape.isNew(12, it.followSound ? 1.0 : 0.0) && wasOn)
			tape.setBool(it.time, "behaviour.set", "follow_sound", it.followSound);
		if (tape.isNew(13, it.enabled ? 1.0 : 0.0) && wasOn)
			tape.setBool(it.time, "behaviour.set", "enabled", it.enabled);
		if (tape.isNew(14, it.weight) && wasOn)
			tape.setFloat(it.time, "behaviour.set", "weight", it.weight);
		if (tape.isNew(15, it.mask + 0.0) && wasOn)
			tape.setInt(it.time, "behaviour.set", "mask", it.mask);
	}

	public static function behaviourAddress(it:BehaviourController, point:Vec3):Status {
		behaviourSettings(it, false);
		final status = it.address(point);
		behaviourSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "behaviour.address");
			tape.addPoint("point", point);
			tape.close();
		}
		return status;
	}

	public static function behaviourListen(it:BehaviourController):Status {
		behaviourSettings(it, false);
		final status = it.listen();
		behaviourSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "behaviour.listen");
			tape.close();
		}
		return status;
	}

	public static function behaviourThink(it:BehaviourController):Status {
		behaviourSettings(it, false);
		final status = it.think();
		behaviourSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "behaviour.think");
			tape.close();
		}
		return status;
	}

	public static function behaviourPartnerPause(it:BehaviourController):Status {
		behaviourSettings(it, false);
		final status = it.partnerPause();
		behaviourSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "behaviour.partner_pause");
			tape.close();
		}
		return status;
	}

	public static function behaviourDismiss(it:BehaviourController):Status {
		behaviourSettings(it, false);
		final status = it.dismiss();
		behaviourSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "behaviour.dismiss");
			tape.close();
		}
		return status;
	}

	public static function behaviourNotice(it:BehaviourController, name:String, point:Vec3, weight:Float):Status {
		behaviourSettings(it, false);
		final status = it.notice(name, point, weight);
		behaviourSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "behaviour.notice");
			tape.addText("name", name);
			tape.addPoint("point", point);
			tape.addFloat("weight", weight);
			tape.close();
		}
		return status;
	}

	public static function behaviourAccompany(it:Character, phones:Array<Phone>):Status {
		it.windTapes(false);
		final status = it.accompany(phones);
		it.windTapes(true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "behaviour.accompany");
			tape.addPhones("phones", phones);
			tape.close();
		}
		return status;
	}

	public static function windConfidence(it:ConfidenceController, whole:Tape, isOn:Bool):Void {
		if (it.tapes.length == 0)
			it.tapes.push(new Tape());
		confidenceSettings(it, isOn);
		whole.take(it.tapes[0]);
	}

	/** Notes the settings that have changed while the tape was on, and then turns it on or off. */
	static function confidenceSettings(it:ConfidenceController, isOn:Bool):Void {
		final wasOn = it.isTaped;
		it.isTaped = isOn;
		final tape = it.tapes[0];
		if (tape.isNew(0, it.level) && wasOn)
			tape.setFloat(it.time, "confidence.set", "level", it.level);
		if (tape.isNew(1, it.importance) && wasOn)
			tape.setFloat(it.time, "confidence.set", "importance", it.importance);
		if (tape.isNew(2, it.urgency) && wasOn)
			tape.setFloat(it.time, "confidence.set", "urgency", it.urgency);
		if (tape.isNew(3, it.atStart) && wasOn)
			tape.setFloat(it.time, "confidence.set", "at_start", it.atStart);
		if (tape.isNew(4, it.beforePrepositions) && wasOn)
			tape.setFloat(it.time, "confidence.set", "before_prepositions", it.beforePrepositions);
		if (tape.isNew(5, it.beforeVerbs) && wasOn)
			tape.setFloat(it.time, "confidence.set", "before_verbs", it.beforeVerbs);
		if (tape.isNew(6, it.beforeNouns) && wasOn)
			tape.setFloat(it.time, "confidence.set", "before_nouns", it.beforeNouns);
		if (tape.isNew(7, it.beforeNewWords) && wasOn)
			tape.setFloat(it.time, "confidence.set", "before_new_words", it.beforeNewWords);
		if (tape.isNew(8, it.fillerShare) && wasOn)
			tape.setFloat(it.time, "confidence.set", "filler_share", it.fillerShare);
		if (tape.isNew(9, it.hesitation) && wasOn)
			tape.setFloat(it.time, "confidence.set", "hesitation", it.hesitation);
		if (tape.isNew(10, it.slowing) && wasOn)
			tape.setFloat(it.time, "confidence.set", "slowing", it.slowing);
		if (tape.isNew(11, it.stumbleSlowing) && wasOn)
			tape.setFloat(it.time, "confidence.set", "stumble_slowing", it.stumbleSlowing);
		if (tape.isNew(12, it.headDrop) && wasOn)
			tape.setFloat(it.time, "confidence.set", "head_drop", it.headDrop);
		if (tape.isNew(13, it.headTilt) && wasOn)
			tape.setFloat(it.time, "confidence.set", "head_tilt", it.headTilt);
		if (tape.isNew(14, it.nodShrink) && wasOn)
			tape.setFloat(it.time, "confidence.set", "nod_shrink", it.nodShrink);
		if (tape.isNew(15, it.blinkRate) && wasOn)
			tape.setFloat(it.time, "confidence.set", "blink_rate", it.blinkRate);
		if (tape.isNew(16, it.blinkLength) && wasOn)
			tape.setFloat(it.time, "confidence.set", "blink_length", it.blinkLength);
		if (tape.isNew(17, it.frown) && wasOn)
			tape.setFloat(it.time, "confidence.set", "frown", it.frown);
		if (tape.isNew(18, it.cheekPuff) && wasOn)
			tape.setFloat(it.time, "confidence.set", "cheek_puff", it.cheekPuff);
		if (tape.isNew(19, it.anxiety) && wasOn)
			tape.setFloat(it.time, "confidence.set", "anxiety", it.anxiety);
		if (tape.isNew(20, it.gazeAvoidance) && wasOn)
			tape.setFloat(it.time, "confidence.set", "gaze_avoidance", it.gazeAvoidance);
		if (tape.isNew(21, it.enabled ? 1.0 : 0.0) && wasOn)
			tape.setBool(it.time, "confidence.set", "enabled", it.enabled);
		if (tape.isNew(22, it.weight) && wasOn)
			tape.setFloat(it.time, "confidence.set", "weight", it.weight);
		if (tape.isNew(23, it.mask + 0.0) && wasOn)
			tape.setInt(it.time, "confidence.set", "mask", it.mask);
	}

	public static function windIdle(it:IdleController, whole:Tape, isOn:Bool):Void {
		if (it.tapes.length == 0)
			it.tapes.push(new Tape());
		idleSettings(it, isOn);
		whole.take(it.tapes[0]);
	}

	/** Notes the settings that have changed while the tape was on, and then turns it on or off. */
	static function idleSettings(it:IdleController, isOn:Bool):Void {
		final wasOn = it.isTaped;
		it.isTaped = isOn;
		final tape = it.tapes[0];
		if (tape.isNew(0, it.amount) && wasOn)
			tape.setFloat(it.time, "idle.set", "amount", it.amount);
		if (tape.isNew(1, it.breathsPerMinute) && wasOn)
			tape.setFloat(it.time, "idle.set", "breaths_per_minute", it.breathsPerMinute);
		if (tape.isNew(2, it.enabled ? 1.0 : 0.0) && wasOn)
			tape.setBool(it.time, "idle.set", "enabled", it.enabled);
		if (tape.isNew(3, it.weight) && wasOn)
			tape.setFloat(it.time, "idle.set", "weight", it.weight);
		if (tape.isNew(4, it.mask + 0.0) && wasOn)
			tape.setInt(it.time, "idle.set", "mask", it.mask);
	}

	public static function windClips(it:ClipsController, whole:Tape, isOn:Bool):Void {
		if (it.tapes.length == 0)
			it.tapes.push(new Tape());
		clipsSettings(it, isOn);
		whole.take(it.tapes[0]);
	}

	/** Notes the settings that have changed while the tape was on, and then turns it on or off. */
	static function clipsSettings(it:ClipsController, isOn:Bool):Void {
		final wasOn = it.isTaped;
		it.isTaped = isOn;
		final tape = it.tapes[0];
		if (tape.isNew(0, it.enabled ? 1.0 : 0.0) && wasOn)
			tape.setBool(it.time, "clips.set", "enabled", it.enabled);
		if (tape.isNew(1, it.weight) && wasOn)
			tape.setFloat(it.time, "clips.set", "weight", it.weight);
		if (tape.isNew(2, it.mask + 0.0) && wasOn)
			tape.setInt(it.time, "clips.set", "mask", it.mask);
	}

	public static function clipsAdd(it:ClipsController, name:String, clip:Clip):Status {
		clipsSettings(it, false);
		final status = it.add(name, clip);
		clipsSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "clips.add");
			tape.addText("name", name);
			tape.addClip("clip", clip);
			tape.close();
		}
		return status;
	}

	public static function clipsPlay(it:ClipsController, name:String, track:ClipTrack, loop:Bool, speed:Float, weight:Float, fade:Float, additive:Bool):Status {
		clipsSettings(it, false);
		final status = it.play(name, track, loop, speed, weight, fade, additive);
		clipsSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "clips.play");
			tape.addText("name", name);
			tape.addText("track", Names.CLIP_TRACK[cast track]);
			tape.addBool("loop", loop);
			tape.addFloat("speed", speed);
			tape.addFloat("weight", weight);
			tape.addFloat("fade", fade);
			tape.addBool("additive", additive);
			tape.close();
		}
		return status;
	}

	public static function clipsAdjust(it:ClipsController, track:ClipTrack, speed:Float, weight:Float, fade:Float):Status {
		clipsSettings(it, false);
		final status = it.adjust(track, speed, weight, fade);
		clipsSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "clips.adjust");
			tape.addText("track", Names.CLIP_TRACK[cast track]);
			tape.addFloat("speed", speed);
			tape.addFloat("weight", weight);
			tape.addFloat("fade", fade);
			tape.close();
		}
		return status;
	}

	public static function clipsStop(it:ClipsController, fade:Float):Status {
		clipsSettings(it, false);
		final status = it.stop(fade);
		clipsSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "clips.stop");
			tape.addFloat("fade", fade);
			tape.close();
		}
		return status;
	}

	public static function clipsStopTrack(it:ClipsController, track:ClipTrack, fade:Float):Status {
		clipsSettings(it, false);
		final status = it.stopTrack(track, fade);
		clipsSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "clips.stop_track");
			tape.addText("track", Names.CLIP_TRACK[cast track]);
			tape.addFloat("fade", fade);
			tape.close();
		}
		return status;
	}

	public static function windStride(it:StrideController, whole:Tape, isOn:Bool):Void {
		if (it.tapes.length == 0)
			it.tapes.push(new Tape());
		strideSettings(it, isOn);
		whole.take(it.tapes[0]);
	}

	/** Notes the settings that have changed while the tape was on, and then turns it on or off. */
	static function strideSettings(it:StrideController, isOn:Bool):Void {
		final wasOn = it.isTaped;
		it.isTaped = isOn;
		final tape = it.tapes[0];
		if (tape.isNew(0, it.enabled ? 1.0 : 0.0) && wasOn)
			tape.setBool(it.time, "stride.set", "enabled", it.enabled);
		if (tape.isNew(1, it.weight) && wasOn)
			tape.setFloat(it.time, "stride.set", "weight", it.weight);
		if (tape.isNew(2, it.mask + 0.0) && wasOn)
			tape.setInt(it.time, "stride.set", "mask", it.mask);
	}

	public static function strideWalkWith(it:Character, walk:String, left:String, right:String):Status {
		it.windTapes(false);
		final status = it.walkWith(walk, left, right);
		it.windTapes(true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "stride.walk_with");
			tape.addText("walk", walk);
			tape.addText("left", left);
			tape.addText("right", right);
			tape.close();
		}
		return status;
	}

	public static function windWalk(it:WalkController, whole:Tape, isOn:Bool):Void {
		if (it.tapes.length == 0)
			it.tapes.push(new Tape());
		walkSettings(it, isOn);
		whole.take(it.tapes[0]);
	}

	/** Notes the settings that have changed while the tape was on, and then turns it on or off. */
	static function walkSettings(it:WalkController, isOn:Bool):Void {
		final wasOn = it.isTaped;
		it.isTaped = isOn;
		final tape = it.tapes[0];
		if (tape.isNew(0, it.speed) && wasOn)
			tape.setFloat(it.time, "walk.set", "speed", it.speed);
		if (tape.isNew(1, it.enabled ? 1.0 : 0.0) && wasOn)
			tape.setBool(it.time, "walk.set", "enabled", it.enabled);
		if (tape.isNew(2, it.weight) && wasOn)
			tape.setFloat(it.time, "walk.set", "weight", it.weight);
		if (tape.isNew(3, it.mask + 0.0) && wasOn)
			tape.setInt(it.time, "walk.set", "mask", it.mask);
	}

	public static function walkTo(it:WalkController, point:Vec3):Status {
		walkSettings(it, false);
		final status = it.to(point);
		walkSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "walk.to");
			tape.addPoint("point", point);
			tape.close();
		}
		return status;
	}

	public static function walkFollow(it:WalkController, points:Array<Vec3>):Status {
		walkSettings(it, false);
		final status = it.follow(points);
		walkSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "walk.follow");
			tape.addPoints("points", points);
			tape.close();
		}
		return status;
	}

	public static function walkFace(it:WalkController, point:Vec3):Status {
		walkSettings(it, false);
		final status = it.face(point);
		walkSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "walk.face");
			tape.addPoint("point", point);
			tape.close();
		}
		return status;
	}

	public static function walkTurn(it:WalkController, angle:Float):Status {
		walkSettings(it, false);
		final status = it.turn(angle);
		walkSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "walk.turn");
			tape.addFloat("angle", angle);
			tape.close();
		}
		return status;
	}

	public static function walkPursue(it:WalkController, point:Vec3, distance:Float):Status {
		walkSettings(it, false);
		final status = it.pursue(point, distance);
		walkSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "walk.pursue");
			tape.addPoint("point", point);
			tape.addFloat("distance", distance);
			tape.close();
		}
		return status;
	}

	public static function walkStop(it:WalkController):Status {
		walkSettings(it, false);
		final status = it.stop();
		walkSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "walk.stop");
			tape.close();
		}
		return status;
	}

	public static function walkPlace(it:WalkController, point:Vec3, heading:Float):Status {
		walkSettings(it, false);
		final status = it.place(point, heading);
		walkSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "walk.place");
			tape.addPoint("point", point);
			tape.addFloat("heading", heading);
			tape.close();
		}
		return status;
	}

	public static function walkAddRamp(it:WalkController, start:Vec3, end:Vec3, width:Float):Status {
		walkSettings(it, false);
		final status = it.addRamp(start, end, width);
		walkSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "walk.add_ramp");
			tape.addPoint("start", start);
			tape.addPoint("end", end);
			tape.addFloat("width", width);
			tape.close();
		}
		return status;
	}

	public static function walkAddStairs(it:WalkController, start:Vec3, end:Vec3, width:Float, steps:Int):Status {
		walkSettings(it, false);
		final status = it.addStairs(start, end, width, steps);
		walkSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "walk.add_stairs");
			tape.addPoint("start", start);
			tape.addPoint("end", end);
			tape.addFloat("width", width);
			tape.addInt("steps", steps);
			tape.close();
		}
		return status;
	}

	public static function walkSetHeights(it:WalkController, points:Array<Vec3>, columns:Int):Status {
		walkSettings(it, false);
		final status = it.setHeights(points, columns);
		walkSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "walk.set_heights");
			tape.addPoints("points", points);
			tape.addInt("columns", columns);
			tape.close();
		}
		return status;
	}

	public static function walkClearGround(it:WalkController):Status {
		walkSettings(it, false);
		final status = it.clearGround();
		walkSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "walk.clear_ground");
			tape.close();
		}
		return status;
	}

	public static function walkHit(it:WalkController, point:Vec3):Status {
		walkSettings(it, false);
		final status = it.hit(point);
		walkSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "walk.hit");
			tape.addPoint("point", point);
			tape.close();
		}
		return status;
	}

	public static function walkMiss(it:WalkController):Status {
		walkSettings(it, false);
		final status = it.miss();
		walkSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "walk.miss");
			tape.close();
		}
		return status;
	}

	public static function walkAddObstacle(it:WalkController, point:Vec3, radius:Float):Status {
		walkSettings(it, false);
		final status = it.addObstacle(point, radius);
		walkSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "walk.add_obstacle");
			tape.addPoint("point", point);
			tape.addFloat("radius", radius);
			tape.close();
		}
		return status;
	}

	public static function walkAddWall(it:WalkController, start:Vec3, end:Vec3, thickness:Float):Status {
		walkSettings(it, false);
		final status = it.addWall(start, end, thickness);
		walkSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "walk.add_wall");
			tape.addPoint("start", start);
			tape.addPoint("end", end);
			tape.addFloat("thickness", thickness);
			tape.close();
		}
		return status;
	}

	public static function walkClearObstacles(it:WalkController):Status {
		walkSettings(it, false);
		final status = it.clearObstacles();
		walkSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "walk.clear_obstacles");
			tape.close();
		}
		return status;
	}

	public static function walkAvoid(it:WalkController, id:Int, point:Vec3, radius:Float):Status {
		walkSettings(it, false);
		final status = it.avoid(id, point, radius);
		walkSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "walk.avoid");
			tape.addInt("id", id);
			tape.addPoint("point", point);
			tape.addFloat("radius", radius);
			tape.close();
		}
		return status;
	}

	public static function walkCarry(it:WalkController, position:Vec3, rotation:Quat):Status {
		walkSettings(it, false);
		final status = it.carry(position, rotation);
		walkSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "walk.carry");
			tape.addPoint("position", position);
			tape.addRotation("rotation", rotation);
			tape.close();
		}
		return status;
	}

	public static function walkSpareErrandAfter(it:WalkController, count:Int):Status {
		walkSettings(it, false);
		final status = it.spareErrandAfter(count);
		walkSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "walk.spare_errand_after");
			tape.addInt("count", count);
			tape.close();
		}
		return status;
	}

	public static function windBml(it:BmlController, whole:Tape, isOn:Bool):Void {
		if (it.tapes.length == 0)
			it.tapes.push(new Tape());
		bmlSettings(it, isOn);
		whole.take(it.tapes[0]);
	}

	/** Notes the settings that have changed while the tape was on, and then turns it on or off. */
	static function bmlSettings(it:BmlController, isOn:Bool):Void {
		final wasOn = it.isTaped;
		it.isTaped = isOn;
		final tape = it.tapes[0];
		if (tape.isNew(0, it.enabled ? 1.0 : 0.0) && wasOn)
			tape.setBool(it.time, "bml.set", "enabled", it.enabled);
		if (tape.isNew(1, it.weight) && wasOn)
			tape.setFloat(it.time, "bml.set", "weight", it.weight);
		if (tape.isNew(2, it.mask + 0.0) && wasOn)
			tape.setInt(it.time, "bml.set", "mask", it.mask);
	}

	public static function bmlRealize(it:Character, text:String):Status {
		it.windTapes(false);
		final status = it.realize(text);
		it.windTapes(true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "bml.realize");
			tape.addText("text", text);
			tape.close();
		}
		return status;
	}

	public static function bmlRead(it:BmlController, text:String):Status {
		bmlSettings(it, false);
		final status = it.read(text);
		bmlSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "bml.read");
			tape.addText("text", text);
			tape.close();
		}
		return status;
	}

	public static function bmlVoice(it:BmlController, index:Int, phones:Array<Phone>, words:Array<Phone>, alphabet:Alphabet, language:String, seconds:Float):Status {
		bmlSettings(it, false);
		final status = it.voice(index, phones, words, alphabet, language, seconds);
		bmlSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "bml.voice");
			tape.addInt("index", index);
			tape.addPhones("phones", phones);
			tape.addPhones("words", words);
			tape.addText("alphabet", Names.ALPHABET[cast alphabet]);
			tape.addText("language", language);
			tape.addFloat("seconds", seconds);
			tape.close();
		}
		return status;
	}

	public static function bmlCollect(it:BmlController):Status {
		bmlSettings(it, false);
		final status = it.collect();
		bmlSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "bml.collect");
			tape.close();
		}
		return status;
	}

	public static function windEmotion(it:EmotionController, whole:Tape, isOn:Bool):Void {
		if (it.tapes.length == 0)
			it.tapes.push(new Tape());
		emotionSettings(it, isOn);
		whole.take(it.tapes[0]);
	}

	/** Notes the settings that have changed while the tape was on, and then turns it on or off. */
	static function emotionSettings(it:EmotionController, isOn:Bool):Void {
		final wasOn = it.isTaped;
		it.isTaped = isOn;
		final tape = it.tapes[0];
		if (tape.isNew(0, it.moodPleasure) && wasOn)
			tape.setFloat(it.time, "emotion.set", "mood_pleasure", it.moodPleasure);
		if (tape.isNew(1, it.moodArousal) && wasOn)
			tape.setFloat(it.time, "emotion.set", "mood_arousal", it.moodArousal);
		if (tape.isNew(2, it.moodDominance) && wasOn)
			tape.setFloat(it.time, "emotion.set", "mood_dominance", it.moodDominance);
		if (tape.isNew(3, it.sensitivity) && wasOn)
			tape.setFloat(it.time, "emotion.set", "sensitivity", it.sensitivity);
		if (tape.isNew(4, it.tolerance) && wasOn)
			tape.setFloat(it.time, "emotion.set", "tolerance", it.tolerance);
		if (tape.isNew(5, it.threshold) && wasOn)
			tape.setFloat(it.time, "emotion.set", "threshold", it.threshold);
		if (tape.isNew(6, it.fastTransition) && wasOn)
			tape.setFloat(it.time, "emotion.set", "fast_transition", it.fastTransition);
		if (tape.isNew(7, it.slowTransition) && wasOn)
			tape.setFloat(it.time, "emotion.set", "slow_transition", it.slowTransition);
		if (tape.isNew(8, it.sustain) && wasOn)
			tape.setFloat(it.time, "emotion.set", "sustain", it.sustain);
		if (tape.isNew(9, it.decay) && wasOn)
			tape.setFloat(it.time, "emotion.set", "decay", it.decay);
		if (tape.isNew(10, it.faceAmount) && wasOn)
			tape.setFloat(it.time, "emotion.set", "face_amount", it.faceAmount);
		if (tape.isNew(11, it.postureAmount) && wasOn)
			tape.setFloat(it.time, "emotion.set", "posture_amount", it.postureAmount);
		if (tape.isNew(12, it.mannerAmount) && wasOn)
			tape.setFloat(it.time, "emotion.set", "manner_amount", it.mannerAmount);
		if (tape.isNew(13, it.voiceAmount) && wasOn)
			tape.setFloat(it.time, "emotion.set", "voice_amount", it.voiceAmount);
		if (tape.isNew(14, it.enabled ? 1.0 : 0.0) && wasOn)
			tape.setBool(it.time, "emotion.set", "enabled", it.enabled);
		if (tape.isNew(15, it.weight) && wasOn)
			tape.setFloat(it.time, "emotion.set", "weight", it.weight);
		if (tape.isNew(16, it.mask + 0.0) && wasOn)
			tape.setInt(it.time, "emotion.set", "mask", it.mask);
	}

	public static function emotionFeel(it:EmotionController, name:String, strength:Float, seconds:Float):Status {
		emotionSettings(it, false);
		final status = it.feel(name, strength, seconds);
		emotionSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "emotion.feel");
			tape.addText("name", name);
			tape.addFloat("strength", strength);
			tape.addFloat("seconds", seconds);
			tape.close();
		}
		return status;
	}

	public static function emotionImpulse(it:EmotionController, pleasure:Float, arousal:Float, dominance:Float):Status {
		emotionSettings(it, false);
		final status = it.impulse(pleasure, arousal, dominance);
		emotionSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "emotion.impulse");
			tape.addFloat("pleasure", pleasure);
			tape.addFloat("arousal", arousal);
			tape.addFloat("dominance", dominance);
			tape.close();
		}
		return status;
	}

	public static function emotionCalm(it:EmotionController):Status {
		emotionSettings(it, false);
		final status = it.calm();
		emotionSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "emotion.calm");
			tape.close();
		}
		return status;
	}

	public static function windGesture(it:GestureController, whole:Tape, isOn:Bool):Void {
		if (it.tapes.length == 0)
			it.tapes.push(new Tape());
		gestureSettings(it, isOn);
		whole.take(it.tapes[0]);
	}

	/** Notes the settings that have changed while the tape was on, and then turns it on or off. */
	static function gestureSettings(it:GestureController, isOn:Bool):Void {
		final wasOn = it.isTaped;
		it.isTaped = isOn;
		final tape = it.tapes[0];
		if (tape.isNew(0, it.leftHanded ? 1.0 : 0.0) && wasOn)
			tape.setBool(it.time, "gesture.set", "left_handed", it.leftHanded);
		if (tape.isNew(1, it.enabled ? 1.0 : 0.0) && wasOn)
			tape.setBool(it.time, "gesture.set", "enabled", it.enabled);
		if (tape.isNew(2, it.weight) && wasOn)
			tape.setFloat(it.time, "gesture.set", "weight", it.weight);
		if (tape.isNew(3, it.mask + 0.0) && wasOn)
			tape.setInt(it.time, "gesture.set", "mask", it.mask);
	}

	public static function gestureWave(it:GestureController, hand:Hand, amount:Float, seconds:Float):Status {
		gestureSettings(it, false);
		final status = it.wave(hand, amount, seconds);
		gestureSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "gesture.wave");
			tape.addText("hand", Names.HAND[cast hand]);
			tape.addFloat("amount", amount);
			tape.addFloat("seconds", seconds);
			tape.close();
		}
		return status;
	}

	public static function gestureShrug(it:GestureController, hand:Hand, amount:Float, seconds:Float):Status {
		gestureSettings(it, false);
		final status = it.shrug(hand, amount, seconds);
		gestureSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "gesture.shrug");
			tape.addText("hand", Names.HAND[cast hand]);
			tape.addFloat("amount", amount);
			tape.addFloat("seconds", seconds);
			tape.close();
		}
		return status;
	}

	public static function gestureBeat(it:GestureController, hand:Hand, amount:Float):Status {
		gestureSettings(it, false);
		final status = it.beat(hand, amount);
		gestureSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "gesture.beat");
			tape.addText("hand", Names.HAND[cast hand]);
			tape.addFloat("amount", amount);
			tape.close();
		}
		return status;
	}

	public static function gestureNod(it:GestureController, amount:Float, seconds:Float):Status {
		gestureSettings(it, false);
		final status = it.nod(amount, seconds);
		gestureSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "gesture.nod");
			tape.addFloat("amount", amount);
			tape.addFloat("seconds", seconds);
			tape.close();
		}
		return status;
	}

	public static function gestureShake(it:GestureController, amount:Float, seconds:Float):Status {
		gestureSettings(it, false);
		final status = it.shake(amount, seconds);
		gestureSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "gesture.shake");
			tape.addFloat("amount", amount);
			tape.addFloat("seconds", seconds);
			tape.close();
		}
		return status;
	}

	public static function gestureTilt(it:GestureController, side:Hand, amount:Float, seconds:Float):Status {
		gestureSettings(it, false);
		final status = it.tilt(side, amount, seconds);
		gestureSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "gesture.tilt");
			tape.addText("side", Names.HAND[cast side]);
			tape.addFloat("amount", amount);
			tape.addFloat("seconds", seconds);
			tape.close();
		}
		return status;
	}

	public static function gestureSign(it:GestureController, shape:HandShape, hand:Hand, seconds:Float):Status {
		gestureSettings(it, false);
		final status = it.sign(shape, hand, seconds);
		gestureSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "gesture.sign");
			tape.addText("shape", Names.HAND_SHAPE[cast shape]);
			tape.addText("hand", Names.HAND[cast hand]);
			tape.addFloat("seconds", seconds);
			tape.close();
		}
		return status;
	}

	public static function gestureShape(it:GestureController, shape:HandShape, hand:Hand, seconds:Float):Status {
		gestureSettings(it, false);
		final status = it.shape(shape, hand, seconds);
		gestureSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "gesture.shape");
			tape.addText("shape", Names.HAND_SHAPE[cast shape]);
			tape.addText("hand", Names.HAND[cast hand]);
			tape.addFloat("seconds", seconds);
			tape.close();
		}
		return status;
	}

	public static function gestureStop(it:GestureController):Status {
		gestureSettings(it, false);
		final status = it.stop();
		gestureSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "gesture.stop");
			tape.close();
		}
		return status;
	}

	public static function windGaze(it:GazeController, whole:Tape, isOn:Bool):Void {
		if (it.tapes.length == 0)
			it.tapes.push(new Tape());
		gazeSettings(it, isOn);
		whole.take(it.tapes[0]);
	}

	/** Notes the settings that have changed while the tape was on, and then turns it on or off. */
	static function gazeSettings(it:GazeController, isOn:Bool):Void {
		final wasOn = it.isTaped;
		it.isTaped = isOn;
		final tape = it.tapes[0];
		if (tape.isNew(0, it.useNeck ? 1.0 : 0.0) && wasOn)
			tape.setBool(it.time, "gaze.set", "use_neck", it.useNeck);
		if (tape.isNew(1, it.useTorso ? 1.0 : 0.0) && wasOn)
			tape.setBool(it.time, "gaze.set", "use_torso", it.useTorso);
		if (tape.isNew(2, it.reactionTime) && wasOn)
			tape.setFloat(it.time, "gaze.set", "reaction_time", it.reactionTime);
		if (tape.isNew(3, it.headAlignment) && wasOn)
			tape.setFloat(it.time, "gaze.set", "head_alignment", it.headAlignment);
		if (tape.isNew(4, it.eyeRange) && wasOn)
			tape.setFloat(it.time, "gaze.set", "eye_range", it.eyeRange);
		if (tape.isNew(5, it.fullLookAngle) && wasOn)
			tape.setFloat(it.time, "gaze.set", "full_look_angle", it.fullLookAngle);
		if (tape.isNew(6, it.enabled ? 1.0 : 0.0) && wasOn)
			tape.setBool(it.time, "gaze.set", "enabled", it.enabled);
		if (tape.isNew(7, it.weight) && wasOn)
			tape.setFloat(it.time, "gaze.set", "weight", it.weight);
		if (tape.isNew(8, it.mask + 0.0) && wasOn)
			tape.setInt(it.time, "gaze.set", "mask", it.mask);
	}

	public static function gazeLookAt(it:GazeController, point:Vec3):Status {
		gazeSettings(it, false);
		final status = it.lookAt(point);
		gazeSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "gaze.look_at");
			tape.addPoint("point", point);
			tape.close();
		}
		return status;
	}

	public static function gazeTrack(it:GazeController, point:Vec3):Status {
		gazeSettings(it, false);
		final status = it.track(point);
		gazeSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "gaze.track");
			tape.addPoint("point", point);
			tape.close();
		}
		return status;
	}

	public static function gazeStop(it:GazeController):Status {
		gazeSettings(it, false);
		final status = it.stop();
		gazeSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "gaze.stop");
			tape.close();
		}
		return status;
	}

	public static function gazeGlance(it:GazeController, point:Vec3, seconds:Float):Status {
		gazeSettings(it, false);
		final status = it.glance(point, seconds);
		gazeSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "gaze.glance");
			tape.addPoint("point", point);
			tape.addFloat("seconds", seconds);
			tape.close();
		}
		return status;
	}

	public static function windPoint(it:PointController, whole:Tape, isOn:Bool):Void {
		if (it.tapes.length == 0)
			it.tapes.push(new Tape());
		pointSettings(it, isOn);
		whole.take(it.tapes[0]);
	}

	/** Notes the settings that have changed while the tape was on, and then turns it on or off. */
	static function pointSettings(it:PointController, isOn:Bool):Void {
		final wasOn = it.isTaped;
		it.isTaped = isOn;
		final tape = it.tapes[0];
		if (tape.isNew(0, it.glanceSeconds) && wasOn)
			tape.setFloat(it.time, "point.set", "glance_seconds", it.glanceSeconds);
		if (tape.isNew(1, it.enabled ? 1.0 : 0.0) && wasOn)
			tape.setBool(it.time, "point.set", "enabled", it.enabled);
		if (tape.isNew(2, it.weight) && wasOn)
			tape.setFloat(it.time, "point.set", "weight", it.weight);
		if (tape.isNew(3, it.mask + 0.0) && wasOn)
			tape.setInt(it.time, "point.set", "mask", it.mask);
	}

	public static function pointAt(it:PointController, point:Vec3, hand:Hand, seconds:Float):Status {
		pointSettings(it, false);
		final status = it.at(point, hand, seconds);
		pointSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "point.at");
			tape.addPoint("point", point);
			tape.addText("hand", Names.HAND[cast hand]);
			tape.addFloat("seconds", seconds);
			tape.close();
		}
		return status;
	}

	public static function pointReach(it:PointController, point:Vec3, hand:Hand, seconds:Float):Status {
		pointSettings(it, false);
		final status = it.reach(point, hand, seconds);
		pointSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "point.reach");
			tape.addPoint("point", point);
			tape.addText("hand", Names.HAND[cast hand]);
			tape.addFloat("seconds", seconds);
			tape.close();
		}
		return status;
	}

	public static function pointStop(it:PointController, hand:Hand):Status {
		pointSettings(it, false);
		final status = it.stop(hand);
		pointSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "point.stop");
			tape.addText("hand", Names.HAND[cast hand]);
			tape.close();
		}
		return status;
	}

	public static function windFace(it:FaceController, whole:Tape, isOn:Bool):Void {
		if (it.tapes.length == 0)
			it.tapes.push(new Tape());
		faceSettings(it, isOn);
		whole.take(it.tapes[0]);
	}

	/** Notes the settings that have changed while the tape was on, and then turns it on or off. */
	static function faceSettings(it:FaceController, isOn:Bool):Void {
		final wasOn = it.isTaped;
		it.isTaped = isOn;
		final tape = it.tapes[0];
		if (tape.isNew(0, it.enabled ? 1.0 : 0.0) && wasOn)
			tape.setBool(it.time, "face.set", "enabled", it.enabled);
		if (tape.isNew(1, it.weight) && wasOn)
			tape.setFloat(it.time, "face.set", "weight", it.weight);
		if (tape.isNew(2, it.mask + 0.0) && wasOn)
			tape.setInt(it.time, "face.set", "mask", it.mask);
	}

	public static function faceExpress(it:FaceController, name:String, strength:Float, rise:Float, sustain:Float, decay:Float):Status {
		faceSettings(it, false);
		final status = it.express(name, strength, rise, sustain, decay);
		faceSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "face.express");
			tape.addText("name", name);
			tape.addFloat("strength", strength);
			tape.addFloat("rise", rise);
			tape.addFloat("sustain", sustain);
			tape.addFloat("decay", decay);
			tape.close();
		}
		return status;
	}

	public static function faceRelax(it:FaceController, seconds:Float):Status {
		faceSettings(it, false);
		final status = it.relax(seconds);
		faceSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "face.relax");
			tape.addFloat("seconds", seconds);
			tape.close();
		}
		return status;
	}

	public static function faceDefine(it:FaceController, name:String, channel:Channel, weight:Float):Status {
		faceSettings(it, false);
		final status = it.define(name, channel, weight);
		faceSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "face.define");
			tape.addText("name", name);
			tape.addText("channel", Names.CHANNEL[cast channel]);
			tape.addFloat("weight", weight);
			tape.close();
		}
		return status;
	}

	public static function windSpeech(it:SpeechController, whole:Tape, isOn:Bool):Void {
		if (it.tapes.length == 0)
			it.tapes.push(new Tape());
		speechSettings(it, isOn);
		whole.take(it.tapes[0]);
	}

	/** Notes the settings that have changed while the tape was on, and then turns it on or off. */
	static function speechSettings(it:SpeechController, isOn:Bool):Void {
		final wasOn = it.isTaped;
		it.isTaped = isOn;
		final tape = it.tapes[0];
		if (tape.isNew(0, it.articulation) && wasOn)
			tape.setFloat(it.time, "speech.set", "articulation", it.articulation);
		if (tape.isNew(1, it.latency) && wasOn)
			tape.setFloat(it.time, "speech.set", "latency", it.latency);
		if (tape.isNew(2, it.enabled ? 1.0 : 0.0) && wasOn)
			tape.setBool(it.time, "speech.set", "enabled", it.enabled);
		if (tape.isNew(3, it.weight) && wasOn)
			tape.setFloat(it.time, "speech.set", "weight", it.weight);
		if (tape.isNew(4, it.mask + 0.0) && wasOn)
			tape.setInt(it.time, "speech.set", "mask", it.mask);
	}

	public static function speechSay(it:SpeechController, given:Utterance):Status {
		speechSettings(it, false);
		final status = it.say(given);
		speechSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "speech.say");
			tape.addPhones("phones", given.phones);
			tape.addText("alphabet", Names.ALPHABET[cast given.alphabet]);
			tape.addText("language", given.language);
			tape.addFloat("audio_seconds", given.audioSeconds);
			tape.close();
		}
		return status;
	}

	public static function speechSayText(it:SpeechController, text:String, seconds:Float, language:String):Status {
		speechSettings(it, false);
		final status = it.sayText(text, seconds, language);
		speechSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "speech.say_text");
			tape.addText("text", text);
			tape.addFloat("seconds", seconds);
			tape.addText("language", language);
			tape.close();
		}
		return status;
	}

	public static function speechQueue(it:SpeechController, given:Utterance):Status {
		speechSettings(it, false);
		final status = it.queue(given);
		speechSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "speech.queue");
			tape.addPhones("phones", given.phones);
			tape.addText("alphabet", Names.ALPHABET[cast given.alphabet]);
			tape.addText("language", given.language);
			tape.addFloat("audio_seconds", given.audioSeconds);
			tape.close();
		}
		return status;
	}

	public static function speechBegin(it:SpeechController):Status {
		speechSettings(it, false);
		final status = it.begin();
		speechSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "speech.begin");
			tape.close();
		}
		return status;
	}

	public static function speechAppend(it:SpeechController, given:Utterance):Status {
		speechSettings(it, false);
		final status = it.append(given);
		speechSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "speech.append");
			tape.addPhones("phones", given.phones);
			tape.addText("alphabet", Names.ALPHABET[cast given.alphabet]);
			tape.addText("language", given.language);
			tape.addFloat("audio_seconds", given.audioSeconds);
			tape.close();
		}
		return status;
	}

	public static function speechListen(it:SpeechController, sampleRate:Int, microphone:Bool):Status {
		speechSettings(it, false);
		final status = it.listen(sampleRate, microphone);
		speechSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "speech.listen");
			tape.addInt("sample_rate", sampleRate);
			tape.addBool("microphone", microphone);
			tape.close();
		}
		return status;
	}

	public static function speechHear(it:SpeechController, samples:Array<Float>):Status {
		speechSettings(it, false);
		final status = it.hear(samples);
		speechSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "speech.hear");
			tape.addSamples("samples", samples);
			tape.close();
		}
		return status;
	}

	public static function speechFinish(it:SpeechController):Status {
		speechSettings(it, false);
		final status = it.finish();
		speechSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "speech.finish");
			tape.close();
		}
		return status;
	}

	public static function speechStop(it:SpeechController):Status {
		speechSettings(it, false);
		final status = it.stop();
		speechSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "speech.stop");
			tape.close();
		}
		return status;
	}

	public static function speechPause(it:SpeechController):Status {
		speechSettings(it, false);
		final status = it.pause();
		speechSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "speech.pause");
			tape.close();
		}
		return status;
	}

	public static function speechResume(it:SpeechController):Status {
		speechSettings(it, false);
		final status = it.resume();
		speechSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "speech.resume");
			tape.close();
		}
		return status;
	}

	public static function speechSeek(it:SpeechController, seconds:Float):Status {
		speechSettings(it, false);
		final status = it.seek(seconds);
		speechSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "speech.seek");
			tape.addFloat("seconds", seconds);
			tape.close();
		}
		return status;
	}

	public static function speechSync(it:SpeechController, seconds:Float):Status {
		speechSettings(it, false);
		final status = it.sync(seconds);
		speechSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "speech.sync");
			tape.addFloat("seconds", seconds);
			tape.close();
		}
		return status;
	}

	public static function speechMapPhone(it:SpeechController, phone:String, viseme:Viseme, language:String, strength:Float, glide:Viseme):Status {
		speechSettings(it, false);
		final status = it.mapPhone(phone, viseme, language, strength, glide);
		speechSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "speech.map_phone");
			tape.addText("phone", phone);
			tape.addText("viseme", Names.VISEME[cast viseme]);
			tape.addText("language", language);
			tape.addFloat("strength", strength);
			tape.addText("glide", Names.VISEME[cast glide]);
			tape.close();
		}
		return status;
	}

	public static function speechResetMap(it:SpeechController):Status {
		speechSettings(it, false);
		final status = it.resetMap();
		speechSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "speech.reset_map");
			tape.close();
		}
		return status;
	}

	public static function windBlink(it:BlinkController, whole:Tape, isOn:Bool):Void {
		if (it.tapes.length == 0)
			it.tapes.push(new Tape());
		blinkSettings(it, isOn);
		whole.take(it.tapes[0]);
	}

	/** Notes the settings that have changed while the tape was on, and then turns it on or off. */
	static function blinkSettings(it:BlinkController, isOn:Bool):Void {
		final wasOn = it.isTaped;
		it.isTaped = isOn;
		final tape = it.tapes[0];
		if (tape.isNew(0, it.blinksPerMinute) && wasOn)
			tape.setFloat(it.time, "blink.set", "blinks_per_minute", it.blinksPerMinute);
		if (tape.isNew(1, it.speakingFactor) && wasOn)
			tape.setFloat(it.time, "blink.set", "speaking_factor", it.speakingFactor);
		if (tape.isNew(2, it.partialShare) && wasOn)
			tape.setFloat(it.time, "blink.set", "partial_share", it.partialShare);
		if (tape.isNew(3, it.gazeShiftChance) && wasOn)
			tape.setFloat(it.time, "blink.set", "gaze_shift_chance", it.gazeShiftChance);
		if (tape.isNew(4, it.lidFollow) && wasOn)
			tape.setFloat(it.time, "blink.set", "lid_follow", it.lidFollow);
		if (tape.isNew(5, it.enabled ? 1.0 : 0.0) && wasOn)
			tape.setBool(it.time, "blink.set", "enabled", it.enabled);
		if (tape.isNew(6, it.weight) && wasOn)
			tape.setFloat(it.time, "blink.set", "weight", it.weight);
		if (tape.isNew(7, it.mask + 0.0) && wasOn)
			tape.setInt(it.time, "blink.set", "mask", it.mask);
	}

	public static function blinkNow(it:BlinkController):Status {
		blinkSettings(it, false);
		final status = it.now();
		blinkSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "blink.now");
			tape.close();
		}
		return status;
	}

	public static function blinkWink(it:BlinkController, side:Side, seconds:Float):Status {
		blinkSettings(it, false);
		final status = it.wink(side, seconds);
		blinkSettings(it, true);
		if (status == Status.Ok) {
			final tape = it.tapes[0];
			tape.open(it.time, "blink.wink");
			tape.addText("side", Names.SIDE[cast side]);
			tape.addFloat("seconds", seconds);
			tape.close();
		}
		return status;
	}
}
