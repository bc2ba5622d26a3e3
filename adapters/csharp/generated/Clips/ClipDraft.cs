// Generated from mien/clips/ClipDraft.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// A clip being put together, for <c>new Clip(draft)</c>.
    ///
    /// Each call gives one curve its next frame. A curve ends up with every frame, with one that it holds, or with
    /// none.
    /// </summary>
    public sealed class ClipDraft
    {
        /// <summary>The curves are the bones, then the hips' position, then the face channels.</summary>
        internal const int Position = Skeleton.BoneCount;
        internal const int Face = Position + 1;
        internal const int CurveCount = Face + Pose.ChannelCount;

        /// <summary>Frames a second, from 1 to 240.</summary>
        public double Rate = 30.0;
        internal readonly List<List<double>> _curves = new List<List<double>>();

        /// <summary>For a draft read from text: why it could not be, and the line on which each curve starts.</summary>
        internal string _problem = "";
        internal readonly List<int> _lines = new List<int>();

        public ClipDraft()
        {
            for (int item = 0; item < CurveCount; item++)
            {
                _curves.Add(new List<double>());
                _lines.Add(0);
            }
        }

        /// <summary>A bone's rotation relative to its parent, where the identity is the T-pose.</summary>
        public void AddRotation(Bone bone, Quat rotation)
        {
            _curves[(int)bone].Add(rotation.X);
            _curves[(int)bone].Add(rotation.Y);
            _curves[(int)bone].Add(rotation.Z);
            _curves[(int)bone].Add(rotation.W);
        }

        /// <summary>The position of the hips on the standard body, whose hips rest at (0, 0.96, 0).</summary>
        public void AddHips(Vec3 position)
        {
            _curves[Position].Add(position.X);
            _curves[Position].Add(position.Y);
            _curves[Position].Add(position.Z);
        }

        /// <summary>A face channel's weight, from 0 to 1.</summary>
        public void AddWeight(Channel channel, double weight) => _curves[Face + (int)channel].Add(weight);

        /// <summary>How many numbers a curve has for each frame.</summary>
        internal static int WidthOf(int curve) => curve < Position ? 4 : curve == Position ? 3 : 1;

        internal int FramesOf(int curve) => Support.ToInt((double)_curves[curve].Count / WidthOf(curve));

        internal int FrameCount()
        {
            int most = 0;
            for (int curve = 0; curve < CurveCount; curve++)
                most = FramesOf(curve) > most ? FramesOf(curve) : most;
            return most;
        }
    }
}
