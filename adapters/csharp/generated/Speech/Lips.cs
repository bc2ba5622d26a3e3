// Generated from mien/speech/Lips.hx. Do not edit.
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>
    /// Writes a mouth to the face, both as visemes and as ARKit channels. Each table holds a weight for each viseme.
    /// </summary>
    internal static class Lips
    {
        private static readonly double[] Jaw = { 0.0, 0.05, 0.08, 0.18, 0.16, 0.22, 0.08, 0.04, 0.18, 0.14, 0.62, 0.34,
            0.16, 0.4, 0.14 };
        private static readonly double[] Funnel = { 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.5, 0.0, 0.0, 0.3, 0.0, 0.0, 0.0,
            0.55, 0.3 };
        private static readonly double[] Pucker = { 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.2, 0.0, 0.0, 0.25, 0.0, 0.0, 0.0,
            0.4, 0.85 };
        private static readonly double[] Stretch = { 0.0, 0.0, 0.1, 0.05, 0.12, 0.1, 0.0, 0.25, 0.08, 0.0, 0.05, 0.3,
            0.35, 0.0, 0.0 };
        private static readonly double[] Smile = { 0.0, 0.0, 0.0, 0.0, 0.05, 0.0, 0.0, 0.15, 0.0, 0.0, 0.0, 0.15, 0.3,
            0.0, 0.0 };
        private static readonly double[] LowerDown = { 0.0, 0.0, 0.0, 0.15, 0.25, 0.2, 0.3, 0.35, 0.18, 0.1, 0.3, 0.35,
            0.3, 0.05, 0.0 };
        private static readonly double[] UpperUp = { 0.0, 0.0, 0.35, 0.15, 0.12, 0.08, 0.3, 0.2, 0.08, 0.1, 0.1, 0.15,
            0.18, 0.0, 0.0 };

        /// <summary>How far the jaw may be open while the lips or the teeth touch.</summary>
        private const double JawAtContact = 0.08;

        /// <summary>Whatever an earlier layer did to these would part the lips.</summary>
        private static readonly Channel[] Parting = { Channel.MouthFunnel, Channel.MouthUpperUpLeft,
            Channel.MouthUpperUpRight, Channel.MouthLowerDownLeft, Channel.MouthLowerDownRight, Channel.TongueOut };

        /// <summary>Every channel that it writes, as a Pose keeps them: a bit for each, and 30 to a word.</summary>
        private static readonly int[] Driven = { 0x219E0000, 0x3FE007E7, 0x7F };

        /// <summary><c>mouth</c> has been resolved.</summary>
        public static void Write(Mouth mouth, double articulation, Mixer mixer)
        {
            if (!mixer.Allows(Bone.Jaw))
                return;
            mixer.BeginSpeech();
            mixer.HoldChannels(Driven[0], Driven[1], Driven[2]);
            double share = mixer._weight;
            double jaw = 0.0;
            double funnel = 0.0;
            double pucker = 0.0;
            double stretch = 0.0;
            double smile = 0.0;
            double lowerDown = 0.0;
            double upperUp = 0.0;
            double contact = Support.Max(mouth.Seal, mouth.Tuck);
            for (int viseme = 0; viseme < Mouth.VisemeCount; viseme++)
            {
                double weight = mouth.Shapes[viseme];
                Channel channel = (Channel)((int)Channel.VisemeSil + viseme);
                double beneath = mixer.Pose.Weight(channel);
                if (weight == 0.0 && beneath == 0.0)
                    continue;
                mixer.BlendChannel(channel, beneath * (1.0 - contact) + weight, share);
                jaw += weight * Jaw[viseme];
                funnel += weight * Funnel[viseme];
                pucker += weight * Pucker[viseme];
                stretch += weight * Stretch[viseme];
                smile += weight * Smile[viseme];
                lowerDown += weight * LowerDown[viseme];
                upperUp += weight * UpperUp[viseme];
            }

            double spread = 1.0 - mouth.Rounding;
            Add(mixer, Channel.JawOpen, jaw, share);
            Add(mixer, Channel.MouthFunnel, funnel, share);
            Add(mixer, Channel.MouthPucker,
                Support.Max(pucker, 0.7 * articulation * mouth.Rounding * (1.0 - 0.5 * contact)), share);
            Add(mixer, Channel.MouthRollLower,
                0.75 * mouth.Shapes[(int)Viseme.FF] + 0.15 * mouth.Shapes[(int)Viseme.PP], share);
            Add(mixer, Channel.MouthRollUpper, 0.15 * mouth.Shapes[(int)Viseme.PP], share);
            Add(mixer, Channel.TongueOut, 0.3 * mouth.Shapes[(int)Viseme.TH], share);
            AddToBoth(mixer, Channel.MouthStretchLeft, Channel.MouthStretchRight, stretch * spread, share);
            AddToBoth(mixer, Channel.MouthSmileLeft, Channel.MouthSmileRight, smile * spread, share);
            AddToBoth(mixer, Channel.MouthLowerDownLeft, Channel.MouthLowerDownRight, lowerDown, share);
            AddToBoth(mixer, Channel.MouthUpperUpLeft, Channel.MouthUpperUpRight, upperUp, share);
            AddToBoth(mixer, Channel.MouthPressLeft, Channel.MouthPressRight, 0.35 * mouth.Shapes[(int)Viseme.PP],
                share);
            Touch(mouth, mixer, share);
        }

        /// <summary>
        /// Makes the contacts, whatever lies beneath. In ARKit the lips meet when mouthClose equals jawOpen.
        /// </summary>
        private static void Touch(Mouth mouth, Mixer mixer, double share)
        {
            double closing = Support.Max(mouth.Clench, Support.Max(mouth.Seal, mouth.Tuck));
            mixer.BlendChannel(Channel.JawOpen, Support.Min(mixer.Pose.Weight(Channel.JawOpen), JawAtContact),
                closing * share);
            mixer.BlendChannel(Channel.MouthClose, mixer.Pose.Weight(Channel.JawOpen),
                Scalar.Smoothstep(mouth.Seal, 0.0, 1.0) * share);
            mixer.Hush(Channel.JawOpen, closing);
            mixer.Hush(Channel.MouthClose, closing);
            if (mouth.Seal + mouth.Tuck == 0.0)
                return;
            mixer.BlendChannel(Channel.MouthLowerDownLeft, 0.0, mouth.Tuck * share);
            mixer.BlendChannel(Channel.MouthLowerDownRight, 0.0, mouth.Tuck * share);
            foreach (Channel channel in Parting)
            {
                mixer.BlendChannel(channel, 0.0, mouth.Seal * share);
                mixer.Hush(channel, Support.Max(mouth.Seal, mouth.Tuck));
            }
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static void Add(Mixer mixer, Channel channel, double value, double share)
            => mixer.BlendChannel(channel, mixer.Pose.Weight(channel) + value, share);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static void AddToBoth(Mixer mixer, Channel left, Channel right, double value, double share)
        {
            Add(mixer, left, value, share);
            Add(mixer, right, value, share);
        }
    }
}
