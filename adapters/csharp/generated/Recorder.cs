// Generated from mien/generated/Recorder.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Where each command turns aside while its character records. The command is given again with the tape off, so
    /// that those which it gives in turn are not noted, and it is noted only if it is accepted.
    /// </summary>
    internal static class Recorder
    {
        public static void Start(Character it)
        {
            var state = new Record();
            it.Archive(state);
            it._tapes.Clear();
            it._tapes.Add(new Tape());
            it.WindTapes(false);

            // What the controllers had noted for an earlier recording is now part of the snapshot.
            var tape = new Tape();
            tape.Begin(it.Time, RecordText.Seal(state), state._clips);
            it._tapes[0] = tape;
            it.WindTapes(true);
        }

        public static string Stop(Character it)
        {
            if (it.IsRecording)
            {
                it.WindTapes(false);
                it._tapes[0].Keep(it.Time);
            }
            string scenario = it._tapes[0].Finish();
            it._tapes.Clear();
            return scenario;
        }

        public static Status AdvanceTo(Character it, double seconds)
        {
            it.WindTapes(false);
            bool hasRoom = it._tapes[0].Keep(it.Time);
            Status status = it.TryAdvanceTo(seconds);
            it.WindTapes(hasRoom);
            return status;
        }

        public static void WindAct(ActController it, Tape whole, bool isOn)
        {
            if (it._tapes.Count == 0)
                it._tapes.Add(new Tape());
            ActSettings(it, isOn);
            whole.Take(it._tapes[0]);
        }

        /// <summary>Notes the settings that have changed while the tape was on, and then turns it on or off.</summary>
        private static void ActSettings(ActController it, bool isOn)
        {
            bool wasOn = it._isTaped;
            it._isTaped = isOn;
            Tape tape = it._tapes[0];
            if (tape.IsNew(0, it.Lenient ? 1.0 : 0.0) && wasOn)
                tape.SetBool(it._time, "act.set", "lenient", it.Lenient);
            if (tape.IsNew(1, it.Enabled ? 1.0 : 0.0) && wasOn)
                tape.SetBool(it._time, "act.set", "enabled", it.Enabled);
            if (tape.IsNew(2, it.Weight) && wasOn)
                tape.SetFloat(it._time, "act.set", "weight", it.Weight);
            if (tape.IsNew(3, it.Mask + 0.0) && wasOn)
                tape.SetInt(it._time, "act.set", "mask", it.Mask);
        }

        public static Status ActPrepare(Character it, string text)
        {
            it.WindTapes(false);
            Status status = it.TryPrepare(text);
            it.WindTapes(true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it.Time, "act.prepare");
                tape.AddText("text", text);
                tape.Close();
            }
            return status;
        }

        public static Status ActPerform(Character it, string text, List<Phone> words)
        {
            it.WindTapes(false);
            Status status = it.TryPerform(text, words);
            it.WindTapes(true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it.Time, "act.perform");
                tape.AddText("text", text);
                tape.AddPhones("words", words);
                tape.Close();
            }
            return status;
        }

        public static Status ActSay(Character it, string text, double seconds, string language)
        {
            it.WindTapes(false);
            Status status = it.TrySay(text, seconds, language);
            it.WindTapes(true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it.Time, "act.say");
                tape.AddText("text", text);
                tape.AddFloat("seconds", seconds);
                tape.AddText("language", language);
                tape.Close();
            }
            return status;
        }

        public static Status ActPlace(ActController it, string name, Vec3 point)
        {
            ActSettings(it, false);
            Status status = it.TryPlace(name, point);
            ActSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "act.place");
                tape.AddText("name", name);
                tape.AddPoint("point", point);
                tape.Close();
            }
            return status;
        }

        public static Status ActPronounce(ActController it, string written, string spoken, string context, string since)
        {
            ActSettings(it, false);
            Status status = it.TryPronounce(written, spoken, context, since);
            ActSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "act.pronounce");
                tape.AddText("written", written);
                tape.AddText("spoken", spoken);
                tape.AddText("context", context);
                tape.AddText("since", since);
                tape.Close();
            }
            return status;
        }

        public static Status ActLoadLexicon(ActController it, string text)
        {
            ActSettings(it, false);
            Status status = it.TryLoadLexicon(text);
            ActSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "act.load_lexicon");
                tape.AddText("text", text);
                tape.Close();
            }
            return status;
        }

        public static Status ActResetLexicon(ActController it)
        {
            ActSettings(it, false);
            Status status = it.TryResetLexicon();
            ActSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "act.reset_lexicon");
                tape.Close();
            }
            return status;
        }

        public static Status ActUseContext(ActController it, string name, string date)
        {
            ActSettings(it, false);
            Status status = it.TryUseContext(name, date);
            ActSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "act.use_context");
                tape.AddText("name", name);
                tape.AddText("date", date);
                tape.Close();
            }
            return status;
        }

        public static void WindHost(HostController it, Tape whole, bool isOn)
        {
            if (it._tapes.Count == 0)
                it._tapes.Add(new Tape());
            HostSettings(it, isOn);
            whole.Take(it._tapes[0]);
        }

        /// <summary>Notes the settings that have changed while the tape was on, and then turns it on or off.</summary>
        private static void HostSettings(HostController it, bool isOn)
        {
            bool wasOn = it._isTaped;
            it._isTaped = isOn;
            Tape tape = it._tapes[0];
            if (tape.IsNew(0, it.Enabled ? 1.0 : 0.0) && wasOn)
                tape.SetBool(it._time, "host.set", "enabled", it.Enabled);
            if (tape.IsNew(1, it.Weight) && wasOn)
                tape.SetFloat(it._time, "host.set", "weight", it.Weight);
            if (tape.IsNew(2, it.Mask + 0.0) && wasOn)
                tape.SetInt(it._time, "host.set", "mask", it.Mask);
        }

        public static Status HostSetRoot(HostController it, Vec3 position, Quat rotation)
        {
            HostSettings(it, false);
            Status status = it.TrySetRoot(position, rotation);
            HostSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "host.set_root");
                tape.AddPoint("position", position);
                tape.AddRotation("rotation", rotation);
                tape.Close();
            }
            return status;
        }

        public static Status HostSetBone(HostController it, Bone bone, Quat rotation)
        {
            HostSettings(it, false);
            Status status = it.TrySetBone(bone, rotation);
            HostSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "host.set_bone");
                tape.AddText("bone", Names.Bone[(int)bone]);
                tape.AddRotation("rotation", rotation);
                tape.Close();
            }
            return status;
        }

        public static Status HostSetHips(HostController it, Vec3 position)
        {
            HostSettings(it, false);
            Status status = it.TrySetHips(position);
            HostSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "host.set_hips");
                tape.AddPoint("position", position);
                tape.Close();
            }
            return status;
        }

        public static Status HostSetChannel(HostController it, Channel channel, double value)
        {
            HostSettings(it, false);
            Status status = it.TrySetChannel(channel, value);
            HostSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "host.set_channel");
                tape.AddText("channel", Names.Channel[(int)channel]);
                tape.AddFloat("value", value);
                tape.Close();
            }
            return status;
        }

        public static Status HostRelease(HostController it)
        {
            HostSettings(it, false);
            Status status = it.TryRelease();
            HostSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "host.release");
                tape.Close();
            }
            return status;
        }

        public static void WindLod(LodController it, Tape whole, bool isOn)
        {
            if (it._tapes.Count == 0)
                it._tapes.Add(new Tape());
            LodSettings(it, isOn);
            whole.Take(it._tapes[0]);
        }

        /// <summary>Notes the settings that have changed while the tape was on, and then turns it on or off.</summary>
        private static void LodSettings(LodController it, bool isOn)
        {
            bool wasOn = it._isTaped;
            it._isTaped = isOn;
            Tape tape = it._tapes[0];
            if (tape.IsNew(0, it.Level + 0.0) && wasOn)
                tape.SetInt(it._time, "lod.set", "level", it.Level);
            if (tape.IsNew(1, it.Enabled ? 1.0 : 0.0) && wasOn)
                tape.SetBool(it._time, "lod.set", "enabled", it.Enabled);
            if (tape.IsNew(2, it.Weight) && wasOn)
                tape.SetFloat(it._time, "lod.set", "weight", it.Weight);
            if (tape.IsNew(3, it.Mask + 0.0) && wasOn)
                tape.SetInt(it._time, "lod.set", "mask", it.Mask);
        }

        public static void WindBehaviour(BehaviourController it, Tape whole, bool isOn)
        {
            if (it._tapes.Count == 0)
                it._tapes.Add(new Tape());
            BehaviourSettings(it, isOn);
            whole.Take(it._tapes[0]);
        }

        /// <summary>Notes the settings that have changed while the tape was on, and then turns it on or off.</summary>
        private static void BehaviourSettings(BehaviourController it, bool isOn)
        {
            bool wasOn = it._isTaped;
            it._isTaped = isOn;
            Tape tape = it._tapes[0];
            if (tape.IsNew(0, it.Amount) && wasOn)
                tape.SetFloat(it._time, "behaviour.set", "amount", it.Amount);
            if (tape.IsNew(1, it.Nods) && wasOn)
                tape.SetFloat(it._time, "behaviour.set", "nods", it.Nods);
            if (tape.IsNew(2, it.Brows) && wasOn)
                tape.SetFloat(it._time, "behaviour.set", "brows", it.Brows);
            if (tape.IsNew(3, it.Beats) && wasOn)
                tape.SetFloat(it._time, "behaviour.set", "beats", it.Beats);
            if (tape.IsNew(4, it.Breaths) && wasOn)
                tape.SetFloat(it._time, "behaviour.set", "breaths", it.Breaths);
            if (tape.IsNew(5, it.LookingAway) && wasOn)
                tape.SetFloat(it._time, "behaviour.set", "looking_away", it.LookingAway);
            if (tape.IsNew(6, it.ListenerNods) && wasOn)
                tape.SetFloat(it._time, "behaviour.set", "listener_nods", it.ListenerNods);
            if (tape.IsNew(7, it.Glances) && wasOn)
                tape.SetFloat(it._time, "behaviour.set", "glances", it.Glances);
            if (tape.IsNew(8, it.AccentGap) && wasOn)
                tape.SetFloat(it._time, "behaviour.set", "accent_gap", it.AccentGap);
            if (tape.IsNew(9, it.SpeakingGaze) && wasOn)
                tape.SetFloat(it._time, "behaviour.set", "speaking_gaze", it.SpeakingGaze);
            if (tape.IsNew(10, it.ListeningGaze) && wasOn)
                tape.SetFloat(it._time, "behaviour.set", "listening_gaze", it.ListeningGaze);
            if (tape.IsNew(11, it.ThinkingGaze) && wasOn)
                tape.SetFloat(it._time, "behaviour.set", "thinking_gaze", it.ThinkingGaze);
            if (tape.IsNew(12, it.FollowSound ? 1.0 : 0.0) && wasOn)
                tape.SetBool(it._time, "behaviour.set", "follow_sound", it.FollowSound);
            if (tape.IsNew(13, it.Enabled ? 1.0 : 0.0) && wasOn)
                tape.SetBool(it._time, "behaviour.set", "enabled", it.Enabled);
            if (tape.IsNew(14, it.Weight) && wasOn)
                tape.SetFloat(it._time, "behaviour.set", "weight", it.Weight);
            if (tape.IsNew(15, it.Mask + 0.0) && wasOn)
                tape.SetInt(it._time, "behaviour.set", "mask", it.Mask);
        }

        public static Status BehaviourAddress(BehaviourController it, Vec3 point)
        {
            BehaviourSettings(it, false);
            Status status = it.TryAddress(point);
            BehaviourSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "behaviour.address");
                tape.AddPoint("point", point);
                tape.Close();
            }
            return status;
        }

        public static Status BehaviourListen(BehaviourController it)
        {
            BehaviourSettings(it, false);
            Status status = it.TryListen();
            BehaviourSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "behaviour.listen");
                tape.Close();
            }
            return status;
        }

        public static Status BehaviourThink(BehaviourController it)
        {
            BehaviourSettings(it, false);
            Status status = it.TryThink();
            BehaviourSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "behaviour.think");
                tape.Close();
            }
            return status;
        }

        public static Status BehaviourPartnerPause(BehaviourController it)
        {
            BehaviourSettings(it, false);
            Status status = it.TryPartnerPause();
            BehaviourSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "behaviour.partner_pause");
                tape.Close();
            }
            return status;
        }

        public static Status BehaviourDismiss(BehaviourController it)
        {
            BehaviourSettings(it, false);
            Status status = it.TryDismiss();
            BehaviourSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "behaviour.dismiss");
                tape.Close();
            }
            return status;
        }

        public static Status BehaviourNotice(BehaviourController it, string name, Vec3 point, double weight)
        {
            BehaviourSettings(it, false);
            Status status = it.TryNotice(name, point, weight);
            BehaviourSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "behaviour.notice");
                tape.AddText("name", name);
                tape.AddPoint("point", point);
                tape.AddFloat("weight", weight);
                tape.Close();
            }
            return status;
        }

        public static Status BehaviourAccompany(Character it, List<Phone> phones)
        {
            it.WindTapes(false);
            Status status = it.TryAccompany(phones);
            it.WindTapes(true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it.Time, "behaviour.accompany");
                tape.AddPhones("phones", phones);
                tape.Close();
            }
            return status;
        }

        public static void WindConfidence(ConfidenceController it, Tape whole, bool isOn)
        {
            if (it._tapes.Count == 0)
                it._tapes.Add(new Tape());
            ConfidenceSettings(it, isOn);
            whole.Take(it._tapes[0]);
        }

        /// <summary>Notes the settings that have changed while the tape was on, and then turns it on or off.</summary>
        private static void ConfidenceSettings(ConfidenceController it, bool isOn)
        {
            bool wasOn = it._isTaped;
            it._isTaped = isOn;
            Tape tape = it._tapes[0];
            if (tape.IsNew(0, it.Level) && wasOn)
                tape.SetFloat(it._time, "confidence.set", "level", it.Level);
            if (tape.IsNew(1, it.Importance) && wasOn)
                tape.SetFloat(it._time, "confidence.set", "importance", it.Importance);
            if (tape.IsNew(2, it.Urgency) && wasOn)
                tape.SetFloat(it._time, "confidence.set", "urgency", it.Urgency);
            if (tape.IsNew(3, it.AtStart) && wasOn)
                tape.SetFloat(it._time, "confidence.set", "at_start", it.AtStart);
            if (tape.IsNew(4, it.BeforePrepositions) && wasOn)
                tape.SetFloat(it._time, "confidence.set", "before_prepositions", it.BeforePrepositions);
            if (tape.IsNew(5, it.BeforeVerbs) && wasOn)
                tape.SetFloat(it._time, "confidence.set", "before_verbs", it.BeforeVerbs);
            if (tape.IsNew(6, it.BeforeNouns) && wasOn)
                tape.SetFloat(it._time, "confidence.set", "before_nouns", it.BeforeNouns);
            if (tape.IsNew(7, it.BeforeNewWords) && wasOn)
                tape.SetFloat(it._time, "confidence.set", "before_new_words", it.BeforeNewWords);
            if (tape.IsNew(8, it.FillerShare) && wasOn)
                tape.SetFloat(it._time, "confidence.set", "filler_share", it.FillerShare);
            if (tape.IsNew(9, it.Hesitation) && wasOn)
                tape.SetFloat(it._time, "confidence.set", "hesitation", it.Hesitation);
            if (tape.IsNew(10, it.Slowing) && wasOn)
                tape.SetFloat(it._time, "confidence.set", "slowing", it.Slowing);
            if (tape.IsNew(11, it.StumbleSlowing) && wasOn)
                tape.SetFloat(it._time, "confidence.set", "stumble_slowing", it.StumbleSlowing);
            if (tape.IsNew(12, it.HeadDrop) && wasOn)
                tape.SetFloat(it._time, "confidence.set", "head_drop", it.HeadDrop);
            if (tape.IsNew(13, it.HeadTilt) && wasOn)
                tape.SetFloat(it._time, "confidence.set", "head_tilt", it.HeadTilt);
            if (tape.IsNew(14, it.NodShrink) && wasOn)
                tape.SetFloat(it._time, "confidence.set", "nod_shrink", it.NodShrink);
            if (tape.IsNew(15, it.BlinkRate) && wasOn)
                tape.SetFloat(it._time, "confidence.set", "blink_rate", it.BlinkRate);
            if (tape.IsNew(16, it.BlinkLength) && wasOn)
                tape.SetFloat(it._time, "confidence.set", "blink_length", it.BlinkLength);
            if (tape.IsNew(17, it.Frown) && wasOn)
                tape.SetFloat(it._time, "confidence.set", "frown", it.Frown);
            if (tape.IsNew(18, it.CheekPuff) && wasOn)
                tape.SetFloat(it._time, "confidence.set", "cheek_puff", it.CheekPuff);
            if (tape.IsNew(19, it.Anxiety) && wasOn)
                tape.SetFloat(it._time, "confidence.set", "anxiety", it.Anxiety);
            if (tape.IsNew(20, it.GazeAvoidance) && wasOn)
                tape.SetFloat(it._time, "confidence.set", "gaze_avoidance", it.GazeAvoidance);
            if (tape.IsNew(21, it.Enabled ? 1.0 : 0.0) && wasOn)
                tape.SetBool(it._time, "confidence.set", "enabled", it.Enabled);
            if (tape.IsNew(22, it.Weight) && wasOn)
                tape.SetFloat(it._time, "confidence.set", "weight", it.Weight);
            if (tape.IsNew(23, it.Mask + 0.0) && wasOn)
                tape.SetInt(it._time, "confidence.set", "mask", it.Mask);
        }

        public static void WindIdle(IdleController it, Tape whole, bool isOn)
        {
            if (it._tapes.Count == 0)
                it._tapes.Add(new Tape());
            IdleSettings(it, isOn);
            whole.Take(it._tapes[0]);
        }

        /// <summary>Notes the settings that have changed while the tape was on, and then turns it on or off.</summary>
        private static void IdleSettings(IdleController it, bool isOn)
        {
            bool wasOn = it._isTaped;
            it._isTaped = isOn;
            Tape tape = it._tapes[0];
            if (tape.IsNew(0, it.Amount) && wasOn)
                tape.SetFloat(it._time, "idle.set", "amount", it.Amount);
            if (tape.IsNew(1, it.BreathsPerMinute) && wasOn)
                tape.SetFloat(it._time, "idle.set", "breaths_per_minute", it.BreathsPerMinute);
            if (tape.IsNew(2, it.Enabled ? 1.0 : 0.0) && wasOn)
                tape.SetBool(it._time, "idle.set", "enabled", it.Enabled);
            if (tape.IsNew(3, it.Weight) && wasOn)
                tape.SetFloat(it._time, "idle.set", "weight", it.Weight);
            if (tape.IsNew(4, it.Mask + 0.0) && wasOn)
                tape.SetInt(it._time, "idle.set", "mask", it.Mask);
        }

        public static void WindClips(ClipsController it, Tape whole, bool isOn)
        {
            if (it._tapes.Count == 0)
                it._tapes.Add(new Tape());
            ClipsSettings(it, isOn);
            whole.Take(it._tapes[0]);
        }

        /// <summary>Notes the settings that have changed while the tape was on, and then turns it on or off.</summary>
        private static void ClipsSettings(ClipsController it, bool isOn)
        {
            bool wasOn = it._isTaped;
            it._isTaped = isOn;
            Tape tape = it._tapes[0];
            if (tape.IsNew(0, it.Enabled ? 1.0 : 0.0) && wasOn)
                tape.SetBool(it._time, "clips.set", "enabled", it.Enabled);
            if (tape.IsNew(1, it.Weight) && wasOn)
                tape.SetFloat(it._time, "clips.set", "weight", it.Weight);
            if (tape.IsNew(2, it.Mask + 0.0) && wasOn)
                tape.SetInt(it._time, "clips.set", "mask", it.Mask);
        }

        public static Status ClipsAdd(ClipsController it, string name, Clip clip)
        {
            ClipsSettings(it, false);
            Status status = it.TryAdd(name, clip);
            ClipsSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "clips.add");
                tape.AddText("name", name);
                tape.AddClip("clip", clip);
                tape.Close();
            }
            return status;
        }

        public static Status ClipsPlay(ClipsController it, string name, ClipTrack track, bool loop, double speed,
            double weight, double fade, bool additive)
        {
            ClipsSettings(it, false);
            Status status = it.TryPlay(name, track, loop, speed, weight, fade, additive);
            ClipsSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "clips.play");
                tape.AddText("name", name);
                tape.AddText("track", Names.ClipTrack[(int)track]);
                tape.AddBool("loop", loop);
                tape.AddFloat("speed", speed);
                tape.AddFloat("weight", weight);
                tape.AddFloat("fade", fade);
                tape.AddBool("additive", additive);
                tape.Close();
            }
            return status;
        }

        public static Status ClipsAdjust(ClipsController it, ClipTrack track, double speed, double weight, double fade)
        {
            ClipsSettings(it, false);
            Status status = it.TryAdjust(track, speed, weight, fade);
            ClipsSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "clips.adjust");
                tape.AddText("track", Names.ClipTrack[(int)track]);
                tape.AddFloat("speed", speed);
                tape.AddFloat("weight", weight);
                tape.AddFloat("fade", fade);
                tape.Close();
            }
            return status;
        }

        public static Status ClipsStop(ClipsController it, double fade)
        {
            ClipsSettings(it, false);
            Status status = it.TryStop(fade);
            ClipsSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "clips.stop");
                tape.AddFloat("fade", fade);
                tape.Close();
            }
            return status;
        }

        public static Status ClipsStopTrack(ClipsController it, ClipTrack track, double fade)
        {
            ClipsSettings(it, false);
            Status status = it.TryStopTrack(track, fade);
            ClipsSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "clips.stop_track");
                tape.AddText("track", Names.ClipTrack[(int)track]);
                tape.AddFloat("fade", fade);
                tape.Close();
            }
            return status;
        }

        public static void WindStride(StrideController it, Tape whole, bool isOn)
        {
            if (it._tapes.Count == 0)
                it._tapes.Add(new Tape());
            StrideSettings(it, isOn);
            whole.Take(it._tapes[0]);
        }

        /// <summary>Notes the settings that have changed while the tape was on, and then turns it on or off.</summary>
        private static void StrideSettings(StrideController it, bool isOn)
        {
            bool wasOn = it._isTaped;
            it._isTaped = isOn;
            Tape tape = it._tapes[0];
            if (tape.IsNew(0, it.Enabled ? 1.0 : 0.0) && wasOn)
                tape.SetBool(it._time, "stride.set", "enabled", it.Enabled);
            if (tape.IsNew(1, it.Weight) && wasOn)
                tape.SetFloat(it._time, "stride.set", "weight", it.Weight);
            if (tape.IsNew(2, it.Mask + 0.0) && wasOn)
                tape.SetInt(it._time, "stride.set", "mask", it.Mask);
        }

        public static Status StrideWalkWith(Character it, string walk, string left, string right)
        {
            it.WindTapes(false);
            Status status = it.TryWalkWith(walk, left, right);
            it.WindTapes(true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it.Time, "stride.walk_with");
                tape.AddText("walk", walk);
                tape.AddText("left", left);
                tape.AddText("right", right);
                tape.Close();
            }
            return status;
        }

        public static void WindWalk(WalkController it, Tape whole, bool isOn)
        {
            if (it._tapes.Count == 0)
                it._tapes.Add(new Tape());
            WalkSettings(it, isOn);
            whole.Take(it._tapes[0]);
        }

        /// <summary>Notes the settings that have changed while the tape was on, and then turns it on or off.</summary>
        private static void WalkSettings(WalkController it, bool isOn)
        {
            bool wasOn = it._isTaped;
            it._isTaped = isOn;
            Tape tape = it._tapes[0];
            if (tape.IsNew(0, it.Speed) && wasOn)
                tape.SetFloat(it._time, "walk.set", "speed", it.Speed);
            if (tape.IsNew(1, it.Enabled ? 1.0 : 0.0) && wasOn)
                tape.SetBool(it._time, "walk.set", "enabled", it.Enabled);
            if (tape.IsNew(2, it.Weight) && wasOn)
                tape.SetFloat(it._time, "walk.set", "weight", it.Weight);
            if (tape.IsNew(3, it.Mask + 0.0) && wasOn)
                tape.SetInt(it._time, "walk.set", "mask", it.Mask);
        }

        public static Status WalkTo(WalkController it, Vec3 point)
        {
            WalkSettings(it, false);
            Status status = it.TryTo(point);
            WalkSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "walk.to");
                tape.AddPoint("point", point);
                tape.Close();
            }
            return status;
        }

        public static Status WalkFollow(WalkController it, List<Vec3> points)
        {
            WalkSettings(it, false);
            Status status = it.TryFollow(points);
            WalkSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "walk.follow");
                tape.AddPoints("points", points);
                tape.Close();
            }
            return status;
        }

        public static Status WalkFace(WalkController it, Vec3 point)
        {
            WalkSettings(it, false);
            Status status = it.TryFace(point);
            WalkSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "walk.face");
                tape.AddPoint("point", point);
                tape.Close();
            }
            return status;
        }

        public static Status WalkTurn(WalkController it, double angle)
        {
            WalkSettings(it, false);
            Status status = it.TryTurn(angle);
            WalkSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "walk.turn");
                tape.AddFloat("angle", angle);
                tape.Close();
            }
            return status;
        }

        public static Status WalkPursue(WalkController it, Vec3 point, double distance)
        {
            WalkSettings(it, false);
            Status status = it.TryPursue(point, distance);
            WalkSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "walk.pursue");
                tape.AddPoint("point", point);
                tape.AddFloat("distance", distance);
                tape.Close();
            }
            return status;
        }

        public static Status WalkStop(WalkController it)
        {
            WalkSettings(it, false);
            Status status = it.TryStop();
            WalkSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "walk.stop");
                tape.Close();
            }
            return status;
        }

        public static Status WalkPlace(WalkController it, Vec3 point, double heading)
        {
            WalkSettings(it, false);
            Status status = it.TryPlace(point, heading);
            WalkSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "walk.place");
                tape.AddPoint("point", point);
                tape.AddFloat("heading", heading);
                tape.Close();
            }
            return status;
        }

        public static Status WalkAddRamp(WalkController it, Vec3 start, Vec3 end, double width)
        {
            WalkSettings(it, false);
            Status status = it.TryAddRamp(start, end, width);
            WalkSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "walk.add_ramp");
                tape.AddPoint("start", start);
                tape.AddPoint("end", end);
                tape.AddFloat("width", width);
                tape.Close();
            }
            return status;
        }

        public static Status WalkAddStairs(WalkController it, Vec3 start, Vec3 end, double width, int steps)
        {
            WalkSettings(it, false);
            Status status = it.TryAddStairs(start, end, width, steps);
            WalkSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "walk.add_stairs");
                tape.AddPoint("start", start);
                tape.AddPoint("end", end);
                tape.AddFloat("width", width);
                tape.AddInt("steps", steps);
                tape.Close();
            }
            return status;
        }

        public static Status WalkSetHeights(WalkController it, List<Vec3> points, int columns)
        {
            WalkSettings(it, false);
            Status status = it.TrySetHeights(points, columns);
            WalkSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "walk.set_heights");
                tape.AddPoints("points", points);
                tape.AddInt("columns", columns);
                tape.Close();
            }
            return status;
        }

        public static Status WalkClearGround(WalkController it)
        {
            WalkSettings(it, false);
            Status status = it.TryClearGround();
            WalkSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "walk.clear_ground");
                tape.Close();
            }
            return status;
        }

        public static Status WalkHit(WalkController it, Vec3 point)
        {
            WalkSettings(it, false);
            Status status = it.TryHit(point);
            WalkSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "walk.hit");
                tape.AddPoint("point", point);
                tape.Close();
            }
            return status;
        }

        public static Status WalkMiss(WalkController it)
        {
            WalkSettings(it, false);
            Status status = it.TryMiss();
            WalkSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "walk.miss");
                tape.Close();
            }
            return status;
        }

        public static Status WalkAddObstacle(WalkController it, Vec3 point, double radius)
        {
            WalkSettings(it, false);
            Status status = it.TryAddObstacle(point, radius);
            WalkSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "walk.add_obstacle");
                tape.AddPoint("point", point);
                tape.AddFloat("radius", radius);
                tape.Close();
            }
            return status;
        }

        public static Status WalkAddWall(WalkController it, Vec3 start, Vec3 end, double thickness)
        {
            WalkSettings(it, false);
            Status status = it.TryAddWall(start, end, thickness);
            WalkSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "walk.add_wall");
                tape.AddPoint("start", start);
                tape.AddPoint("end", end);
                tape.AddFloat("thickness", thickness);
                tape.Close();
            }
            return status;
        }

        public static Status WalkClearObstacles(WalkController it)
        {
            WalkSettings(it, false);
            Status status = it.TryClearObstacles();
            WalkSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "walk.clear_obstacles");
                tape.Close();
            }
            return status;
        }

        public static Status WalkAvoid(WalkController it, int id, Vec3 point, double radius)
        {
            WalkSettings(it, false);
            Status status = it.TryAvoid(id, point, radius);
            WalkSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "walk.avoid");
                tape.AddInt("id", id);
                tape.AddPoint("point", point);
                tape.AddFloat("radius", radius);
                tape.Close();
            }
            return status;
        }

        public static Status WalkCarry(WalkController it, Vec3 position, Quat rotation)
        {
            WalkSettings(it, false);
            Status status = it.Carry(position, rotation);
            WalkSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "walk.carry");
                tape.AddPoint("position", position);
                tape.AddRotation("rotation", rotation);
                tape.Close();
            }
            return status;
        }

        public static Status WalkSpareErrandAfter(WalkController it, int count)
        {
            WalkSettings(it, false);
            Status status = it.SpareErrandAfter(count);
            WalkSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "walk.spare_errand_after");
                tape.AddInt("count", count);
                tape.Close();
            }
            return status;
        }

        public static void WindBml(BmlController it, Tape whole, bool isOn)
        {
            if (it._tapes.Count == 0)
                it._tapes.Add(new Tape());
            BmlSettings(it, isOn);
            whole.Take(it._tapes[0]);
        }

        /// <summary>Notes the settings that have changed while the tape was on, and then turns it on or off.</summary>
        private static void BmlSettings(BmlController it, bool isOn)
        {
            bool wasOn = it._isTaped;
            it._isTaped = isOn;
            Tape tape = it._tapes[0];
            if (tape.IsNew(0, it.Enabled ? 1.0 : 0.0) && wasOn)
                tape.SetBool(it._time, "bml.set", "enabled", it.Enabled);
            if (tape.IsNew(1, it.Weight) && wasOn)
                tape.SetFloat(it._time, "bml.set", "weight", it.Weight);
            if (tape.IsNew(2, it.Mask + 0.0) && wasOn)
                tape.SetInt(it._time, "bml.set", "mask", it.Mask);
        }

        public static Status BmlRealize(Character it, string text)
        {
            it.WindTapes(false);
            Status status = it.TryRealize(text);
            it.WindTapes(true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it.Time, "bml.realize");
                tape.AddText("text", text);
                tape.Close();
            }
            return status;
        }

        public static Status BmlRead(BmlController it, string text)
        {
            BmlSettings(it, false);
            Status status = it.TryRead(text);
            BmlSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "bml.read");
                tape.AddText("text", text);
                tape.Close();
            }
            return status;
        }

        public static Status BmlVoice(BmlController it, int index, List<Phone> phones, List<Phone> words,
            Alphabet alphabet, string language, double seconds)
        {
            BmlSettings(it, false);
            Status status = it.TryVoice(index, phones, words, alphabet, language, seconds);
            BmlSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "bml.voice");
                tape.AddInt("index", index);
                tape.AddPhones("phones", phones);
                tape.AddPhones("words", words);
                tape.AddText("alphabet", Names.Alphabet[(int)alphabet]);
                tape.AddText("language", language);
                tape.AddFloat("seconds", seconds);
                tape.Close();
            }
            return status;
        }

        public static Status BmlCollect(BmlController it)
        {
            BmlSettings(it, false);
            Status status = it.TryCollect();
            BmlSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "bml.collect");
                tape.Close();
            }
            return status;
        }

        public static void WindEmotion(EmotionController it, Tape whole, bool isOn)
        {
            if (it._tapes.Count == 0)
                it._tapes.Add(new Tape());
            EmotionSettings(it, isOn);
            whole.Take(it._tapes[0]);
        }

        /// <summary>Notes the settings that have changed while the tape was on, and then turns it on or off.</summary>
        private static void EmotionSettings(EmotionController it, bool isOn)
        {
            bool wasOn = it._isTaped;
            it._isTaped = isOn;
            Tape tape = it._tapes[0];
            if (tape.IsNew(0, it.MoodPleasure) && wasOn)
                tape.SetFloat(it._time, "emotion.set", "mood_pleasure", it.MoodPleasure);
            if (tape.IsNew(1, it.MoodArousal) && wasOn)
                tape.SetFloat(it._time, "emotion.set", "mood_arousal", it.MoodArousal);
            if (tape.IsNew(2, it.MoodDominance) && wasOn)
                tape.SetFloat(it._time, "emotion.set", "mood_dominance", it.MoodDominance);
            if (tape.IsNew(3, it.Sensitivity) && wasOn)
                tape.SetFloat(it._time, "emotion.set", "sensitivity", it.Sensitivity);
            if (tape.IsNew(4, it.Tolerance) && wasOn)
                tape.SetFloat(it._time, "emotion.set", "tolerance", it.Tolerance);
            if (tape.IsNew(5, it.Threshold) && wasOn)
                tape.SetFloat(it._time, "emotion.set", "threshold", it.Threshold);
            if (tape.IsNew(6, it.FastTransition) && wasOn)
                tape.SetFloat(it._time, "emotion.set", "fast_transition", it.FastTransition);
            if (tape.IsNew(7, it.SlowTransition) && wasOn)
                tape.SetFloat(it._time, "emotion.set", "slow_transition", it.SlowTransition);
            if (tape.IsNew(8, it.Sustain) && wasOn)
                tape.SetFloat(it._time, "emotion.set", "sustain", it.Sustain);
            if (tape.IsNew(9, it.Decay) && wasOn)
                tape.SetFloat(it._time, "emotion.set", "decay", it.Decay);
            if (tape.IsNew(10, it.FaceAmount) && wasOn)
                tape.SetFloat(it._time, "emotion.set", "face_amount", it.FaceAmount);
            if (tape.IsNew(11, it.PostureAmount) && wasOn)
                tape.SetFloat(it._time, "emotion.set", "posture_amount", it.PostureAmount);
            if (tape.IsNew(12, it.MannerAmount) && wasOn)
                tape.SetFloat(it._time, "emotion.set", "manner_amount", it.MannerAmount);
            if (tape.IsNew(13, it.VoiceAmount) && wasOn)
                tape.SetFloat(it._time, "emotion.set", "voice_amount", it.VoiceAmount);
            if (tape.IsNew(14, it.Enabled ? 1.0 : 0.0) && wasOn)
                tape.SetBool(it._time, "emotion.set", "enabled", it.Enabled);
            if (tape.IsNew(15, it.Weight) && wasOn)
                tape.SetFloat(it._time, "emotion.set", "weight", it.Weight);
            if (tape.IsNew(16, it.Mask + 0.0) && wasOn)
                tape.SetInt(it._time, "emotion.set", "mask", it.Mask);
        }

        public static Status EmotionFeel(EmotionController it, string name, double strength, double seconds)
        {
            EmotionSettings(it, false);
            Status status = it.TryFeel(name, strength, seconds);
            EmotionSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "emotion.feel");
                tape.AddText("name", name);
                tape.AddFloat("strength", strength);
                tape.AddFloat("seconds", seconds);
                tape.Close();
            }
            return status;
        }

        public static Status EmotionImpulse(EmotionController it, double pleasure, double arousal, double dominance)
        {
            EmotionSettings(it, false);
            Status status = it.TryImpulse(pleasure, arousal, dominance);
            EmotionSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "emotion.impulse");
                tape.AddFloat("pleasure", pleasure);
                tape.AddFloat("arousal", arousal);
                tape.AddFloat("dominance", dominance);
                tape.Close();
            }
            return status;
        }

        public static Status EmotionCalm(EmotionController it)
        {
            EmotionSettings(it, false);
            Status status = it.TryCalm();
            EmotionSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "emotion.calm");
                tape.Close();
            }
            return status;
        }

        public static void WindGesture(GestureController it, Tape whole, bool isOn)
        {
            if (it._tapes.Count == 0)
                it._tapes.Add(new Tape());
            GestureSettings(it, isOn);
            whole.Take(it._tapes[0]);
        }

        /// <summary>Notes the settings that have changed while the tape was on, and then turns it on or off.</summary>
        private static void GestureSettings(GestureController it, bool isOn)
        {
            bool wasOn = it._isTaped;
            it._isTaped = isOn;
            Tape tape = it._tapes[0];
            if (tape.IsNew(0, it.LeftHanded ? 1.0 : 0.0) && wasOn)
                tape.SetBool(it._time, "gesture.set", "left_handed", it.LeftHanded);
            if (tape.IsNew(1, it.Enabled ? 1.0 : 0.0) && wasOn)
                tape.SetBool(it._time, "gesture.set", "enabled", it.Enabled);
            if (tape.IsNew(2, it.Weight) && wasOn)
                tape.SetFloat(it._time, "gesture.set", "weight", it.Weight);
            if (tape.IsNew(3, it.Mask + 0.0) && wasOn)
                tape.SetInt(it._time, "gesture.set", "mask", it.Mask);
        }

        public static Status GestureWave(GestureController it, Hand hand, double amount, double seconds)
        {
            GestureSettings(it, false);
            Status status = it.TryWave(hand, amount, seconds);
            GestureSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "gesture.wave");
                tape.AddText("hand", Names.Hand[(int)hand]);
                tape.AddFloat("amount", amount);
                tape.AddFloat("seconds", seconds);
                tape.Close();
            }
            return status;
        }

        public static Status GestureShrug(GestureController it, Hand hand, double amount, double seconds)
        {
            GestureSettings(it, false);
            Status status = it.TryShrug(hand, amount, seconds);
            GestureSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "gesture.shrug");
                tape.AddText("hand", Names.Hand[(int)hand]);
                tape.AddFloat("amount", amount);
                tape.AddFloat("seconds", seconds);
                tape.Close();
            }
            return status;
        }

        public static Status GestureBeat(GestureController it, Hand hand, double amount)
        {
            GestureSettings(it, false);
            Status status = it.TryBeat(hand, amount);
            GestureSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "gesture.beat");
                tape.AddText("hand", Names.Hand[(int)hand]);
                tape.AddFloat("amount", amount);
                tape.Close();
            }
            return status;
        }

        public static Status GestureNod(GestureController it, double amount, double seconds)
        {
            GestureSettings(it, false);
            Status status = it.TryNod(amount, seconds);
            GestureSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "gesture.nod");
                tape.AddFloat("amount", amount);
                tape.AddFloat("seconds", seconds);
                tape.Close();
            }
            return status;
        }

        public static Status GestureShake(GestureController it, double amount, double seconds)
        {
            GestureSettings(it, false);
            Status status = it.TryShake(amount, seconds);
            GestureSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "gesture.shake");
                tape.AddFloat("amount", amount);
                tape.AddFloat("seconds", seconds);
                tape.Close();
            }
            return status;
        }

        public static Status GestureTilt(GestureController it, Hand side, double amount, double seconds)
        {
            GestureSettings(it, false);
            Status status = it.TryTilt(side, amount, seconds);
            GestureSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "gesture.tilt");
                tape.AddText("side", Names.Hand[(int)side]);
                tape.AddFloat("amount", amount);
                tape.AddFloat("seconds", seconds);
                tape.Close();
            }
            return status;
        }

        public static Status GestureSign(GestureController it, HandShape shape, Hand hand, double seconds)
        {
            GestureSettings(it, false);
            Status status = it.TrySign(shape, hand, seconds);
            GestureSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "gesture.sign");
                tape.AddText("shape", Names.HandShape[(int)shape]);
                tape.AddText("hand", Names.Hand[(int)hand]);
                tape.AddFloat("seconds", seconds);
                tape.Close();
            }
            return status;
        }

        public static Status GestureShape(GestureController it, HandShape shape, Hand hand, double seconds)
        {
            GestureSettings(it, false);
            Status status = it.TryShape(shape, hand, seconds);
            GestureSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "gesture.shape");
                tape.AddText("shape", Names.HandShape[(int)shape]);
                tape.AddText("hand", Names.Hand[(int)hand]);
                tape.AddFloat("seconds", seconds);
                tape.Close();
            }
            return status;
        }

        public static Status GestureStop(GestureController it)
        {
            GestureSettings(it, false);
            Status status = it.TryStop();
            GestureSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "gesture.stop");
                tape.Close();
            }
            return status;
        }

        public static void WindGaze(GazeController it, Tape whole, bool isOn)
        {
            if (it._tapes.Count == 0)
                it._tapes.Add(new Tape());
            GazeSettings(it, isOn);
            whole.Take(it._tapes[0]);
        }

        /// <summary>Notes the settings that have changed while the tape was on, and then turns it on or off.</summary>
        private static void GazeSettings(GazeController it, bool isOn)
        {
            bool wasOn = it._isTaped;
            it._isTaped = isOn;
            Tape tape = it._tapes[0];
            if (tape.IsNew(0, it.UseNeck ? 1.0 : 0.0) && wasOn)
                tape.SetBool(it._time, "gaze.set", "use_neck", it.UseNeck);
            if (tape.IsNew(1, it.UseTorso ? 1.0 : 0.0) && wasOn)
                tape.SetBool(it._time, "gaze.set", "use_torso", it.UseTorso);
            if (tape.IsNew(2, it.ReactionTime) && wasOn)
                tape.SetFloat(it._time, "gaze.set", "reaction_time", it.ReactionTime);
            if (tape.IsNew(3, it.HeadAlignment) && wasOn)
                tape.SetFloat(it._time, "gaze.set", "head_alignment", it.HeadAlignment);
            if (tape.IsNew(4, it.EyeRange) && wasOn)
                tape.SetFloat(it._time, "gaze.set", "eye_range", it.EyeRange);
            if (tape.IsNew(5, it.FullLookAngle) && wasOn)
                tape.SetFloat(it._time, "gaze.set", "full_look_angle", it.FullLookAngle);
            if (tape.IsNew(6, it.Enabled ? 1.0 : 0.0) && wasOn)
                tape.SetBool(it._time, "gaze.set", "enabled", it.Enabled);
            if (tape.IsNew(7, it.Weight) && wasOn)
                tape.SetFloat(it._time, "gaze.set", "weight", it.Weight);
            if (tape.IsNew(8, it.Mask + 0.0) && wasOn)
                tape.SetInt(it._time, "gaze.set", "mask", it.Mask);
        }

        public static Status GazeLookAt(GazeController it, Vec3 point)
        {
            GazeSettings(it, false);
            Status status = it.TryLookAt(point);
            GazeSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "gaze.look_at");
                tape.AddPoint("point", point);
                tape.Close();
            }
            return status;
        }

        public static Status GazeTrack(GazeController it, Vec3 point)
        {
            GazeSettings(it, false);
            Status status = it.TryTrack(point);
            GazeSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "gaze.track");
                tape.AddPoint("point", point);
                tape.Close();
            }
            return status;
        }

        public static Status GazeStop(GazeController it)
        {
            GazeSettings(it, false);
            Status status = it.TryStop();
            GazeSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "gaze.stop");
                tape.Close();
            }
            return status;
        }

        public static Status GazeGlance(GazeController it, Vec3 point, double seconds)
        {
            GazeSettings(it, false);
            Status status = it.TryGlance(point, seconds);
            GazeSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "gaze.glance");
                tape.AddPoint("point", point);
                tape.AddFloat("seconds", seconds);
                tape.Close();
            }
            return status;
        }

        public static void WindPoint(PointController it, Tape whole, bool isOn)
        {
            if (it._tapes.Count == 0)
                it._tapes.Add(new Tape());
            PointSettings(it, isOn);
            whole.Take(it._tapes[0]);
        }

        /// <summary>Notes the settings that have changed while the tape was on, and then turns it on or off.</summary>
        private static void PointSettings(PointController it, bool isOn)
        {
            bool wasOn = it._isTaped;
            it._isTaped = isOn;
            Tape tape = it._tapes[0];
            if (tape.IsNew(0, it.GlanceSeconds) && wasOn)
                tape.SetFloat(it._time, "point.set", "glance_seconds", it.GlanceSeconds);
            if (tape.IsNew(1, it.Enabled ? 1.0 : 0.0) && wasOn)
                tape.SetBool(it._time, "point.set", "enabled", it.Enabled);
            if (tape.IsNew(2, it.Weight) && wasOn)
                tape.SetFloat(it._time, "point.set", "weight", it.Weight);
            if (tape.IsNew(3, it.Mask + 0.0) && wasOn)
                tape.SetInt(it._time, "point.set", "mask", it.Mask);
        }

        public static Status PointAt(PointController it, Vec3 point, Hand hand, double seconds)
        {
            PointSettings(it, false);
            Status status = it.TryAt(point, hand, seconds);
            PointSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "point.at");
                tape.AddPoint("point", point);
                tape.AddText("hand", Names.Hand[(int)hand]);
                tape.AddFloat("seconds", seconds);
                tape.Close();
            }
            return status;
        }

        public static Status PointReach(PointController it, Vec3 point, Hand hand, double seconds)
        {
            PointSettings(it, false);
            Status status = it.TryReach(point, hand, seconds);
            PointSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "point.reach");
                tape.AddPoint("point", point);
                tape.AddText("hand", Names.Hand[(int)hand]);
                tape.AddFloat("seconds", seconds);
                tape.Close();
            }
            return status;
        }

        public static Status PointStop(PointController it, Hand hand)
        {
            PointSettings(it, false);
            Status status = it.TryStop(hand);
            PointSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "point.stop");
                tape.AddText("hand", Names.Hand[(int)hand]);
                tape.Close();
            }
            return status;
        }

        public static void WindFace(FaceController it, Tape whole, bool isOn)
        {
            if (it._tapes.Count == 0)
                it._tapes.Add(new Tape());
            FaceSettings(it, isOn);
            whole.Take(it._tapes[0]);
        }

        /// <summary>Notes the settings that have changed while the tape was on, and then turns it on or off.</summary>
        private static void FaceSettings(FaceController it, bool isOn)
        {
            bool wasOn = it._isTaped;
            it._isTaped = isOn;
            Tape tape = it._tapes[0];
            if (tape.IsNew(0, it.Enabled ? 1.0 : 0.0) && wasOn)
                tape.SetBool(it._time, "face.set", "enabled", it.Enabled);
            if (tape.IsNew(1, it.Weight) && wasOn)
                tape.SetFloat(it._time, "face.set", "weight", it.Weight);
            if (tape.IsNew(2, it.Mask + 0.0) && wasOn)
                tape.SetInt(it._time, "face.set", "mask", it.Mask);
        }

        public static Status FaceExpress(FaceController it, string name, double strength, double rise, double sustain,
            double decay)
        {
            FaceSettings(it, false);
            Status status = it.TryExpress(name, strength, rise, sustain, decay);
            FaceSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "face.express");
                tape.AddText("name", name);
                tape.AddFloat("strength", strength);
                tape.AddFloat("rise", rise);
                tape.AddFloat("sustain", sustain);
                tape.AddFloat("decay", decay);
                tape.Close();
            }
            return status;
        }

        public static Status FaceRelax(FaceController it, double seconds)
        {
            FaceSettings(it, false);
            Status status = it.TryRelax(seconds);
            FaceSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "face.relax");
                tape.AddFloat("seconds", seconds);
                tape.Close();
            }
            return status;
        }

        public static Status FaceDefine(FaceController it, string name, Channel channel, double weight)
        {
            FaceSettings(it, false);
            Status status = it.TryDefine(name, channel, weight);
            FaceSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "face.define");
                tape.AddText("name", name);
                tape.AddText("channel", Names.Channel[(int)channel]);
                tape.AddFloat("weight", weight);
                tape.Close();
            }
            return status;
        }

        public static void WindSpeech(SpeechController it, Tape whole, bool isOn)
        {
            if (it._tapes.Count == 0)
                it._tapes.Add(new Tape());
            SpeechSettings(it, isOn);
            whole.Take(it._tapes[0]);
        }

        /// <summary>Notes the settings that have changed while the tape was on, and then turns it on or off.</summary>
        private static void SpeechSettings(SpeechController it, bool isOn)
        {
            bool wasOn = it._isTaped;
            it._isTaped = isOn;
            Tape tape = it._tapes[0];
            if (tape.IsNew(0, it.Articulation) && wasOn)
                tape.SetFloat(it._time, "speech.set", "articulation", it.Articulation);
            if (tape.IsNew(1, it.Latency) && wasOn)
                tape.SetFloat(it._time, "speech.set", "latency", it.Latency);
            if (tape.IsNew(2, it.Enabled ? 1.0 : 0.0) && wasOn)
                tape.SetBool(it._time, "speech.set", "enabled", it.Enabled);
            if (tape.IsNew(3, it.Weight) && wasOn)
                tape.SetFloat(it._time, "speech.set", "weight", it.Weight);
            if (tape.IsNew(4, it.Mask + 0.0) && wasOn)
                tape.SetInt(it._time, "speech.set", "mask", it.Mask);
        }

        public static Status SpeechSay(SpeechController it, Utterance given)
        {
            SpeechSettings(it, false);
            Status status = it.TrySay(given);
            SpeechSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "speech.say");
                tape.AddPhones("phones", given.Phones);
                tape.AddText("alphabet", Names.Alphabet[(int)given.Alphabet]);
                tape.AddText("language", given.Language);
                tape.AddFloat("audio_seconds", given.AudioSeconds);
                tape.Close();
            }
            return status;
        }

        public static Status SpeechSayText(SpeechController it, string text, double seconds, string language)
        {
            SpeechSettings(it, false);
            Status status = it.TrySayText(text, seconds, language);
            SpeechSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "speech.say_text");
                tape.AddText("text", text);
                tape.AddFloat("seconds", seconds);
                tape.AddText("language", language);
                tape.Close();
            }
            return status;
        }

        public static Status SpeechQueue(SpeechController it, Utterance given)
        {
            SpeechSettings(it, false);
            Status status = it.TryQueue(given);
            SpeechSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "speech.queue");
                tape.AddPhones("phones", given.Phones);
                tape.AddText("alphabet", Names.Alphabet[(int)given.Alphabet]);
                tape.AddText("language", given.Language);
                tape.AddFloat("audio_seconds", given.AudioSeconds);
                tape.Close();
            }
            return status;
        }

        public static Status SpeechBegin(SpeechController it)
        {
            SpeechSettings(it, false);
            Status status = it.TryBegin();
            SpeechSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "speech.begin");
                tape.Close();
            }
            return status;
        }

        public static Status SpeechAppend(SpeechController it, Utterance given)
        {
            SpeechSettings(it, false);
            Status status = it.TryAppend(given);
            SpeechSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "speech.append");
                tape.AddPhones("phones", given.Phones);
                tape.AddText("alphabet", Names.Alphabet[(int)given.Alphabet]);
                tape.AddText("language", given.Language);
                tape.AddFloat("audio_seconds", given.AudioSeconds);
                tape.Close();
            }
            return status;
        }

        public static Status SpeechListen(SpeechController it, int sampleRate, bool microphone)
        {
            SpeechSettings(it, false);
            Status status = it.TryListen(sampleRate, microphone);
            SpeechSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "speech.listen");
                tape.AddInt("sample_rate", sampleRate);
                tape.AddBool("microphone", microphone);
                tape.Close();
            }
            return status;
        }

        public static Status SpeechHear(SpeechController it, List<double> samples)
        {
            SpeechSettings(it, false);
            Status status = it.TryHear(samples);
            SpeechSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "speech.hear");
                tape.AddSamples("samples", samples);
                tape.Close();
            }
            return status;
        }

        public static Status SpeechFinish(SpeechController it)
        {
            SpeechSettings(it, false);
            Status status = it.TryFinish();
            SpeechSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "speech.finish");
                tape.Close();
            }
            return status;
        }

        public static Status SpeechStop(SpeechController it)
        {
            SpeechSettings(it, false);
            Status status = it.TryStop();
            SpeechSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "speech.stop");
                tape.Close();
            }
            return status;
        }

        public static Status SpeechPause(SpeechController it)
        {
            SpeechSettings(it, false);
            Status status = it.TryPause();
            SpeechSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "speech.pause");
                tape.Close();
            }
            return status;
        }

        public static Status SpeechResume(SpeechController it)
        {
            SpeechSettings(it, false);
            Status status = it.TryResume();
            SpeechSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "speech.resume");
                tape.Close();
            }
            return status;
        }

        public static Status SpeechSeek(SpeechController it, double seconds)
        {
            SpeechSettings(it, false);
            Status status = it.TrySeek(seconds);
            SpeechSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "speech.seek");
                tape.AddFloat("seconds", seconds);
                tape.Close();
            }
            return status;
        }

        public static Status SpeechSync(SpeechController it, double seconds)
        {
            SpeechSettings(it, false);
            Status status = it.TrySync(seconds);
            SpeechSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "speech.sync");
                tape.AddFloat("seconds", seconds);
                tape.Close();
            }
            return status;
        }

        public static Status SpeechMapPhone(SpeechController it, string phone, Viseme viseme, string language,
            double strength, Viseme glide)
        {
            SpeechSettings(it, false);
            Status status = it.TryMapPhone(phone, viseme, language, strength, glide);
            SpeechSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "speech.map_phone");
                tape.AddText("phone", phone);
                tape.AddText("viseme", Names.Viseme[(int)viseme]);
                tape.AddText("language", language);
                tape.AddFloat("strength", strength);
                tape.AddText("glide", Names.Viseme[(int)glide]);
                tape.Close();
            }
            return status;
        }

        public static Status SpeechResetMap(SpeechController it)
        {
            SpeechSettings(it, false);
            Status status = it.TryResetMap();
            SpeechSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "speech.reset_map");
                tape.Close();
            }
            return status;
        }

        public static void WindBlink(BlinkController it, Tape whole, bool isOn)
        {
            if (it._tapes.Count == 0)
                it._tapes.Add(new Tape());
            BlinkSettings(it, isOn);
            whole.Take(it._tapes[0]);
        }

        /// <summary>Notes the settings that have changed while the tape was on, and then turns it on or off.</summary>
        private static void BlinkSettings(BlinkController it, bool isOn)
        {
            bool wasOn = it._isTaped;
            it._isTaped = isOn;
            Tape tape = it._tapes[0];
            if (tape.IsNew(0, it.BlinksPerMinute) && wasOn)
                tape.SetFloat(it._time, "blink.set", "blinks_per_minute", it.BlinksPerMinute);
            if (tape.IsNew(1, it.SpeakingFactor) && wasOn)
                tape.SetFloat(it._time, "blink.set", "speaking_factor", it.SpeakingFactor);
            if (tape.IsNew(2, it.PartialShare) && wasOn)
                tape.SetFloat(it._time, "blink.set", "partial_share", it.PartialShare);
            if (tape.IsNew(3, it.GazeShiftChance) && wasOn)
                tape.SetFloat(it._time, "blink.set", "gaze_shift_chance", it.GazeShiftChance);
            if (tape.IsNew(4, it.LidFollow) && wasOn)
                tape.SetFloat(it._time, "blink.set", "lid_follow", it.LidFollow);
            if (tape.IsNew(5, it.Enabled ? 1.0 : 0.0) && wasOn)
                tape.SetBool(it._time, "blink.set", "enabled", it.Enabled);
            if (tape.IsNew(6, it.Weight) && wasOn)
                tape.SetFloat(it._time, "blink.set", "weight", it.Weight);
            if (tape.IsNew(7, it.Mask + 0.0) && wasOn)
                tape.SetInt(it._time, "blink.set", "mask", it.Mask);
        }

        public static Status BlinkNow(BlinkController it)
        {
            BlinkSettings(it, false);
            Status status = it.TryNow();
            BlinkSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "blink.now");
                tape.Close();
            }
            return status;
        }

        public static Status BlinkWink(BlinkController it, Side side, double seconds)
        {
            BlinkSettings(it, false);
            Status status = it.TryWink(side, seconds);
            BlinkSettings(it, true);
            if (status == Status.Ok)
            {
                Tape tape = it._tapes[0];
                tape.Open(it._time, "blink.wink");
                tape.AddText("side", Names.Side[(int)side]);
                tape.AddFloat("seconds", seconds);
                tape.Close();
            }
            return status;
        }
    }
}
