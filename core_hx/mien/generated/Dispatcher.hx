// Generated from the controllers' metadata. Do not edit.
package mien.generated;

import mien.act.ActController;
import mien.behaviour.BehaviourController;
import mien.behaviour.ConfidenceController;
import mien.bml.BmlController;
import mien.body.HostController;
import mien.body.IdleController;
import mien.body.WalkController;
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
import mien.speech.Alphabet;
import mien.speech.Phone;
import mien.speech.SpeechController;
import mien.speech.Utterance;
import mien.speech.Viseme;
import mien.stride.StrideController;

/**
 * Runs a command by the name that scenarios use, such as "gaze.look_at". Each controller also has "set", whose keys
 * are its settings.
 */
@:access(mien.body.WalkController)
class Dispatcher {
	/** `record` holds the arguments: a point as three numbers, a Bool as 0 or 1, an enum by its name, a clip as text. */
	public static function run(character:Character, command:String, record:Record):Status {
		record.beginReading();
		switch command {
			case "act.prepare":
				return actPrepare(character, record);
			case "act.perform":
				return actPerform(character, record);
			case "act.say":
				return actSay(character, record);
			case "act.place":
				return actPlace(character.act, record);
			case "act.pronounce":
				return actPronounce(character.act, record);
			case "act.load_lexicon":
				return actLoadLexicon(character.act, record);
			case "act.reset_lexicon":
				return actResetLexicon(character.act, record);
			case "act.use_context":
				return actUseContext(character.act, record);
			case "act.set":
				return actSet(character.act, record);
			case "host.set_root":
				return hostSetRoot(character.host, record);
			case "host.set_bone":
				return hostSetBone(character.host, record);
			case "host.set_hips":
				return hostSetHips(character.host, record);
			case "host.set_channel":
				return hostSetChannel(character.host, record);
			case "host.release":
				return hostRelease(character.host, record);
			case "host.set":
				return hostSet(character.host, record);
			case "lod.set":
				return lodSet(character.lod, record);
			case "behaviour.address":
				return behaviourAddress(character.behaviour, record);
			case "behaviour.listen":
				return behaviourListen(character.behaviour, record);
			case "behaviour.think":
				return behaviourThink(character.behaviour, record);
			case "behaviour.partner_pause":
				return behaviourPartnerPause(character.behaviour, record);
			case "behaviour.dismiss":
				return behaviourDismiss(character.behaviour, record);
			case "behaviour.notice":
				return behaviourNotice(character.behaviour, record);
			case "behaviour.accompany":
				return behaviourAccompany(character, record);
			case "behaviour.set":
				return behaviourSet(character.behaviour, record);
			case "confidence.set":
				return confidenceSet(character.confidence, record);
			case "idle.set":
				return idleSet(character.idle, record);
			case "clips.add":
				return clipsAdd(character.clips, record);
			case "clips.play":
				return clipsPlay(character.clips, record);
			case "clips.adjust":
				return clipsAdjust(character.clips, record);
			case "clips.stop":
				return clipsStop(character.clips, record);
			case "clips.stop_track":
				return clipsStopTrack(character.clips, record);
			case "clips.set":
				return clipsSet(character.clips, record);
			case "stride.walk_with":
				return strideWalkWith(character, record);
			case "stride.set":
				return strideSet(character.stride, record);
			case "walk.to":
				return walkTo(character.walk, record);
			case "walk.follow":
				return walkFollow(character.walk, record);
			case "walk.face":
				return walkFace(character.walk, record);
			case "walk.turn":
				return walkTurn(character.walk, record);
			case "walk.pursue":
				return walkPursue(character.walk, record);
			case "walk.stop":
				return walkStop(character.walk, record);
			case "walk.place":
				return walkPlace(character.walk, record);
			case "walk.add_ramp":
				return walkAddRamp(character.walk, record);
			case "walk.add_stairs":
				return walkAddStairs(character.walk, record);
			case "walk.set_heights":
				return walkSetHeights(character.walk, record);
			case "walk.clear_ground":
				return walkClearGround(character.walk, record);
			case "walk.hit":
				return walkHit(character.walk, record);
			case "walk.miss":
				return walkMiss(character.walk, record);
			case "walk.add_obstacle":
				return walkAddObstacle(character.walk, record);
			case "walk.add_wall":
				return walkAddWall(character.walk, record);
			case "walk.clear_obstacles":
				return walkClearObstacles(character.walk, record);
			case "walk.avoid":
				return walkAvoid(character.walk, record);
			case "walk.carry":
				return walkCarry(character.walk, record);
			case "walk.spare_errand_after":
				return walkSpareErrandAfter(character.walk, record);
			case "walk.set":
				return walkSet(character.walk, record);
			case "bml.realize":
				return bmlRealize(character, record);
			case "bml.read":
				return bmlRead(character.bml, record);
			case "bml.voice":
				return bmlVoice(character.bml, record);
			case "bml.collect":
				return bmlCollect(character.bml, record);
			case "bml.set":
				return bmlSet(character.bml, record);
			case "emotion.feel":
				return emotionFeel(character.emotion, record);
			case "emotion.impulse":
				return emotionImpulse(character.emotion, record);
			case "emotion.calm":
				return emotionCalm(character.emotion, record);
			case "emotion.set":
				return emotionSet(character.emotion, record);
			case "gesture.wave":
				return gestureWave(character.gesture, record);
			case "gesture.shrug":
				return gestureShrug(character.gesture, record);
			case "gesture.beat":
				return gestureBeat(character.gesture, record);
			case "gesture.nod":
				return gestureNod(character.gesture, record);
			case "gesture.shake":
				return gestureShake(character.gesture, record);
			case "gesture.tilt":
				return gestureTilt(character.gesture, record);
			case "gesture.sign":
				return gestureSign(character.gesture, record);
			case "gesture.shape":
				return gestureShape(character.gesture, record);
			case "gesture.stop":
				return gestureStop(character.gesture, record);
			case "gesture.set":
				return gestureSet(character.gesture, record);
			case "gaze.look_at":
				return gazeLookAt(character.gaze, record);
			case "gaze.track":
				return gazeTrack(character.gaze, record);
			case "gaze.stop":
				return gazeStop(character.gaze, record);
			case "gaze.glance":
				return gazeGlance(character.gaze, record);
			case "gaze.set":
				return gazeSet(character.gaze, record);
			case "point.at":
				return pointAt(character.point, record);
			case "point.reach":
				return pointReach(character.point, record);
			case "point.stop":
				return pointStop(character.point, record);
			case "point.set":
				return pointSet(character.point, record);
			case "face.express":
				return faceExpress(character.face, record);
			case "face.relax":
				return faceRelax(character.face, record);
			case "face.define":
				return faceDefine(character.face, record);
			case "face.set":
				return faceSet(character.face, record);
			case "speech.say":
				return speechSay(character.speech, record);
			case "speech.say_text":
				return speechSayText(character.speech, record);
			case "speech.queue":
				return speechQueue(character.speech, record);
			case "speech.begin":
				return speechBegin(character.speech, record);
			case "speech.append":
				return speechAppend(character.speech, record);
			case "speech.listen":
				return speechListen(character.speech, record);
			case "speech.hear":
				return speechHear(character.speech, record);
			case "speech.finish":
				return speechFinish(character.speech, record);
			case "speech.stop":
				return speechStop(character.speech, record);
			case "speech.pause":
				return speechPause(character.speech, record);
			case "speech.resume":
				return speechResume(character.speech, record);
			case "speech.seek":
				return speechSeek(character.speech, record);
			case "speech.sync":
				return speechSync(character.speech, record);
			case "speech.map_phone":
				return speechMapPhone(character.speech, record);
			case "speech.reset_map":
				return speechResetMap(character.speech, record);
			case "speech.set":
				return speechSet(character.speech, record);
			case "blink.now":
				return blinkNow(character.blink, record);
			case "blink.wink":
				return blinkWink(character.blink, record);
			case "blink.set":
				return blinkSet(character.blink, record);
			case _:
				return Status.UnknownName;
		}
	}

