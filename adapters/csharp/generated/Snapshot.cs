// Generated from mien/generated/Snapshot.hx. Do not edit.

namespace Mien
{
    /// <summary>Stores each field of each controller under its own key in a Record, or reads it back.</summary>
    internal static class Snapshot
    {
        public static void OfStage(Record record, string key, Stage it)
        {
            OfFigure(record, key + ".figure", it.Figure);
            OfManner(record, key + ".manner", it.Manner);
            if (record.Open(key + ".now"))
                it.Now = record.Number(it.Now);
            if (record.Within(key + ".ticks", 0.0, 2000000000.0))
                it.Ticks = record.Integer(it.Ticks);
            if (record.Open(key + ".tick_start"))
                it.TickStart = record.Number(it.TickStart);
            if (record.Open(key + ".tick_end"))
                it.TickEnd = record.Number(it.TickEnd);
            if (record.Within(key + ".blend", 0.0, 1.0))
                it.Blend = record.Number(it.Blend);
            if (record.Open(key + ".root"))
                it.Root = Values.Placement(record, it.Root);
            if (record.Open(key + ".host_owns_root"))
                it.HostOwnsRoot = record.Flag(it.HostOwnsRoot);
            if (record.Open(key + ".host_moved_root"))
                it.HostMovedRoot = record.Flag(it.HostMovedRoot);
            if (record.Open(key + ".head"))
                it.Head = Values.Placement(record, it.Head);
            if (record.Open(key + ".head_turn"))
                it.HeadTurn = Values.Quat(record, it.HeadTurn);
            if (record.Open(key + ".is_speaking"))
                it.IsSpeaking = record.Flag(it.IsSpeaking);
            if (record.Open(key + ".gaze_shift"))
                it.GazeShift = record.Number(it.GazeShift);
            if (record._isJudging)
                record.Blame(key, ControlInvariants.Stage(it));
        }

        public static void OfFigure(Record record, string key, Figure it)
        {
            if (record.Open(key + ".offsets"))
                Values.ListOfVec3(record, it.Offsets);
            if (record.Within(key + ".size", 0.0001, 1000000000.0))
                it.Size = record.Number(it.Size);
            if (record.Within(key + ".eye_range", 0.0, 55.0))
                it.EyeRange = record.Number(it.EyeRange);
            if (record.Open(key + ".expressions"))
                Values.ListOfString(record, it.Expressions);
            if (record._isJudging)
                record.Blame(key, ControlInvariants.Figure(it));
        }

        public static void OfManner(Record record, string key, Manner it)
        {
            if (record.Open(key + ".blink_rate"))
                it.BlinkRate = record.Number(it.BlinkRate);
            if (record.Open(key + ".blink_length"))
                it.BlinkLength = record.Number(it.BlinkLength);
            if (record.Open(key + ".breath_rate"))
                it.BreathRate = record.Number(it.BreathRate);
            if (record.Open(key + ".breath_depth"))
                it.BreathDepth = record.Number(it.BreathDepth);
            if (record.Open(key + ".walk_speed"))
                it.WalkSpeed = record.Number(it.WalkSpeed);
            if (record.Open(key + ".energy"))
                it.Energy = record.Number(it.Energy);
        }

        public static void OfActController(Record record, string key, ActController it)
        {
            OfController(record, key, it);
            if (record.Open(key + ".lenient"))
                it._lenient = record.Flag(it._lenient);
            if (record.Open(key + ".is_performing"))
                it.IsPerforming = record.Flag(it.IsPerforming);
            if (record.Open(key + ".position"))
                it.Position = record.Number(it.Position);
            if (record.Open(key + ".prepared"))
                it.Prepared = record.Text(it.Prepared);
            if (record.Within(key + ".serial", 0.0, 2000000000.0))
                it._serial = record.Integer(it._serial);
            if (record.Open(key + ".takes"))
            {
                int count = record.Count(it._takes.Count);
                while (it._takes.Count > count)
                    Support.Pop(it._takes);
                while (it._takes.Count < count)
                    it._takes.Add(new Take());
                for (int i = 0; i < count; i++)
                    OfTake(record, key + ".takes" + "." + NumberText.Format((double)i), it._takes[i]);
            }
            if (record.Within(key + ".playing", 0.0, 2000000000.0))
                it._playing = record.Integer(it._playing);
            if (record.Open(key + ".last_line"))
                it._lastLine = record.Integer(it._lastLine);
            if (record.Within(key + ".mark_count", 0.0, 1000000000.0))
                it._markCount = record.Integer(it._markCount);
            if (record.Open(key + ".reached_mark"))
                it._reachedMark = record.Integer(it._reachedMark);
            OfSpots(record, key + ".spots", it._spots);
            OfLexicon(record, key + ".lexicon", it._lexicon);
            if (record.Open(key + ".context"))
                it._context = record.Text(it._context);
            if (record.Open(key + ".day"))
                it._day = record.Integer(it._day);
            OfDirector(record, key + ".director", it._director);
            OfBrows(record, key + ".brows", it._brows);
            if (record._isJudging)
                record.Blame(key, ControlInvariants.Codes(it._events, 2));
        }

        public static void OfController(Record record, string key, Controller it)
        {
            if (record.Open(key + ".enabled"))
                it._enabled = record.Flag(it._enabled);
            if (record.Within(key + ".weight", 0.0, 1.0))
                it._weight = record.Number(it._weight);
            if (record.Within(key + ".mask", 0.0, 511.0))
                it._mask = record.Integer(it._mask);
            if (record.Open(key + ".time"))
                it._time = record.Number(it._time);
            OfRandomStream(record, key + ".random", it._random);
            OfEventQueue(record, key + ".events", it._events);
            if (record.Within(key + ".faded", 0.0, 1.0))
                it._faded = record.Number(it._faded);
            if (record.Within(key + ".faded_before", 0.0, 1.0))
                it._fadedBefore = record.Number(it._fadedBefore);
        }

        public static void OfRandomStream(Record record, string key, RandomStream it)
        {
            if (record.Open(key + ".key"))
                it._key = record.Integer(it._key);
            if (record.Open(key + ".drawn"))
                it._drawn = record.Integer(it._drawn);
        }

        public static void OfEventQueue(Record record, string key, EventQueue it)
        {
            if (record.Open(key + ".ring"))
                Values.ListOfSignal(record, it._ring);
            if (record.Within(key + ".first", 0.0, (double)(EventQueue.Capacity - 1)))
                it._first = record.Integer(it._first);
            if (record.Within(key + ".count", 0.0, 2000000000.0))
                it._count = record.Integer(it._count);
            if (record._isJudging)
                record.Blame(key, ControlInvariants.Queue(it));
        }

        public static void OfTake(Record record, string key, Take it)
        {
            OfScript(record, key + ".script", it.Script);
            if (record.Open(key + ".deeds"))
            {
                int count = record.Count(it.Deeds.Count);
                while (it.Deeds.Count > count)
                    Support.Pop(it.Deeds);
                while (it.Deeds.Count < count)
                    it.Deeds.Add(new Deed());
                for (int i = 0; i < count; i++)
                    OfDeed(record, key + ".deeds" + "." + NumberText.Format((double)i), it.Deeds[i]);
            }
            if (record.Open(key + ".line"))
                it.Line = record.Integer(it.Line);
            if (record.Within(key + ".first_mark", 0.0, 2000000000.0))
                it.FirstMark = record.Integer(it.FirstMark);
            if (record.Open(key + ".has_begun"))
                it.HasBegun = record.Flag(it.HasBegun);
            if (record.Open(key + ".reached"))
                it.Reached = record.Number(it.Reached);
            if (record.Within(key + ".first_word", 0.0, 2000000000.0))
                it._firstWord = record.Integer(it._firstWord);
            if (record.Within(key + ".first_deed", 0.0, 2000000000.0))
                it._firstDeed = record.Integer(it._firstDeed);
            if (record._isJudging)
                record.Blame(key, ActInvariants.Take(it));
        }

        public static void OfScript(Record record, string key, Script it)
        {
            if (record.Open(key + ".words"))
            {
                int count = record.Count(it.Words.Count);
                while (it.Words.Count > count)
                    Support.Pop(it.Words);
                while (it.Words.Count < count)
                    it.Words.Add(new ScriptWord());
                for (int i = 0; i < count; i++)
                    OfScriptWord(record, key + ".words" + "." + NumberText.Format((double)i), it.Words[i]);
            }
            if (record.Open(key + ".marks"))
            {
                int count = record.Count(it.Marks.Count);
                while (it.Marks.Count > count)
                    Support.Pop(it.Marks);
                while (it.Marks.Count < count)
                    it.Marks.Add(new Mark());
                for (int i = 0; i < count; i++)
                    OfMark(record, key + ".marks" + "." + NumberText.Format((double)i), it.Marks[i]);
            }
            if (record.Open(key + ".pause"))
                it.Pause = record.Number(it.Pause);
            if (record.Open(key + ".is_prepared"))
                it.IsPrepared = record.Flag(it.IsPrepared);
            if (record.Open(key + ".ignored"))
                Values.ListOfString(record, it.Ignored);
            if (record.Open(key + ".problem"))
                it.Problem = record.Text(it.Problem);
            if (record.Open(key + ".line"))
                it.Line = record.Integer(it.Line);
            if (record.Open(key + ".column"))
                it.Column = record.Integer(it.Column);
        }

        public static void OfScriptWord(Record record, string key, ScriptWord it)
        {
            if (record.Open(key + ".written"))
                it.Written = record.Text(it.Written);
            if (record.Open(key + ".spoken"))
                it.Spoken = record.Text(it.Spoken);
            if (record.Open(key + ".sentence"))
                it.Sentence = record.Integer(it.Sentence);
            if (record.Open(key + ".ending"))
                it.Ending = (Ending)record.Choice((int)it.Ending, 5);
            if (record.Open(key + ".emphasis"))
                it.Emphasis = record.Number(it.Emphasis);
            if (record.Open(key + ".pause"))
                it.Pause = record.Number(it.Pause);
            if (record.Open(key + ".rate"))
                it.Rate = record.Number(it.Rate);
            if (record.Open(key + ".pitch"))
                it.Pitch = record.Number(it.Pitch);
            if (record.Open(key + ".volume"))
                it.Volume = record.Number(it.Volume);
            if (record.Open(key + ".confidence"))
                it.Confidence = record.Number(it.Confidence);
            if (record.Open(key + ".importance"))
                it.Importance = record.Number(it.Importance);
            if (record.Open(key + ".urgency"))
                it.Urgency = record.Number(it.Urgency);
            if (record.Open(key + ".is_filler"))
                it.IsFiller = record.Flag(it.IsFiller);
            if (record.Open(key + ".is_hesitation"))
                it.IsHesitation = record.Flag(it.IsHesitation);
            if (record.Open(key + ".start"))
                it.Start = record.Number(it.Start);
            if (record.Open(key + ".end"))
                it.End = record.Number(it.End);
            if (record.Open(key + ".stress"))
                it.Stress = record.Number(it.Stress);
            if (record.Open(key + ".novelty"))
                it.Novelty = record.Number(it.Novelty);
        }

