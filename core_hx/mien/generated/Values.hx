// Generated from the controllers' metadata. Do not edit.
package mien.generated;

import mien.act.Spot;
import mien.behaviour.Stress;
import mien.bml.BmlMessage;
import mien.bml.BmlNews;
import mien.bml.BmlSpan;
import mien.bml.BmlWarning;
import mien.body.Arc;
import mien.body.Carriage;
import mien.body.Flight;
import mien.body.Foot;
import mien.body.Footing;
import mien.body.Loan;
import mien.body.Mover;
import mien.body.Obstacle;
import mien.clips.Clip;
import mien.control.EventQueue;
import mien.control.Signal;
import mien.face.Ingredient;
import mien.face.Lid;
import mien.gaze.Angles;
import mien.gaze.Saccade;
import mien.gesture.GesturePlan;
import mien.gesture.Hand;
import mien.gesture.HandShape;
import mien.gesture.Move;
import mien.gesture.PointPlan;
import mien.markup.Pronunciation;
import mien.math.FloatBuffer;
import mien.math.Placement;
import mien.math.Quat;
import mien.math.Vec3;
import mien.pose.Channel;
import mien.script.Record;
import mien.speech.Cue;
import mien.speech.MapEntry;
import mien.speech.Phone;
import mien.speech.Segment;
import mien.speech.Sound;
import mien.speech.Viseme;
import mien.speech.Vowel;

/** Stores plain values and lists of them in a Record, or reads them back. */
@:internal
class Values {
	public static function buffer(record:Record, items:FloatBuffer):Void {
		for (i in 0...items.length)
			items[i] = record.number(items[i]);
	}

	public static function vec3(record:Record, given:Vec3):Vec3 {
		final x = record.number(given.x);
		final y = record.number(given.y);
		final z = record.number(given.z);
		return new Vec3(x, y, z);
	}

	public static function placement(record:Record, given:Placement):Placement {
		final position = Values.vec3(record, given.position);
		final rotation = Values.quat(record, given.rotation);
		return new Placement(position, rotation);
	}

	public static function quat(record:Record, given:Quat):Quat {
		final x = record.number(given.x);
		final y = record.number(given.y);
		final z = record.number(given.z);
		final w = record.number(given.w);
		return new Quat(x, y, z, w);
	}

	public static function signal(record:Record, given:Signal):Signal {
		record.limit(0, 2000000000);
		final code = record.integer(given.code);
		record.limit();
		final time = record.number(given.time);
		final value = record.integer(given.value);
		return new Signal(code, time, value);
	}

	public static function spot(record:Record, given:Spot):Spot {
		final index = record.integer(given.index);
		final point = Values.vec3(record, given.point);
		final isDirection = record.flag(given.isDirection);
		return new Spot(index, point, isDirection);
	}

	public static function pronunciation(record:Record, given:Pronunciation):Pronunciation {
		final written = record.text(given.written);
		final spoken = record.text(given.spoken);
		final context = record.text(given.context);
		final since = record.integer(given.since);
		return new Pronunciation(written, spoken, context, since);
	}

	public static function stress(record:Record, given:Stress):Stress {
		final time = record.number(given.time);
		final end = record.number(given.end);
		final weight = record.number(given.weight);
		return new Stress(time, end, weight);
	}

	public static function foot(record:Record, given:Foot):Foot {
		final ball = Values.vec3(record, given.ball);
		final heading = record.number(given.heading);
		final pitch = record.number(given.pitch);
		final toeBend = record.number(given.toeBend);
		return new Foot(ball, heading, pitch, toeBend);
	}

	public static function footing(record:Record, given:Footing):Footing {
		final slope = Values.vec3(record, given.slope);
		final shift = Values.vec3(record, given.shift);
		return new Footing(slope, shift);
	}

	public static function carriage(record:Record, given:Carriage):Carriage {
		final shift = record.number(given.shift);
		final dip = record.number(given.dip);
		final swing = record.number(given.swing);
		final pace = record.number(given.pace);
		return new Carriage(shift, dip, swing, pace);
	}