	static function actPrepare(controller:Character, record:Record):Status {
		record.require("text");
		final text = record.text("");
		final status = record.finish();
		return status == Status.Ok ? controller.prepare(text) : status;
	}

	static function actPerform(controller:Character, record:Record):Status {
		record.require("text");
		final text = record.text("");
		record.require("words");
		final words:Array<Phone> = [];
		Values.listOfPhone(record, words);
		final status = record.finish();
		return status == Status.Ok ? controller.perform(text, words) : status;
	}

	static function actSay(controller:Character, record:Record):Status {
		record.require("text");
		final text = record.text("");
		final seconds = record.open("seconds") ? record.number(0.0) : 0.0;
		final language = record.open("language") ? record.text("") : "";
		final status = record.finish();
		return status == Status.Ok ? controller.say(text, seconds, language) : status;
	}

	static function actPlace(controller:ActController, record:Record):Status {
		record.require("name");
		final name = record.text("");
		record.require("point");
		final point = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
		final status = record.finish();
		return status == Status.Ok ? controller.place(name, point) : status;
	}

	static function actPronounce(controller:ActController, record:Record):Status {
		record.require("written");
		final written = record.text("");
		record.require("spoken");
		final spoken = record.text("");
		final context = record.open("context") ? record.text("") : "";
		final since = record.open("since") ? record.text("") : "";
		final status = record.finish();
		return status == Status.Ok ? controller.pronounce(written, spoken, context, since) : status;
	}

	static function actLoadLexicon(controller:ActController, record:Record):Status {
		record.require("text");
		final text = record.text("");
		final status = record.finish();
		return status == Status.Ok ? controller.loadLexicon(text) : status;
	}

	static function actResetLexicon(controller:ActController, record:Record):Status {
		final status = record.finish();
		return status == Status.Ok ? controller.resetLexicon() : status;
	}

	static function actUseContext(controller:ActController, record:Record):Status {
		final name = record.open("name") ? record.text("") : "";
		final date = record.open("date") ? record.text("") : "";
		final status = record.finish();
		return status == Status.Ok ? controller.useContext(name, date) : status;
	}

	static function actSet(controller:ActController, record:Record):Status {
		final lenient = record.open("lenient") ? record.flag(false) : controller.lenient;
		final enabled = record.open("enabled") ? record.flag(false) : controller.enabled;
		final weight = record.open("weight") ? record.number(0.0) : controller.weight;
		final mask = record.open("mask") ? record.integer(0) : controller.mask;
		final status = record.finish();
		if (status != Status.Ok)
			return status;
		if (!(weight >= 0.0 && weight <= 1.0))
			return Status.OutOfRange;
		if (!(mask >= 0 && mask <= 511))
			return Status.OutOfRange;
		controller.lenient = lenient;
		controller.enabled = enabled;
		controller.weight = weight;
		controller.mask = mask;
		return Status.Ok;
	}

	static function hostSetRoot(controller:HostController, record:Record):Status {
		record.require("position");
		final position = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
		record.require("rotation");
		final rotation = Values.quat(record, new Quat(0.0, 0.0, 0.0, 0.0));
		final status = record.finish();
		return status == Status.Ok ? controller.setRoot(position, rotation) : status;
	}

	static function hostSetBone(controller:HostController, record:Record):Status {
		record.require("bone");
		final bone = (cast record.known(Names.BONE.indexOf(record.text(""))) : Bone);
		record.require("rotation");
		final rotation = Values.quat(record, new Quat(0.0, 0.0, 0.0, 0.0));
		final status = record.finish();
		return status == Status.Ok ? controller.setBone(bone, rotation) : status;
	}

	static function hostSetHips(controller:HostController, record:Record):Status {
		record.require("position");
		final position = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
		final status = record.finish();
		return status == Status.Ok ? controller.setHips(position) : status;
	}

	static function hostSetChannel(controller:HostController, record:Record):Status {
		record.require("channel");
		final channel = (cast record.known(Names.CHANNEL.indexOf(record.text(""))) : Channel);
		record.require("value");
		final value = record.number(0.0);
		final status = record.finish();
		return status == Status.Ok ? controller.setChannel(channel, value) : status;
	}

	static function hostRelease(controller:HostController, record:Record):Status {
		final status = record.finish();
		return status == Status.Ok ? controller.release() : status;
	}

	static function hostSet(controller:HostController, record:Record):Status {
		final enabled = record.open("enabled") ? record.flag(false) : controller.enabled;
		final weight = record.open("weight") ? record.number(0.0) : controller.weight;
		final mask = record.open("mask") ? record.integer(0) : controller.mask;
		final status = record.finish();
		if (status != Status.Ok)
			return status;
		if (!(weight >= 0.0 && weight <= 1.0))
			return Status.OutOfRange;
		if (!(mask >= 0 && mask <= 511))
			return Status.OutOfRange;
		controller.enabled = enabled;
		controller.weight = weight;
		controller.mask = mask;
		return Status.Ok;
	}

	static function lodSet(controller:LodController, record:Record):Status {
		final level = record.open("level") ? record.integer(0) : controller.level;
		final enabled = record.open("enabled") ? record.flag(false) : controller.enabled;
		final weight = record.open("weight") ? record.number(0.0) : controller.weight;
		final mask = record.open("mask") ? record.integer(0) : controller.mask;
		final status = record.finish();
		if (status != Status.Ok)
			return status;
		if (!(level >= 0 && level <= 3))
			return Status.OutOfRange;
		if (!(weight >= 0.0 && weight <= 1.0))
			return Status.OutOfRange;
		if (!(mask >= 0 && mask <= 511))
			return Status.OutOfRange;
		controller.level = level;
		controller.enabled = enabled;
		controller.weight = weight;
		controller.mask = mask;
		return Status.Ok;
	}

	static function behaviourAddress(controller:BehaviourController, record:Record):Status {
		record.require("point");
		final point = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
		final status = record.finish();
		return status == Status.Ok ? controller.address(point) : status;
	}

	static function behaviourListen(controller:BehaviourController, record:Record):Status {
		final status = record.finish();
		return status == Status.Ok ? controller.listen() : status;
	}

	static function behaviourThink(controller:BehaviourController, record:Record):Status {
		final status = record.finish();
		return status == Status.Ok ? controller.think() : status;
	}

	static function behaviourPartnerPause(controller:BehaviourController, record:Record):Status {
		final status = record.finish();
		return status == Status.Ok ? controller.partnerPause() : status;
	}

	static function behaviourDismiss(controller:BehaviourController, record:Record):Status {
		final status = record.finish();
		return status == Status.Ok ? controller.dismiss() : status;
	}

	static function behaviourNotice(controller:BehaviourController, record:Record):Status {
		record.require("name");
		final name = record.text("");
		record.require("point");
		final point = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
		final weight = record.open("weight") ? record.number(0.0) : 1.0;
		final status = record.finish();
		return status == Status.Ok ? controller.notice(name, point, weight) : status;
	}

	static function behaviourAccompany(controller:Character, record:Record):Status {
		record.require("phones");
		final phones:Array<Phone> = [];
		Values.listOfPhone(record, phones);
		final status = record.finish();
		return status == Status.Ok ? controller.accompany(phones) : status;
	}