        public static void OfMark(Record record, string key, Mark it)
        {
            if (record.Open(key + ".kind"))
                it.Kind = (MarkKind)record.Choice((int)it.Kind, 13);
            if (record.Open(key + ".name"))
                it.Name = record.Text(it.Name);
            if (record.Open(key + ".word"))
                it.Word = record.Integer(it.Word);
            if (record.Open(key + ".words"))
                it.Words = record.Integer(it.Words);
            if (record.Open(key + ".early"))
                it.Early = record.Number(it.Early);
            if (record.Open(key + ".amount"))
                it.Amount = record.Number(it.Amount);
            if (record.Open(key + ".seconds"))
                it.Seconds = record.Number(it.Seconds);
            if (record.Open(key + ".part"))
                it.Part = record.Text(it.Part);
            if (record.Open(key + ".date"))
                it.Date = record.Text(it.Date);
            if (record.Open(key + ".line"))
                it.Line = record.Integer(it.Line);
            if (record.Open(key + ".column"))
                it.Column = record.Integer(it.Column);
            if (record.Open(key + ".time"))
                it.Time = record.Number(it.Time);
        }

        public static void OfDeed(Record record, string key, Deed it)
        {
            if (record.Open(key + ".kind"))
                it.Kind = (MarkKind)record.Choice((int)it.Kind, 13);
            if (record.Within(key + ".handle", 0.0, 2000000000.0))
                it.Handle = record.Integer(it.Handle);
            if (record.Within(key + ".detail", 0.0, 2000000000.0))
                it.Detail = record.Integer(it.Detail);
            if (record.Open(key + ".hand"))
                it.Hand = (Hand)record.Choice((int)it.Hand, 4);
            if (record.Open(key + ".spot"))
                it.Spot = Values.Spot(record, it.Spot);
            if (record.Open(key + ".amount"))
                it.Amount = record.Number(it.Amount);
            if (record.Open(key + ".time"))
                it.Time = record.Number(it.Time);
            if (record.Open(key + ".lead"))
                it.Lead = record.Number(it.Lead);
            if (record.Open(key + ".seconds"))
                it.Seconds = record.Number(it.Seconds);
            if (record.Open(key + ".is_state"))
                it.IsState = record.Flag(it.IsState);
            if (record.Open(key + ".is_done"))
                it.IsDone = record.Flag(it.IsDone);
        }

        public static void OfSpots(Record record, string key, Spots it)
        {
            if (record.Open(key + ".names"))
                Values.ListOfString(record, it._names);
            if (record.Open(key + ".points"))
                Values.ListOfVec3(record, it._points);
            if (record._isJudging)
                record.Blame(key, ActInvariants.Spots(it));
        }

        public static void OfLexicon(Record record, string key, Lexicon it)
        {
            if (record.Open(key + ".contexts"))
                Values.ListOfString(record, it.Contexts);
            if (record.Open(key + ".entries"))
                Values.ListOfPronunciation(record, it.Entries);
            if (record.Open(key + ".heads"))
                Values.ListOfInt(record, it._heads);
            if (record.Open(key + ".links"))
                Values.ListOfInt(record, it._links);
            if (record._isJudging)
                record.Blame(key, ActInvariants.Lexicon(it));
        }

        public static void OfDirector(Record record, string key, Director it)
        {
            if (record.Within(key + ".clip_ends", 0.0, EventQueue.Never))
                Values.ListOfFloat(record, it._clipEnds);
        }

        public static void OfBrows(Record record, string key, Brows it)
        {
            if (record.Open(key + ".from"))
                it._from = record.Number(it._from);
            if (record.Open(key + ".amount"))
                it._amount = record.Number(it._amount);
            if (record.Open(key + ".start"))
                it._start = record.Number(it._start);
            if (record.Open(key + ".release"))
                it._release = record.Number(it._release);
        }

        public static void OfHostController(Record record, string key, HostController it)
        {
            OfController(record, key, it);
            if (record.Open(key + ".rotations"))
                Values.ListOfQuat(record, it._rotations);
            if (record.Open(key + ".is_given"))
                Values.ListOfBool(record, it._isGiven);
            if (record.Open(key + ".face"))
                Values.Buffer(record, it._face);
            if (record.Open(key + ".root"))
                it._root = Values.Placement(record, it._root);
            if (record.Open(key + ".hips"))
                it._hips = Values.Vec3(record, it._hips);
            if (record.Open(key + ".has_root"))
                it._hasRoot = record.Flag(it._hasRoot);
            if (record.Open(key + ".has_face"))
                it._hasFace = record.Flag(it._hasFace);
            if (record.Open(key + ".has_bones"))
                it._hasBones = record.Flag(it._hasBones);
            if (record.Open(key + ".has_legs"))
                it._hasLegs = record.Flag(it._hasLegs);
            if (record.Open(key + ".has_hips"))
                it._hasHips = record.Flag(it._hasHips);
            if (record.Open(key + ".is_root_new"))
                it._isRootNew = record.Flag(it._isRootNew);
            if (record.Open(key + ".is_spine_new"))
                it._isSpineNew = record.Flag(it._isSpineNew);
            if (record._isJudging)
                record.Blame(key, BodyInvariants.Host(it));
        }

        public static void OfLodController(Record record, string key, LodController it)
        {
            OfController(record, key, it);
            if (record.Within(key + ".level", 0.0, 3.0))
                it._level = record.Integer(it._level);
            if (record.Open(key + ".reached"))
                it._reached = record.Number(it._reached);
            if (record.Open(key + ".reached_before"))
                it._reachedBefore = record.Number(it._reachedBefore);
        }

        public static void OfBehaviourController(Record record, string key, BehaviourController it)
        {
            OfController(record, key, it);
            if (record.Within(key + ".amount", 0.0, 2.0))
                it._amount = record.Number(it._amount);
            if (record.Within(key + ".nods", 0.0, 2.0))
                it._nods = record.Number(it._nods);
            if (record.Within(key + ".brows", 0.0, 2.0))
                it._brows = record.Number(it._brows);
            if (record.Within(key + ".beats", 0.0, 2.0))
                it._beats = record.Number(it._beats);
            if (record.Within(key + ".breaths", 0.0, 2.0))
                it._breaths = record.Number(it._breaths);
            if (record.Within(key + ".looking_away", 0.0, 2.0))
                it._lookingAway = record.Number(it._lookingAway);
            if (record.Within(key + ".listener_nods", 0.0, 2.0))
                it._listenerNods = record.Number(it._listenerNods);
            if (record.Within(key + ".glances", 0.0, 2.0))
                it._glances = record.Number(it._glances);
            if (record.Within(key + ".accent_gap", 0.4, 10.0))
                it._accentGap = record.Number(it._accentGap);
            if (record.Within(key + ".speaking_gaze", 0.0, 1.0))
                it._speakingGaze = record.Number(it._speakingGaze);
            if (record.Within(key + ".listening_gaze", 0.0, 1.0))
                it._listeningGaze = record.Number(it._listeningGaze);
            if (record.Within(key + ".thinking_gaze", 0.0, 1.0))
                it._thinkingGaze = record.Number(it._thinkingGaze);
            if (record.Open(key + ".follow_sound"))
                it._followSound = record.Flag(it._followSound);
            if (record.Open(key + ".role"))
                it.Role = (Role)record.Choice((int)it.Role, 4);
            OfHistory(record, key + ".history", it._history);
            OfMoment(record, key + ".moment", it._moment);
            OfAccents(record, key + ".accents", it._accents);
            OfDelivery(record, key + ".delivery", it._delivery);
            OfBreath(record, key + ".breath", it._breath);
            OfAttention(record, key + ".attention", it._attention);
            OfFeedback(record, key + ".feedback", it._feedback);
            if (record.Open(key + ".silent_role"))
                it._silentRole = (Role)record.Choice((int)it._silentRole, 4);
            if (record.Open(key + ".spoke"))
                it._spoke = record.Number(it._spoke);
            if (record.Open(key + ".busy"))
                it._busy = record.Number(it._busy);
            if (record.Open(key + ".breath_held"))
                it._breathHeld = record.Number(it._breathHeld);
        }

        public static void OfHistory(Record record, string key, History it)
        {
            if (record.Open(key + ".hashes"))
                Values.ListOfInt(record, it._hashes);
            if (record.Within(key + ".oldest", 0.0, (double)(History.MostWords - 1)))
                it._oldest = record.Integer(it._oldest);
        }

        public static void OfMoment(Record record, string key, Moment it)
        {
            if (record.Open(key + ".is_speaking"))
                it.IsSpeaking = record.Flag(it.IsSpeaking);
            if (record.Open(key + ".is_scripted"))
                it.IsScripted = record.Flag(it.IsScripted);
            if (record.Open(key + ".is_fresh"))
                it.IsFresh = record.Flag(it.IsFresh);
            if (record.Open(key + ".is_pausing"))
                it.IsPausing = record.Flag(it.IsPausing);
            if (record.Open(key + ".line"))
                it.Line = record.Integer(it.Line);
            if (record.Within(key + ".word", 0.0, 2000000000.0))
                it.Word = record.Integer(it.Word);
            if (record.Open(key + ".position"))
                it.Position = record.Number(it.Position);
            if (record.Open(key + ".pause_start"))
                it.PauseStart = record.Number(it.PauseStart);
            if (record.Open(key + ".pause_end"))
                it.PauseEnd = record.Number(it.PauseEnd);
        }

        public static void OfAccents(Record record, string key, Accents it)
        {
            OfStresses(record, key + ".stresses", it.Stresses);
            if (record.Open(key + ".chosen"))
                it.Chosen = Values.Stress(record, it.Chosen);
            if (record.Open(key + ".chosen_time"))
                it._chosenTime = record.Number(it._chosenTime);
            if (record.Within(key + ".next", 0.0, 2000000000.0))
                it._next = record.Integer(it._next);
            if (record.Within(key + ".searched", 0.0, 1000000000.0))
                it._searched = record.Number(it._searched);
        }

        public static void OfStresses(Record record, string key, Stresses it)
        {
            if (record.Open(key + ".lines"))
                Values.ListOfInt(record, it._lines);
            if (record.Within(key + ".counts", 0.0, 2000000000.0))
                Values.ListOfInt(record, it._counts);
            if (record.Open(key + ".given"))
                Values.ListOfStress(record, it._given);
            if (record._isJudging)
                record.Blame(key, BehaviourInvariants.Stresses(it));
        }

        public static void OfDelivery(Record record, string key, Delivery it)
        {
            OfSpring(record, key + ".brow", it._brow);
            OfSpring(record, key + ".turn", it._turn);
            OfSpring(record, key + ".tilt", it._tilt);
            if (record.Open(key + ".nod"))
                it._nod = record.Number(it._nod);
            if (record.Open(key + ".lift"))
                it._lift = record.Number(it._lift);
            if (record.Open(key + ".brow_goal"))
                it._browGoal = record.Number(it._browGoal);
            if (record.Open(key + ".brow_end"))
                it._browEnd = record.Number(it._browEnd);
            if (record.Open(key + ".turn_goal"))
                it._turnGoal = record.Number(it._turnGoal);
            if (record.Open(key + ".tilt_goal"))
                it._tiltGoal = record.Number(it._tiltGoal);
            if (record.Open(key + ".shifted"))
                it._shifted = record.Number(it._shifted);
        }