	public static function arc(record:Record, given:Arc):Arc {
		final early = record.number(given.early);
		final late = record.number(given.late);
		final start = record.number(given.start);
		final end = record.number(given.end);
		return new Arc(early, late, start, end);
	}

	public static function flight(record:Record, given:Flight):Flight {
		final foot = Values.vec3(record, given.foot);
		final span = Values.vec3(record, given.span);
		final width = record.number(given.width);
		record.limit(0, 1000);
		final steps = record.integer(given.steps);
		record.limit();
		return new Flight(foot, span, width, steps);
	}

	public static function obstacle(record:Record, given:Obstacle):Obstacle {
		final start = Values.vec3(record, given.start);
		final end = Values.vec3(record, given.end);
		final radius = record.number(given.radius);
		return new Obstacle(start, end, radius);
	}

	public static function mover(record:Record, given:Mover):Mover {
		final position = Values.vec3(record, given.position);
		final velocity = Values.vec3(record, given.velocity);
		final sampled = record.number(given.sampled);
		return new Mover(position, velocity, sampled);
	}

	public static function loan(record:Record, given:Loan):Loan {
		record.limit(0, 1);
		final before = record.number(given.before);
		record.limit();
		record.limit(0, 1);
		final after = record.number(given.after);
		record.limit();
		final isStepping = record.flag(given.isStepping);
		final moved = Values.placement(record, given.moved);
		return new Loan(before, after, isStepping, moved);
	}

	public static function bmlWarning(record:Record, given:BmlWarning):BmlWarning {
		final type = record.text(given.type);
		final text = record.text(given.text);
		return new BmlWarning(type, text);
	}

	public static function bmlSpan(record:Record, given:BmlSpan):BmlSpan {
		final least = record.number(given.least);
		final natural = record.number(given.natural);
		final most = record.number(given.most);
		return new BmlSpan(least, natural, most);
	}

	public static function cue(record:Record, given:Cue):Cue {
		final sound = Values.sound(record, given.sound);
		final start = record.number(given.start);
		final end = record.number(given.end);
		record.limit(0, 2000000000);
		final index = record.integer(given.index);
		record.limit();
		final count = record.integer(given.count);
		return new Cue(sound, start, end, index, count);
	}

	public static function sound(record:Record, given:Sound):Sound {
		final viseme = (cast record.choice(cast given.viseme, 15) : Viseme);
		final strength = record.number(given.strength);
		return new Sound(viseme, strength);
	}

	public static function bmlMessage(record:Record, given:BmlMessage):BmlMessage {
		final code = (cast record.choice(cast given.code, 6) : BmlNews);
		final value = record.integer(given.value);
		final time = record.number(given.time);
		final xml = record.text(given.xml);
		final ticket = record.integer(given.ticket);
		return new BmlMessage(code, value, time, xml, ticket);
	}

	public static function phone(record:Record, given:Phone):Phone {
		final symbol = record.text(given.symbol);
		final start = record.number(given.start);
		final end = record.number(given.end);
		return new Phone(symbol, start, end);
	}

	public static function gesturePlan(record:Record, given:GesturePlan):GesturePlan {
		final move = (cast record.choice(cast given.move, 7) : Move);
		final hand = (cast record.choice(cast given.hand, 4) : Hand);
		final shape = (cast record.choice(cast given.shape, 9) : HandShape);
		final isExplicit = record.flag(given.isExplicit);
		final amount = record.number(given.amount);
		final stroke = record.number(given.stroke);
		record.limit(-1e15, EventQueue.NEVER);
		final hold = record.number(given.hold);
		record.limit();
		return new GesturePlan(move, hand, shape, isExplicit, amount, stroke, hold);
	}

	public static function angles(record:Record, given:Angles):Angles {
		final yaw = record.number(given.yaw);
		final pitch = record.number(given.pitch);
		return new Angles(yaw, pitch);
	}

