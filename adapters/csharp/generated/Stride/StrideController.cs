// Generated from mien/stride/StrideController.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Gives <c>Walk</c> the limbs of your own walk and turn clips. Its commands, route, speed and events stay the
    /// same.
    /// </summary>
    public sealed class StrideController : Controller
    {
        /// <summary>A set of cycles is a walk, a turn to the left and a turn to the right.</summary>
        private static readonly double[] Ways = { 0.0, 1.0, -1.0 };
        private static readonly Bone[] Toes = { Bone.LeftToes, Bone.RightToes };

        /// <summary>Seconds that a change of clips takes in mid-walk, each way.</summary>
        private const double Fade = 0.3;

        /// <summary>A cycle that would show less than this is left out.</summary>
        private const double Faintest = 0.002;

        /// <summary>Two sets, so that one can fade out while the next waits. These say where each starts.</summary>
        internal readonly List<Cycle> _cycles = new List<Cycle>();
        internal int _shown = 0;
        internal int _wanted = 0;
        internal readonly Steps _steps = new Steps();

        /// <summary>Whether the steps are its own, and not a copy of those of walk's gait.</summary>
        internal bool _hasFeet = false;

        /// <summary>Which of its set the present step follows.</summary>
        internal int _leading = 0;

        /// <summary>How far it has taken the legs over from the layers beneath.</summary>
        internal double _activity = 0.0;

        /// <summary>
        /// How much shows of the walk, the left turn and the right turn. It follows <c>Easing</c>, so that it starts
        /// gently.
        /// </summary>
        internal Vec3 _levels = Vec3.Zero;
        internal Vec3 _easing = Vec3.Zero;
        internal double _activityBefore = 0.0;
        internal Vec3 _levelsBefore = Vec3.Zero;
        internal double _countBefore = 0.0;
        internal readonly List<Foot> _feetBefore = new List<Foot>();
        internal readonly List<Vec3> _slopesBefore = new List<Vec3>();

        /// <summary>
        /// Walks with clips that <c>clips.Add</c> has named, each of two steps or more, travelling or on the spot. With
        /// no turn clips it turns in plain steps. With no names at all, it walks without clips again.
        /// </summary>
        internal Status WalkWith(Stage stage, ClipsController clips, string walk = "", string left = "",
            string right = "")
        {
            var names = new List<string> { walk, left, right };
            for (int i = 0; i < 3; i++)
            {
                if (names[i] == "")
                    continue;
                if (walk == "")
                    return Status.MissingArgument;
                int index = clips._labels.IndexOf(names[i]);
                if (index < 0)
                    return Status.UnknownName;
                var trial = new Cycle();
                trial.Measure(clips._library[index], Ways[i]);
                if (!trial.IsUsable())
                    return Status.NoSteps;
            }
            Open();
            _wanted = 3 - _shown;
            for (int i = 0; i < 3; i++)
            {
                _cycles[_wanted + i] = new Cycle();
                if (names[i] != "")
                    _cycles[_wanted + i].Measure(clips._library[clips._labels.IndexOf(names[i])], Ways[i]);
            }
            return Status.Ok;
        }

        /// <summary>The <c>Walk.Speed</c> at which the walk clip plays as it was made, or 0 if it has none.</summary>
        public double NaturalSpeed => HasWalk(_wanted)
            ? _cycles[_wanted].Length / _cycles[_wanted].Excerpt.Seconds : 0.0;

        internal bool HasWalk(int set) => _cycles.Count > 0 && _cycles[set].Length > 0.0;

        private void Open()
        {
            _steps.Open();
            while (_cycles.Count < 6)
                _cycles.Add(new Cycle());
            while (_feetBefore.Count < 2)
            {
                _feetBefore.Add(_steps.Feet[0]);
                _slopesBefore.Add(Vec3.Zero);
            }
        }

        internal void Direct(Stage stage, WalkController walk)
        {
            if (_cycles.Count == 0)
                return;
            if (walk._loan.After == 0.0 && !Borrow(walk))
            {
                walk._loan = Loan.None;
                return;
            }
            _steps.Carry(walk._loan.Moved);
            Remember();
            MoveFeet(walk);
            Blend(walk._route);
            double share = walk._loan.After;
            if (_activity == 0.0 && !walk.IsWalking && walk._gait.Carriage.IsStill())
            {
                walk._loan = Loan.None;
            }
            else
            {
                double next = Scalar.Approach(share, _hasFeet || IsWanted() ? 1.0 : 0.0, Stage.Tick / Fade);
                walk._loan = new Loan(share, next, _hasFeet && _steps.IsStepping, Placement.Origin);
            }
        }

        internal void MakeRoom() { }

        private bool IsWanted() => _enabled && _shown == _wanted;

        /// <summary>
        /// Takes the limbs if there is a walk to show: at once from a stand, and otherwise by a fade.
        /// </summary>
        private bool Borrow(WalkController walk)
        {
            _shown = _wanted;
            if (!(_enabled && HasWalk(_shown) && walk.IsWalking))
                return false;
            Handover.Copy(walk._gait, _steps);
            if (!walk._gait.IsStepping && walk._gait.Carriage.IsStill())
                walk._loan = new Loan(1.0, 1.0, false, Placement.Origin);
            _hasFeet = false;
            _activity = walk._activity;
            _levels = Vec3.Zero;
            _easing = Vec3.Zero;
            return true;
        }

        /// <summary>
        /// Between steps it chooses who takes the next: walk's own gait, or the walk clip, or a turn clip.
        /// </summary>
        private void MoveFeet(WalkController walk)
        {
            if (!_hasFeet)
                Handover.Copy(walk._gait, _steps);
            bool isBetween = _hasFeet ? _steps.IsBetweenSteps(walk._route, _cycles[_shown], _cycles[_shown + _leading])
                : Handover.CanLetGo(walk._gait);
            if (isBetween)
            {
                bool takes = IsWanted() && walk._loan.After == 1.0 && (_steps.IsStepping || !walk._route.IsStill())
                    && !Handover.IsRough(walk._route, walk._ground);
                if (_hasFeet && !takes)
                    Handover.GiveBack(_steps, walk._gait);
                _hasFeet = takes;
                _leading = Turning(walk._route) > 0.5 ? Way(walk._route) : 0;
            }
            if (_hasFeet)
                _steps.Tick(walk._route, walk._ground, _cycles[_shown], _cycles[_shown + _leading]);
        }

        private void Remember()
        {
            _activityBefore = _activity;
            _levelsBefore = _levels;
            _countBefore = _steps.Count;
            for (int foot = 0; foot < 2; foot++)
            {
                _feetBefore[foot] = _steps.Feet[foot];
                _slopesBefore[foot] = _steps.Slopes[foot];
            }
        }

        /// <summary>Radians to the left that it is about to turn.</summary>
        private static double TurnAhead(Route route) => route.HeadingIn(0.4) - route.Heading + 0.2 * route.TurnRate;

        /// <summary>The place in a set of the turn clip that would suit.</summary>
        private static int Way(Route route) => TurnAhead(route) > 0.0 ? 1 : 2;

        /// <summary>How far that clip should show: fully while the body turns and hardly travels.</summary>
        private double Turning(Route route)
        {
            if (_cycles[_shown + Way(route)].Length == 0.0)
                return 0.0;
            double pace = Support.Max(route.Velocity.Length(), route.VelocityIn(0.2).Length());
            return Scalar.Smoothstep(Math.Abs(TurnAhead(route)), 0.0, 0.2) * (1.0 - Scalar.Smoothstep(pace, 0.2, 0.6));
        }

        /// <summary>The walk clip shows as far as the steps have their length.</summary>
        private void Blend(Route route)
        {
            double walking = Scalar.Smoothstep(Steps.Size(route, _cycles[_shown]), 0.0, 0.8);
            var goal = new Vec3(walking, Way(route) == 1 ? Turning(route) : 0.0,
                Way(route) == 2 ? Turning(route) : 0.0);
            _easing = _easing.Lerp(goal, 0.2);
            _levels = _levels.Lerp(_easing, 0.2);
            bool isActive = _steps.IsStepping || _levels.Length() > Faintest;
            _activity = Scalar.Approach(_activity, isActive ? 1.0 : 0.0, Stage.Tick / 0.25);
        }

        protected override void Tick(Stage stage) { }

        /// <summary>Being switched off ends the loan of the limbs, which has its own fade.</summary>
        protected override double Visibility(Stage stage) => _cycles.Count > 0 ? 1.0 : 0.0;

        protected override void Apply(Stage stage, Mixer mixer)
        {
            double lent = mixer._walkLent;
            if (mixer.HostPlacedRoot || lent == 0.0)
                return;
            double count = Scalar.Lerp(_countBefore, _steps.Count + (_steps.Count < _countBefore ? 2.0 : 0.0),
                stage.Blend);
            Vec3 level = _levelsBefore.Lerp(_levels, stage.Blend).Scaled(lent);
            for (int i = 0; i < 3; i++)
            {
                double amount2 = i == 0 ? level.X : i == 1 ? level.Y : level.Z;
                if (amount2 > Faintest)
                    _cycles[_shown + i].Pose(mixer, count, amount2);
            }

            // Legs that the host or a clip has posed are left to it, except in a walk.
            double posed = mixer.HostPosedLegs ? 1.0 : mixer._legsClaimed;
            double taken = Scalar.Smoothstep(Scalar.Lerp(_activityBefore, _activity, stage.Blend), 0.0, 1.0);

            // While the loan fades, both have the same feet. Legs half bent to them would go through the floor.
            double amount = Scalar.Smoothstep(lent, 0.0, 0.2) * (1.0 - posed * (1.0 - taken));
            Legs.Stand(mixer, Ankle(stage, mixer, 0), Ankle(stage, mixer, 1), amount);
            for (int foot = 0; foot < 2; foot++)
            {
                double bend = Scalar.Lerp(_feetBefore[foot].ToeBend, _steps.Feet[foot].ToeBend, stage.Blend);
                mixer.SetRotation(Toes[foot], Quat.AboutX(-bend), amount);
            }
        }

        private Placement Ankle(Stage stage, Mixer mixer, int foot)
        {
            Vec3 slope = _slopesBefore[foot].Lerp(_steps.Slopes[foot], stage.Blend);
            Placement place = _feetBefore[foot].Lerp(_steps.Feet[foot], stage.Blend).Ankle(stage.Figure, Toes[foot],
                slope);
            var floor = new Placement(mixer._walkCarried.Position.Scaled(stage.Figure.Size),
                mixer._walkCarried.Rotation);
            return floor.Child(place.Position, place.Rotation);
        }

        /// <summary>A copy of Controller's, for speed.</summary>
        internal new void Step(Stage stage)
        {
            double goal = _enabled ? 1.0 : 0.0;
            if (_faded != goal || _fadedBefore != goal)
            {
                _fadedBefore = stage.Ticks == 1 ? goal : _faded;
                _faded = Scalar.Approach(_fadedBefore, goal, Stage.Tick / Controller.FadeSeconds);
            }
            Tick(stage);
        }

        /// <summary>A copy of Controller's, for speed.</summary>
        internal new void Mix(Stage stage, Mixer mixer)
        {
            double shown = _weight * Visibility(stage);
            if (shown > 0.0)
            {
                mixer.BeginLayer(shown, _mask);
                Apply(stage, mixer);
            }
        }
    }
}