        public static void OfSpring(Record record, string key, Spring it)
        {
            if (record.Open(key + ".value"))
                it.Value = record.Number(it.Value);
            if (record.Open(key + ".previous"))
                it._previous = record.Number(it._previous);
            if (record.Open(key + ".velocity"))
                it._velocity = record.Number(it._velocity);
        }

        public static void OfBreath(Record record, string key, Breath it)
        {
            OfSpring(record, key + ".lungs", it._lungs);
            if (record.Open(key + ".air"))
                it._air = record.Number(it._air);
            if (record.Open(key + ".drawn"))
                it._drawn = record.Number(it._drawn);
        }

        public static void OfAttention(Record record, string key, Attention it)
        {
            OfAversion(record, key + ".aversion", it.Aversion);
            OfInterests(record, key + ".interests", it.Interests);
            if (record.Open(key + ".has_partner"))
                it.HasPartner = record.Flag(it.HasPartner);
            if (record.Open(key + ".partner"))
                it.Partner = Values.Vec3(record, it.Partner);
            if (record.Open(key + ".chosen_for"))
                it._chosenFor = record.Integer(it._chosenFor);
        }

        public static void OfAversion(Record record, string key, Aversion it)
        {
            if (record.Open(key + ".is_away"))
                it.IsAway = record.Flag(it.IsAway);
            if (record.Within(key + ".count", 0.0, 2000000000.0))
                it.Count = record.Integer(it.Count);
            if (record.Open(key + ".left"))
                it._left = record.Number(it._left);
            if (record.Open(key + ".changed"))
                it._changed = record.Number(it._changed);
            if (record.Open(key + ".next_shift"))
                it._nextShift = record.Number(it._nextShift);
            if (record.Open(key + ".across"))
                it._across = record.Number(it._across);
            if (record.Open(key + ".up"))
                it._up = record.Number(it._up);
        }

        public static void OfInterests(Record record, string key, Interests it)
        {
            if (record.Open(key + ".names"))
                Values.ListOfString(record, it.Names);
            if (record.Open(key + ".points"))
                Values.ListOfVec3(record, it._points);
            if (record.Open(key + ".weights"))
                Values.ListOfFloat(record, it._weights);
            if (record.Open(key + ".chosen"))
                it._chosen = record.Integer(it._chosen);
            if (record.Open(key + ".previous"))
                it._previous = record.Integer(it._previous);
            if (record._isJudging)
                record.Blame(key, BehaviourInvariants.Interests(it));
        }

        public static void OfFeedback(Record record, string key, Feedback it)
        {
            if (record.Open(key + ".paused_at"))
                it.PausedAt = record.Number(it.PausedAt);
            if (record.Open(key + ".answered"))
                it._answered = record.Number(it._answered);
            if (record.Open(key + ".next"))
                it._next = record.Number(it._next);
            if (record.Open(key + ".echo"))
                it._echo = record.Number(it._echo);
        }

        public static void OfConfidenceController(Record record, string key, ConfidenceController it)
        {
            OfController(record, key, it);
            if (record.Within(key + ".level", 0.0, 1.0))
                it._level = record.Number(it._level);
            if (record.Within(key + ".importance", 0.0, 1.0))
                it._importance = record.Number(it._importance);
            if (record.Within(key + ".urgency", 0.0, 1.0))
                it._urgency = record.Number(it._urgency);
            if (record.Within(key + ".at_start", 0.0, 1.0))
                it._atStart = record.Number(it._atStart);
            if (record.Within(key + ".before_prepositions", 0.0, 1.0))
                it._beforePrepositions = record.Number(it._beforePrepositions);
            if (record.Within(key + ".before_verbs", 0.0, 1.0))
                it._beforeVerbs = record.Number(it._beforeVerbs);
            if (record.Within(key + ".before_nouns", 0.0, 1.0))
                it._beforeNouns = record.Number(it._beforeNouns);
            if (record.Within(key + ".before_new_words", 0.0, 1.0))
                it._beforeNewWords = record.Number(it._beforeNewWords);
            if (record.Within(key + ".filler_share", 0.0, 1.0))
                it._fillerShare = record.Number(it._fillerShare);
            if (record.Within(key + ".hesitation", 0.0, 3.0))
                it._hesitation = record.Number(it._hesitation);
            if (record.Within(key + ".slowing", 0.0, 0.5))
                it._slowing = record.Number(it._slowing);
            if (record.Within(key + ".stumble_slowing", 0.0, 0.5))
                it._stumbleSlowing = record.Number(it._stumbleSlowing);
            if (record.Within(key + ".head_drop", 0.0, 25.0))
                it._headDrop = record.Number(it._headDrop);
            if (record.Within(key + ".head_tilt", 0.0, 20.0))
                it._headTilt = record.Number(it._headTilt);
            if (record.Within(key + ".nod_shrink", 0.0, 1.0))
                it._nodShrink = record.Number(it._nodShrink);
            if (record.Within(key + ".blink_rate", 0.25, 5.0))
                it._blinkRate = record.Number(it._blinkRate);
            if (record.Within(key + ".blink_length", 0.5, 3.0))
                it._blinkLength = record.Number(it._blinkLength);
            if (record.Within(key + ".frown", 0.0, 1.0))
                it._frown = record.Number(it._frown);
            if (record.Within(key + ".cheek_puff", 0.0, 1.0))
                it._cheekPuff = record.Number(it._cheekPuff);
            if (record.Within(key + ".anxiety", 0.0, 1.0))
                it._anxiety = record.Number(it._anxiety);
            if (record.Within(key + ".gaze_avoidance", 0.0, 1.0))
                it._gazeAvoidance = record.Number(it._gazeAvoidance);
            if (record.Open(key + ".doubt"))
                it._doubt = record.Number(it._doubt);
            if (record.Open(key + ".gravity"))
                it._gravity = record.Number(it._gravity);
            if (record.Open(key + ".haste"))
                it._haste = record.Number(it._haste);
            OfMoment(record, key + ".moment", it._moment);
            OfCues(record, key + ".cues", it._cues);
            if (record.Open(key + ".busy"))
                it._busy = record.Number(it._busy);
        }

        public static void OfCues(Record record, string key, Cues it)
        {
            OfSpring(record, key + ".haste", it.Haste);
            OfSpring(record, key + ".doubt", it._doubt);
            OfSpring(record, key + ".gravity", it._gravity);
            OfSpring(record, key + ".frown", it._frown);
            OfSpring(record, key + ".tilt", it._tilt);
            OfSpring(record, key + ".cheeks", it._cheeks);
            if (record.Open(key + ".side"))
                it._side = record.Number(it._side);
            if (record.Open(key + ".puffed"))
                it._puffed = record.Number(it._puffed);
        }

        public static void OfIdleController(Record record, string key, IdleController it)
        {
            OfController(record, key, it);
            if (record.Within(key + ".amount", 0.0, 3.0))
                it._amount = record.Number(it._amount);
            if (record.Within(key + ".breaths_per_minute", 0.0, 60.0))
                it._breathsPerMinute = record.Number(it._breathsPerMinute);
            if (record.Open(key + ".breaths"))
                it._breaths = record.Number(it._breaths);
            if (record.Open(key + ".breaths_before"))
                it._breathsBefore = record.Number(it._breathsBefore);
        }

        public static void OfClipsController(Record record, string key, ClipsController it)
        {
            OfController(record, key, it);
            if (record.Open(key + ".labels"))
                Values.ListOfString(record, it._labels);
            if (record.Open(key + ".library"))
                Values.ListOfClip(record, it._library);
            OfDeck(record, key + ".deck", it._deck);
            if (record.Within(key + ".serial", 0.0, 2000000000.0))
                it._serial = record.Integer(it._serial);
            if (record.Open(key + ".lag"))
                it._lag = record.Number(it._lag);
            if (record.Open(key + ".lag_before"))
                it._lagBefore = record.Number(it._lagBefore);
            if (record._isJudging)
                record.Blame(key, ClipsInvariants.Clips(it));
            if (record._isJudging)
                record.Blame(key, ControlInvariants.Codes(it._events, 2));
        }

        public static void OfDeck(Record record, string key, Deck it)
        {
            if (record.Open(key + ".plays"))
            {
                int count = record.Count(it._plays.Count);
                while (it._plays.Count > count)
                    Support.Pop(it._plays);
                while (it._plays.Count < count)
                    it._plays.Add(new Playing());
                for (int i = 0; i < count; i++)
                    OfPlaying(record, key + ".plays" + "." + NumberText.Format((double)i), it._plays[i]);
            }
            if (record.Within(key + ".count", 0.0, 2000000000.0))
                it._count = record.Integer(it._count);
        }

        public static void OfPlaying(Record record, string key, Playing it)
        {
            if (record.Within(key + ".index", -1.0, 2000000000.0))
                it._index = record.Integer(it._index);
            if (record.Within(key + ".lane", 0.0, (double)(Lanes.Count - 1)))
                it._lane = record.Integer(it._lane);
            if (record.Open(key + ".serial"))
                it._serial = record.Integer(it._serial);
            if (record.Open(key + ".is_live"))
                it._isLive = record.Flag(it._isLive);
            if (record.Open(key + ".loops"))
                it._loops = record.Flag(it._loops);
            if (record.Open(key + ".speed"))
                it._speed = record.Number(it._speed);
            if (record.Open(key + ".origin"))
                it._origin = record.Number(it._origin);
            if (record.Open(key + ".since"))
                it._since = record.Number(it._since);
            if (record.Open(key + ".source"))
                it._source = record.Number(it._source);
            if (record.Open(key + ".goal"))
                it._goal = record.Number(it._goal);
            if (record.Open(key + ".fade_start"))
                it._fadeStart = record.Number(it._fadeStart);
            if (record.Open(key + ".fade_end"))
                it._fadeEnd = record.Number(it._fadeEnd);
            if (record.Within(key + ".ends", -1000000000000000.0, EventQueue.Never))
                it._ends = record.Number(it._ends);
            if (record.Open(key + ".release"))
                it._release = record.Number(it._release);
        }

        public static void OfStrideController(Record record, string key, StrideController it)
        {
            OfController(record, key, it);
            if (record.Open(key + ".cycles"))
            {
                int count = record.Count(it._cycles.Count);
                while (it._cycles.Count > count)
                    Support.Pop(it._cycles);
                while (it._cycles.Count < count)
                    it._cycles.Add(new Cycle());
                for (int i = 0; i < count; i++)
                    OfCycle(record, key + ".cycles" + "." + NumberText.Format((double)i), it._cycles[i]);
            }
            if (record.Within(key + ".shown", 0.0, 3.0))
                it._shown = record.Integer(it._shown);
            if (record.Within(key + ".wanted", 0.0, 3.0))
                it._wanted = record.Integer(it._wanted);
            OfSteps(record, key + ".steps", it._steps);
            if (record.Open(key + ".has_feet"))
                it._hasFeet = record.Flag(it._hasFeet);
            if (record.Within(key + ".leading", 0.0, 2.0))
                it._leading = record.Integer(it._leading);
            if (record.Open(key + ".activity"))
                it._activity = record.Number(it._activity);
            if (record.Open(key + ".levels"))
                it._levels = Values.Vec3(record, it._levels);
            if (record.Open(key + ".easing"))
                it._easing = Values.Vec3(record, it._easing);
            if (record.Open(key + ".activity_before"))
                it._activityBefore = record.Number(it._activityBefore);
            if (record.Open(key + ".levels_before"))
                it._levelsBefore = Values.Vec3(record, it._levelsBefore);
            if (record.Open(key + ".count_before"))
                it._countBefore = record.Number(it._countBefore);
            if (record.Open(key + ".feet_before"))
                Values.ListOfFoot(record, it._feetBefore);
            if (record.Open(key + ".slopes_before"))
                Values.ListOfVec3(record, it._slopesBefore);
        }

