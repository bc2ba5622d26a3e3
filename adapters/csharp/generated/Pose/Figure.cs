// Generated from mien/pose/Figure.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// The build of the body that a character moves: the standard one, or an avatar's once it has been fitted.
    /// </summary>
    public sealed class Figure
    {
        /// <summary>The length of the standard body's leg, from hip to ankle.</summary>
        public const double StandardLeg = 0.85;

        /// <summary>Each Bone's position relative to its parent, in metres, in the T-pose.</summary>
        public readonly List<Vec3> Offsets = new List<Vec3>();

        /// <summary>
        /// Its legs' length over the standard body's. Steps and sway scale by this, and walking speed by its root.
        /// </summary>
        public double Size = 1.0;

        /// <summary>The most degrees that its eyes can turn to either side.</summary>
        public double EyeRange = 55.0;

        /// <summary>The expressions that the avatar has shapes of its own for.</summary>
        public readonly List<string> Expressions = new List<string>();

        public Figure()
        {
            foreach (Vec3 offset in Skeleton.Offsets)
                Offsets.Add(offset);
        }

        public void CopyFrom(Figure other)
        {
            CopyBuild(other);
            List<string> names = Support.Copy(other.Expressions);
            Expressions.Clear();
            foreach (string name in names)
                Expressions.Add(name);
        }

        internal void CopyBuild(Figure other)
        {
            for (int bone = 0; bone < Skeleton.BoneCount; bone++)
                Offsets[bone] = other.Offsets[bone];
            Size = other.Size;
            EyeRange = other.EyeRange;
        }

        /// <summary>A hash of 52 bits, of all that <c>CopyBuild</c> copies.</summary>
        internal double Fingerprint()
            => Support.ShiftRightUnsigned(Hash(1), 6) * 67108864.0 + Support.ShiftRightUnsigned(Hash(2), 6);

        private int Hash(int key)
        {
            int bits = Stirred(Stirred(Noise.Mix(key), Size), EyeRange);
            foreach (Vec3 offset in Offsets)
                bits = Stirred(Stirred(Stirred(bits, offset.X), offset.Y), offset.Z);
            return bits;
        }

        /// <summary>Takes in a number's whole part, and then its fraction, 24 bits at a time.</summary>
        private static int Stirred(int hash, double value)
        {
            int bits = value < 0.0 ? ~hash : hash;
            double rest = Math.Abs(value);
            for (int item = 0; item < 5; item++)
            {
                double whole = Math.Floor(rest);
                bits = Noise.Mix(Support.WrappingAdd(bits, Support.ToInt(Support.Min(whole, 16777216.0))));
                rest = (rest - whole) * 16777216.0;
            }
            return bits;
        }

        /// <summary>Where a bone is in the T-pose, from the root.</summary>
        public Vec3 RestPosition(Bone bone)
            => bone == Bone.Hips ? Offsets[(int)bone]
            : RestPosition(Skeleton.Parents[(int)bone]).Plus(Offsets[(int)bone]);

        /// <summary>The point midway between the eyes, in the head's frame.</summary>
        public Vec3 EyeCentre() => Offsets[(int)Bone.LeftEye].Lerp(Offsets[(int)Bone.RightEye], 0.5);
    }
}