	public static function saccade(record:Record, given:Saccade):Saccade {
		final start = record.number(given.start);
		final amplitude = record.number(given.amplitude);
		final origin = Values.vec3(record, given.origin);
		final originSide = record.number(given.originSide);
		final originHold = record.number(given.originHold);
		return new Saccade(start, amplitude, origin, originSide, originHold);
	}

	public static function pointPlan(record:Record, given:PointPlan):PointPlan {
		final target = Values.vec3(record, given.target);
		final hand = (cast record.choice(cast given.hand, 4) : Hand);
		final reaches = record.flag(given.reaches);
		final stroke = record.number(given.stroke);
		record.limit(-1e15, EventQueue.NEVER);
		final release = record.number(given.release);
		record.limit();
		return new PointPlan(target, hand, reaches, stroke, release);
	}

	public static function ingredient(record:Record, given:Ingredient):Ingredient {
		final expression = record.text(given.expression);
		final channel = (cast record.choice(cast given.channel, 67) : Channel);
		final weight = record.number(given.weight);
		return new Ingredient(expression, channel, weight);
	}

	public static function mapEntry(record:Record, given:MapEntry):MapEntry {
		final language = record.text(given.language);
		final phone = record.text(given.phone);
		final sound = Values.sound(record, given.sound);
		final glide = (cast record.choice(cast given.glide, 15) : Viseme);
		return new MapEntry(language, phone, sound, glide);
	}

	public static function segment(record:Record, given:Segment):Segment {
		final sound = Values.sound(record, given.sound);
		final start = record.number(given.start);
		final end = record.number(given.end);
		final lipsFree = record.number(given.lipsFree);
		return new Segment(sound, start, end, lipsFree);
	}

	public static function vowel(record:Record, given:Vowel):Vowel {
		final time = record.number(given.time);
		final weight = record.number(given.weight);
		return new Vowel(time, weight);
	}

	public static function lid(record:Record, given:Lid):Lid {
		final start = record.number(given.start);
		final initial = record.number(given.initial);
		final depth = record.number(given.depth);
		final closing = record.number(given.closing);
		final holding = record.number(given.holding);
		final opening = record.number(given.opening);
		return new Lid(start, initial, depth, closing, holding, opening);
	}

	public static function listOfVec3(record:Record, items:Array<Vec3>):Void {
		if (record.isReading)
			items.resize(0);
		for (i in 0...items.length)
			Values.vec3(record, items[i]);
		while (record.isReading && record.hasMore())
			items.push(Values.vec3(record, new Vec3(0.0, 0.0, 0.0)));
	}

	public static function listOfString(record:Record, items:Array<String>):Void {
		if (record.isReading)
			items.resize(0);
		for (i in 0...items.length)
			record.text(items[i]);
		while (record.isReading && record.hasMore())
			items.push(record.text(""));
	}

	public static function listOfSignal(record:Record, items:Array<Signal>):Void {
		if (record.isReading)
			items.resize(0);
		for (i in 0...items.length)
			Values.signal(record, items[i]);
		while (record.isReading && record.hasMore())
			items.push(Values.signal(record, new Signal(0, 0.0, 0)));
	}

	public static function listOfPronunciation(record:Record, items:Array<Pronunciation>):Void {
		if (record.isReading)
			items.resize(0);
		for (i in 0...items.length)
			Values.pronunciation(record, items[i]);
		while (record.isReading && record.hasMore())
			items.push(Values.pronunciation(record, new Pronunciation("", "", "", 0)));
	}

	public static function listOfInt(record:Record, items:Array<Int>):Void {
		if (record.isReading)
			items.resize(0);
		for (i in 0...items.length)
			record.integer(items[i]);
		while (record.isReading && record.hasMore())
			items.push(record.integer(0));
	}

	public static function listOfFloat(record:Record, items:Array<Float>):Void {
		if (record.isReading)
			items.resize(0);
		for (i in 0...items.length)
			record.number(items[i]);
		while (record.isReading && record.hasMore())
			items.push(record.number(0.0));
	}