        public static void OfCycle(Record record, string key, Cycle it)
        {
            if (record.Open(key + ".turn"))
                it.Turn = record.Number(it.Turn);
            if (record.Open(key + ".length"))
                it.Length = record.Number(it.Length);
            OfExcerpt(record, key + ".excerpt", it.Excerpt);
            if (record.Open(key + ".treads"))
            {
                int count = record.Count(it.Treads.Count);
                while (it.Treads.Count > count)
                    Support.Pop(it.Treads);
                while (it.Treads.Count < count)
                    it.Treads.Add(new Tread());
                for (int i = 0; i < count; i++)
                    OfTread(record, key + ".treads" + "." + NumberText.Format((double)i), it.Treads[i]);
            }
            if (record.Open(key + ".hips"))
                Values.ListOfPlacement(record, it._hips);
            if (record._isJudging)
                record.Blame(key, StrideInvariants.Cycle(it));
        }

        public static void OfExcerpt(Record record, string key, Excerpt it)
        {
            if (record.Open(key + ".start"))
                it.Start = record.Number(it.Start);
            if (record.Open(key + ".seconds"))
                it.Seconds = record.Number(it.Seconds);
            if (record.Open(key + ".clip"))
                it._clip = record.Clip(it._clip);
        }

        public static void OfTread(Record record, string key, Tread it)
        {
            if (record.Open(key + ".lift"))
                it.Lift = record.Number(it.Lift);
            if (record.Open(key + ".swing"))
                it.Swing = record.Number(it.Swing);
            if (record.Open(key + ".length"))
                it.Length = record.Number(it.Length);
            if (record.Open(key + ".floor"))
                it.Floor = record.Number(it.Floor);
            if (record.Open(key + ".splay"))
                it.Splay = record.Number(it.Splay);
            if (record.Open(key + ".prints"))
                Values.ListOfVec3(record, it._prints);
            if (record.Open(key + ".pitches"))
                Values.ListOfFloat(record, it._pitches);
            if (record.Open(key + ".leads"))
                Values.ListOfFloat(record, it._leads);
            if (record.Open(key + ".pitch_bias"))
                it._pitchBias = record.Number(it._pitchBias);
            if (record._isJudging)
                record.Blame(key, StrideInvariants.Tread(it));
        }

        public static void OfSteps(Record record, string key, Steps it)
        {
            if (record.Open(key + ".feet"))
                Values.ListOfFoot(record, it.Feet);
            if (record.Open(key + ".slopes"))
                Values.ListOfVec3(record, it.Slopes);
            if (record.Within(key + ".count", -0.5, 2.0))
                it.Count = record.Number(it.Count);
            if (record.Open(key + ".is_stepping"))
                it.IsStepping = record.Flag(it.IsStepping);
            if (record.Open(key + ".prints"))
                Values.ListOfFoot(record, it._prints);
            if (record.Open(key + ".landing"))
                it._landing = Values.Foot(record, it._landing);
            if (record.Open(key + ".landing_slope"))
                it._landingSlope = Values.Vec3(record, it._landingSlope);
            if (record.Open(key + ".is_swinging"))
                it._isSwinging = record.Flag(it._isSwinging);
            if (record.Open(key + ".departure"))
                it._departure = Values.Vec3(record, it._departure);
            if (record.Open(key + ".arrival"))
                it._arrival = Values.Vec3(record, it._arrival);
            if (record.Open(key + ".stance"))
                it._stance = Values.Vec3(record, it._stance);
        }

        public static void OfWalkController(Record record, string key, WalkController it)
        {
            OfController(record, key, it);
            if (record.Within(key + ".speed", 0.1, 2.0))
                it._speed = record.Number(it._speed);
            OfRoute(record, key + ".route", it._route);
            OfGait(record, key + ".gait", it._gait);
            OfGround(record, key + ".ground", it._ground);
            OfClimb(record, key + ".climb", it._climb);
            OfPilot(record, key + ".pilot", it._pilot);
            if (record.Within(key + ".size", 0.0001, 1000000000.0))
                it._size = record.Number(it._size);
            if (record.Open(key + ".loan"))
                it._loan = Values.Loan(record, it._loan);
            if (record.Within(key + ".errands", 0.0, 2000000000.0))
                it._errands = record.Integer(it._errands);
            if (record.Open(key + ".has_errand"))
                it._hasErrand = record.Flag(it._hasErrand);
            if (record.Open(key + ".is_errand_new"))
                it._isErrandNew = record.Flag(it._isErrandNew);
            if (record.Open(key + ".is_resting"))
                it._isResting = record.Flag(it._isResting);
            if (record.Open(key + ".is_placed"))
                it._isPlaced = record.Flag(it._isPlaced);
            if (record.Open(key + ".is_facing"))
                it._isFacing = record.Flag(it._isFacing);
            if (record.Open(key + ".faced"))
                it._faced = Values.Vec3(record, it._faced);
            if (record.Open(key + ".turning"))
                it._turning = record.Number(it._turning);
            if (record.Open(key + ".moved_at"))
                it._movedAt = record.Number(it._movedAt);
            if (record.Open(key + ".owns_root"))
                it._ownsRoot = record.Flag(it._ownsRoot);
            if (record.Open(key + ".is_ground_new"))
                it._isGroundNew = record.Flag(it._isGroundNew);
            if (record.Open(key + ".energy"))
                it._energy = record.Number(it._energy);
            if (record.Open(key + ".activity"))
                it._activity = record.Number(it._activity);
            if (record.Open(key + ".grounding"))
                it._grounding = record.Number(it._grounding);
            if (record.Open(key + ".activity_before"))
                it._activityBefore = record.Number(it._activityBefore);
            if (record.Open(key + ".position_before"))
                it._positionBefore = Values.Vec3(record, it._positionBefore);
            if (record.Open(key + ".heading_before"))
                it._headingBefore = record.Number(it._headingBefore);
            if (record.Open(key + ".left_before"))
                it._leftBefore = Values.Foot(record, it._leftBefore);
            if (record.Open(key + ".right_before"))
                it._rightBefore = Values.Foot(record, it._rightBefore);
            if (record.Open(key + ".left_slope_before"))
                it._leftSlopeBefore = Values.Vec3(record, it._leftSlopeBefore);
            if (record.Open(key + ".right_slope_before"))
                it._rightSlopeBefore = Values.Vec3(record, it._rightSlopeBefore);
            if (record.Open(key + ".carriage_before"))
                it._carriageBefore = Values.Carriage(record, it._carriageBefore);
            if (record.Open(key + ".stoop_before"))
                it._stoopBefore = record.Number(it._stoopBefore);
            if (record.Open(key + ".grounding_before"))
                it._groundingBefore = record.Number(it._groundingBefore);
            if (record._isJudging)
                record.Blame(key, ControlInvariants.Codes(it._events, 3));
        }

        public static void OfRoute(Record record, string key, Route it)
        {
            if (record.Open(key + ".position"))
                it.Position = Values.Vec3(record, it.Position);
            if (record.Within(key + ".velocity", -5.0, 5.0))
                it.Velocity = Values.Vec3(record, it.Velocity);
            if (record.Open(key + ".heading"))
                it.Heading = record.Number(it.Heading);
            if (record.Open(key + ".turn_rate"))
                it.TurnRate = record.Number(it.TurnRate);
            if (record.Open(key + ".travelled"))
                it.Travelled = record.Number(it.Travelled);
            if (record.Within(key + ".interval", 1e-7, 2.0))
                it.Interval = record.Number(it.Interval);
            if (record.Open(key + ".waypoints"))
                Values.ListOfVec3(record, it._waypoints);
            if (record.Within(key + ".next", 0.0, 2000000000.0))
                it._next = record.Integer(it._next);
            if (record.Within(key + ".wanted_velocity", -5.0, 5.0))
                it._wantedVelocity = Values.Vec3(record, it._wantedVelocity);
            if (record.Open(key + ".wanted_heading"))
                it._wantedHeading = record.Number(it._wantedHeading);
            if (record.Open(key + ".diversion"))
                it._diversion = Values.Vec3(record, it._diversion);
            if (record.Open(key + ".is_held"))
                it._isHeld = record.Flag(it._isHeld);
            if (record._isJudging)
                record.Blame(key, BodyInvariants.Route(it));
        }

        public static void OfGait(Record record, string key, Gait it)
        {
            if (record.Open(key + ".left"))
                it.Left = Values.Foot(record, it.Left);
            if (record.Open(key + ".right"))
                it.Right = Values.Foot(record, it.Right);
            if (record.Open(key + ".left_footing"))
                it.LeftFooting = Values.Footing(record, it.LeftFooting);
            if (record.Open(key + ".right_footing"))
                it.RightFooting = Values.Footing(record, it.RightFooting);
            if (record.Open(key + ".carriage"))
                it.Carriage = Values.Carriage(record, it.Carriage);
            if (record.Open(key + ".is_stepping"))
                it.IsStepping = record.Flag(it.IsStepping);
            if (record.Open(key + ".stance"))
                it.Stance = Values.Vec3(record, it.Stance);
            if (record.Within(key + ".side", -1.0, 1.0))
                it._side = record.Number(it._side);
            if (record.Within(key + ".progress", -0.5, 1000000000000000.0))
                it._progress = record.Number(it._progress);
            if (record.Within(key + ".swing_share", 0.0, 2.0))
                it._swingShare = record.Number(it._swingShare);
            if (record.Open(key + ".lifted"))
                it._lifted = Values.Foot(record, it._lifted);
            if (record.Open(key + ".landing"))
                it._landing = Values.Foot(record, it._landing);
            if (record.Open(key + ".lifted_footing"))
                it._liftedFooting = Values.Footing(record, it._liftedFooting);
            if (record.Open(key + ".landing_footing"))
                it._landingFooting = Values.Footing(record, it._landingFooting);
            if (record.Open(key + ".arc"))
                it._arc = Values.Arc(record, it._arc);
            if (record.Within(key + ".owed", 0.0, 2.0))
                it._owed = record.Integer(it._owed);
            if (record._isJudging)
                record.Blame(key, BodyInvariants.Gait(it));
        }