	static function behaviourSet(controller:BehaviourController, record:Record):Status {
		final amount = record.open("amount") ? record.number(0.0) : controller.amount;
		final nods = record.open("nods") ? record.number(0.0) : controller.nods;
		final brows = record.open("brows") ? record.number(0.0) : controller.brows;
		final beats = record.open("beats") ? record.number(0.0) : controller.beats;
		final breaths = record.open("breaths") ? record.number(0.0) : controller.breaths;
		final lookingAway = record.open("looking_away") ? record.number(0.0) : controller.lookingAway;
		final listenerNods = record.open("listener_nods") ? record.number(0.0) : controller.listenerNods;
		final glances = record.open("glances") ? record.number(0.0) : controller.glances;
		final accentGap = record.open("accent_gap") ? record.number(0.0) : controller.accentGap;
		final speakingGaze = record.open("speaking_gaze") ? record.number(0.0) : controller.speakingGaze;
		final listeningGaze = record.open("listening_gaze") ? record.number(0.0) : controller.listeningGaze;
		final thinkingGaze = record.open("thinking_gaze") ? record.number(0.0) : controller.thinkingGaze;
		final followSound = record.open("follow_sound") ? record.flag(false) : controller.followSound;
		final enabled = record.open("enabled") ? record.flag(false) : controller.enabled;
		final weight = record.open("weight") ? record.number(0.0) : controller.weight;
		final mask = record.open("mask") ? record.integer(0) : controller.mask;
		final status = record.finish();
		if (status != Status.Ok)
			return status;
		if (!(amount >= 0.0 && amount <= 2.0))
			return Status.OutOfRange;
		if (!(nods >= 0.0 && nods <= 2.0))
			return Status.OutOfRange;
		if (!(brows >= 0.0 && brows <= 2.0))
			return Status.OutOfRange;
		if (!(beats >= 0.0 && beats <= 2.0))
			return Status.OutOfRange;
		if (!(breaths >= 0.0 && breaths <= 2.0))
			return Status.OutOfRange;
		if (!(lookingAway >= 0.0 && lookingAway <= 2.0))
			return Status.OutOfRange;
		if (!(listenerNods >= 0.0 && listenerNods <= 2.0))
			return Status.OutOfRange;
		if (!(glances >= 0.0 && glances <= 2.0))
			return Status.OutOfRange;
		if (!(accentGap >= 0.4 && accentGap <= 10.0))
			return Status.OutOfRange;
		if (!(speakingGaze >= 0.0 && speakingGaze <= 1.0))
			return Status.OutOfRange;
		if (!(listeningGaze >= 0.0 && listeningGaze <= 1.0))
			return Status.OutOfRange;
		if (!(thinkingGaze >= 0.0 && thinkingGaze <= 1.0))
			return Status.OutOfRange;
		if (!(weight >= 0.0 && weight <= 1.0))
			return Status.OutOfRange;
		if (!(mask >= 0 && mask <= 511))
			return Status.OutOfRange;
		controller.amount = amount;
		controller.nods = nods;
		controller.brows = brows;
		controller.beats = beats;
		controller.breaths = breaths;
		controller.lookingAway = lookingAway;
		controller.listenerNods = listenerNods;
		controller.glances = glances;
		controller.accentGap = accentGap;
		controller.speakingGaze = speakingGaze;
		controller.listeningGaze = listeningGaze;
		controller.thinkingGaze = thinkingGaze;
		controller.followSound = followSound;
		controller.enabled = enabled;
		controller.weight = weight;
		controller.mask = mask;
		return Status.Ok;
	}

	static function confidenceSet(controller:ConfidenceController, record:Record):Status {
		final level = record.open("level") ? record.number(0.0) : controller.level;
		final importance = record.open("importance") ? record.number(0.0) : controller.importance;
		final urgency = record.open("urgency") ? record.number(0.0) : controller.urgency;
		final atStart = record.open("at_start") ? record.number(0.0) : controller.atStart;
		final beforePrepositions = record.open("before_prepositions") ? record.number(0.0) : controller.beforePrepositions;
		final beforeVerbs = record.open("before_verbs") ? record.number(0.0) : controller.beforeVerbs;
		final beforeNouns = record.open("before_nouns") ? record.number(0.0) : controller.beforeNouns;
		final beforeNewWords = record.open("before_new_words") ? record.number(0.0) : controller.beforeNewWords;
		final fillerShare = record.open("filler_share") ? record.number(0.0) : controller.fillerShare;
		final hesitation = record.open("hesitation") ? record.number(0.0) : controller.hesitation;
		final slowing = record.open("slowing") ? record.number(0.0) : controller.slowing;
		final stumbleSlowing = record.open("stumble_slowing") ? record.number(0.0) : controller.stumbleSlowing;
		final headDrop = record.open("head_drop") ? record.number(0.0) : controller.headDrop;
		final headTilt = record.open("head_tilt") ? record.number(0.0) : controller.headTilt;
		final nodShrink = record.open("nod_shrink") ? record.number(0.0) : controller.nodShrink;
		final blinkRate = record.open("blink_rate") ? record.number(0.0) : controller.blinkRate;
		final blinkLength = record.open("blink_length") ? record.number(0.0) : controller.blinkLength;
		final frown = record.open("frown") ? record.number(0.0) : controller.frown;
		final cheekPuff = record.open("cheek_puff") ? record.number(0.0) : controller.cheekPuff;
		final anxiety = record.open("anxiety") ? record.number(0.0) : controller.anxiety;
		final gazeAvoidance = record.open("gaze_avoidance") ? record.number(0.0) : controller.gazeAvoidance;
		final enabled = record.open("enabled") ? record.flag(false) : controller.enabled;
		final weight = record.open("weight") ? record.number(0.0) : controller.weight;
		final mask = record.open("mask") ? record.integer(0) : controller.mask;
		final status = record.finish();
		if (status != Status.Ok)
			return status;
		if (!(level >= 0.0 && level <= 1.0))
			return Status.OutOfRange;
		if (!(importance >= 0.0 && importance <= 1.0))
			return Status.OutOfRange;
		if (!(urgency >= 0.0 && urgency <= 1.0))
			return Status.OutOfRange;
		if (!(atStart >= 0.0 && atStart <= 1.0))
			return Status.OutOfRange;
		if (!(beforePrepositions >= 0.0 && beforePrepositions <= 1.0))
			return Status.OutOfRange;
		if (!(beforeVerbs >= 0.0 && beforeVerbs <= 1.0))
			return Status.OutOfRange;
		if (!(beforeNouns >= 0.0 && beforeNouns <= 1.0))
			return Status.OutOfRange;
		if (!(beforeNewWords >= 0.0 && beforeNewWords <= 1.0))
			return Status.OutOfRange;
		if (!(fillerShare >= 0.0 && fillerShare <= 1.0))
			return Status.OutOfRange;
		if (!(hesitation >= 0.0 && hesitation <= 3.0))
			return Status.OutOfRange;
		if (!(slowing >= 0.0 && slowing <= 0.5))
			return Status.OutOfRange;
		if (!(stumbleSlowing >= 0.0 && stumbleSlowing <= 0.5))
			return Status.OutOfRange;
		if (!(headDrop >= 0.0 && headDrop <= 25.0))
			return Status.OutOfRange;
		if (!(headTilt >= 0.0 && headTilt <= 20.0))
			return Status.OutOfRange;
		if (!(nodShrink >= 0.0 && nodShrink <= 1.0))
			return Status.OutOfRange;
		if (!(blinkRate >= 0.25 && blinkRate <= 5.0))
			return Status.OutOfRange;
		if (!(blinkLength >= 0.5 && blinkLength <= 3.0))
			return Status.OutOfRange;
		if (!(frown >= 0.0 && frown <= 1.0))
			return Status.OutOfRange;
		if (!(cheekPuff >= 0.0 && cheekPuff <= 1.0))
			return Status.OutOfRange;
		if (!(anxiety >= 0.0 && anxiety <= 1.0))
			return Status.OutOfRange;
		if (!(gazeAvoidance >= 0.0 && gazeAvoidance <= 1.0))
			return Status.OutOfRange;
		if (!(weight >= 0.0 && weight <= 1.0))
			return Status.OutOfRange;
		if (!(mask >= 0 && mask <= 511))
			return Status.OutOfRange;
		controller.level = level;
		controller.importance = importance;
		controller.urgency = urgency;
		controller.atStart = atStart;
		controller.beforePrepositions = beforePrepositions;
		controller.beforeVerbs = beforeVerbs;
		controller.beforeNouns = beforeNouns;
		controller.beforeNewWords = beforeNewWords;
		controller.fillerShare = fillerShare;
		controller.hesitation = hesitation;
		controller.slowing = slowing;
		controller.stumbleSlowing = stumbleSlowing;
		controller.headDrop = headDrop;
		controller.headTilt = headTilt;
		controller.nodShrink = nodShrink;
		controller.blinkRate = blinkRate;
		controller.blinkLength = blinkLength;
		controller.frown = frown;
		controller.cheekPuff = cheekPuff;
		controller.anxiety = anxiety;
		controller.gazeAvoidance = gazeAvoidance;
		controller.enabled = enabled;
		controller.weight = weight;
		controller.mask = mask;
		return Status.Ok;
	}

