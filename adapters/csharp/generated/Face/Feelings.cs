// Generated from mien/face/Feelings.hx. Do not edit.
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>
    /// The faces of EVA's twelve expressions (Heudin's Evolutionary Virtual Agent), as ARKit channels tuned by eye.
    ///
    /// They write straight to the mixer, because a mood comes from settings, which give no chance to allocate.
    /// </summary>
    internal static class Feelings
    {
        public static readonly string[] Names = { "happy", "angry", "annoyed", "arrogant", "disappointed",
            "indifferent", "carefree", "interested", "surprised", "frightened", "tired", "sleeping" };
        public const int Count = 12;
        private const int Happiness = -1454826727;
        private const int Sadness = -965902606;
        private const int Anger = 484177179;
        private const int Surprise = 1454573840;
        private static readonly Channel[] Looks = { Channel.EyeLookDownLeft, Channel.EyeLookInLeft,
            Channel.EyeLookOutLeft, Channel.EyeLookUpLeft, Channel.EyeLookDownRight, Channel.EyeLookInRight,
            Channel.EyeLookOutRight, Channel.EyeLookUpRight };

        /// <summary>Shows the one at that index of <c>Names</c>.</summary>
        public static void Write(int index, double level, Mixer mixer)
        {
            switch (index)
            {
                case 0:
                    // Happy: a wide, open smile that reaches the eyes.
                    Brows(mixer, level, 0.15, 0.3, 0.0);
                    Lids(mixer, level, 0.0, 0.25, 0.0);
                    Pair(mixer, Channel.MouthSmileLeft, level);
                    Pair(mixer, Channel.CheekSquintLeft, 0.7 * level);
                    Pair(mixer, Channel.MouthUpperUpLeft, 0.2 * level);
                    One(mixer, Channel.JawOpen, 0.26 * level);
                    mixer.ShowExpression(Happiness, level);
                    break;
                case 1:
                    // Angry: a glare, with the teeth bared.
                    Brows(mixer, level, 0.0, 0.0, 1.0);
                    Lids(mixer, level, 0.45, 0.4, 0.0);
                    Pair(mixer, Channel.NoseSneerLeft, 0.6 * level);
                    Pair(mixer, Channel.MouthUpperUpLeft, 0.5 * level);
                    Pair(mixer, Channel.MouthLowerDownLeft, 0.55 * level);
                    Pair(mixer, Channel.MouthFrownLeft, 0.55 * level);
                    One(mixer, Channel.JawOpen, 0.06 * level);
                    mixer.ShowExpression(Anger, level);
                    break;
                case 2:
                    // Annoyed: narrowed eyes, and tight lips pulled to one side.
                    Brows(mixer, level, 0.0, 0.0, 0.7);
                    Lids(mixer, level, 0.0, 0.5, 0.15);
                    Pair(mixer, Channel.MouthPressLeft, 0.8 * level);
                    Pair(mixer, Channel.MouthFrownLeft, 0.45 * level);
                    One(mixer, Channel.MouthRight, 0.4 * level);
                    One(mixer, Channel.MouthDimpleRight, 0.5 * level);
                    mixer.ShowExpression(Anger, 0.55 * level);
                    break;
                case 3:
                    // Arrogant: one brow up, lids low, and a smirk.
                    Lids(mixer, level, 0.0, 0.1, 0.15);
                    One(mixer, Channel.BrowOuterUpLeft, 0.9 * level);
                    One(mixer, Channel.BrowDownRight, 0.4 * level);
                    One(mixer, Channel.MouthSmileLeft, 0.65 * level);
                    One(mixer, Channel.MouthDimpleLeft, 0.5 * level);
                    One(mixer, Channel.NoseSneerLeft, 0.35 * level);
                    One(mixer, Channel.MouthFrownRight, 0.25 * level);
                    One(mixer, Channel.MouthShrugLower, 0.25 * level);
                    mixer.ShowExpression(Happiness, 0.25 * level);
                    mixer.ShowExpression(Anger, 0.3 * level);
                    break;
                case 4:
                    // Disappointed: slanted brows, and a mouth turned down over a raised chin.
                    Brows(mixer, level, 1.0, 0.0, 0.3);
                    Lids(mixer, level, 0.0, 0.0, 0.1);
                    Pair(mixer, Channel.MouthFrownLeft, 0.95 * level);
                    Pair(mixer, Channel.MouthPressLeft, 0.3 * level);
                    One(mixer, Channel.MouthShrugLower, 0.5 * level);
                    mixer.ShowExpression(Sadness, 0.9 * level);
                    break;
                case 5:
                    // Indifferent: the face's own shrug, under half-lowered lids.
                    Brows(mixer, level, 0.15, 0.5, 0.0);
                    Lids(mixer, level, 0.0, 0.0, 0.33);
                    Pair(mixer, Channel.MouthPressLeft, 0.4 * level);
                    Pair(mixer, Channel.MouthFrownLeft, 0.2 * level);
                    One(mixer, Channel.MouthShrugLower, 0.45 * level);
                    One(mixer, Channel.MouthLeft, 0.2 * level);
                    break;
                case 6:
                    // Carefree: an easy, closed smile.
                    Brows(mixer, level, 0.4, 0.45, 0.0);
                    Lids(mixer, level, 0.0, 0.1, 0.2);
                    Pair(mixer, Channel.MouthSmileLeft, 0.7 * level);
                    Pair(mixer, Channel.CheekSquintLeft, 0.3 * level);
                    mixer.ShowExpression(Happiness, 0.55 * level);
                    break;
                case 7:
                    // Interested: bright eyes, and the start of a smile.
                    Brows(mixer, level, 0.45, 0.6, 0.0);
                    Lids(mixer, level, 0.3, 0.0, 0.0);
                    Pair(mixer, Channel.MouthSmileLeft, 0.3 * level);
                    One(mixer, Channel.JawOpen, 0.08 * level);
                    mixer.ShowExpression(Surprise, 0.3 * level);
                    mixer.ShowExpression(Happiness, 0.15 * level);
                    break;
                case 8:
                    // Surprised: everything opens.
                    Brows(mixer, level, 0.85, 1.0, 0.0);
                    Lids(mixer, level, 1.0, 0.0, 0.0);
                    One(mixer, Channel.JawOpen, 0.5 * level);
                    One(mixer, Channel.MouthFunnel, 0.4 * level);
                    One(mixer, Channel.MouthPucker, 0.25 * level);
                    mixer.ShowExpression(Surprise, level);
                    break;
                case 9:
                    // Frightened: staring, with the brows drawn together and the lips pulled back.
                    Brows(mixer, level, 1.0, 0.15, 0.35);
                    Lids(mixer, level, 1.0, 0.0, 0.0);
                    Pair(mixer, Channel.MouthStretchLeft, 0.9 * level);
                    Pair(mixer, Channel.MouthLowerDownLeft, 0.5 * level);
                    Pair(mixer, Channel.MouthFrownLeft, 0.45 * level);
                    One(mixer, Channel.JawOpen, 0.24 * level);
                    mixer.ShowExpression(Sadness, 0.6 * level);
                    mixer.ShowExpression(Surprise, 0.5 * level);
                    break;
                case 10:
                    // Tired: brows that strain to lift heavy lids, and a slack mouth.
                    Brows(mixer, level, 0.55, 0.0, 0.0);
                    Lids(mixer, level, 0.0, 0.1, 0.55);
                    Pair(mixer, Channel.MouthFrownLeft, 0.3 * level);
                    One(mixer, Channel.JawOpen, 0.12 * level);
                    mixer.ShowExpression(Sadness, 0.3 * level);
                    break;
                default:
                    // Sleeping. The eyes come to rest, or looking up at a target would lift the lids.
                    Lids(mixer, level, 0.0, 0.0, 1.0);
                    One(mixer, Channel.JawOpen, 0.06 * level);
                    mixer.SetRotation(Bone.LeftEye, Quat.Identity, level);
                    mixer.SetRotation(Bone.RightEye, Quat.Identity, level);
                    foreach (Channel channel in Looks)
                        mixer.SetChannel(channel, 0.0, level);
                    break;
            }
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static void Brows(Mixer mixer, double level, double innerUp, double outerUp, double down)
        {
            One(mixer, Channel.BrowInnerUp, innerUp * level);
            Pair(mixer, Channel.BrowOuterUpLeft, outerUp * level);
            Pair(mixer, Channel.BrowDownLeft, down * level);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static void Lids(Mixer mixer, double level, double wide, double squint, double shut)
        {
            One(mixer, Channel.EyeWideLeft, wide * level);
            One(mixer, Channel.EyeWideRight, wide * level);
            One(mixer, Channel.EyeSquintLeft, squint * level);
            One(mixer, Channel.EyeSquintRight, squint * level);
            One(mixer, Channel.EyeBlinkLeft, shut * level);
            One(mixer, Channel.EyeBlinkRight, shut * level);
        }

        /// <summary>Outside the eyes, each right channel follows its left.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static void Pair(Mixer mixer, Channel left, double amount)
        {
            One(mixer, left, amount);
            One(mixer, (Channel)((int)left + 1), amount);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static void One(Mixer mixer, Channel channel, double amount)
        {
            if (amount > 0.0)
                mixer.SetChannel(channel, 1.0, amount);
        }
    }
}