        public static void OfGround(Record record, string key, Ground it)
        {
            if (record.Open(key + ".flights"))
                Values.ListOfFlight(record, it.Flights);
            OfHeightGrid(record, key + ".grid", it.Grid);
            OfProbes(record, key + ".probes", it.Probes);
            if (record.Open(key + ".floor"))
                it.Floor = record.Number(it.Floor);
            if (record.Within(key + ".size", 0.0001, 1000000000.0))
                it.Size = record.Number(it.Size);
            if (record.Within(key + ".feet", 0.7, 1.4))
                it.Feet = record.Number(it.Feet);
            if (record.Open(key + ".is_in_use"))
                it.IsInUse = record.Flag(it.IsInUse);
            if (record._isJudging)
                record.Blame(key, BodyInvariants.Ground(it));
        }

        public static void OfHeightGrid(Record record, string key, HeightGrid it)
        {
            if (record.Open(key + ".heights"))
                Values.ListOfFloat(record, it._heights);
            if (record.Within(key + ".columns", 0.0, 2000000000.0))
                it._columns = record.Integer(it._columns);
            if (record.Open(key + ".corner"))
                it._corner = Values.Vec3(record, it._corner);
            if (record.Open(key + ".to_column"))
                it._toColumn = Values.Vec3(record, it._toColumn);
            if (record.Open(key + ".to_row"))
                it._toRow = Values.Vec3(record, it._toRow);
            if (record._isJudging)
                record.Blame(key, BodyInvariants.Grid(it));
        }

        public static void OfProbes(Record record, string key, Probes it)
        {
            if (record.Open(key + ".is_on"))
                it.IsOn = record.Flag(it.IsOn);
            if (record.Open(key + ".is_asking"))
                it.IsAsking = record.Flag(it.IsAsking);
            OfPatch(record, key + ".patch", it._patch);
            if (record.Open(key + ".frame"))
                it._frame = Values.Placement(record, it._frame);
            if (record.Within(key + ".size", 0.0001, 1000000000.0))
                it._size = record.Number(it._size);
            if (record.Open(key + ".centre"))
                it._centre = Values.Vec3(record, it._centre);
            if (record.Open(key + ".way"))
                it._way = Values.Vec3(record, it._way);
            if (record.Within(key + ".cursor", 0.0, 2000000000.0))
                it._cursor = record.Integer(it._cursor);
            if (record.Within(key + ".waited", 0.0, 2000000000.0))
                it._waited = record.Integer(it._waited);
            if (record.Open(key + ".node"))
                it._node = Values.Vec3(record, it._node);
            if (record.Within(key + ".link", -1.0, 3.0))
                it._link = record.Integer(it._link);
            if (record.Open(key + ".near"))
                it._near = Values.Vec3(record, it._near);
            if (record.Open(key + ".far"))
                it._far = Values.Vec3(record, it._far);
            if (record._isJudging)
                record.Blame(key, BodyInvariants.Probes(it));
        }

        public static void OfPatch(Record record, string key, Patch it)
        {
            if (record.Open(key + ".nodes"))
                Values.ListOfVec3(record, it._nodes);
            if (record.Open(key + ".crossings"))
                Values.ListOfFloat(record, it._crossings);
        }

        public static void OfClimb(Record record, string key, Climb it)
        {
            if (record.Open(key + ".stoop"))
                it.Stoop = record.Number(it.Stoop);
            if (record.Open(key + ".rate"))
                it._rate = record.Number(it._rate);
        }

        public static void OfPilot(Record record, string key, Pilot it)
        {
            OfSteering(record, key + ".steering", it.Steering);
            OfPursuit(record, key + ".pursuit", it.Pursuit);
            if (record.Open(key + ".balked"))
                it._balked = record.Number(it._balked);
        }

        public static void OfSteering(Record record, string key, Steering it)
        {
            OfPathfinder(record, key + ".pathfinder", it.Pathfinder);
            OfNeighbours(record, key + ".neighbours", it.Neighbours);
            if (record.Open(key + ".remaining"))
                it.Remaining = record.Number(it.Remaining);
            if (record.Open(key + ".nearest"))
                it._nearest = record.Number(it._nearest);
            if (record.Open(key + ".stalled"))
                it._stalled = record.Number(it._stalled);
            if (record.Open(key + ".waypoint"))
                it._waypoint = Values.Vec3(record, it._waypoint);
            if (record.Open(key + ".swerve"))
                it._swerve = record.Number(it._swerve);
            if (record.Open(key + ".jammed"))
                it._jammed = record.Number(it._jammed);
            if (record.Open(key + ".yielding"))
                it._yielding = record.Number(it._yielding);
            if (record.Open(key + ".escape"))
                it._escape = Values.Vec3(record, it._escape);
        }

        public static void OfPathfinder(Record record, string key, Pathfinder it)
        {
            if (record.Open(key + ".obstacles"))
                Values.ListOfObstacle(record, it.Obstacles);
            if (record.Within(key + ".size", 0.0001, 1000000000.0))
                it.Size = record.Number(it.Size);
            if (record.Open(key + ".is_lost"))
                it.IsLost = record.Flag(it.IsLost);
            if (record.Open(key + ".corners"))
                Values.ListOfVec3(record, it._corners);
            if (record.Open(key + ".costs"))
                Values.ListOfFloat(record, it._costs);
            if (record.Open(key + ".onward"))
                Values.ListOfInt(record, it._onward);
            if (record.Open(key + ".is_closed"))
                Values.ListOfBool(record, it._isClosed);
            if (record.Open(key + ".has_plan"))
                it._hasPlan = record.Flag(it._hasPlan);
            if (record.Open(key + ".goal"))
                it._goal = Values.Vec3(record, it._goal);
            if (record.Open(key + ".aimed"))
                it._aimed = record.Integer(it._aimed);
            if (record._isJudging)
                record.Blame(key, BodyInvariants.Pathfinder(it));
        }

        public static void OfNeighbours(Record record, string key, Neighbours it)
        {
            if (record.Open(key + ".movers"))
                Values.ListOfMover(record, it.Movers);
            if (record.Open(key + ".radii"))
                Values.ListOfFloat(record, it.Radii);
            if (record.Open(key + ".ids"))
                Values.ListOfInt(record, it._ids);
            if (record._isJudging)
                record.Blame(key, BodyInvariants.Neighbours(it));
        }

        public static void OfPursuit(Record record, string key, Pursuit it)
        {
            if (record.Open(key + ".is_on"))
                it.IsOn = record.Flag(it.IsOn);
            if (record.Open(key + ".is_waiting"))
                it.IsWaiting = record.Flag(it.IsWaiting);
            if (record.Open(key + ".distance"))
                it.Distance = record.Number(it.Distance);
            if (record.Open(key + ".target"))
                it._target = Values.Mover(record, it._target);
            if (record.Open(key + ".drift"))
                it._drift = Values.Vec3(record, it._drift);
        }

        public static void OfBmlController(Record record, string key, BmlController it)
        {
            OfController(record, key, it);
            if (record.Open(key + ".speeches"))
                Values.ListOfString(record, it.Speeches);
            if (record.Open(key + ".feedback"))
                Values.ListOfString(record, it.Feedback);
            OfBmlPlan(record, key + ".plan", it._plan);
            OfBmlPlayer(record, key + ".player", it._player);
            if (record.Open(key + ".voices"))
            {
                int count = record.Count(it._voices.Count);
                while (it._voices.Count > count)
                    Support.Pop(it._voices);
                while (it._voices.Count < count)
                    it._voices.Add(new BmlVoice());
                for (int i = 0; i < count; i++)
                    OfBmlVoice(record, key + ".voices" + "." + NumberText.Format((double)i), it._voices[i]);
            }
            if (record.Within(key + ".voice_count", 0.0, 2000000000.0))
                it._voiceCount = record.Integer(it._voiceCount);
            if (record._isJudging)
                record.Blame(key, ControlInvariants.Codes(it._events, 6));
        }

        public static void OfBmlPlan(Record record, string key, BmlPlan it)
        {
            if (record.Open(key + ".blocks"))
            {
                int count = record.Count(it.Blocks.Count);
                while (it.Blocks.Count > count)
                    Support.Pop(it.Blocks);
                while (it.Blocks.Count < count)
                    it.Blocks.Add(new BmlBlock());
                for (int i = 0; i < count; i++)
                    OfBmlBlock(record, key + ".blocks" + "." + NumberText.Format((double)i), it.Blocks[i]);
            }
            OfBmlFeedback(record, key + ".feedback", it.Feedback);
            if (record.Open(key + ".end"))
                it.End = record.Number(it.End);
            if (record.Within(key + ".gone", -1000000000000000.0, EventQueue.Never))
                it.Gone = record.Number(it.Gone);
            if (record.Within(key + ".count", 0.0, 2000000000.0))
                it._count = record.Integer(it._count);
        }

        public static void OfBmlBlock(Record record, string key, BmlBlock it)
        {
            if (record.Open(key + ".id"))
                it.Id = record.Text(it.Id);
            if (record.Open(key + ".character_id"))
                it.CharacterId = record.Text(it.CharacterId);
            if (record.Open(key + ".number"))
                it.Number = record.Integer(it.Number);
            if (record.Open(key + ".start"))
                it.Start = record.Number(it.Start);
            if (record.Open(key + ".end"))
                it.End = record.Number(it.End);
            if (record.Open(key + ".behaviours"))
            {
                int count = record.Count(it.Behaviours.Count);
                while (it.Behaviours.Count > count)
                    Support.Pop(it.Behaviours);
                while (it.Behaviours.Count < count)
                    it.Behaviours.Add(new BmlBehaviour());
                for (int i = 0; i < count; i++)
                    OfBmlBehaviour(record, key + ".behaviours" + "." + NumberText.Format((double)i), it.Behaviours[i]);
            }
            if (record.Open(key + ".is_replaced"))
                it.IsReplaced = record.Flag(it.IsReplaced);
        }

