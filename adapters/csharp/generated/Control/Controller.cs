// Generated from mien/control/Controller.hx. Do not edit.
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>
    /// One behaviour of a character. It changes its state only in commands and in <c>Tick</c>, and <c>Apply</c> only
    /// reads that state: so a pose never depends on how often it is asked for.
    /// </summary>
    public abstract class Controller
    {
        protected const double FadeSeconds = 0.3;

        /// <summary>Switched off, it fades from the pose within 0.3 s.</summary>
        public bool Enabled
        {
            get => _enabled;
            set => _enabled = value;
        }
        protected internal bool _enabled = false;

        /// <summary>How much of it shows, over the layers beneath.</summary>
        public double Weight
        {
            get => _weight;
            set => _weight = Checks.Within(value, 0, 1, nameof(Weight));
        }
        protected internal double _weight = 1.0;

        /// <summary>The parts it may move, as a sum of Part bits.</summary>
        public int Mask
        {
            get => _mask;
            set => _mask = Checks.Within(value, 0, 511, nameof(Mask));
        }
        protected internal int _mask = Part.All;

        /// <summary>The character's time, which is when a command takes effect.</summary>
        protected internal double _time = 0.0;

        /// <summary>Its own stream, so that no other controller changes what it draws.</summary>
        protected internal readonly RandomStream _random = new RandomStream();

        /// <summary>Where it reports its events.</summary>
        protected internal readonly EventQueue _events = new EventQueue();
        protected internal double _faded = 0.0;
        protected internal double _fadedBefore = 0.0;

        /// <summary>Whether its commands go by way of the Recorder.</summary>
        protected internal bool _isTaped = false;

        /// <summary>One, once its character has recorded.</summary>
        internal readonly List<Tape> _tapes = new List<Tape>();

        /// <summary>Moves its state on to the end of the stage's tick.</summary>
        protected abstract void Tick(Stage stage);

        /// <summary>Writes its layer for the time <c>stage.Now</c>.</summary>
        protected abstract void Apply(Stage stage, Mixer mixer);

        /// <summary>Takes in <c>stage.Figure</c>, which has just changed.</summary>
        protected internal virtual void Refit(Stage stage) { }

        /// <summary>May place the root. This runs for every controller before any layer is written.</summary>
        protected internal virtual void Locate(Stage stage, Mixer mixer) { }

        /// <summary>The share of its weight that shows now.</summary>
        protected virtual double Visibility(Stage stage) => Presence(stage);

        /// <summary><c>Enabled</c>, as a number that fades between 0 and 1.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        protected double Presence(Stage stage)
        {
            if (stage.Ticks == 0)
                return _enabled ? 1.0 : 0.0;
            if (_faded == _fadedBefore)
                return _faded;
            return Scalar.Smoothstep(Scalar.Lerp(_fadedBefore, _faded, stage.Blend), 0.0, 1.0);
        }

        protected internal void Step(Stage stage)
        {
            double goal = _enabled ? 1.0 : 0.0;
            if (_faded != goal || _fadedBefore != goal)
            {
                _fadedBefore = stage.Ticks == 1 ? goal : _faded;
                _faded = Scalar.Approach(_fadedBefore, goal, Stage.Tick / FadeSeconds);
            }
            Tick(stage);
        }

        protected internal void Mix(Stage stage, Mixer mixer)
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