	public static function listOfQuat(record:Record, items:Array<Quat>):Void {
		if (record.isReading)
			items.resize(0);
		for (i in 0...items.length)
			Values.quat(record, items[i]);
		while (record.isReading && record.hasMore())
			items.push(Values.quat(record, new Quat(0.0, 0.0, 0.0, 0.0)));
	}

	public static function listOfBool(record:Record, items:Array<Bool>):Void {
		if (record.isReading)
			items.resize(0);
		for (i in 0...items.length)
			record.flag(items[i]);
		while (record.isReading && record.hasMore())
			items.push(record.flag(false));
	}

	public static function listOfStress(record:Record, items:Array<Stress>):Void {
		if (record.isReading)
			items.resize(0);
		for (i in 0...items.length)
			Values.stress(record, items[i]);
		while (record.isReading && record.hasMore())
			items.push(Values.stress(record, new Stress(0.0, 0.0, 0.0)));
	}

	public static function listOfClip(record:Record, items:Array<Clip>):Void {
		if (record.isReading)
			items.resize(0);
		for (i in 0...items.length)
			record.clip(items[i]);
		while (record.isReading && record.hasMore())
			items.push(record.clip(Clip.read("")));
	}

	public static function listOfPlacement(record:Record, items:Array<Placement>):Void {
		if (record.isReading)
			items.resize(0);
		for (i in 0...items.length)
			Values.placement(record, items[i]);
		while (record.isReading && record.hasMore())
			items.push(Values.placement(record, new Placement(new Vec3(0.0, 0.0, 0.0), new Quat(0.0, 0.0, 0.0, 0.0))));
	}

	public static function listOfFoot(record:Record, items:Array<Foot>):Void {
		if (record.isReading)
			items.resize(0);
		for (i in 0...items.length)
			Values.foot(record, items[i]);
		while (record.isReading && record.hasMore())
			items.push(Values.foot(record, new Foot(new Vec3(0.0, 0.0, 0.0), 0.0, 0.0, 0.0)));
	}

	public static function listOfFlight(record:Record, items:Array<Flight>):Void {
		if (record.isReading)
			items.resize(0);
		for (i in 0...items.length)
			Values.flight(record, items[i]);
		while (record.isReading && record.hasMore())
			items.push(Values.flight(record, new Flight(new Vec3(0.0, 0.0, 0.0), new Vec3(0.0, 0.0, 0.0), 0.0, 0)));
	}

	public static function listOfObstacle(record:Record, items:Array<Obstacle>):Void {
		if (record.isReading)
			items.resize(0);
		for (i in 0...items.length)
			Values.obstacle(record, items[i]);
		while (record.isReading && record.hasMore())
			items.push(Values.obstacle(record, new Obstacle(new Vec3(0.0, 0.0, 0.0), new Vec3(0.0, 0.0, 0.0), 0.0)));
	}

	public static function listOfMover(record:Record, items:Array<Mover>):Void {
		if (record.isReading)
			items.resize(0);
		for (i in 0...items.length)
			Values.mover(record, items[i]);
		while (record.isReading && record.hasMore())
			items.push(Values.mover(record, new Mover(new Vec3(0.0, 0.0, 0.0), new Vec3(0.0, 0.0, 0.0), 0.0)));
	}

	public static function listOfBmlWarning(record:Record, items:Array<BmlWarning>):Void {
		if (record.isReading)
			items.resize(0);
		for (i in 0...items.length)
			Values.bmlWarning(record, items[i]);
		while (record.isReading && record.hasMore())
			items.push(Values.bmlWarning(record, new BmlWarning("", "")));
	}

	public static function listOfBmlSpan(record:Record, items:Array<BmlSpan>):Void {
		if (record.isReading)
			items.resize(0);
		for (i in 0...items.length)
			Values.bmlSpan(record, items[i]);
		while (record.isReading && record.hasMore())
			items.push(Values.bmlSpan(record, new BmlSpan(0.0, 0.0, 0.0)));
	}