        public static void OfBmlBehaviour(Record record, string key, BmlBehaviour it)
        {
            if (record.Open(key + ".id"))
                it.Id = record.Text(it.Id);
            if (record.Open(key + ".tag"))
                it.Tag = record.Text(it.Tag);
            if (record.Open(key + ".element"))
                it.Element = record.Integer(it.Element);
            if (record.Open(key + ".kind"))
                it.Kind = (BmlKind)record.Choice((int)it.Kind, 10);
            if (record.Open(key + ".echo"))
                it.Echo = record.Text(it.Echo);
            if (record.Open(key + ".is_shift"))
                it.IsShift = record.Flag(it.IsShift);
            if (record.Open(key + ".is_required"))
                it.IsRequired = record.Flag(it.IsRequired);
            if (record.Open(key + ".has_failed"))
                it.HasFailed = record.Flag(it.HasFailed);
            if (record.Open(key + ".failure"))
                it.Failure = record.Text(it.Failure);
            if (record.Open(key + ".warnings"))
                Values.ListOfBmlWarning(record, it.Warnings);
            if (record.Open(key + ".syncs"))
                Values.ListOfString(record, it.Syncs);
            if (record.Open(key + ".spans"))
                Values.ListOfBmlSpan(record, it.Spans);
            if (record.Open(key + ".hold"))
                it.Hold = record.Integer(it.Hold);
            if (record.Within(key + ".parts", 0.0, 2000000000.0))
                it.Parts = record.Integer(it.Parts);
            if (record.Open(key + ".point"))
                it.Point = record.Integer(it.Point);
            if (record.Open(key + ".times"))
                Values.ListOfFloat(record, it.Times);
            if (record.Within(key + ".reached", 0.0, 2000000000.0))
                it.Reached = record.Integer(it.Reached);
            if (record.Within(key + ".cut_start", -1000000000000000.0, EventQueue.Never))
                it.CutStart = record.Number(it.CutStart);
            if (record.Within(key + ".cut_end", -1000000000000000.0, EventQueue.Never))
                it.CutEnd = record.Number(it.CutEnd);
            if (record.Open(key + ".ticket"))
                it.Ticket = record.Integer(it.Ticket);
            if (record.Open(key + ".amount"))
                it.Amount = record.Number(it.Amount);
            if (record.Open(key + ".pace"))
                it.Pace = record.Number(it.Pace);
            if (record.Open(key + ".move"))
                it.Move = (Move)record.Choice((int)it.Move, 7);
            if (record.Open(key + ".hand"))
                it.Hand = (Hand)record.Choice((int)it.Hand, 4);
            if (record.Open(key + ".shape"))
                it.Shape = (HandShape)record.Choice((int)it.Shape, 9);
            if (record.Open(key + ".looks"))
            {
                int count = record.Count(it.Looks.Count);
                while (it.Looks.Count > count)
                    Support.Pop(it.Looks);
                while (it.Looks.Count < count)
                    it.Looks.Add(new Look());
                for (int i = 0; i < count; i++)
                    OfLook(record, key + ".looks" + "." + NumberText.Format((double)i), it.Looks[i]);
            }
            if (record.Open(key + ".strengths"))
                Values.ListOfFloat(record, it.Strengths);
            if (record.Open(key + ".clips"))
                Values.ListOfInt(record, it.Clips);
            if (record.Open(key + ".loops"))
                it.Loops = record.Flag(it.Loops);
            if (record.Open(key + ".spot"))
                it.Spot = Values.Spot(record, it.Spot);
            if (record.Open(key + ".target"))
                it.Target = Values.Vec3(record, it.Target);
            if (record.Open(key + ".yaw"))
                it.Yaw = record.Number(it.Yaw);
            if (record.Open(key + ".pitch"))
                it.Pitch = record.Number(it.Pitch);
            if (record.Open(key + ".reach"))
                it.Reach = (GazeReach)record.Choice((int)it.Reach, 4);
            if (record.Open(key + ".origin"))
                it.Origin = Values.Vec3(record, it.Origin);
            if (record.Open(key + ".cues"))
                Values.ListOfCue(record, it.Cues);
            if (record.Open(key + ".runs"))
                Values.ListOfString(record, it.Runs);
            if (record.Open(key + ".voice"))
                it.Voice = record.Integer(it.Voice);
            if (record.Open(key + ".serial"))
                it.Serial = record.Integer(it.Serial);
            if (record._isJudging)
                record.Blame(key, BmlInvariants.Behaviour(it));
        }

        public static void OfLook(Record record, string key, Look it)
        {
            if (record.Open(key + ".name"))
                it.Name = record.Text(it.Name);
            if (record.Open(key + ".end"))
                it.End = record.Number(it.End);
            if (record.Within(key + ".feeling", -1.0, (double)(Feelings.Count - 1)))
                it.Feeling = record.Integer(it.Feeling);
            if (record.Open(key + ".channels"))
                Values.ListOfChannel(record, it._channels);
            if (record.Open(key + ".weights"))
                Values.ListOfFloat(record, it._weights);
            if (record.Open(key + ".key"))
                it._key = record.Integer(it._key);
            if (record.Open(key + ".initial"))
                it._initial = record.Number(it._initial);
            if (record.Open(key + ".strength"))
                it._strength = record.Number(it._strength);
            if (record.Open(key + ".start"))
                it._start = record.Number(it._start);
            if (record.Open(key + ".peak"))
                it._peak = record.Number(it._peak);
            if (record.Open(key + ".release"))
                it._release = record.Number(it._release);
            if (record._isJudging)
                record.Blame(key, FaceInvariants.Look(it));
        }

        public static void OfBmlFeedback(Record record, string key, BmlFeedback it)
        {
            if (record.Open(key + ".problem"))
                it.Problem = record.Text(it.Problem);
            if (record.Open(key + ".messages"))
                Values.ListOfBmlMessage(record, it._messages);
            if (record.Open(key + ".open"))
                Values.ListOfInt(record, it._open);
            if (record.Within(key + ".told", 0.0, 2000000000.0))
                it._told = record.Integer(it._told);
            if (record.Within(key + ".tickets", 0.0, 2000000000.0))
                it._tickets = record.Integer(it._tickets);
            if (record._isJudging)
                record.Blame(key, BmlInvariants.Feedback(it));
        }

        public static void OfBmlPlayer(Record record, string key, BmlPlayer it)
        {
            OfBmlPostures(record, key + ".postures", it.Postures);
            if (record.Open(key + ".is_head_turned"))
                it.IsHeadTurned = record.Flag(it.IsHeadTurned);
            if (record.Open(key + ".unturned_head"))
                it._unturnedHead = Values.Placement(record, it._unturnedHead);
            if (record._isJudging)
                record.Blame(key, BmlInvariants.Player(it));
        }

        public static void OfBmlPostures(Record record, string key, BmlPostures it)
        {
            if (record.Open(key + ".shown"))
                Values.ListOfInt(record, it._shown);
            if (record.Within(key + ".ranks", -EventQueue.Never, EventQueue.Never))
                Values.ListOfFloat(record, it._ranks);
        }

        public static void OfBmlVoice(Record record, string key, BmlVoice it)
        {
            if (record.Open(key + ".index"))
                it.Index = record.Integer(it.Index);
            if (record.Open(key + ".number"))
                it.Number = record.Integer(it.Number);
            OfUtterance(record, key + ".line", it.Line);
            OfUtterance(record, key + ".words", it.Words);
            if (record._isJudging)
                record.Blame(key, BmlInvariants.Voice(it));
        }

        public static void OfUtterance(Record record, string key, Utterance it)
        {
            if (record.Open(key + ".phones"))
                Values.ListOfPhone(record, it.Phones);
            if (record.Open(key + ".alphabet"))
                it.Alphabet = (Alphabet)record.Choice((int)it.Alphabet, 14);
            if (record.Open(key + ".language"))
                it.Language = record.Text(it.Language);
            if (record.Within(key + ".audio_seconds", 0.0, 14400.0))
                it.AudioSeconds = record.Number(it.AudioSeconds);
        }

        public static void OfEmotionController(Record record, string key, EmotionController it)
        {
            OfController(record, key, it);
            if (record.Within(key + ".mood_pleasure", -1.0, 1.0))
                it._moodPleasure = record.Number(it._moodPleasure);
            if (record.Within(key + ".mood_arousal", -1.0, 1.0))
                it._moodArousal = record.Number(it._moodArousal);
            if (record.Within(key + ".mood_dominance", -1.0, 1.0))
                it._moodDominance = record.Number(it._moodDominance);
            if (record.Within(key + ".sensitivity", 0.0, 3.0))
                it._sensitivity = record.Number(it._sensitivity);
            if (record.Within(key + ".tolerance", 0.0, 1.0))
                it._tolerance = record.Number(it._tolerance);
            if (record.Within(key + ".threshold", 0.0, 0.9))
                it._threshold = record.Number(it._threshold);
            if (record.Within(key + ".fast_transition", 0.1, 10.0))
                it._fastTransition = record.Number(it._fastTransition);
            if (record.Within(key + ".slow_transition", 0.1, 10.0))
                it._slowTransition = record.Number(it._slowTransition);
            if (record.Within(key + ".sustain", 0.0, 120.0))
                it._sustain = record.Number(it._sustain);
            if (record.Within(key + ".decay", 0.0, 120.0))
                it._decay = record.Number(it._decay);
            if (record.Within(key + ".face_amount", 0.0, 1.0))
                it._faceAmount = record.Number(it._faceAmount);
            if (record.Within(key + ".posture_amount", 0.0, 1.5))
                it._postureAmount = record.Number(it._postureAmount);
            if (record.Within(key + ".manner_amount", 0.0, 1.0))
                it._mannerAmount = record.Number(it._mannerAmount);
            if (record.Within(key + ".voice_amount", 0.0, 2.0))
                it._voiceAmount = record.Number(it._voiceAmount);
            if (record.Open(key + ".pleasure"))
                it.Pleasure = record.Number(it.Pleasure);
            if (record.Open(key + ".arousal"))
                it.Arousal = record.Number(it.Arousal);
            if (record.Open(key + ".dominance"))
                it.Dominance = record.Number(it.Dominance);
            if (record.Open(key + ".stirred"))
                it._stirred = Values.Vec3(record, it._stirred);
            if (record.Open(key + ".release"))
                it._release = record.Number(it._release);
            if (record.Open(key + ".end"))
                it._end = record.Number(it._end);
            if (record.Open(key + ".is_quick"))
                it._isQuick = record.Flag(it._isQuick);
            if (record.Within(key + ".named", -1.0, (double)(Feelings.Count - 1)))
                it._named = record.Integer(it._named);
            if (record.Open(key + ".shares"))
                Values.Buffer(record, it._shares);
            if (record.Open(key + ".yielded"))
                it._yielded = record.Number(it._yielded);
            if (record.Open(key + ".is_at_rest"))
                it._isAtRest = record.Flag(it._isAtRest);
            OfPosture(record, key + ".posture", it._posture);
            if (record._isJudging)
                record.Blame(key, ControlInvariants.Codes(it._events, 1));
        }

        public static void OfPosture(Record record, string key, Posture it)
        {
            if (record.Open(key + ".is_plain"))
                it.IsPlain = record.Flag(it.IsPlain);
            if (record.Open(key + ".angles"))
            {
                int count = record.Count(it._angles.Count);
                while (it._angles.Count > count)
                    Support.Pop(it._angles);
                while (it._angles.Count < count)
                    it._angles.Add(new Spring());
                for (int i = 0; i < count; i++)
                    OfSpring(record, key + ".angles" + "." + NumberText.Format((double)i), it._angles[i]);
            }
            if (record.Within(key + ".eye_range", 0.0, 1.0))
                it._eyeRange = record.Number(it._eyeRange);
            if (record.Within(key + ".full_look", 0.01, 2.0))
                it._fullLook = record.Number(it._fullLook);
            if (record._isJudging)
                record.Blame(key, EmotionInvariants.Posture(it));
        }

