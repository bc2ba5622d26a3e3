// Generated from mien/speech/MapEntry.hx. Do not edit.

namespace Mien
{
    /// <summary>A user's own look for one phone.</summary>
    internal readonly struct MapEntry
    {
        public readonly string Language;
        public readonly string Phone;
        public readonly Sound Sound;

        /// <summary>The shape that it moves on to, or Sil for none.</summary>
        public readonly Viseme Glide;

        public MapEntry(string language, string phone, Sound sound, Viseme glide)
        {
            Language = language;
            Phone = phone;
            Sound = sound;
            Glide = glide;
        }
    }
}
