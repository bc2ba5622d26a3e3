// Generated from mien/pose/RestPose.hx. Do not edit.
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>
    /// How a body stands before any layer moves it: arms hanging, elbows soft, fingers loosely curled. Tuned by eye,
    /// and written out so that no character needs a copy.
    /// </summary>
    internal static class RestPose
    {
        /// <summary>
        /// The left shoulder, upper arm and hand turn -9, -72 and -5 degrees about Z, and the elbow -14 about Y.
        /// </summary>
        private static readonly Quat[] Arm = { new Quat(0.0, 0.0, -0.07845909572784494, 0.996917333733128),
            new Quat(0.0, 0.0, -0.5877852522924738, 0.8090169943749645),
            new Quat(0.0, -0.12186934340514748, 0.0, 0.992546151641322),
            new Quat(0.0, 0.0, -0.043619387365336, 0.9990482215818578) };

        /// <summary>
        /// Three joints to a finger. The thumb's turn 10 degrees about Y, the first after 25 about X. Joint n of the
        /// rest curls 10 + 1.2 n degrees.
        /// </summary>
        private static readonly Quat[] Fingers = { new Quat(0.21561599586216235, 0.08508980364211076,
            -0.018863955312791742, 0.9725809060610187), new Quat(0.0, 0.08715574274765817, 0.0, 0.9961946980917455),
            new Quat(0.0, 0.08715574274765817, 0.0, 0.9961946980917455),
            new Quat(0.0, 0.0, -0.11840396830650093, 0.9929655081065369),
            new Quat(0.0, 0.0, -0.1287955965775628, 0.9916711623830904),
            new Quat(0.0, 0.0, -0.13917310096006544, 0.9902680687415704),
            new Quat(0.0, 0.0, -0.1495353434437095, 0.9887563810470058),
            new Quat(0.0, 0.0, -0.15988118769183485, 0.9871362650729879),
            new Quat(0.0, 0.0, -0.17020949916603256, 0.9854078984834901),
            new Quat(0.0, 0.0, -0.18051914525055995, 0.9835714708133859),
            new Quat(0.0, 0.0, -0.1908089953765448, 0.981627183447664),
            new Quat(0.0, 0.0, -0.20107792114596468, 0.9795752495993441),
            new Quat(0.0, 0.0, -0.21132479645538865, 0.9774158942860959),
            new Quat(0.0, 0.0, -0.2215484976194673, 0.9751493543055633),
            new Quat(0.0, 0.0, -0.2317479034941573, 0.9727758782093966) };

        public static Quat Rotation(Bone bone)
        {
            if ((int)bone < (int)Bone.LeftShoulder)
                return Quat.Identity;
            if ((int)bone < (int)Bone.RightShoulder)
                return Arm[(int)bone - (int)Bone.LeftShoulder];
            if ((int)bone < (int)Bone.LeftThumbMetacarpal)
                return Mirrored(Arm[(int)bone - (int)Bone.RightShoulder]);
            if ((int)bone < (int)Bone.RightThumbMetacarpal)
                return Fingers[(int)bone - (int)Bone.LeftThumbMetacarpal];
            return Mirrored(Fingers[(int)bone - (int)Bone.RightThumbMetacarpal]);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static Quat Mirrored(Quat left) => new Quat(left.X, -left.Y, -left.Z, left.W);
    }
}