        public static void OfGestureController(Record record, string key, GestureController it)
        {
            OfController(record, key, it);
            if (record.Open(key + ".left_handed"))
                it._leftHanded = record.Flag(it._leftHanded);
            if (record.Open(key + ".is_gesturing"))
                it.IsGesturing = record.Flag(it.IsGesturing);
            OfGestureArm(record, key + ".left", it._left);
            OfGestureArm(record, key + ".right", it._right);
            if (record.Open(key + ".head"))
            {
                int count = record.Count(it._head.Count);
                while (it._head.Count > count)
                    Support.Pop(it._head);
                while (it._head.Count < count)
                    it._head.Add(new GestureTrack());
                for (int i = 0; i < count; i++)
                    OfGestureTrack(record, key + ".head" + "." + NumberText.Format((double)i), it._head[i]);
            }
            if (record.Open(key + ".waiting"))
                Values.ListOfGesturePlan(record, it._waiting);
            if (record.Within(key + ".waiting_count", 0.0, 2000000000.0))
                it._waitingCount = record.Integer(it._waitingCount);
            if (record.Open(key + ".look"))
                it._look = Values.Angles(record, it._look);
            if (record.Open(key + ".look_before"))
                it._lookBefore = Values.Angles(record, it._lookBefore);
            if (record._isJudging)
                record.Blame(key, GestureInvariants.Gesture(it));
            if (record._isJudging)
                record.Blame(key, ControlInvariants.Codes(it._events, 2));
        }

        public static void OfGestureArm(Record record, string key, GestureArm it)
        {
            OfGestureTrack(record, key + ".track", it.Track);
            if (record.Open(key + ".is_pointing"))
                it.IsPointing = record.Flag(it.IsPointing);
            if (record.Open(key + ".is_in_clip"))
                it.IsInClip = record.Flag(it.IsInClip);
            OfFingers(record, key + ".fingers", it._fingers);
            if (record.Open(key + ".kept"))
                it._kept = (HandShape)record.Choice((int)it._kept, 9);
            if (record.Within(key + ".kept_until", -1000000000000000.0, EventQueue.Never))
                it._keptUntil = record.Number(it._keptUntil);
        }

        public static void OfGestureTrack(Record record, string key, GestureTrack it)
        {
            OfGlide(record, key + ".glide", it.Glide);
            if (record.Open(key + ".plan"))
                it.Plan = Values.GesturePlan(record, it.Plan);
            if (record.Open(key + ".phase"))
                it.Phase = (GesturePhase)record.Choice((int)it.Phase, 5);
            if (record.Within(key + ".form", 0.0, 2000000000.0))
                it.Form = record.Integer(it.Form);
            if (record.Open(key + ".start"))
                it.Start = record.Number(it.Start);
            if (record.Open(key + ".stroke"))
                it.Stroke = record.Number(it.Stroke);
            if (record.Open(key + ".size"))
                it._size = record.Number(it._size);
            if (record.Within(key + ".pace", 1e-6, 1e30))
                it._pace = record.Number(it._pace);
            if (record.Within(key + ".swings", 0.0, 2000000000.0))
                it._swings = record.Integer(it._swings);
            if (record.Open(key + ".departure"))
                it._departure = record.Number(it._departure);
            if (record.Open(key + ".reports"))
                it._reports = record.Flag(it._reports);
            if (record._isJudging)
                record.Blame(key, GestureInvariants.Track(it));
        }

        public static void OfGlide(Record record, string key, Glide it)
        {
            if (record.Open(key + ".arrival"))
                it.Arrival = record.Number(it.Arrival);
            if (record.Open(key + ".state"))
                Values.Buffer(record, it._state);
        }

        public static void OfFingers(Record record, string key, Fingers it)
        {
            OfGlide(record, key + ".glide", it._glide);
            if (record.Open(key + ".shape"))
                it._shape = (HandShape)record.Choice((int)it._shape, 9);
            if (record.Open(key + ".is_shaped"))
                it._isShaped = record.Flag(it._isShaped);
        }

        public static void OfGazeController(Record record, string key, GazeController it)
        {
            OfController(record, key, it);
            if (record.Open(key + ".use_neck"))
                it._useNeck = record.Flag(it._useNeck);
            if (record.Open(key + ".use_torso"))
                it._useTorso = record.Flag(it._useTorso);
            if (record.Within(key + ".reaction_time", 0.0, 1.0))
                it._reactionTime = record.Number(it._reactionTime);
            if (record.Within(key + ".head_alignment", 0.0, 1.0))
                it._headAlignment = record.Number(it._headAlignment);
            if (record.Within(key + ".eye_range", 5.0, 55.0))
                it._eyeRange = record.Number(it._eyeRange);
            if (record.Within(key + ".full_look_angle", 5.0, 90.0))
                it._fullLookAngle = record.Number(it._fullLookAngle);
            if (record.Open(key + ".is_looking"))
                it.IsLooking = record.Flag(it.IsLooking);
            if (record.Open(key + ".is_glancing"))
                it._isGlancing = record.Flag(it._isGlancing);
            if (record.Open(key + ".glanced"))
                it._glanced = Values.Vec3(record, it._glanced);
            if (record.Open(key + ".glance_end"))
                it._glanceEnd = record.Number(it._glanceEnd);
            if (record.Open(key + ".is_suggested"))
                it._isSuggested = record.Flag(it._isSuggested);
            if (record.Open(key + ".suggested"))
                it._suggested = Values.Vec3(record, it._suggested);
            if (record.Open(key + ".glance_reach"))
                it._glanceReach = (GazeReach)record.Choice((int)it._glanceReach, 4);
            if (record.Open(key + ".target_reach"))
                it._targetReach = (GazeReach)record.Choice((int)it._targetReach, 4);
            if (record.Open(key + ".head_goal"))
                it._headGoal = Values.Angles(record, it._headGoal);
            OfTarget(record, key + ".target", it._target);
            OfHeadTurn(record, key + ".head", it._head);
            if (record.Open(key + ".saccade"))
                it._saccade = Values.Saccade(record, it._saccade);
            if (record.Open(key + ".is_jump_due"))
                it._isJumpDue = record.Flag(it._isJumpDue);
            if (record.Open(key + ".jump_time"))
                it._jumpTime = record.Number(it._jumpTime);
            if (record.Open(key + ".is_on_target"))
                it._isOnTarget = record.Flag(it._isOnTarget);
            if (record.Open(key + ".fixation"))
                it._fixation = Values.Vec3(record, it._fixation);
            if (record.Open(key + ".fixation_before"))
                it._fixationBefore = Values.Vec3(record, it._fixationBefore);
            if (record.Open(key + ".side"))
                it._side = record.Number(it._side);
            if (record.Open(key + ".hold"))
                it._hold = record.Number(it._hold);
            if (record.Open(key + ".hold_before"))
                it._holdBefore = record.Number(it._holdBefore);
            if (record.Open(key + ".viewpoint"))
                it._viewpoint = Values.Vec3(record, it._viewpoint);
            if (record.Open(key + ".centre"))
                it._centre = Values.Vec3(record, it._centre);
            if (record.Within(key + ".figure_range", 0.0, 55.0))
                it._figureRange = record.Number(it._figureRange);
        }

        public static void OfTarget(Record record, string key, Target it)
        {
            if (record.Open(key + ".position"))
                it._position = Values.Vec3(record, it._position);
            if (record.Open(key + ".velocity"))
                it._velocity = Values.Vec3(record, it._velocity);
            if (record.Open(key + ".sampled"))
                it._sampled = record.Number(it._sampled);
            if (record.Open(key + ".gap"))
                it._gap = record.Number(it._gap);
        }

        public static void OfHeadTurn(Record record, string key, HeadTurn it)
        {
            OfSpring(record, key + ".neck_yaw", it._neckYaw);
            OfSpring(record, key + ".neck_pitch", it._neckPitch);
            OfSpring(record, key + ".torso_yaw", it._torsoYaw);
            OfSpring(record, key + ".torso_pitch", it._torsoPitch);
            if (record.Open(key + ".goal"))
                it._goal = Values.Angles(record, it._goal);
            if (record.Open(key + ".torso_goal"))
                it._torsoGoal = Values.Angles(record, it._torsoGoal);
            if (record.Open(key + ".neck_start"))
                it._neckStart = record.Number(it._neckStart);
            if (record.Open(key + ".torso_start"))
                it._torsoStart = record.Number(it._torsoStart);
        }

        public static void OfPointController(Record record, string key, PointController it)
        {
            OfController(record, key, it);
            if (record.Within(key + ".glance_seconds", 0.0, 60.0))
                it._glanceSeconds = record.Number(it._glanceSeconds);
            if (record.Open(key + ".is_pointing"))
                it.IsPointing = record.Flag(it.IsPointing);
            OfPointingArm(record, key + ".left", it._left);
            OfPointingArm(record, key + ".right", it._right);
            if (record.Open(key + ".waiting"))
                Values.ListOfPointPlan(record, it._waiting);
            if (record.Within(key + ".waiting_count", 0.0, 2000000000.0))
                it._waitingCount = record.Integer(it._waitingCount);
            if (record.Open(key + ".glance_end"))
                it._glanceEnd = record.Number(it._glanceEnd);
            if (record._isJudging)
                record.Blame(key, GestureInvariants.Point(it));
            if (record._isJudging)
                record.Blame(key, ControlInvariants.Codes(it._events, 2));
        }

        public static void OfPointingArm(Record record, string key, PointingArm it)
        {
            if (record.Open(key + ".plan"))
                it.Plan = Values.PointPlan(record, it.Plan);
            if (record.Open(key + ".phase"))
                it.Phase = (GesturePhase)record.Choice((int)it.Phase, 5);
            if (record.Open(key + ".start"))
                it.Start = record.Number(it.Start);
            OfFingers(record, key + ".fingers", it._fingers);
            OfGlide(record, key + ".glide", it._glide);
            OfGlide(record, key + ".lag", it._lag);
            if (record.Open(key + ".bearing"))
                it._bearing = Values.Vec3(record, it._bearing);
            if (record.Open(key + ".shown"))
                it._shown = Values.Vec3(record, it._shown);
            if (record.Open(key + ".shown_before"))
                it._shownBefore = Values.Vec3(record, it._shownBefore);
            if (record.Open(key + ".centre"))
                it._centre = Values.Vec3(record, it._centre);
            if (record.Open(key + ".range"))
                it._range = record.Number(it._range);
            if (record.Open(key + ".is_new"))
                it._isNew = record.Flag(it._isNew);
            if (record.Within(key + ".pace", 0.5, 2.0))
                it._pace = record.Number(it._pace);
        }

        public static void OfFaceController(Record record, string key, FaceController it)
        {
            OfController(record, key, it);
            if (record.Open(key + ".looks"))
            {
                int count = record.Count(it._looks.Count);
                while (it._looks.Count > count)
                    Support.Pop(it._looks);
                while (it._looks.Count < count)
                    it._looks.Add(new Look());
                for (int i = 0; i < count; i++)
                    OfLook(record, key + ".looks" + "." + NumberText.Format((double)i), it._looks[i]);
            }
            if (record.Open(key + ".ingredients"))
                Values.ListOfIngredient(record, it._ingredients);
            if (record.Open(key + ".avatars_own"))
                Values.ListOfString(record, it._avatarsOwn);
            OfMoodFace(record, key + ".mood", it._mood);
            if (record.Open(key + ".feelings_end"))
                it._feelingsEnd = record.Number(it._feelingsEnd);
        }