	static function idleSet(controller:IdleController, record:Record):Status {
		final amount = record.open("amount") ? record.number(0.0) : controller.amount;
		final breathsPerMinute = record.open("breaths_per_minute") ? record.number(0.0) : controller.breathsPerMinute;
		final enabled = record.open("enabled") ? record.flag(false) : controller.enabled;
		final weight = record.open("weight") ? record.number(0.0) : controller.weight;
		final mask = record.open("mask") ? record.integer(0) : controller.mask;
		final status = record.finish();
		if (status != Status.Ok)
			return status;
		if (!(amount >= 0.0 && amount <= 3.0))
			return Status.OutOfRange;
		if (!(breathsPerMinute >= 0.0 && breathsPerMinute <= 60.0))
			return Status.OutOfRange;
		if (!(weight >= 0.0 && weight <= 1.0))
			return Status.OutOfRange;
		if (!(mask >= 0 && mask <= 511))
			return Status.OutOfRange;
		controller.amount = amount;
		controller.breathsPerMinute = breathsPerMinute;
		controller.enabled = enabled;
		controller.weight = weight;
		controller.mask = mask;
		return Status.Ok;
	}

	static function clipsAdd(controller:ClipsController, record:Record):Status {
		record.require("name");
		final name = record.text("");
		record.require("clip");
		final clip = record.clipText();
		final status = record.finish();
		return status == Status.Ok ? controller.add(name, clip) : status;
	}

	static function clipsPlay(controller:ClipsController, record:Record):Status {
		record.require("name");
		final name = record.text("");
		final track = record.open("track") ? (cast record.known(Names.CLIP_TRACK.indexOf(record.text(""))) : ClipTrack) : ClipTrack.Body;
		final loop = record.open("loop") ? record.flag(false) : false;
		final speed = record.open("speed") ? record.number(0.0) : 1.0;
		final weight = record.open("weight") ? record.number(0.0) : 1.0;
		final fade = record.open("fade") ? record.number(0.0) : 0.3;
		final additive = record.open("additive") ? record.flag(false) : false;
		final status = record.finish();
		return status == Status.Ok ? controller.play(name, track, loop, speed, weight, fade, additive) : status;
	}

	static function clipsAdjust(controller:ClipsController, record:Record):Status {
		final track = record.open("track") ? (cast record.known(Names.CLIP_TRACK.indexOf(record.text(""))) : ClipTrack) : ClipTrack.Body;
		final speed = record.open("speed") ? record.number(0.0) : 1.0;
		final weight = record.open("weight") ? record.number(0.0) : 1.0;
		final fade = record.open("fade") ? record.number(0.0) : 0.3;
		final status = record.finish();
		return status == Status.Ok ? controller.adjust(track, speed, weight, fade) : status;
	}

	static function clipsStop(controller:ClipsController, record:Record):Status {
		final fade = record.open("fade") ? record.number(0.0) : 0.3;
		final status = record.finish();
		return status == Status.Ok ? controller.stop(fade) : status;
	}

	static function clipsStopTrack(controller:ClipsController, record:Record):Status {
		record.require("track");
		final track = (cast record.known(Names.CLIP_TRACK.indexOf(record.text(""))) : ClipTrack);
		final fade = record.open("fade") ? record.number(0.0) : 0.3;
		final status = record.finish();
		return status == Status.Ok ? controller.stopTrack(track, fade) : status;
	}

	static function clipsSet(controller:ClipsController, record:Record):Status {
		final enabled = record.open("enabled") ? record.flag(false) : controller.enabled;
		final weight = record.open("weight") ? record.number(0.0) : controller.weight;
		final mask = record.open("mask") ? record.integer(0) : controller.mask;
		final status = record.finish();
		if (status != Status.Ok)
			return status;
		if (!(weight >= 0.0 && weight <= 1.0))
			return Status.OutOfRange;
		if (!(mask >= 0 && mask <= 511))
			return Status.OutOfRange;
		controller.enabled = enabled;
		controller.weight = weight;
		controller.mask = mask;
		return Status.Ok;
	}

	static function strideWalkWith(controller:Character, record:Record):Status {
		final walk = record.open("walk") ? record.text("") : "";
		final left = record.open("left") ? record.text("") : "";
		final right = record.open("right") ? record.text("") : "";
		final status = record.finish();
		return status == Status.Ok ? controller.walkWith(walk, left, right) : status;
	}

	static function strideSet(controller:StrideController, record:Record):Status {
		final enabled = record.open("enabled") ? record.flag(false) : controller.enabled;
		final weight = record.open("weight") ? record.number(0.0) : controller.weight;
		final mask = record.open("mask") ? record.integer(0) : controller.mask;
		final status = record.finish();
		if (status != Status.Ok)
			return status;
		if (!(weight >= 0.0 && weight <= 1.0))
			return Status.OutOfRange;
		if (!(mask >= 0 && mask <= 511))
			return Status.OutOfRange;
		controller.enabled = enabled;
		controller.weight = weight;
		controller.mask = mask;
		return Status.Ok;
	}

	static function walkTo(controller:WalkController, record:Record):Status {
		record.require("point");
		final point = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
		final status = record.finish();
		return status == Status.Ok ? controller.to(point) : status;
	}

	static function walkFollow(controller:WalkController, record:Record):Status {
		record.require("points");
		final points:Array<Vec3> = [];
		Values.listOfVec3(record, points);
		final status = record.finish();
		return status == Status.Ok ? controller.follow(points) : status;
	}

	static function walkFace(controller:WalkController, record:Record):Status {
		record.require("point");
		final point = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
		final status = record.finish();
		return status == Status.Ok ? controller.face(point) : status;
	}

	static function walkTurn(controller:WalkController, record:Record):Status {
		record.require("angle");
		final angle = record.number(0.0);
		final status = record.finish();
		return status == Status.Ok ? controller.turn(angle) : status;
	}

	static function walkPursue(controller:WalkController, record:Record):Status {
		record.require("point");
		final point = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
		final distance = record.open("distance") ? record.number(0.0) : 1.2;
		final status = record.finish();
		return status == Status.Ok ? controller.pursue(point, distance) : status;
	}

