// Generated from mien/speech/Sound.hx. Do not edit.

namespace Mien
{
    /// <summary>What a phone, or one part of it, looks like.</summary>
    internal readonly struct Sound
    {
        public static readonly Sound Pause = new Sound(Viseme.Sil, 1.0);

        /// <summary>It shows nothing, and only makes its line last until then.</summary>
        public static readonly Sound Nothing = new Sound(Viseme.Sil, 0.0);

        /// <summary>A sound such as h, with no shape of its own: it takes that of the vowel after it.</summary>
        public static readonly Sound Breath = new Sound(Viseme.Aa, 0.0);

        /// <summary>A slack, half-open mouth, for whatever is not known.</summary>
        public static readonly Sound Neutral = new Sound(Viseme.Aa, 0.35);

        public readonly Viseme Viseme;

        /// <summary>How fully the mouth takes that shape, from 0 to 1.</summary>
        public readonly double Strength;

        public Sound(Viseme viseme, double strength)
        {
            Viseme = viseme;
            Strength = strength;
        }

        public bool IsVowel() => (int)Viseme >= (int)Viseme.Aa && Strength > 0.0;

        /// <summary>Whether the tongue alone makes it, which leaves the lips free to get ready for a vowel.</summary>
        public bool LeavesLipsFree() => (int)Viseme >= (int)Viseme.TH && (int)Viseme < (int)Viseme.Aa;
    }
}
