// Generated from mien/pose/Part.hx. Do not edit.
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>The parts of a character, as bits. Add them up to make a controller's <c>Mask</c>.</summary>
    public static class Part
    {
        public const int Lids = 1;
        public const int Eyes = 2;

        /// <summary>Lips, jaw, tongue and visemes.</summary>
        public const int Mouth = 4;

        /// <summary>Brows, cheeks and nose.</summary>
        public const int UpperFace = 8;

        /// <summary>Head and neck.</summary>
        public const int Head = 16;
        public const int Torso = 32;
        public const int LeftArm = 64;
        public const int RightArm = 128;

        /// <summary>Legs and hips.</summary>
        public const int Legs = 256;
        public const int All = 511;

        public static int OfBone(Bone bone)
        {
            if ((int)bone >= (int)Bone.LeftThumbMetacarpal)
                return (int)bone >= (int)Bone.RightThumbMetacarpal ? RightArm : LeftArm;
            if ((int)bone >= (int)Bone.LeftShoulder)
                return (int)bone >= (int)Bone.RightShoulder ? RightArm : LeftArm;
            if ((int)bone >= (int)Bone.LeftUpperLeg || bone == Bone.Hips)
                return Legs;
            if ((int)bone >= (int)Bone.LeftEye)
                return bone == Bone.Jaw ? Mouth : Eyes;
            return (int)bone >= (int)Bone.Neck ? Head : Torso;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static int OfChannel(Channel channel)
        {
            if ((int)channel >= (int)Channel.JawForward)
                return (int)channel >= (int)Channel.BrowDownLeft && (int)channel < (int)Channel.TongueOut
                    ? UpperFace : Mouth;
            bool isLeftLook = (int)channel >= (int)Channel.EyeLookDownLeft && (int)channel < (int)Channel.EyeSquintLeft;
            return isLeftLook || ((int)channel >= (int)Channel.EyeLookDownRight
                && (int)channel < (int)Channel.EyeSquintRight) ? Eyes : Lids;
        }
    }
}