	static function walkStop(controller:WalkController, record:Record):Status {
		final status = record.finish();
		return status == Status.Ok ? controller.stop() : status;
	}

	static function walkPlace(controller:WalkController, record:Record):Status {
		record.require("point");
		final point = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
		final heading = record.open("heading") ? record.number(0.0) : 0.0;
		final status = record.finish();
		return status == Status.Ok ? controller.place(point, heading) : status;
	}

	static function walkAddRamp(controller:WalkController, record:Record):Status {
		record.require("start");
		final start = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
		record.require("end");
		final end = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
		record.require("width");
		final width = record.number(0.0);
		final status = record.finish();
		return status == Status.Ok ? controller.addRamp(start, end, width) : status;
	}

	static function walkAddStairs(controller:WalkController, record:Record):Status {
		record.require("start");
		final start = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
		record.require("end");
		final end = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
		record.require("width");
		final width = record.number(0.0);
		record.require("steps");
		final steps = record.integer(0);
		final status = record.finish();
		return status == Status.Ok ? controller.addStairs(start, end, width, steps) : status;
	}

	static function walkSetHeights(controller:WalkController, record:Record):Status {
		record.require("points");
		final points:Array<Vec3> = [];
		Values.listOfVec3(record, points);
		record.require("columns");
		final columns = record.integer(0);
		final status = record.finish();
		return status == Status.Ok ? controller.setHeights(points, columns) : status;
	}

	static function walkClearGround(controller:WalkController, record:Record):Status {
		final status = record.finish();
		return status == Status.Ok ? controller.clearGround() : status;
	}

	static function walkHit(controller:WalkController, record:Record):Status {
		record.require("point");
		final point = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
		final status = record.finish();
		return status == Status.Ok ? controller.hit(point) : status;
	}

	static function walkMiss(controller:WalkController, record:Record):Status {
		final status = record.finish();
		return status == Status.Ok ? controller.miss() : status;
	}

	static function walkAddObstacle(controller:WalkController, record:Record):Status {
		record.require("point");
		final point = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
		record.require("radius");
		final radius = record.number(0.0);
		final status = record.finish();
		return status == Status.Ok ? controller.addObstacle(point, radius) : status;
	}

	static function walkAddWall(controller:WalkController, record:Record):Status {
		record.require("start");
		final start = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
		record.require("end");
		final end = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
		final thickness = record.open("thickness") ? record.number(0.0) : 0.1;
		final status = record.finish();
		return status == Status.Ok ? controller.addWall(start, end, thickness) : status;
	}

	static function walkClearObstacles(controller:WalkController, record:Record):Status {
		final status = record.finish();
		return status == Status.Ok ? controller.clearObstacles() : status;
	}

	static function walkAvoid(controller:WalkController, record:Record):Status {
		record.require("id");
		final id = record.integer(0);
		record.require("point");
		final point = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
		final radius = record.open("radius") ? record.number(0.0) : 0.25;
		final status = record.finish();
		return status == Status.Ok ? controller.avoid(id, point, radius) : status;
	}

	static function walkCarry(controller:WalkController, record:Record):Status {
		record.require("position");
		final position = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
		record.require("rotation");
		final rotation = Values.quat(record, new Quat(0.0, 0.0, 0.0, 0.0));
		final status = record.finish();
		return status == Status.Ok ? controller.carry(position, rotation) : status;
	}

	static function walkSpareErrandAfter(controller:WalkController, record:Record):Status {
		record.require("count");
		final count = record.integer(0);
		final status = record.finish();
		return status == Status.Ok ? controller.spareErrandAfter(count) : status;
	}

	static function walkSet(controller:WalkController, record:Record):Status {
		final speed = record.open("speed") ? record.number(0.0) : controller.speed;
		final enabled = record.open("enabled") ? record.flag(false) : controller.enabled;
		final weight = record.open("weight") ? record.number(0.0) : controller.weight;
		final mask = record.open("mask") ? record.integer(0) : controller.mask;
		final status = record.finish();
		if (status != Status.Ok)
			return status;
		if (!(speed >= 0.1 && speed <= 2.0))
			return Status.OutOfRange;
		if (!(weight >= 0.0 && weight <= 1.0))
			return Status.OutOfRange;
		if (!(mask >= 0 && mask <= 511))
			return Status.OutOfRange;
		controller.speed = speed;
		controller.enabled = enabled;
		controller.weight = weight;
		controller.mask = mask;
		return Status.Ok;
	}

	static function bmlRealize(controller:Character, record:Record):Status {
		record.require("text");
		final text = record.text("");
		final status = record.finish();
		return status == Status.Ok ? controller.realize(text) : status;
	}

	static function bmlRead(controller:BmlController, record:Record):Status {
		record.require("text");
		final text = record.text("");
		final status = record.finish();
		return status == Status.Ok ? controller.read(text) : status;
	}

	static function bmlVoice(controller:BmlController, record:Record):Status {
		record.require("index");
		final index = record.integer(0);
		record.require("phones");
		final phones:Array<Phone> = [];
		Values.listOfPhone(record, phones);
		record.require("words");
		final words:Array<Phone> = [];
		Values.listOfPhone(record, words);
		final alphabet = record.open("alphabet") ? (cast record.known(Names.ALPHABET.indexOf(record.text(""))) : Alphabet) : Alphabet.Auto;
		final language = record.open("language") ? record.text("") : "";
		final seconds = record.open("seconds") ? record.number(0.0) : 0.0;
		final status = record.finish();
		return status == Status.Ok ? controller.voice(index, phones, words, alphabet, language, seconds) : status;
	}

	static function bmlCollect(controller:BmlController, record:Record):Status {
		final status = record.finish();
		return status == Status.Ok ? controller.collect() : status;
	}

	static function bmlSet(controller:BmlController, record:Record):Status {
		final enabled = record.open("enabled") ? record.flag(false) : controller.enabled;
		final weight = record.open("weight") ? record.number(0.0) : controller.weight;
		final mask = record.open("mask") ? record.integer(0) : controller.mask;
		final status = record.finish();
		if (status != Status.Ok)
			return status;
		if (!(weight >= 0.0 && weight <= 1.0))
			return Status.OutOfRange;
		if (!(mask >= 0 && mask <= 511))
			return Status.OutOfRange;
		controller.enabled = enabled;
		controller.weight = weight;
		controller.mask = mask;
		return Status.Ok;
	}

	static function emotionFeel(controller:EmotionController, record:Record):Status {
		record.require("name");
		final name = record.text("");
		final strength = record.open("strength") ? record.number(0.0) : 1.0;
		final seconds = record.open("seconds") ? record.number(0.0) : 0.0;
		final status = record.finish();
		return status == Status.Ok ? controller.feel(name, strength, seconds) : status;
	}

	static function emotionImpulse(controller:EmotionController, record:Record):Status {
		final pleasure = record.open("pleasure") ? record.number(0.0) : 0.0;
		final arousal = record.open("arousal") ? record.number(0.0) : 0.0;
		final dominance = record.open("dominance") ? record.number(0.0) : 0.0;
		final status = record.finish();
		return status == Status.Ok ? controller.impulse(pleasure, arousal, dominance) : status;
	}

	static function emotionCalm(controller:EmotionController, record:Record):Status {
		final status = record.finish();
		return status == Status.Ok ? controller.calm() : status;
	}