	public static function listOfChannel(record:Record, items:Array<Channel>):Void {
		if (record.isReading)
			items.resize(0);
		for (i in 0...items.length)
			record.choice(cast items[i], 67);
		while (record.isReading && record.hasMore())
			items.push((cast record.choice(cast Channel.EyeBlinkLeft, 67) : Channel));
	}

	public static function listOfCue(record:Record, items:Array<Cue>):Void {
		if (record.isReading)
			items.resize(0);
		for (i in 0...items.length)
			Values.cue(record, items[i]);
		while (record.isReading && record.hasMore())
			items.push(Values.cue(record, new Cue(new Sound(Viseme.Sil, 0.0), 0.0, 0.0, 0, 0)));
	}

	public static function listOfBmlMessage(record:Record, items:Array<BmlMessage>):Void {
		if (record.isReading)
			items.resize(0);
		for (i in 0...items.length)
			Values.bmlMessage(record, items[i]);
		while (record.isReading && record.hasMore())
			items.push(Values.bmlMessage(record, new BmlMessage(BmlNews.Prediction, 0, 0.0, "", 0)));
	}

	public static function listOfPhone(record:Record, items:Array<Phone>):Void {
		if (record.isReading)
			items.resize(0);
		for (i in 0...items.length)
			Values.phone(record, items[i]);
		while (record.isReading && record.hasMore())
			items.push(Values.phone(record, new Phone("", 0.0, 0.0)));
	}

	public static function listOfGesturePlan(record:Record, items:Array<GesturePlan>):Void {
		if (record.isReading)
			items.resize(0);
		for (i in 0...items.length)
			Values.gesturePlan(record, items[i]);
		while (record.isReading && record.hasMore())
			items.push(Values.gesturePlan(record, new GesturePlan(Move.Wave, Hand.Auto, HandShape.Relaxed, false, 0.0, 0.0, 0.0)));
	}

	public static function listOfPointPlan(record:Record, items:Array<PointPlan>):Void {
		if (record.isReading)
			items.resize(0);
		for (i in 0...items.length)
			Values.pointPlan(record, items[i]);
		while (record.isReading && record.hasMore())
			items.push(Values.pointPlan(record, new PointPlan(new Vec3(0.0, 0.0, 0.0), Hand.Auto, false, 0.0, 0.0)));
	}

	public static function listOfIngredient(record:Record, items:Array<Ingredient>):Void {
		if (record.isReading)
			items.resize(0);
		for (i in 0...items.length)
			Values.ingredient(record, items[i]);
		while (record.isReading && record.hasMore())
			items.push(Values.ingredient(record, new Ingredient("", Channel.EyeBlinkLeft, 0.0)));
	}

	public static function listOfMapEntry(record:Record, items:Array<MapEntry>):Void {
		if (record.isReading)
			items.resize(0);
		for (i in 0...items.length)
			Values.mapEntry(record, items[i]);
		while (record.isReading && record.hasMore())
			items.push(Values.mapEntry(record, new MapEntry("", "", new Sound(Viseme.Sil, 0.0), Viseme.Sil)));
	}

	public static function listOfSegment(record:Record, items:Array<Segment>):Void {
		if (record.isReading)
			items.resize(0);
		for (i in 0...items.length)
			Values.segment(record, items[i]);
		while (record.isReading && record.hasMore())
			items.push(Values.segment(record, new Segment(new Sound(Viseme.Sil, 0.0), 0.0, 0.0, 0.0)));
	}

	public static function listOfVowel(record:Record, items:Array<Vowel>):Void {
		if (record.isReading)
			items.resize(0);
		for (i in 0...items.length)
			Values.vowel(record, items[i]);
		while (record.isReading && record.hasMore())
			items.push(Values.vowel(record, new Vowel(0.0, 0.0)));
	}
}
