// Generated from mien/behaviour/Accents.hx. Do not edit.

namespace Mien
{
    /// <summary>Chooses the few stressed syllables that get an accent, early enough for a hand to get there.</summary>
    internal sealed class Accents
    {
        /// <summary>How many seconds ahead it chooses.</summary>
        private const double Notice = 0.6;

        /// <summary>After this many seconds with no accent, a lesser word will do.</summary>
        private const double Lull = 2.2;

        public readonly Stresses Stresses = new Stresses();

        /// <summary>The latest choice.</summary>
        public Stress Chosen { get; internal set; } = new Stress(0.0, 0.0, 0.0);

        /// <summary>The character's time at which that sounds.</summary>
        internal double _chosenTime = Stage.LongAgo;

        /// <summary>The next stress to judge; or, for audio, how many seconds have been searched.</summary>
        internal int _next = 0;
        internal double _searched = 0.0;

        /// <summary>Judges the line anew from where it is.</summary>
        public void Rewind()
        {
            _next = 0;
            _searched = 0.0;
        }

        /// <summary>
        /// Returns whether it has made a new choice, at least <c>gap</c> seconds after the last unless that is an
        /// emphasis.
        /// </summary>
        public bool Choose(Moment moment, ActController act, SpeechController speech, double time, double gap)
        {
            if (!Stresses.AreTimed(moment, speech))
                return Listen(moment, speech, time, gap);
            int count = Stresses.Count(moment, act, speech);
            while (_next < count)
            {
                Stress stress = Stresses.At(_next, moment, act, speech);
                double wait = stress.Time - moment.Position;
                if (wait > Notice)
                    return false;
                _next++;
                double rest = time + wait - _chosenTime;
                bool isDue = rest >= gap && stress.Weight >= (Support.Min(rest, stress.Time) > gap + Lull ? 0.3 : 0.5);
                bool isAsked = stress.Weight > Stress.Heaviest && rest > 0.25;
                if (wait > -0.05 && (isAsked || (isDue && !IsOutweighed(stress, gap, moment, act, speech))))
                {
                    Chosen = stress;
                    _chosenTime = time + wait;
                    return true;
                }
            }
            return false;
        }

        /// <summary>Whether taking this one would shut out a better one that follows.</summary>
        private bool IsOutweighed(Stress stress, double gap, Moment moment, ActController act, SpeechController speech)
        {
            int count = Stresses.Count(moment, act, speech);
            for (int i = _next; i < (_next + 16 < count ? _next + 16 : count); i++)
            {
                Stress later = Stresses.At(i, moment, act, speech);
                if (later.Time < stress.Time + gap && later.Weight > stress.Weight + 0.1)
                    return true;
            }
            return false;
        }

        /// <summary>
        /// Audio that waits to be played is searched ahead. A microphone's stresses are known only as they pass.
        /// </summary>
        private bool Listen(Moment moment, SpeechController speech, double time, double gap)
        {
            double horizon = Support.Min(moment.Position + Notice, speech.Duration());
            _searched = Support.Max(_searched, Support.Min(moment.Position, horizon) - 0.1);
            while (_searched < horizon)
            {
                double from = _searched;
                _searched = Support.Min(from + 0.02, horizon);
                double sounds = time + _searched - moment.Position;
                if (sounds - _chosenTime >= gap && speech._feed.Hearing.HasStress(from, _searched))
                {
                    Chosen = new Stress(_searched, _searched + 0.2, 0.85);
                    _chosenTime = sounds;
                    return true;
                }
            }
            return false;
        }
    }
}