	static function emotionSet(controller:EmotionController, record:Record):Status {
		final moodPleasure = record.open("mood_pleasure") ? record.number(0.0) : controller.moodPleasure;
		final moodArousal = record.open("mood_arousal") ? record.number(0.0) : controller.moodArousal;
		final moodDominance = record.open("mood_dominance") ? record.number(0.0) : controller.moodDominance;
		final sensitivity = record.open("sensitivity") ? record.number(0.0) : controller.sensitivity;
		final tolerance = record.open("tolerance") ? record.number(0.0) : controller.tolerance;
		final threshold = record.open("threshold") ? record.number(0.0) : controller.threshold;
		final fastTransition = record.open("fast_transition") ? record.number(0.0) : controller.fastTransition;
		final slowTransition = record.open("slow_transition") ? record.number(0.0) : controller.slowTransition;
		final sustain = record.open("sustain") ? record.number(0.0) : controller.sustain;
		final decay = record.open("decay") ? record.number(0.0) : controller.decay;
		final faceAmount = record.open("face_amount") ? record.number(0.0) : controller.faceAmount;
		final postureAmount = record.open("posture_amount") ? record.number(0.0) : controller.postureAmount;
		final mannerAmount = record.open("manner_amount") ? record.number(0.0) : controller.mannerAmount;
		final voiceAmount = record.open("voice_amount") ? record.number(0.0) : controller.voiceAmount;
		final enabled = record.open("enabled") ? record.flag(false) : controller.enabled;
		final weight = record.open("weight") ? record.number(0.0) : controller.weight;
		final mask = record.open("mask") ? record.integer(0) : controller.mask;
		final status = record.finish();
		if (status != Status.Ok)
			return status;
		if (!(moodPleasure >= -1.0 && moodPleasure <= 1.0))
			return Status.OutOfRange;
		if (!(moodArousal >= -1.0 && moodArousal <= 1.0))
			return Status.OutOfRange;
		if (!(moodDominance >= -1.0 && moodDominance <= 1.0))
			return Status.OutOfRange;
		if (!(sensitivity >= 0.0 && sensitivity <= 3.0))
			return Status.OutOfRange;
		if (!(tolerance >= 0.0 && tolerance <= 1.0))
			return Status.OutOfRange;
		if (!(threshold >= 0.0 && threshold <= 0.9))
			return Status.OutOfRange;
		if (!(fastTransition >= 0.1 && fastTransition <= 10.0))
			return Status.OutOfRange;
		if (!(slowTransition >= 0.1 && slowTransition <= 10.0))
			return Status.OutOfRange;
		if (!(sustain >= 0.0 && sustain <= 120.0))
			return Status.OutOfRange;
		if (!(decay >= 0.0 && decay <= 120.0))
			return Status.OutOfRange;
		if (!(faceAmount >= 0.0 && faceAmount <= 1.0))
			return Status.OutOfRange;
		if (!(postureAmount >= 0.0 && postureAmount <= 1.5))
			return Status.OutOfRange;
		if (!(mannerAmount >= 0.0 && mannerAmount <= 1.0))
			return Status.OutOfRange;
		if (!(voiceAmount >= 0.0 && voiceAmount <= 2.0))
			return Status.OutOfRange;
		if (!(weight >= 0.0 && weight <= 1.0))
			return Status.OutOfRange;
		if (!(mask >= 0 && mask <= 511))
			return Status.OutOfRange;
		controller.moodPleasure = moodPleasure;
		controller.moodArousal = moodArousal;
		controller.moodDominance = moodDominance;
		controller.sensitivity = sensitivity;
		controller.tolerance = tolerance;
		controller.threshold = threshold;
		controller.fastTransition = fastTransition;
		controller.slowTransition = slowTransition;
		controller.sustain = sustain;
		controller.decay = decay;
		controller.faceAmount = faceAmount;
		controller.postureAmount = postureAmount;
		controller.mannerAmount = mannerAmount;
		controller.voiceAmount = voiceAmount;
		controller.enabled = enabled;
		controller.weight = weight;
		controller.mask = mask;
		return Status.Ok;
	}

	static function gestureWave(controller:GestureController, record:Record):Status {
		final hand = record.open("hand") ? (cast record.known(Names.HAND.indexOf(record.text(""))) : Hand) : Hand.Auto;
		final amount = record.open("amount") ? record.number(0.0) : 1.0;
		final seconds = record.open("seconds") ? record.number(0.0) : 0.0;
		final status = record.finish();
		return status == Status.Ok ? controller.wave(hand, amount, seconds) : status;
	}

	static function gestureShrug(controller:GestureController, record:Record):Status {
		final hand = record.open("hand") ? (cast record.known(Names.HAND.indexOf(record.text(""))) : Hand) : Hand.Auto;
		final amount = record.open("amount") ? record.number(0.0) : 1.0;
		final seconds = record.open("seconds") ? record.number(0.0) : 0.0;
		final status = record.finish();
		return status == Status.Ok ? controller.shrug(hand, amount, seconds) : status;
	}

	static function gestureBeat(controller:GestureController, record:Record):Status {
		final hand = record.open("hand") ? (cast record.known(Names.HAND.indexOf(record.text(""))) : Hand) : Hand.Auto;
		final amount = record.open("amount") ? record.number(0.0) : 1.0;
		final status = record.finish();
		return status == Status.Ok ? controller.beat(hand, amount) : status;
	}

	static function gestureNod(controller:GestureController, record:Record):Status {
		final amount = record.open("amount") ? record.number(0.0) : 1.0;
		final seconds = record.open("seconds") ? record.number(0.0) : 0.0;
		final status = record.finish();
		return status == Status.Ok ? controller.nod(amount, seconds) : status;
	}

	static function gestureShake(controller:GestureController, record:Record):Status {
		final amount = record.open("amount") ? record.number(0.0) : 1.0;
		final seconds = record.open("seconds") ? record.number(0.0) : 0.0;
		final status = record.finish();
		return status == Status.Ok ? controller.shake(amount, seconds) : status;
	}

	static function gestureTilt(controller:GestureController, record:Record):Status {
		final side = record.open("side") ? (cast record.known(Names.HAND.indexOf(record.text(""))) : Hand) : Hand.Auto;
		final amount = record.open("amount") ? record.number(0.0) : 1.0;
		final seconds = record.open("seconds") ? record.number(0.0) : 0.0;
		final status = record.finish();
		return status == Status.Ok ? controller.tilt(side, amount, seconds) : status;
	}

	static function gestureSign(controller:GestureController, record:Record):Status {
		record.require("shape");
		final shape = (cast record.known(Names.HAND_SHAPE.indexOf(record.text(""))) : HandShape);
		final hand = record.open("hand") ? (cast record.known(Names.HAND.indexOf(record.text(""))) : Hand) : Hand.Auto;
		final seconds = record.open("seconds") ? record.number(0.0) : 0.0;
		final status = record.finish();
		return status == Status.Ok ? controller.sign(shape, hand, seconds) : status;
	}

	static function gestureShape(controller:GestureController, record:Record):Status {
		record.require("shape");
		final shape = (cast record.known(Names.HAND_SHAPE.indexOf(record.text(""))) : HandShape);
		final hand = record.open("hand") ? (cast record.known(Names.HAND.indexOf(record.text(""))) : Hand) : Hand.Auto;
		final seconds = record.open("seconds") ? record.number(0.0) : 0.0;
		final status = record.finish();
		return status == Status.Ok ? controller.shape(shape, hand, seconds) : status;
	}

	static function gestureStop(controller:GestureController, record:Record):Status {
		final status = record.finish();
		return status == Status.Ok ? controller.stop() : status;
	}

