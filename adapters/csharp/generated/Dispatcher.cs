// Generated from mien/generated/Dispatcher.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Runs a command by the name that scenarios use, such as "gaze.look_at". Each controller also has "set", whose
    /// keys are its settings.
    /// </summary>
    public static class Dispatcher
    {
        /// <summary>
        /// <c>record</c> holds the arguments: a point as three numbers, a Bool as 0 or 1, an enum by its name, a clip
        /// as text.
        /// </summary>
        public static Status Run(Character character, string command, Record record)
        {
            record.BeginReading();
            switch (command)
            {
                case "act.load_lexicon": return ActLoadLexicon(character.Act, record);
                case "act.perform": return ActPerform(character, record);
                case "act.place": return ActPlace(character.Act, record);
                case "act.prepare": return ActPrepare(character, record);
                case "act.pronounce": return ActPronounce(character.Act, record);
                case "act.reset_lexicon": return ActResetLexicon(character.Act, record);
                case "act.say": return ActSay(character, record);
                case "act.set": return ActSet(character.Act, record);
                case "act.use_context": return ActUseContext(character.Act, record);
                case "behaviour.accompany": return BehaviourAccompany(character, record);
                case "behaviour.address": return BehaviourAddress(character.Behaviour, record);
                case "behaviour.dismiss": return BehaviourDismiss(character.Behaviour, record);
                case "behaviour.listen": return BehaviourListen(character.Behaviour, record);
                case "behaviour.notice": return BehaviourNotice(character.Behaviour, record);
                case "behaviour.partner_pause": return BehaviourPartnerPause(character.Behaviour, record);
                case "behaviour.set": return BehaviourSet(character.Behaviour, record);
                case "behaviour.think": return BehaviourThink(character.Behaviour, record);
                case "blink.now": return BlinkNow(character.Blink, record);
                case "blink.set": return BlinkSet(character.Blink, record);
                case "blink.wink": return BlinkWink(character.Blink, record);
                case "bml.collect": return BmlCollect(character.Bml, record);
                case "bml.read": return BmlRead(character.Bml, record);
                case "bml.realize": return BmlRealize(character, record);
                case "bml.set": return BmlSet(character.Bml, record);
                case "bml.voice": return BmlVoice(character.Bml, record);
                case "clips.add": return ClipsAdd(character.Clips, record);
                case "clips.adjust": return ClipsAdjust(character.Clips, record);
                case "clips.play": return ClipsPlay(character.Clips, record);
                case "clips.set": return ClipsSet(character.Clips, record);
                case "clips.stop": return ClipsStop(character.Clips, record);
                case "clips.stop_track": return ClipsStopTrack(character.Clips, record);
                case "confidence.set": return ConfidenceSet(character.Confidence, record);
                case "emotion.calm": return EmotionCalm(character.Emotion, record);
                case "emotion.feel": return EmotionFeel(character.Emotion, record);
                case "emotion.impulse": return EmotionImpulse(character.Emotion, record);
                case "emotion.set": return EmotionSet(character.Emotion, record);
                case "face.define": return FaceDefine(character.Face, record);
                case "face.express": return FaceExpress(character.Face, record);
                case "face.relax": return FaceRelax(character.Face, record);
                case "face.set": return FaceSet(character.Face, record);
                case "gaze.glance": return GazeGlance(character.Gaze, record);
                case "gaze.look_at": return GazeLookAt(character.Gaze, record);
                case "gaze.set": return GazeSet(character.Gaze, record);
                case "gaze.stop": return GazeStop(character.Gaze, record);
                case "gaze.track": return GazeTrack(character.Gaze, record);
                case "gesture.beat": return GestureBeat(character.Gesture, record);
                case "gesture.nod": return GestureNod(character.Gesture, record);
                case "gesture.set": return GestureSet(character.Gesture, record);
                case "gesture.shake": return GestureShake(character.Gesture, record);
                case "gesture.shape": return GestureShape(character.Gesture, record);
                case "gesture.shrug": return GestureShrug(character.Gesture, record);
                case "gesture.sign": return GestureSign(character.Gesture, record);
                case "gesture.stop": return GestureStop(character.Gesture, record);
                case "gesture.tilt": return GestureTilt(character.Gesture, record);
                case "gesture.wave": return GestureWave(character.Gesture, record);
                case "host.release": return HostRelease(character.Host, record);
                case "host.set": return HostSet(character.Host, record);
                case "host.set_bone": return HostSetBone(character.Host, record);
                case "host.set_channel": return HostSetChannel(character.Host, record);
                case "host.set_hips": return HostSetHips(character.Host, record);
                case "host.set_root": return HostSetRoot(character.Host, record);
                case "idle.set": return IdleSet(character.Idle, record);
                case "lod.set": return LodSet(character.Lod, record);
                case "point.at": return PointAt(character.Point, record);
                case "point.reach": return PointReach(character.Point, record);
                case "point.set": return PointSet(character.Point, record);
                case "point.stop": return PointStop(character.Point, record);
                case "speech.append": return SpeechAppend(character.Speech, record);
                case "speech.begin": return SpeechBegin(character.Speech, record);
                case "speech.finish": return SpeechFinish(character.Speech, record);
                case "speech.hear": return SpeechHear(character.Speech, record);
                case "speech.listen": return SpeechListen(character.Speech, record);
                case "speech.map_phone": return SpeechMapPhone(character.Speech, record);
                case "speech.pause": return SpeechPause(character.Speech, record);
                case "speech.queue": return SpeechQueue(character.Speech, record);
                case "speech.reset_map": return SpeechResetMap(character.Speech, record);
                case "speech.resume": return SpeechResume(character.Speech, record);
                case "speech.say": return SpeechSay(character.Speech, record);
                case "speech.say_text": return SpeechSayText(character.Speech, record);
                case "speech.seek": return SpeechSeek(character.Speech, record);
                case "speech.set": return SpeechSet(character.Speech, record);
                case "speech.stop": return SpeechStop(character.Speech, record);
                case "speech.sync": return SpeechSync(character.Speech, record);
                case "stride.set": return StrideSet(character.Stride, record);
                case "stride.walk_with": return StrideWalkWith(character, record);
                case "walk.add_obstacle": return WalkAddObstacle(character.Walk, record);
                case "walk.add_ramp": return WalkAddRamp(character.Walk, record);
                case "walk.add_stairs": return WalkAddStairs(character.Walk, record);
                case "walk.add_wall": return WalkAddWall(character.Walk, record);
                case "walk.avoid": return WalkAvoid(character.Walk, record);
                case "walk.carry": return WalkCarry(character.Walk, record);
                case "walk.clear_ground": return WalkClearGround(character.Walk, record);
                case "walk.clear_obstacles": return WalkClearObstacles(character.Walk, record);
                case "walk.face": return WalkFace(character.Walk, record);
                case "walk.follow": return WalkFollow(character.Walk, record);
                case "walk.hit": return WalkHit(character.Walk, record);
                case "walk.miss": return WalkMiss(character.Walk, record);
                case "walk.place": return WalkPlace(character.Walk, record);
                case "walk.pursue": return WalkPursue(character.Walk, record);
                case "walk.set": return WalkSet(character.Walk, record);
                case "walk.set_heights": return WalkSetHeights(character.Walk, record);
                case "walk.spare_errand_after": return WalkSpareErrandAfter(character.Walk, record);
                case "walk.stop": return WalkStop(character.Walk, record);
                case "walk.to": return WalkTo(character.Walk, record);
                case "walk.turn": return WalkTurn(character.Walk, record);
                default: return Status.UnknownName;
            }
        }

        private static Status ActPrepare(Character controller, Record record)
        {
            record.Require("text");
            string text = record.Text("");
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryPrepare(text) : status;
        }

        private static Status ActPerform(Character controller, Record record)
        {
            record.Require("text");
            string text = record.Text("");
            record.Require("words");
            var words = new List<Phone>();
            Values.ListOfPhone(record, words);
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryPerform(text, words) : status;
        }

        private static Status ActSay(Character controller, Record record)
        {
            record.Require("text");
            string text = record.Text("");
            double seconds = record.Open("seconds") ? record.Number(0.0) : 0.0;
            string language = record.Open("language") ? record.Text("") : "";
            Status status = record.Finish();
            return status == Status.Ok ? controller.TrySay(text, seconds, language) : status;
        }

        private static Status ActPlace(ActController controller, Record record)
        {
            record.Require("name");
            string name = record.Text("");
            record.Require("point");
            Vec3 point = Values.Vec3(record, new Vec3(0.0, 0.0, 0.0));
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryPlace(name, point) : status;
        }

        private static Status ActPronounce(ActController controller, Record record)
        {
            record.Require("written");
            string written = record.Text("");
            record.Require("spoken");
            string spoken = record.Text("");
            string context = record.Open("context") ? record.Text("") : "";
            string since = record.Open("since") ? record.Text("") : "";
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryPronounce(written, spoken, context, since) : status;
        }

        private static Status ActLoadLexicon(ActController controller, Record record)
        {
            record.Require("text");
            string text = record.Text("");
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryLoadLexicon(text) : status;
        }

        private static Status ActResetLexicon(ActController controller, Record record)
        {
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryResetLexicon() : status;
        }

        private static Status ActUseContext(ActController controller, Record record)
        {
            string name = record.Open("name") ? record.Text("") : "";
            string date = record.Open("date") ? record.Text("") : "";
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryUseContext(name, date) : status;
        }

        private static Status ActSet(ActController controller, Record record)
        {
            bool lenient = record.Open("lenient") ? record.Flag(false) : controller._lenient;
            bool enabled = record.Open("enabled") ? record.Flag(false) : controller._enabled;
            double weight = record.Open("weight") ? record.Number(0.0) : controller._weight;
            int mask = record.Open("mask") ? record.Integer(0) : controller._mask;
            Status status = record.Finish();
            if (status != Status.Ok)
                return status;
            if (!(weight >= 0.0 && weight <= 1.0))
                return Status.OutOfRange;
            if (!(mask >= 0 && mask <= 511))
                return Status.OutOfRange;
            controller._lenient = lenient;
            controller._enabled = enabled;
            controller._weight = weight;
            controller._mask = mask;
            return Status.Ok;
        }

        private static Status HostSetRoot(HostController controller, Record record)
        {
            record.Require("position");
            Vec3 position = Values.Vec3(record, new Vec3(0.0, 0.0, 0.0));
            record.Require("rotation");
            Quat rotation = Values.Quat(record, new Quat(0.0, 0.0, 0.0, 0.0));
            Status status = record.Finish();
            return status == Status.Ok ? controller.TrySetRoot(position, rotation) : status;
        }

        private static Status HostSetBone(HostController controller, Record record)
        {
            record.Require("bone");
            Bone bone = (Bone)record.Known(Array.IndexOf(Names.Bone, record.Text("")));
            record.Require("rotation");
            Quat rotation = Values.Quat(record, new Quat(0.0, 0.0, 0.0, 0.0));
            Status status = record.Finish();
            return status == Status.Ok ? controller.TrySetBone(bone, rotation) : status;
        }

        private static Status HostSetHips(HostController controller, Record record)
        {
            record.Require("position");
            Vec3 position = Values.Vec3(record, new Vec3(0.0, 0.0, 0.0));
            Status status = record.Finish();
            return status == Status.Ok ? controller.TrySetHips(position) : status;
        }

        private static Status HostSetChannel(HostController controller, Record record)
        {
            record.Require("channel");
            Channel channel = (Channel)record.Known(Array.IndexOf(Names.Channel, record.Text("")));
            record.Require("value");
            double value = record.Number(0.0);
            Status status = record.Finish();
            return status == Status.Ok ? controller.TrySetChannel(channel, value) : status;
        }

        private static Status HostRelease(HostController controller, Record record)
        {
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryRelease() : status;
        }

        private static Status HostSet(HostController controller, Record record)
        {
            bool enabled = record.Open("enabled") ? record.Flag(false) : controller._enabled;
            double weight = record.Open("weight") ? record.Number(0.0) : controller._weight;
            int mask = record.Open("mask") ? record.Integer(0) : controller._mask;
            Status status = record.Finish();
            if (status != Status.Ok)
                return status;
            if (!(weight >= 0.0 && weight <= 1.0))
                return Status.OutOfRange;
            if (!(mask >= 0 && mask <= 511))
                return Status.OutOfRange;
            controller._enabled = enabled;
            controller._weight = weight;
            controller._mask = mask;
            return Status.Ok;
        }

        private static Status LodSet(LodController controller, Record record)
        {
            int level = record.Open("level") ? record.Integer(0) : controller._level;
            bool enabled = record.Open("enabled") ? record.Flag(false) : controller._enabled;
            double weight = record.Open("weight") ? record.Number(0.0) : controller._weight;
            int mask = record.Open("mask") ? record.Integer(0) : controller._mask;
            Status status = record.Finish();
            if (status != Status.Ok)
                return status;
            if (!(level >= 0 && level <= 3))
                return Status.OutOfRange;
            if (!(weight >= 0.0 && weight <= 1.0))
                return Status.OutOfRange;
            if (!(mask >= 0 && mask <= 511))
                return Status.OutOfRange;
            controller._level = level;
            controller._enabled = enabled;
            controller._weight = weight;
            controller._mask = mask;
            return Status.Ok;
        }

        private static Status BehaviourAddress(BehaviourController controller, Record record)
        {
            record.Require("point");
            Vec3 point = Values.Vec3(record, new Vec3(0.0, 0.0, 0.0));
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryAddress(point) : status;
        }

        private static Status BehaviourListen(BehaviourController controller, Record record)
        {
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryListen() : status;
        }

        private static Status BehaviourThink(BehaviourController controller, Record record)
        {
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryThink() : status;
        }

        private static Status BehaviourPartnerPause(BehaviourController controller, Record record)
        {
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryPartnerPause() : status;
        }

        private static Status BehaviourDismiss(BehaviourController controller, Record record)
        {
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryDismiss() : status;
        }

        private static Status BehaviourNotice(BehaviourController controller, Record record)
        {
            record.Require("name");
            string name = record.Text("");
            record.Require("point");
            Vec3 point = Values.Vec3(record, new Vec3(0.0, 0.0, 0.0));
            double weight = record.Open("weight") ? record.Number(0.0) : 1.0;
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryNotice(name, point, weight) : status;
        }

        private static Status BehaviourAccompany(Character controller, Record record)
        {
            record.Require("phones");
            var phones = new List<Phone>();
            Values.ListOfPhone(record, phones);
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryAccompany(phones) : status;
        }

        private static Status BehaviourSet(BehaviourController controller, Record record)
        {
            double amount = record.Open("amount") ? record.Number(0.0) : controller._amount;
            double nods = record.Open("nods") ? record.Number(0.0) : controller._nods;
            double brows = record.Open("brows") ? record.Number(0.0) : controller._brows;
            double beats = record.Open("beats") ? record.Number(0.0) : controller._beats;
            double breaths = record.Open("breaths") ? record.Number(0.0) : controller._breaths;
            double lookingAway = record.Open("looking_away") ? record.Number(0.0) : controller._lookingAway;
            double listenerNods = record.Open("listener_nods") ? record.Number(0.0) : controller._listenerNods;
            double glances = record.Open("glances") ? record.Number(0.0) : controller._glances;
            double accentGap = record.Open("accent_gap") ? record.Number(0.0) : controller._accentGap;
            double speakingGaze = record.Open("speaking_gaze") ? record.Number(0.0) : controller._speakingGaze;
            double listeningGaze = record.Open("listening_gaze") ? record.Number(0.0) : controller._listeningGaze;
            double thinkingGaze = record.Open("thinking_gaze") ? record.Number(0.0) : controller._thinkingGaze;
            bool followSound = record.Open("follow_sound") ? record.Flag(false) : controller._followSound;
            bool enabled = record.Open("enabled") ? record.Flag(false) : controller._enabled;
            double weight = record.Open("weight") ? record.Number(0.0) : controller._weight;
            int mask = record.Open("mask") ? record.Integer(0) : controller._mask;
            Status status = record.Finish();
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
            controller._amount = amount;
            controller._nods = nods;
            controller._brows = brows;
            controller._beats = beats;
            controller._breaths = breaths;
            controller._lookingAway = lookingAway;
            controller._listenerNods = listenerNods;
            controller._glances = glances;
            controller._accentGap = accentGap;
            controller._speakingGaze = speakingGaze;
            controller._listeningGaze = listeningGaze;
            controller._thinkingGaze = thinkingGaze;
            controller._followSound = followSound;
            controller._enabled = enabled;
            controller._weight = weight;
            controller._mask = mask;
            return Status.Ok;
        }

        private static Status ConfidenceSet(ConfidenceController controller, Record record)
        {
            double level = record.Open("level") ? record.Number(0.0) : controller._level;
            double importance = record.Open("importance") ? record.Number(0.0) : controller._importance;
            double urgency = record.Open("urgency") ? record.Number(0.0) : controller._urgency;
            double atStart = record.Open("at_start") ? record.Number(0.0) : controller._atStart;
            double beforePrepositions = record.Open("before_prepositions")
                ? record.Number(0.0) : controller._beforePrepositions;
            double beforeVerbs = record.Open("before_verbs") ? record.Number(0.0) : controller._beforeVerbs;
            double beforeNouns = record.Open("before_nouns") ? record.Number(0.0) : controller._beforeNouns;
            double beforeNewWords = record.Open("before_new_words") ? record.Number(0.0) : controller._beforeNewWords;
            double fillerShare = record.Open("filler_share") ? record.Number(0.0) : controller._fillerShare;
            double hesitation = record.Open("hesitation") ? record.Number(0.0) : controller._hesitation;
            double slowing = record.Open("slowing") ? record.Number(0.0) : controller._slowing;
            double stumbleSlowing = record.Open("stumble_slowing") ? record.Number(0.0) : controller._stumbleSlowing;
            double headDrop = record.Open("head_drop") ? record.Number(0.0) : controller._headDrop;
            double headTilt = record.Open("head_tilt") ? record.Number(0.0) : controller._headTilt;
            double nodShrink = record.Open("nod_shrink") ? record.Number(0.0) : controller._nodShrink;
            double blinkRate = record.Open("blink_rate") ? record.Number(0.0) : controller._blinkRate;
            double blinkLength = record.Open("blink_length") ? record.Number(0.0) : controller._blinkLength;
            double frown = record.Open("frown") ? record.Number(0.0) : controller._frown;
            double cheekPuff = record.Open("cheek_puff") ? record.Number(0.0) : controller._cheekPuff;
            double anxiety = record.Open("anxiety") ? record.Number(0.0) : controller._anxiety;
            double gazeAvoidance = record.Open("gaze_avoidance") ? record.Number(0.0) : controller._gazeAvoidance;
            bool enabled = record.Open("enabled") ? record.Flag(false) : controller._enabled;
            double weight = record.Open("weight") ? record.Number(0.0) : controller._weight;
            int mask = record.Open("mask") ? record.Integer(0) : controller._mask;
            Status status = record.Finish();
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
            controller._level = level;
            controller._importance = importance;
            controller._urgency = urgency;
            controller._atStart = atStart;
            controller._beforePrepositions = beforePrepositions;
            controller._beforeVerbs = beforeVerbs;
            controller._beforeNouns = beforeNouns;
            controller._beforeNewWords = beforeNewWords;
            controller._fillerShare = fillerShare;
            controller._hesitation = hesitation;
            controller._slowing = slowing;
            controller._stumbleSlowing = stumbleSlowing;
            controller._headDrop = headDrop;
            controller._headTilt = headTilt;
            controller._nodShrink = nodShrink;
            controller._blinkRate = blinkRate;
            controller._blinkLength = blinkLength;
            controller._frown = frown;
            controller._cheekPuff = cheekPuff;
            controller._anxiety = anxiety;
            controller._gazeAvoidance = gazeAvoidance;
            controller._enabled = enabled;
            controller._weight = weight;
            controller._mask = mask;
            return Status.Ok;
        }

        private static Status IdleSet(IdleController controller, Record record)
        {
            double amount = record.Open("amount") ? record.Number(0.0) : controller._amount;
            double breathsPerMinute = record.Open("breaths_per_minute")
                ? record.Number(0.0) : controller._breathsPerMinute;
            bool enabled = record.Open("enabled") ? record.Flag(false) : controller._enabled;
            double weight = record.Open("weight") ? record.Number(0.0) : controller._weight;
            int mask = record.Open("mask") ? record.Integer(0) : controller._mask;
            Status status = record.Finish();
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
            controller._amount = amount;
            controller._breathsPerMinute = breathsPerMinute;
            controller._enabled = enabled;
            controller._weight = weight;
            controller._mask = mask;
            return Status.Ok;
        }

        private static Status ClipsAdd(ClipsController controller, Record record)
        {
            record.Require("name");
            string name = record.Text("");
            record.Require("clip");
            Clip clip = record.ClipText();
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryAdd(name, clip) : status;
        }

        private static Status ClipsPlay(ClipsController controller, Record record)
        {
            record.Require("name");
            string name = record.Text("");
            ClipTrack track = record.Open("track")
                ? (ClipTrack)record.Known(Array.IndexOf(Names.ClipTrack, record.Text(""))) : ClipTrack.Body;
            bool loop = record.Open("loop") ? record.Flag(false) : false;
            double speed = record.Open("speed") ? record.Number(0.0) : 1.0;
            double weight = record.Open("weight") ? record.Number(0.0) : 1.0;
            double fade = record.Open("fade") ? record.Number(0.0) : 0.3;
            bool additive = record.Open("additive") ? record.Flag(false) : false;
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryPlay(name, track, loop, speed, weight, fade, additive) : status;
        }

        private static Status ClipsAdjust(ClipsController controller, Record record)
        {
            ClipTrack track = record.Open("track")
                ? (ClipTrack)record.Known(Array.IndexOf(Names.ClipTrack, record.Text(""))) : ClipTrack.Body;
            double speed = record.Open("speed") ? record.Number(0.0) : 1.0;
            double weight = record.Open("weight") ? record.Number(0.0) : 1.0;
            double fade = record.Open("fade") ? record.Number(0.0) : 0.3;
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryAdjust(track, speed, weight, fade) : status;
        }

        private static Status ClipsStop(ClipsController controller, Record record)
        {
            double fade = record.Open("fade") ? record.Number(0.0) : 0.3;
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryStop(fade) : status;
        }

        private static Status ClipsStopTrack(ClipsController controller, Record record)
        {
            record.Require("track");
            ClipTrack track = (ClipTrack)record.Known(Array.IndexOf(Names.ClipTrack, record.Text("")));
            double fade = record.Open("fade") ? record.Number(0.0) : 0.3;
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryStopTrack(track, fade) : status;
        }

        private static Status ClipsSet(ClipsController controller, Record record)
        {
            bool enabled = record.Open("enabled") ? record.Flag(false) : controller._enabled;
            double weight = record.Open("weight") ? record.Number(0.0) : controller._weight;
            int mask = record.Open("mask") ? record.Integer(0) : controller._mask;
            Status status = record.Finish();
            if (status != Status.Ok)
                return status;
            if (!(weight >= 0.0 && weight <= 1.0))
                return Status.OutOfRange;
            if (!(mask >= 0 && mask <= 511))
                return Status.OutOfRange;
            controller._enabled = enabled;
            controller._weight = weight;
            controller._mask = mask;
            return Status.Ok;
        }

        private static Status StrideWalkWith(Character controller, Record record)
        {
            string walk = record.Open("walk") ? record.Text("") : "";
            string left = record.Open("left") ? record.Text("") : "";
            string right = record.Open("right") ? record.Text("") : "";
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryWalkWith(walk, left, right) : status;
        }

        private static Status StrideSet(StrideController controller, Record record)
        {
            bool enabled = record.Open("enabled") ? record.Flag(false) : controller._enabled;
            double weight = record.Open("weight") ? record.Number(0.0) : controller._weight;
            int mask = record.Open("mask") ? record.Integer(0) : controller._mask;
            Status status = record.Finish();
            if (status != Status.Ok)
                return status;
            if (!(weight >= 0.0 && weight <= 1.0))
                return Status.OutOfRange;
            if (!(mask >= 0 && mask <= 511))
                return Status.OutOfRange;
            controller._enabled = enabled;
            controller._weight = weight;
            controller._mask = mask;
            return Status.Ok;
        }

        private static Status WalkTo(WalkController controller, Record record)
        {
            record.Require("point");
            Vec3 point = Values.Vec3(record, new Vec3(0.0, 0.0, 0.0));
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryTo(point) : status;
        }

        private static Status WalkFollow(WalkController controller, Record record)
        {
            record.Require("points");
            var points = new List<Vec3>();
            Values.ListOfVec3(record, points);
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryFollow(points) : status;
        }

        private static Status WalkFace(WalkController controller, Record record)
        {
            record.Require("point");
            Vec3 point = Values.Vec3(record, new Vec3(0.0, 0.0, 0.0));
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryFace(point) : status;
        }

        private static Status WalkTurn(WalkController controller, Record record)
        {
            record.Require("angle");
            double angle = record.Number(0.0);
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryTurn(angle) : status;
        }

        private static Status WalkPursue(WalkController controller, Record record)
        {
            record.Require("point");
            Vec3 point = Values.Vec3(record, new Vec3(0.0, 0.0, 0.0));
            double distance = record.Open("distance") ? record.Number(0.0) : 1.2;
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryPursue(point, distance) : status;
        }

        private static Status WalkStop(WalkController controller, Record record)
        {
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryStop() : status;
        }

        private static Status WalkPlace(WalkController controller, Record record)
        {
            record.Require("point");
            Vec3 point = Values.Vec3(record, new Vec3(0.0, 0.0, 0.0));
            double heading = record.Open("heading") ? record.Number(0.0) : 0.0;
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryPlace(point, heading) : status;
        }

        private static Status WalkAddRamp(WalkController controller, Record record)
        {
            record.Require("start");
            Vec3 start = Values.Vec3(record, new Vec3(0.0, 0.0, 0.0));
            record.Require("end");
            Vec3 end = Values.Vec3(record, new Vec3(0.0, 0.0, 0.0));
            record.Require("width");
            double width = record.Number(0.0);
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryAddRamp(start, end, width) : status;
        }

        private static Status WalkAddStairs(WalkController controller, Record record)
        {
            record.Require("start");
            Vec3 start = Values.Vec3(record, new Vec3(0.0, 0.0, 0.0));
            record.Require("end");
            Vec3 end = Values.Vec3(record, new Vec3(0.0, 0.0, 0.0));
            record.Require("width");
            double width = record.Number(0.0);
            record.Require("steps");
            int steps = record.Integer(0);
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryAddStairs(start, end, width, steps) : status;
        }

        private static Status WalkSetHeights(WalkController controller, Record record)
        {
            record.Require("points");
            var points = new List<Vec3>();
            Values.ListOfVec3(record, points);
            record.Require("columns");
            int columns = record.Integer(0);
            Status status = record.Finish();
            return status == Status.Ok ? controller.TrySetHeights(points, columns) : status;
        }

        private static Status WalkClearGround(WalkController controller, Record record)
        {
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryClearGround() : status;
        }

        private static Status WalkHit(WalkController controller, Record record)
        {
            record.Require("point");
            Vec3 point = Values.Vec3(record, new Vec3(0.0, 0.0, 0.0));
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryHit(point) : status;
        }

        private static Status WalkMiss(WalkController controller, Record record)
        {
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryMiss() : status;
        }

        private static Status WalkAddObstacle(WalkController controller, Record record)
        {
            record.Require("point");
            Vec3 point = Values.Vec3(record, new Vec3(0.0, 0.0, 0.0));
            record.Require("radius");
            double radius = record.Number(0.0);
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryAddObstacle(point, radius) : status;
        }

        private static Status WalkAddWall(WalkController controller, Record record)
        {
            record.Require("start");
            Vec3 start = Values.Vec3(record, new Vec3(0.0, 0.0, 0.0));
            record.Require("end");
            Vec3 end = Values.Vec3(record, new Vec3(0.0, 0.0, 0.0));
            double thickness = record.Open("thickness") ? record.Number(0.0) : 0.1;
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryAddWall(start, end, thickness) : status;
        }

        private static Status WalkClearObstacles(WalkController controller, Record record)
        {
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryClearObstacles() : status;
        }

        private static Status WalkAvoid(WalkController controller, Record record)
        {
            record.Require("id");
            int id = record.Integer(0);
            record.Require("point");
            Vec3 point = Values.Vec3(record, new Vec3(0.0, 0.0, 0.0));
            double radius = record.Open("radius") ? record.Number(0.0) : 0.25;
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryAvoid(id, point, radius) : status;
        }

        private static Status WalkCarry(WalkController controller, Record record)
        {
            record.Require("position");
            Vec3 position = Values.Vec3(record, new Vec3(0.0, 0.0, 0.0));
            record.Require("rotation");
            Quat rotation = Values.Quat(record, new Quat(0.0, 0.0, 0.0, 0.0));
            Status status = record.Finish();
            return status == Status.Ok ? controller.Carry(position, rotation) : status;
        }

        private static Status WalkSpareErrandAfter(WalkController controller, Record record)
        {
            record.Require("count");
            int count = record.Integer(0);
            Status status = record.Finish();
            return status == Status.Ok ? controller.SpareErrandAfter(count) : status;
        }

        private static Status WalkSet(WalkController controller, Record record)
        {
            double speed = record.Open("speed") ? record.Number(0.0) : controller._speed;
            bool enabled = record.Open("enabled") ? record.Flag(false) : controller._enabled;
            double weight = record.Open("weight") ? record.Number(0.0) : controller._weight;
            int mask = record.Open("mask") ? record.Integer(0) : controller._mask;
            Status status = record.Finish();
            if (status != Status.Ok)
                return status;
            if (!(speed >= 0.1 && speed <= 2.0))
                return Status.OutOfRange;
            if (!(weight >= 0.0 && weight <= 1.0))
                return Status.OutOfRange;
            if (!(mask >= 0 && mask <= 511))
                return Status.OutOfRange;
            controller._speed = speed;
            controller._enabled = enabled;
            controller._weight = weight;
            controller._mask = mask;
            return Status.Ok;
        }

        private static Status BmlRealize(Character controller, Record record)
        {
            record.Require("text");
            string text = record.Text("");
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryRealize(text) : status;
        }

        private static Status BmlRead(BmlController controller, Record record)
        {
            record.Require("text");
            string text = record.Text("");
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryRead(text) : status;
        }

        private static Status BmlVoice(BmlController controller, Record record)
        {
            record.Require("index");
            int index = record.Integer(0);
            record.Require("phones");
            var phones = new List<Phone>();
            Values.ListOfPhone(record, phones);
            record.Require("words");
            var words = new List<Phone>();
            Values.ListOfPhone(record, words);
            Alphabet alphabet = record.Open("alphabet")
                ? (Alphabet)record.Known(Array.IndexOf(Names.Alphabet, record.Text(""))) : Alphabet.Auto;
            string language = record.Open("language") ? record.Text("") : "";
            double seconds = record.Open("seconds") ? record.Number(0.0) : 0.0;
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryVoice(index, phones, words, alphabet, language, seconds)
                : status;
        }

        private static Status BmlCollect(BmlController controller, Record record)
        {
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryCollect() : status;
        }

        private static Status BmlSet(BmlController controller, Record record)
        {
            bool enabled = record.Open("enabled") ? record.Flag(false) : controller._enabled;
            double weight = record.Open("weight") ? record.Number(0.0) : controller._weight;
            int mask = record.Open("mask") ? record.Integer(0) : controller._mask;
            Status status = record.Finish();
            if (status != Status.Ok)
                return status;
            if (!(weight >= 0.0 && weight <= 1.0))
                return Status.OutOfRange;
            if (!(mask >= 0 && mask <= 511))
                return Status.OutOfRange;
            controller._enabled = enabled;
            controller._weight = weight;
            controller._mask = mask;
            return Status.Ok;
        }

        private static Status EmotionFeel(EmotionController controller, Record record)
        {
            record.Require("name");
            string name = record.Text("");
            double strength = record.Open("strength") ? record.Number(0.0) : 1.0;
            double seconds = record.Open("seconds") ? record.Number(0.0) : 0.0;
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryFeel(name, strength, seconds) : status;
        }

        private static Status EmotionImpulse(EmotionController controller, Record record)
        {
            double pleasure = record.Open("pleasure") ? record.Number(0.0) : 0.0;
            double arousal = record.Open("arousal") ? record.Number(0.0) : 0.0;
            double dominance = record.Open("dominance") ? record.Number(0.0) : 0.0;
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryImpulse(pleasure, arousal, dominance) : status;
        }

        private static Status EmotionCalm(EmotionController controller, Record record)
        {
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryCalm() : status;
        }

        private static Status EmotionSet(EmotionController controller, Record record)
        {
            double moodPleasure = record.Open("mood_pleasure") ? record.Number(0.0) : controller._moodPleasure;
            double moodArousal = record.Open("mood_arousal") ? record.Number(0.0) : controller._moodArousal;
            double moodDominance = record.Open("mood_dominance") ? record.Number(0.0) : controller._moodDominance;
            double sensitivity = record.Open("sensitivity") ? record.Number(0.0) : controller._sensitivity;
            double tolerance = record.Open("tolerance") ? record.Number(0.0) : controller._tolerance;
            double threshold = record.Open("threshold") ? record.Number(0.0) : controller._threshold;
            double fastTransition = record.Open("fast_transition") ? record.Number(0.0) : controller._fastTransition;
            double slowTransition = record.Open("slow_transition") ? record.Number(0.0) : controller._slowTransition;
            double sustain = record.Open("sustain") ? record.Number(0.0) : controller._sustain;
            double decay = record.Open("decay") ? record.Number(0.0) : controller._decay;
            double faceAmount = record.Open("face_amount") ? record.Number(0.0) : controller._faceAmount;
            double postureAmount = record.Open("posture_amount") ? record.Number(0.0) : controller._postureAmount;
            double mannerAmount = record.Open("manner_amount") ? record.Number(0.0) : controller._mannerAmount;
            double voiceAmount = record.Open("voice_amount") ? record.Number(0.0) : controller._voiceAmount;
            bool enabled = record.Open("enabled") ? record.Flag(false) : controller._enabled;
            double weight = record.Open("weight") ? record.Number(0.0) : controller._weight;
            int mask = record.Open("mask") ? record.Integer(0) : controller._mask;
            Status status = record.Finish();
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
            controller._moodPleasure = moodPleasure;
            controller._moodArousal = moodArousal;
            controller._moodDominance = moodDominance;
            controller._sensitivity = sensitivity;
            controller._tolerance = tolerance;
            controller._threshold = threshold;
            controller._fastTransition = fastTransition;
            controller._slowTransition = slowTransition;
            controller._sustain = sustain;
            controller._decay = decay;
            controller._faceAmount = faceAmount;
            controller._postureAmount = postureAmount;
            controller._mannerAmount = mannerAmount;
            controller._voiceAmount = voiceAmount;
            controller._enabled = enabled;
            controller._weight = weight;
            controller._mask = mask;
            return Status.Ok;
        }

        private static Status GestureWave(GestureController controller, Record record)
        {
            Hand hand = record.Open("hand")
                ? (Hand)record.Known(Array.IndexOf(Names.Hand, record.Text(""))) : Hand.Auto;
            double amount = record.Open("amount") ? record.Number(0.0) : 1.0;
            double seconds = record.Open("seconds") ? record.Number(0.0) : 0.0;
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryWave(hand, amount, seconds) : status;
        }

        private static Status GestureShrug(GestureController controller, Record record)
        {
            Hand hand = record.Open("hand")
                ? (Hand)record.Known(Array.IndexOf(Names.Hand, record.Text(""))) : Hand.Auto;
            double amount = record.Open("amount") ? record.Number(0.0) : 1.0;
            double seconds = record.Open("seconds") ? record.Number(0.0) : 0.0;
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryShrug(hand, amount, seconds) : status;
        }

        private static Status GestureBeat(GestureController controller, Record record)
        {
            Hand hand = record.Open("hand")
                ? (Hand)record.Known(Array.IndexOf(Names.Hand, record.Text(""))) : Hand.Auto;
            double amount = record.Open("amount") ? record.Number(0.0) : 1.0;
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryBeat(hand, amount) : status;
        }

        private static Status GestureNod(GestureController controller, Record record)
        {
            double amount = record.Open("amount") ? record.Number(0.0) : 1.0;
            double seconds = record.Open("seconds") ? record.Number(0.0) : 0.0;
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryNod(amount, seconds) : status;
        }

        private static Status GestureShake(GestureController controller, Record record)
        {
            double amount = record.Open("amount") ? record.Number(0.0) : 1.0;
            double seconds = record.Open("seconds") ? record.Number(0.0) : 0.0;
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryShake(amount, seconds) : status;
        }

        private static Status GestureTilt(GestureController controller, Record record)
        {
            Hand side = record.Open("side")
                ? (Hand)record.Known(Array.IndexOf(Names.Hand, record.Text(""))) : Hand.Auto;
            double amount = record.Open("amount") ? record.Number(0.0) : 1.0;
            double seconds = record.Open("seconds") ? record.Number(0.0) : 0.0;
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryTilt(side, amount, seconds) : status;
        }

        private static Status GestureSign(GestureController controller, Record record)
        {
            record.Require("shape");
            HandShape shape = (HandShape)record.Known(Array.IndexOf(Names.HandShape, record.Text("")));
            Hand hand = record.Open("hand")
                ? (Hand)record.Known(Array.IndexOf(Names.Hand, record.Text(""))) : Hand.Auto;
            double seconds = record.Open("seconds") ? record.Number(0.0) : 0.0;
            Status status = record.Finish();
            return status == Status.Ok ? controller.TrySign(shape, hand, seconds) : status;
        }

        private static Status GestureShape(GestureController controller, Record record)
        {
            record.Require("shape");
            HandShape shape = (HandShape)record.Known(Array.IndexOf(Names.HandShape, record.Text("")));
            Hand hand = record.Open("hand")
                ? (Hand)record.Known(Array.IndexOf(Names.Hand, record.Text(""))) : Hand.Auto;
            double seconds = record.Open("seconds") ? record.Number(0.0) : 0.0;
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryShape(shape, hand, seconds) : status;
        }

        private static Status GestureStop(GestureController controller, Record record)
        {
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryStop() : status;
        }

        private static Status GestureSet(GestureController controller, Record record)
        {
            bool leftHanded = record.Open("left_handed") ? record.Flag(false) : controller._leftHanded;
            bool enabled = record.Open("enabled") ? record.Flag(false) : controller._enabled;
            double weight = record.Open("weight") ? record.Number(0.0) : controller._weight;
            int mask = record.Open("mask") ? record.Integer(0) : controller._mask;
            Status status = record.Finish();
            if (status != Status.Ok)
                return status;
            if (!(weight >= 0.0 && weight <= 1.0))
                return Status.OutOfRange;
            if (!(mask >= 0 && mask <= 511))
                return Status.OutOfRange;
            controller._leftHanded = leftHanded;
            controller._enabled = enabled;
            controller._weight = weight;
            controller._mask = mask;
            return Status.Ok;
        }

        private static Status GazeLookAt(GazeController controller, Record record)
        {
            record.Require("point");
            Vec3 point = Values.Vec3(record, new Vec3(0.0, 0.0, 0.0));
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryLookAt(point) : status;
        }

        private static Status GazeTrack(GazeController controller, Record record)
        {
            record.Require("point");
            Vec3 point = Values.Vec3(record, new Vec3(0.0, 0.0, 0.0));
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryTrack(point) : status;
        }

        private static Status GazeStop(GazeController controller, Record record)
        {
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryStop() : status;
        }

        private static Status GazeGlance(GazeController controller, Record record)
        {
            record.Require("point");
            Vec3 point = Values.Vec3(record, new Vec3(0.0, 0.0, 0.0));
            double seconds = record.Open("seconds") ? record.Number(0.0) : 1.0;
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryGlance(point, seconds) : status;
        }

        private static Status GazeSet(GazeController controller, Record record)
        {
            bool useNeck = record.Open("use_neck") ? record.Flag(false) : controller._useNeck;
            bool useTorso = record.Open("use_torso") ? record.Flag(false) : controller._useTorso;
            double reactionTime = record.Open("reaction_time") ? record.Number(0.0) : controller._reactionTime;
            double headAlignment = record.Open("head_alignment") ? record.Number(0.0) : controller._headAlignment;
            double eyeRange = record.Open("eye_range") ? record.Number(0.0) : controller._eyeRange;
            double fullLookAngle = record.Open("full_look_angle") ? record.Number(0.0) : controller._fullLookAngle;
            bool enabled = record.Open("enabled") ? record.Flag(false) : controller._enabled;
            double weight = record.Open("weight") ? record.Number(0.0) : controller._weight;
            int mask = record.Open("mask") ? record.Integer(0) : controller._mask;
            Status status = record.Finish();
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
            controller._useNeck = useNeck;
            controller._useTorso = useTorso;
            controller._reactionTime = reactionTime;
            controller._headAlignment = headAlignment;
            controller._eyeRange = eyeRange;
            controller._fullLookAngle = fullLookAngle;
            controller._enabled = enabled;
            controller._weight = weight;
            controller._mask = mask;
            return Status.Ok;
        }

        private static Status PointAt(PointController controller, Record record)
        {
            record.Require("point");
            Vec3 point = Values.Vec3(record, new Vec3(0.0, 0.0, 0.0));
            Hand hand = record.Open("hand")
                ? (Hand)record.Known(Array.IndexOf(Names.Hand, record.Text(""))) : Hand.Auto;
            double seconds = record.Open("seconds") ? record.Number(0.0) : 0.0;
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryAt(point, hand, seconds) : status;
        }

        private static Status PointReach(PointController controller, Record record)
        {
            record.Require("point");
            Vec3 point = Values.Vec3(record, new Vec3(0.0, 0.0, 0.0));
            Hand hand = record.Open("hand")
                ? (Hand)record.Known(Array.IndexOf(Names.Hand, record.Text(""))) : Hand.Auto;
            double seconds = record.Open("seconds") ? record.Number(0.0) : 0.0;
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryReach(point, hand, seconds) : status;
        }

        private static Status PointStop(PointController controller, Record record)
        {
            Hand hand = record.Open("hand")
                ? (Hand)record.Known(Array.IndexOf(Names.Hand, record.Text(""))) : Hand.Both;
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryStop(hand) : status;
        }

        private static Status PointSet(PointController controller, Record record)
        {
            double glanceSeconds = record.Open("glance_seconds") ? record.Number(0.0) : controller._glanceSeconds;
            bool enabled = record.Open("enabled") ? record.Flag(false) : controller._enabled;
            double weight = record.Open("weight") ? record.Number(0.0) : controller._weight;
            int mask = record.Open("mask") ? record.Integer(0) : controller._mask;
            Status status = record.Finish();
            if (status != Status.Ok)
                return status;
            if (!(glanceSeconds >= 0.0 && glanceSeconds <= 60.0))
                return Status.OutOfRange;
            if (!(weight >= 0.0 && weight <= 1.0))
                return Status.OutOfRange;
            if (!(mask >= 0 && mask <= 511))
                return Status.OutOfRange;
            controller._glanceSeconds = glanceSeconds;
            controller._enabled = enabled;
            controller._weight = weight;
            controller._mask = mask;
            return Status.Ok;
        }

        private static Status FaceExpress(FaceController controller, Record record)
        {
            record.Require("name");
            string name = record.Text("");
            double strength = record.Open("strength") ? record.Number(0.0) : 1.0;
            double rise = record.Open("rise") ? record.Number(0.0) : 0.3;
            double sustain = record.Open("sustain") ? record.Number(0.0) : 2.0;
            double decay = record.Open("decay") ? record.Number(0.0) : 0.6;
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryExpress(name, strength, rise, sustain, decay) : status;
        }

        private static Status FaceRelax(FaceController controller, Record record)
        {
            double seconds = record.Open("seconds") ? record.Number(0.0) : 0.5;
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryRelax(seconds) : status;
        }

        private static Status FaceDefine(FaceController controller, Record record)
        {
            record.Require("name");
            string name = record.Text("");
            record.Require("channel");
            Channel channel = (Channel)record.Known(Array.IndexOf(Names.Channel, record.Text("")));
            record.Require("weight");
            double weight = record.Number(0.0);
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryDefine(name, channel, weight) : status;
        }

        private static Status FaceSet(FaceController controller, Record record)
        {
            bool enabled = record.Open("enabled") ? record.Flag(false) : controller._enabled;
            double weight = record.Open("weight") ? record.Number(0.0) : controller._weight;
            int mask = record.Open("mask") ? record.Integer(0) : controller._mask;
            Status status = record.Finish();
            if (status != Status.Ok)
                return status;
            if (!(weight >= 0.0 && weight <= 1.0))
                return Status.OutOfRange;
            if (!(mask >= 0 && mask <= 511))
                return Status.OutOfRange;
            controller._enabled = enabled;
            controller._weight = weight;
            controller._mask = mask;
            return Status.Ok;
        }

        private static Status SpeechSay(SpeechController controller, Record record)
        {
            var given = new Utterance();
            record.Require("phones");
            Values.ListOfPhone(record, given.Phones);
            given.Alphabet = record.Open("alphabet")
                ? (Alphabet)record.Known(Array.IndexOf(Names.Alphabet, record.Text(""))) : Alphabet.Auto;
            given.Language = record.Open("language") ? record.Text("") : "";
            given.AudioSeconds = record.Open("audio_seconds") ? record.Number(0.0) : 0.0;
            Status status = record.Finish();
            return status == Status.Ok ? controller.TrySay(given) : status;
        }

        private static Status SpeechSayText(SpeechController controller, Record record)
        {
            record.Require("text");
            string text = record.Text("");
            double seconds = record.Open("seconds") ? record.Number(0.0) : 0.0;
            string language = record.Open("language") ? record.Text("") : "";
            Status status = record.Finish();
            return status == Status.Ok ? controller.TrySayText(text, seconds, language) : status;
        }

        private static Status SpeechQueue(SpeechController controller, Record record)
        {
            var given = new Utterance();
            record.Require("phones");
            Values.ListOfPhone(record, given.Phones);
            given.Alphabet = record.Open("alphabet")
                ? (Alphabet)record.Known(Array.IndexOf(Names.Alphabet, record.Text(""))) : Alphabet.Auto;
            given.Language = record.Open("language") ? record.Text("") : "";
            given.AudioSeconds = record.Open("audio_seconds") ? record.Number(0.0) : 0.0;
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryQueue(given) : status;
        }

        private static Status SpeechBegin(SpeechController controller, Record record)
        {
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryBegin() : status;
        }

        private static Status SpeechAppend(SpeechController controller, Record record)
        {
            var given = new Utterance();
            record.Require("phones");
            Values.ListOfPhone(record, given.Phones);
            given.Alphabet = record.Open("alphabet")
                ? (Alphabet)record.Known(Array.IndexOf(Names.Alphabet, record.Text(""))) : Alphabet.Auto;
            given.Language = record.Open("language") ? record.Text("") : "";
            given.AudioSeconds = record.Open("audio_seconds") ? record.Number(0.0) : 0.0;
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryAppend(given) : status;
        }

        private static Status SpeechListen(SpeechController controller, Record record)
        {
            record.Require("sample_rate");
            int sampleRate = record.Integer(0);
            bool microphone = record.Open("microphone") ? record.Flag(false) : false;
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryListen(sampleRate, microphone) : status;
        }

        private static Status SpeechHear(SpeechController controller, Record record)
        {
            record.Require("samples");
            var samples = new List<double>();
            Values.ListOfFloat(record, samples);
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryHear(samples) : status;
        }

        private static Status SpeechFinish(SpeechController controller, Record record)
        {
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryFinish() : status;
        }

        private static Status SpeechStop(SpeechController controller, Record record)
        {
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryStop() : status;
        }

        private static Status SpeechPause(SpeechController controller, Record record)
        {
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryPause() : status;
        }

        private static Status SpeechResume(SpeechController controller, Record record)
        {
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryResume() : status;
        }

        private static Status SpeechSeek(SpeechController controller, Record record)
        {
            record.Require("seconds");
            double seconds = record.Number(0.0);
            Status status = record.Finish();
            return status == Status.Ok ? controller.TrySeek(seconds) : status;
        }

        private static Status SpeechSync(SpeechController controller, Record record)
        {
            record.Require("seconds");
            double seconds = record.Number(0.0);
            Status status = record.Finish();
            return status == Status.Ok ? controller.TrySync(seconds) : status;
        }

        private static Status SpeechMapPhone(SpeechController controller, Record record)
        {
            record.Require("phone");
            string phone = record.Text("");
            record.Require("viseme");
            Viseme viseme = (Viseme)record.Known(Array.IndexOf(Names.Viseme, record.Text("")));
            string language = record.Open("language") ? record.Text("") : "";
            double strength = record.Open("strength") ? record.Number(0.0) : 1.0;
            Viseme glide = record.Open("glide")
                ? (Viseme)record.Known(Array.IndexOf(Names.Viseme, record.Text(""))) : Viseme.Sil;
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryMapPhone(phone, viseme, language, strength, glide) : status;
        }

        private static Status SpeechResetMap(SpeechController controller, Record record)
        {
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryResetMap() : status;
        }

        private static Status SpeechSet(SpeechController controller, Record record)
        {
            double articulation = record.Open("articulation") ? record.Number(0.0) : controller._articulation;
            double latency = record.Open("latency") ? record.Number(0.0) : controller._latency;
            bool enabled = record.Open("enabled") ? record.Flag(false) : controller._enabled;
            double weight = record.Open("weight") ? record.Number(0.0) : controller._weight;
            int mask = record.Open("mask") ? record.Integer(0) : controller._mask;
            Status status = record.Finish();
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
            controller._articulation = articulation;
            controller._latency = latency;
            controller._enabled = enabled;
            controller._weight = weight;
            controller._mask = mask;
            return Status.Ok;
        }

        private static Status BlinkNow(BlinkController controller, Record record)
        {
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryNow() : status;
        }

        private static Status BlinkWink(BlinkController controller, Record record)
        {
            Side side = record.Open("side")
                ? (Side)record.Known(Array.IndexOf(Names.Side, record.Text(""))) : Side.Left;
            double seconds = record.Open("seconds") ? record.Number(0.0) : 0.25;
            Status status = record.Finish();
            return status == Status.Ok ? controller.TryWink(side, seconds) : status;
        }

        private static Status BlinkSet(BlinkController controller, Record record)
        {
            double blinksPerMinute = record.Open("blinks_per_minute")
                ? record.Number(0.0) : controller._blinksPerMinute;
            double speakingFactor = record.Open("speaking_factor") ? record.Number(0.0) : controller._speakingFactor;
            double partialShare = record.Open("partial_share") ? record.Number(0.0) : controller._partialShare;
            double gazeShiftChance = record.Open("gaze_shift_chance")
                ? record.Number(0.0) : controller._gazeShiftChance;
            double lidFollow = record.Open("lid_follow") ? record.Number(0.0) : controller._lidFollow;
            bool enabled = record.Open("enabled") ? record.Flag(false) : controller._enabled;
            double weight = record.Open("weight") ? record.Number(0.0) : controller._weight;
            int mask = record.Open("mask") ? record.Integer(0) : controller._mask;
            Status status = record.Finish();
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
            controller._blinksPerMinute = blinksPerMinute;
            controller._speakingFactor = speakingFactor;
            controller._partialShare = partialShare;
            controller._gazeShiftChance = gazeShiftChance;
            controller._lidFollow = lidFollow;
            controller._enabled = enabled;
            controller._weight = weight;
            controller._mask = mask;
            return Status.Ok;
        }
    }
}