        public static void OfMoodFace(Record record, string key, MoodFace it)
        {
            if (record.Open(key + ".is_showing"))
                it.IsShowing = record.Flag(it.IsShowing);
            if (record.Within(key + ".mask", 0.0, (double)Part.All))
                it.Mask = record.Integer(it.Mask);
            if (record.Open(key + ".levels"))
                Values.Buffer(record, it._levels);
            if (record.Open(key + ".levels_before"))
                Values.Buffer(record, it._levelsBefore);
            if (record.Open(key + ".replacements"))
            {
                int count = record.Count(it._replacements.Count);
                while (it._replacements.Count > count)
                    Support.Pop(it._replacements);
                while (it._replacements.Count < count)
                    it._replacements.Add(new Look());
                for (int i = 0; i < count; i++)
                    OfLook(record, key + ".replacements" + "." + NumberText.Format((double)i), it._replacements[i]);
            }
            if (record.Open(key + ".replaced"))
                Values.ListOfInt(record, it._replaced);
            if (record._isJudging)
                record.Blame(key, FaceInvariants.Mood(it));
        }

        public static void OfSpeechController(Record record, string key, SpeechController it)
        {
            OfController(record, key, it);
            if (record.Within(key + ".articulation", 0.0, 1.5))
                it._articulation = record.Number(it._articulation);
            if (record.Within(key + ".latency", -0.25, 1.0))
                it._latency = record.Number(it._latency);
            if (record.Open(key + ".is_speaking"))
                it.IsSpeaking = record.Flag(it.IsSpeaking);
            if (record.Open(key + ".is_paused"))
                it.IsPaused = record.Flag(it.IsPaused);
            if (record.Open(key + ".is_voiced"))
                it.IsVoiced = record.Flag(it.IsVoiced);
            if (record.Open(key + ".unknown_phones"))
                Values.ListOfString(record, it.UnknownPhones);
            if (record.Open(key + ".alphabet"))
                it.Alphabet = (Alphabet)record.Choice((int)it.Alphabet, 14);
            if (record.Open(key + ".source"))
                it.Source = (SpeechSource)record.Choice((int)it.Source, 5);
            OfPhoneMap(record, key + ".map", it._map);
            OfTrack(record, key + ".track", it._track);
            OfFeed(record, key + ".feed", it._feed);
            OfLineQueue(record, key + ".waiting", it._waiting);
            OfPlayhead(record, key + ".playhead", it._playhead);
            if (record.Within(key + ".lines", 0.0, 2000000000.0))
                it._lines = record.Integer(it._lines);
            if (record.Open(key + ".last_command_time"))
                it._lastCommandTime = record.Number(it._lastCommandTime);
            if (record.Open(key + ".paused_at"))
                it._pausedAt = record.Number(it._pausedAt);
            OfOutline(record, key + ".outline", it._outline);
            if (record.Open(key + ".sought_line"))
                it._soughtLine = record.Integer(it._soughtLine);
            if (record.Open(key + ".sought"))
                it._sought = record.Number(it._sought);
            if (record.Open(key + ".hearing_time"))
                it._hearingTime = record.Number(it._hearingTime);
            if (record.Open(key + ".heard_before"))
                it._heardBefore = record.Number(it._heardBefore);
            if (record.Open(key + ".told"))
                it._told = record.Number(it._told);
            OfMouth(record, key + ".held", it._held);
            if (record.Open(key + ".held_time"))
                it._heldTime = record.Number(it._heldTime);
            if (record.Open(key + ".fade_seconds"))
                it._fadeSeconds = record.Number(it._fadeSeconds);
            if (record._isJudging)
                record.Blame(key, ControlInvariants.Codes(it._events, 9));
        }

        public static void OfPhoneMap(Record record, string key, PhoneMap it)
        {
            if (record.Open(key + ".entries"))
                Values.ListOfMapEntry(record, it._entries);
        }

        public static void OfTrack(Record record, string key, Track it)
        {
            if (record.Open(key + ".duration"))
                it.Duration = record.Number(it.Duration);
            if (record.Open(key + ".segments"))
                Values.ListOfSegment(record, it._segments);
        }

        public static void OfFeed(Record record, string key, Feed it)
        {
            if (record.Open(key + ".is_open"))
                it.IsOpen = record.Flag(it.IsOpen);
            if (record.Open(key + ".is_cut"))
                it.IsCut = record.Flag(it.IsCut);
            if (record.Open(key + ".is_audio"))
                it.IsAudio = record.Flag(it.IsAudio);
            if (record.Open(key + ".is_microphone"))
                it.IsMicrophone = record.Flag(it.IsMicrophone);
            OfHearing(record, key + ".hearing", it.Hearing);
            if (record.Open(key + ".cues"))
                Values.ListOfCue(record, it._cues);
            if (record._isJudging)
                record.Blame(key, SpeechInvariants.Feed(it));
        }

        public static void OfHearing(Record record, string key, Hearing it)
        {
            if (record.Within(key + ".duration", 0.0, 1000000000.0))
                it.Duration = record.Number(it.Duration);
            OfBands(record, key + ".bands", it._bands);
            OfLevels(record, key + ".levels", it._levels);
            OfNetwork(record, key + ".network", it._network);
            OfShaper(record, key + ".shaper", it._shaper);
            OfFrames(record, key + ".frames", it._frames);
        }

        public static void OfBands(Record record, string key, Bands it)
        {
            if (record.Within(key + ".rate", 0.0, 48000.0))
                it.Rate = record.Integer(it.Rate);
            if (record.Within(key + ".progress", 0.0, 48000.0))
                it.Progress = record.Integer(it.Progress);
            if (record.Open(key + ".last"))
                it.Last = record.Number(it.Last);
            if (record.Open(key + ".ring"))
                Values.ListOfFloat(record, it._ring);
            if (record.Within(key + ".oldest", 0.0, 2000000000.0))
                it._oldest = record.Integer(it._oldest);
            if (record.Open(key + ".is_empty"))
                it._isEmpty = record.Flag(it._isEmpty);
            if (record._isJudging)
                record.Blame(key, SpeechInvariants.Bands(it));
        }

        public static void OfLevels(Record record, string key, Levels it)
        {
            if (record.Within(key + ".means", 0.0, 1000000000000000.0))
                Values.Buffer(record, it._means);
            if (record.Within(key + ".peak", 0.0, 1000000000000000.0))
                it._peak = record.Number(it._peak);
            if (record.Within(key + ".frames", 0.0, Levels.MeanFrames))
                it._frames = record.Number(it._frames);
        }

        public static void OfNetwork(Record record, string key, Network it)
        {
            if (record.Open(key + ".memory"))
                Values.Buffer(record, it._memory);
        }

        public static void OfShaper(Record record, string key, Shaper it)
        {
            if (record.Open(key + ".shapes"))
                Values.Buffer(record, it._shapes);
            if (record.Open(key + ".seal"))
                it._seal = record.Number(it._seal);
            if (record.Open(key + ".speech"))
                it._speech = record.Number(it._speech);
            if (record.Open(key + ".stress"))
                it._stress = record.Number(it._stress);
            if (record.Open(key + ".is_stressed"))
                it._isStressed = record.Flag(it._isStressed);
            if (record.Within(key + ".seal_left", 0.0, 2000000000.0))
                it._sealLeft = record.Integer(it._sealLeft);
            if (record.Within(key + ".voice_left", 0.0, 2000000000.0))
                it._voiceLeft = record.Integer(it._voiceLeft);
            if (record.Within(key + ".stress_left", 0.0, 2000000000.0))
                it._stressLeft = record.Integer(it._stressLeft);
        }

        public static void OfFrames(Record record, string key, Frames it)
        {
            if (record.Within(key + ".count", 0.0, 100000000000.0))
                it.Count = record.Number(it.Count);
            if (record.Open(key + ".packed"))
                Values.ListOfInt(record, it._packed);
            if (record.Open(key + ".keeps_all"))
                it._keepsAll = record.Flag(it._keepsAll);
            if (record._isJudging)
                record.Blame(key, SpeechInvariants.Frames(it));
        }

        public static void OfLineQueue(Record record, string key, LineQueue it)
        {
            if (record.Open(key + ".cues"))
                Values.ListOfCue(record, it._cues);
            if (record.Within(key + ".counts", 0.0, 2000000000.0))
                Values.ListOfInt(record, it._counts);
            if (record._isJudging)
                record.Blame(key, SpeechInvariants.Queue(it));
        }

        public static void OfPlayhead(Record record, string key, Playhead it)
        {
            if (record.Open(key + ".anchor"))
                it._anchor = record.Number(it._anchor);
            if (record.Open(key + ".anchor_time"))
                it._anchorTime = record.Number(it._anchorTime);
            if (record.Open(key + ".correction"))
                it._correction = record.Number(it._correction);
            if (record.Open(key + ".reported"))
                it._reported = record.Number(it._reported);
            if (record.Open(key + ".report_time"))
                it._reportTime = record.Number(it._reportTime);
            if (record.Open(key + ".change_time"))
                it._changeTime = record.Number(it._changeTime);
            if (record.Open(key + ".block"))
                it._block = record.Number(it._block);
            if (record.Open(key + ".is_repeating"))
                it._isRepeating = record.Flag(it._isRepeating);
            if (record.Open(key + ".lateness"))
                it._lateness = record.Number(it._lateness);
        }

        public static void OfOutline(Record record, string key, Outline it)
        {
            if (record.Open(key + ".vowels"))
                Values.ListOfVowel(record, it.Vowels);
            if (record.Open(key + ".start"))
                it.Start = record.Number(it.Start);
            if (record.Open(key + ".end"))
                it.End = record.Number(it.End);
        }

        public static void OfMouth(Record record, string key, Mouth it)
        {
            if (record.Open(key + ".shapes"))
                Values.Buffer(record, it.Shapes);
            if (record.Open(key + ".seal"))
                it.Seal = record.Number(it.Seal);
            if (record.Open(key + ".tuck"))
                it.Tuck = record.Number(it.Tuck);
            if (record.Open(key + ".clench"))
                it.Clench = record.Number(it.Clench);
            if (record.Open(key + ".rounding"))
                it.Rounding = record.Number(it.Rounding);
        }

        public static void OfBlinkController(Record record, string key, BlinkController it)
        {
            OfController(record, key, it);
            if (record.Within(key + ".blinks_per_minute", 0.0, 60.0))
                it._blinksPerMinute = record.Number(it._blinksPerMinute);
            if (record.Within(key + ".speaking_factor", 0.0, 3.0))
                it._speakingFactor = record.Number(it._speakingFactor);
            if (record.Within(key + ".partial_share", 0.0, 1.0))
                it._partialShare = record.Number(it._partialShare);
            if (record.Within(key + ".gaze_shift_chance", 0.0, 1.0))
                it._gazeShiftChance = record.Number(it._gazeShiftChance);
            if (record.Within(key + ".lid_follow", 0.0, 1.0))
                it._lidFollow = record.Number(it._lidFollow);
            if (record.Open(key + ".left"))
                it._left = Values.Lid(record, it._left);
            if (record.Open(key + ".right"))
                it._right = Values.Lid(record, it._right);
            if (record.Open(key + ".is_still"))
                it._isStill = record.Flag(it._isStill);
            if (record.Open(key + ".wait"))
                it._wait = record.Number(it._wait);
        }
    }
}
