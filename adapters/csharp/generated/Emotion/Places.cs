// Generated from mien/emotion/Places.hx. Do not edit.
using System;

namespace Mien
{
    /// <summary>Where each named emotion lies in pleasure (x), arousal (y) and dominance (z).</summary>
    internal static class Places
    {
        /// <summary>
        /// The names that have a place but no face of their own in a mood. Their places follow the twelve's.
        /// </summary>
        public static readonly string[] Others = { "happiness", "sadness", "surprise", "fear", "anger", "disgust",
            "contempt", "neutral" };
        private static readonly Vec3 Happiness = new Vec3(0.81, 0.51, 0.46);
        private static readonly Vec3 Sadness = new Vec3(-0.63, -0.27, -0.33);
        private static readonly Vec3 Surprise = new Vec3(0.4, 0.67, -0.13);
        private static readonly Vec3 Fear = new Vec3(-0.64, 0.6, -0.43);
        private static readonly Vec3 Anger = new Vec3(-0.51, 0.59, 0.25);
        private static readonly Vec3 Disgust = new Vec3(-0.6, 0.35, 0.11);
        private static readonly Vec3 Annoyed = new Vec3(-0.6, 0.1, 0.2);
        private static readonly Vec3 Arrogant = new Vec3(0.0, 0.15, 0.75);
        private static readonly Vec3 Indifferent = new Vec3(-0.15, -0.45, 0.35);
        private static readonly Vec3 Carefree = new Vec3(0.7, -0.35, 0.25);
        private static readonly Vec3 Interested = new Vec3(0.5, 0.2, -0.25);
        private static readonly Vec3 Tired = new Vec3(-0.15, -0.6, -0.25);
        private static readonly Vec3 Sleeping = new Vec3(0.3, -0.95, -0.05);
        private static readonly Vec3 Contempt = new Vec3(-0.3, 0.15, 0.55);
        public static readonly Vec3[] Points = { Happiness, Anger, Annoyed, Arrogant, Sadness, Indifferent, Carefree,
            Interested, Surprise, Fear, Tired, Sleeping, Happiness, Sadness, Surprise, Fear, Anger, Disgust, Contempt,
            Vec3.Zero };

        /// <summary>An index of <c>Points</c>, or -1.</summary>
        public static int IndexOf(string name)
            => Array.IndexOf(Others, name) >= 0
            ? Feelings.Count + Array.IndexOf(Others, name) : Array.IndexOf(Feelings.Names, name);
    }
}