	static function gestureSet(controller:GestureController, record:Record):Status {
		final leftHanded = record.open("left_handed") ? record.flag(false) : controller.leftHanded;
		final enabled = record.open("enabled") ? record.flag(false) : controller.enabled;
		final weight = record.open("weight") ? record.number(0.0) : controller.weight;
		final mask = record.open("mask") ? record.integer(0) : controller.mask;
		final status = record.finish();
		if (status != Status.Ok)
			return status;
		if (!(weight >= 0.0 && weight <= 1.0))
			return Status.OutOfRange;
		if (!(mask >= 0 && mask <= 511))
			return Status.OutOfRange;
		controller.leftHanded = leftHanded;
		controller.enabled = enabled;
		controller.weight = weight;
		controller.mask = mask;
		return Status.Ok;
	}

	static function gazeLookAt(controller:GazeController, record:Record):Status {
		record.require("point");
		final point = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
		final status = record.finish();
		return status == Status.Ok ? controller.lookAt(point) : status;
	}

	static function gazeTrack(controller:GazeController, record:Record):Status {
		record.require("point");
		final point = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
		final status = record.finish();
		return status == Status.Ok ? controller.track(point) : status;
	}

	static function gazeStop(controller:GazeController, record:Record):Status {
		final status = record.finish();
		return status == Status.Ok ? controller.stop() : status;
	}

	static function gazeGlance(controller:GazeController, record:Record):Status {
		record.require("point");
		final point = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
		final seconds = record.open("seconds") ? record.number(0.0) : 1.0;
		final status = record.finish();
		return status == Status.Ok ? controller.glance(point, seconds) : status;
	}

	static function gazeSet(controller:GazeController, record:Record):Status {
		final useNeck = record.open("use_neck") ? record.flag(false) : controller.useNeck;
		final useTorso = record.open("use_torso") ? record.flag(false) : controller.useTorso;
		final reactionTime = record.open("reaction_time") ? record.number(0.0) : controller.reactionTime;
		final headAlignment = record.open("head_alignment") ? record.number(0.0) : controller.headAlignment;
		final eyeRange = record.open("eye_range") ? record.number(0.0) : controller.eyeRange;
		final fullLookAngle = record.open("full_look_angle") ? record.number(0.0) : controller.fullLookAngle;
		final enabled = record.open("enabled") ? record.flag(false) : controller.enabled;
		final weight = record.open("weight") ? record.number(0.0) : controller.weight;
		final mask = record.open("mask") ? record.integer(0) : controller.mask;
		final status = record.finish();
		if (status != Status.Ok)
			return status;
		if (!(reactionTime >= 0.0 && reactionTime <= 1.0))
			return Status.OutOfRange;
		if (!(headAlignment >= 0.0 && headAlignment <= 1.0))
			return Status.OutOfRange;
		if (!(eyeRange >= 5.0 && eyeRange <= 55.0))
			return Status.OutOfRange;
		if (!(fullLookAngle >= 5.0 && fullLookAngle <= 90.0))
			return Status.OutOfRange;
		if (!(weight >= 0.0 && weight <= 1.0))
			return Status.OutOfRange;
		if (!(mask >= 0 && mask <= 511))
			return Status.OutOfRange;
		controller.useNeck = useNeck;
		controller.useTorso = useTorso;
		controller.reactionTime = reactionTime;
		controller.headAlignment = headAlignment;
		controller.eyeRange = eyeRange;
		controller.fullLookAngle = fullLookAngle;
		controller.enabled = enabled;
		controller.weight = weight;
		controller.mask = mask;
		return Status.Ok;
	}

	static function pointAt(controller:PointController, record:Record):Status {
		record.require("point");
		final point = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
		final hand = record.open("hand") ? (cast record.known(Names.HAND.indexOf(record.text(""))) : Hand) : Hand.Auto;
		final seconds = record.open("seconds") ? record.number(0.0) : 0.0;
		final status = record.finish();
		return status == Status.Ok ? controller.at(point, hand, seconds) : status;
	}

	static function pointReach(controller:PointController, record:Record):Status {
		record.require("point");
		final point = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
		final hand = record.open("hand") ? (cast record.known(Names.HAND.indexOf(record.text(""))) : Hand) : Hand.Auto;
		final seconds = record.open("seconds") ? record.number(0.0) : 0.0;
		final status = record.finish();
		return status == Status.Ok ? controller.reach(point, hand, seconds) : status;
	}

	static function pointStop(controller:PointController, record:Record):Status {
		final hand = record.open("hand") ? (cast record.known(Names.HAND.indexOf(record.text(""))) : Hand) : Hand.Both;
		final status = record.finish();
		return status == Status.Ok ? controller.stop(hand) : status;
	}

	static function pointSet(controller:PointController, record:Record):Status {
		final glanceSeconds = record.open("glance_seconds") ? record.number(0.0) : controller.glanceSeconds;
		final enabled = record.open("enabled") ? record.flag(false) : controller.enabled;
		final weight = record.open("weight") ? record.number(0.0) : controller.weight;
		final mask = record.open("mask") ? record.integer(0) : controller.mask;
		final status = record.finish();
		if (status != Status.Ok)
			return status;
		if (!(glanceSeconds >= 0.0 && glanceSeconds <= 60.0))
			return Status.OutOfRange;
		if (!(weight >= 0.0 && weight <= 1.0))
			return Status.OutOfRange;
		if (!(mask >= 0 && mask <= 511))
			return Status.OutOfRange;
		controller.glanceSeconds = glanceSeconds;
		controller.enabled = enabled;
		controller.weight = weight;
		controller.mask = mask;
		return Status.Ok;
	}

	static function faceExpress(controller:FaceController, record:Record):Status {
		record.require("name");
		final name = record.text("");
		final strength = record.open("strength") ? record.number(0.0) : 1.0;
		final rise = record.open("rise") ? record.number(0.0) : 0.3;
		final sustain = record.open("sustain") ? record.number(0.0) : 2.0;
		final decay = record.open("decay") ? record.number(0.0) : 0.6;
		final status = record.finish();
		return status == Status.Ok ? controller.express(name, strength, rise, sustain, decay) : status;
	}

	static function faceRelax(controller:FaceController, record:Record):Status {
		final seconds = record.open("seconds") ? record.number(0.0) : 0.5;
		final status = record.finish();
		return status == Status.Ok ? controller.relax(seconds) : status;
	}

	static function faceDefine(controller:FaceController, record:Record):Status {
		record.require("name");
		final name = record.text("");
		record.require("channel");
		final channel = (cast record.known(Names.CHANNEL.indexOf(record.text(""))) : Channel);
		record.require("weight");
		final weight = record.number(0.0);
		final status = record.finish();
		return status == Status.Ok ? controller.define(name, channel, weight) : status;
	}

	static function faceSet(controller:FaceController, record:Record):Status {
		final enabled = record.open("enabled") ? record.flag(false) : controller.enabled;
		final weight = record.open("weight") ? record.number(0.0) : controller.weight;
		final mask = record.open("mask") ? record.integer(0) : controller.mask;
		final status = record.finish();
		if (status != Status.Ok)
			return status;
		if (!(weight >= 0.0 && weight <= 1.0))
			return Status.OutOfRange;
		if (!(mask >= 0 && mask <= 511))
			return Status.OutOfRange;
		controller.enabled = enabled;
		controller.weight = weight;
		controller.mask = mask;
		return Status.Ok;
	}

	static function speechSay(controller:SpeechController, record:Record):Status {
		final given = new Utterance();
		record.require("phones");
		Values.listOfPhone(record, given.phones);
		given.alphabet = record.open("alphabet") ? (cast record.known(Names.ALPHABET.indexOf(record.text(""))) : Alphabet) : Alphabet.Auto;
		given.language = record.open("language") ? record.text("") : "";
		given.audioSeconds = record.open("audio_seconds") ? record.number(0.0) : 0.0;
		final status = record.finish();
		return status == Status.Ok ? controller.say(given) : status;
	}

