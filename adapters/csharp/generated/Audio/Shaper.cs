// Generated from mien/audio/Shaper.hx. Do not edit.

namespace Mien
{
    /// <summary>
    /// Turns the network's odds into motion: shapes that glide, seals that are all or nothing, and events.
    /// </summary>
    internal sealed class Shaper
    {
        /// <summary>A frame holds a weight for each viseme, and then these. All are 0 to 1.</summary>
        public const int Seal = 15;
        public const int Voice = 16;
        public const int Stress = 17;

        /// <summary>
        /// The share of the way to the newest shapes that each frame goes. The network was trained with it.
        /// </summary>
        private const double Following = 0.4;

        /// <summary>Above 1, a doubt between shapes leans to the likeliest, where their mean would mumble.</summary>
        private const double Decisiveness = 1.3;

        /// <summary>
        /// Lips seal above this chance, which finds 70% of closures in <c>tools.hearing check</c>, and part under the
        /// next.
        /// </summary>
        private const double Sealing = 0.3;
        private const double Parting = 0.25;

        /// <summary>Six frames span 50 ms, which is over <c>Stage.ShortestHold</c>.</summary>
        private const int SealFrames = 6;

        /// <summary>A voice lasts through a gap of this many frames.</summary>
        private const int VoiceFrames = 25;
        private const int StressGapFrames = 20;

        internal readonly double[] _shapes = new double[Mouth.VisemeCount];
        internal double _seal = 0.0;
        internal double _speech = 0.0;
        internal double _stress = 0.0;
        internal bool _isStressed = false;
        internal int _sealLeft = 0;
        internal int _voiceLeft = 0;
        internal int _stressLeft = 0;

        public void Start()
        {
            for (int viseme = 0; viseme < Mouth.VisemeCount; viseme++)
                _shapes[viseme] = 0.0;
            _seal = 0.0;
            _speech = 0.0;
            _stress = 0.0;
            _isStressed = false;
            _sealLeft = 0;
            _voiceLeft = 0;
            _stressLeft = 0;
        }

        /// <summary>Replaces the network's outputs with a frame.</summary>
        public void Shape(double[] values)
        {
            double strength = Network.Logistic(values[Network.Strength]);
            double sealChance = Network.Logistic(values[Network.Seal]);
            double stressChance = Network.Logistic(values[Network.Stress]);
            double total = 0.0;
            for (int viseme = 0; viseme < Mouth.VisemeCount; viseme++)
            {
                values[viseme] = Exponential.Exp(Decisiveness * values[viseme]);
                total += values[viseme];
            }
            FollowVoice(1.0 - values[(int)Viseme.Sil] / total);

            // A slight doubt about silence must not stir the lips, nor a doubt about a closure half shut them.
            double scale = strength * Scalar.Smoothstep(_speech, 0.1, 0.5) / total;
            values[(int)Viseme.Sil] = 0.0;
            values[(int)Viseme.PP] *= 0.4;
            for (int viseme = 0; viseme < Mouth.VisemeCount; viseme++)
            {
                _shapes[viseme] = Scalar.Lerp(_shapes[viseme], scale * values[viseme] + 1e-9, Following);
                values[viseme] = _shapes[viseme];
            }
            FollowSeal(_speech > 0.3 ? sealChance : 0.0);
            values[Seal] = _seal;
            values[Voice] = _voiceLeft > 0 ? 1.0 : 0.0;
            values[Stress] = NoticesStress(stressChance) ? 1.0 : 0.0;
        }

        private void FollowVoice(double chance)
        {
            _speech = Scalar.Lerp(_speech, chance, Following);
            if (_speech > (_voiceLeft > 0 ? 0.5 : 0.85))
                _voiceLeft = VoiceFrames;
            else if (_voiceLeft > 0)
                _voiceLeft--;
        }

        private void FollowSeal(double chance)
        {
            if (_sealLeft <= 0 && chance > Sealing)
                _sealLeft = SealFrames;
            _seal = _sealLeft > 0 ? Support.Min(1.0, _seal + 0.5) : Support.Max(0.0, _seal - 0.3);
            if (_seal == 1.0 && (_sealLeft > 1 || chance < Parting))
                _sealLeft--;
        }

        private bool NoticesStress(double chance)
        {
            _stress = Scalar.Lerp(_stress, chance, Following);
            bool wasStressed = _isStressed;
            _isStressed = _voiceLeft > 0 && _stress > (_isStressed ? 0.3 : 0.5);
            if (_stressLeft > 0)
                _stressLeft--;
            if (!_isStressed || wasStressed || _stressLeft > 0)
                return false;
            _stressLeft = StressGapFrames;
            return true;
        }
    }
}