	static function speechSayText(controller:SpeechController, record:Record):Status {
		record.require("text");
		final text = record.text("");
		final seconds = record.open("seconds") ? record.number(0.0) : 0.0;
		final language = record.open("language") ? record.text("") : "";
		final status = record.finish();
		return status == Status.Ok ? controller.sayText(text, seconds, language) : status;
	}

	static function speechQueue(controller:SpeechController, record:Record):Status {
		final given = new Utterance();
		record.require("phones");
		Values.listOfPhone(record, given.phones);
		given.alphabet = record.open("alphabet") ? (cast record.known(Names.ALPHABET.indexOf(record.text(""))) : Alphabet) : Alphabet.Auto;
		given.language = record.open("language") ? record.text("") : "";
		given.audioSeconds = record.open("audio_seconds") ? record.number(0.0) : 0.0;
		final status = record.finish();
		return status == Status.Ok ? controller.queue(given) : status;
	}

	static function speechBegin(controller:SpeechController, record:Record):Status {
		final status = record.finish();
		return status == Status.Ok ? controller.begin() : status;
	}

	static function speechAppend(controller:SpeechController, record:Record):Status {
		final given = new Utterance();
		record.require("phones");
		Values.listOfPhone(record, given.phones);
		given.alphabet = record.open("alphabet") ? (cast record.known(Names.ALPHABET.indexOf(record.text(""))) : Alphabet) : Alphabet.Auto;
		given.language = record.open("language") ? record.text("") : "";
		given.audioSeconds = record.open("audio_seconds") ? record.number(0.0) : 0.0;
		final status = record.finish();
		return status == Status.Ok ? controller.append(given) : status;
	}

	static function speechListen(controller:SpeechController, record:Record):Status {
		record.require("sample_rate");
		final sampleRate = record.integer(0);
		final microphone = record.open("microphone") ? record.flag(false) : false;
		final status = record.finish();
		return status == Status.Ok ? controller.listen(sampleRate, microphone) : status;
	}

	static function speechHear(controller:SpeechController, record:Record):Status {
		record.require("samples");
		final samples:Array<Float> = [];
		Values.listOfFloat(record, samples);
		final status = record.finish();
		return status == Status.Ok ? controller.hear(samples) : status;
	}

	static function speechFinish(controller:SpeechController, record:Record):Status {
		final status = record.finish();
		return status == Status.Ok ? controller.finish() : status;
	}

	static function speechStop(controller:SpeechController, record:Record):Status {
		final status = record.finish();
		return status == Status.Ok ? controller.stop() : status;
	}

	static function speechPause(controller:SpeechController, record:Record):Status {
		final status = record.finish();
		return status == Status.Ok ? controller.pause() : status;
	}

	static function speechResume(controller:SpeechController, record:Record):Status {
		final status = record.finish();
		return status == Status.Ok ? controller.resume() : status;
	}

	static function speechSeek(controller:SpeechController, record:Record):Status {
		record.require("seconds");
		final seconds = record.number(0.0);
		final status = record.finish();
		return status == Status.Ok ? controller.seek(seconds) : status;
	}

	static function speechSync(controller:SpeechController, record:Record):Status {
		record.require("seconds");
		final seconds = record.number(0.0);
		final status = record.finish();
		return status == Status.Ok ? controller.sync(seconds) : status;
	}

	static function speechMapPhone(controller:SpeechController, record:Record):Status {
		record.require("phone");
		final phone = record.text("");
		record.require("viseme");
		final viseme = (cast record.known(Names.VISEME.indexOf(record.text(""))) : Viseme);
		final language = record.open("language") ? record.text("") : "";
		final strength = record.open("strength") ? record.number(0.0) : 1.0;
		final glide = record.open("glide") ? (cast record.known(Names.VISEME.indexOf(record.text(""))) : Viseme) : Viseme.Sil;
		final status = record.finish();
		return status == Status.Ok ? controller.mapPhone(phone, viseme, language, strength, glide) : status;
	}

	static function speechResetMap(controller:SpeechController, record:Record):Status {
		final status = record.finish();
		return status == Status.Ok ? controller.resetMap() : status;
	}

	static function speechSet(controller:SpeechController, record:Record):Status {
		final articulation = record.open("articulation") ? record.number(0.0) : controller.articulation;
		final latency = record.open("latency") ? record.number(0.0) : controller.latency;
		final enabled = record.open("enabled") ? record.flag(false) : controller.enabled;
		final weight = record.open("weight") ? record.number(0.0) : controller.weight;
		final mask = record.open("mask") ? record.integer(0) : controller.mask;
		final status = record.finish();
		if (status != Status.Ok)
			return status;
		if (!(articulation >= 0.0 && articulation <= 1.5))
			return Status.OutOfRange;
		if (!(latency >= -0.25 && latency <= 1.0))
			return Status.OutOfRange;
		if (!(weight >= 0.0 && weight <= 1.0))
			return Status.OutOfRange;
		if (!(mask >= 0 && mask <= 511))
			return Status.OutOfRange;
		controller.articulation = articulation;
		controller.latency = latency;
		controller.enabled = enabled;
		controller.weight = weight;
		controller.mask = mask;
		return Status.Ok;
	}

	static function blinkNow(controller:BlinkController, record:Record):Status {
		final status = record.finish();
		return status == Status.Ok ? controller.now() : status;
	}

	static function blinkWink(controller:BlinkController, record:Record):Status {
		final side = record.open("side") ? (cast record.known(Names.SIDE.indexOf(record.text(""))) : Side) : Side.Left;
		final seconds = record.open("seconds") ? record.number(0.0) : 0.25;
		final status = record.finish();
		return status == Status.Ok ? controller.wink(side, seconds) : status;
	}

	static function blinkSet(controller:BlinkController, record:Record):Status {
		final blinksPerMinute = record.open("blinks_per_minute") ? record.number(0.0) : controller.blinksPerMinute;
		final speakingFactor = record.open("speaking_factor") ? record.number(0.0) : controller.speakingFactor;
		final partialShare = record.open("partial_share") ? record.number(0.0) : controller.partialShare;
		final gazeShiftChance = record.open("gaze_shift_chance") ? record.number(0.0) : controller.gazeShiftChance;
		final lidFollow = record.open("lid_follow") ? record.number(0.0) : controller.lidFollow;
		final enabled = record.open("enabled") ? record.flag(false) : controller.enabled;
		final weight = record.open("weight") ? record.number(0.0) : controller.weight;
		final mask = record.open("mask") ? record.integer(0) : controller.mask;
		final status = record.finish();
		if (status != Status.Ok)
			return status;
		if (!(blinksPerMinute >= 0.0 && blinksPerMinute <= 60.0))
			return Status.OutOfRange;
		if (!(speakingFactor >= 0.0 && speakingFactor <= 3.0))
			return Status.OutOfRange;
		if (!(partialShare >= 0.0 && partialShare <= 1.0))
			return Status.OutOfRange;
		if (!(gazeShiftChance >= 0.0 && gazeShiftChance <= 1.0))
			return Status.OutOfRange;
		if (!(lidFollow >= 0.0 && lidFollow <= 1.0))
			return Status.OutOfRange;
		if (!(weight >= 0.0 && weight <= 1.0))
			return Status.OutOfRange;
		if (!(mask >= 0 && mask <= 511))
			return Status.OutOfRange;
		controller.blinksPerMinute = blinksPerMinute;
		controller.speakingFactor = speakingFactor;
		controller.partialShare = partialShare;
		controller.gazeShiftChance = gazeShiftChance;
		controller.lidFollow = lidFollow;
		controller.enabled = enabled;
		controller.weight = weight;
		controller.mask = mask;
		return Status.Ok;
	}
}
