// Generated from mien/clips/Clip.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Recorded motion on the standard body, which plays on any. With one frame it is a pose.
    ///
    /// It never changes once made, so any number of characters can share it. Its numbers are kept to five decimals.
    /// </summary>
    public sealed class Clip
    {
        private const double Steps = 100000.0;

        /// <summary>Why it cannot be played, or "". A clip with a problem drives nothing.</summary>
        public string Problem { get; private set; } = "";

        /// <summary>Frames a second.</summary>
        public double Rate { get; private set; } = 30.0;
        public int FrameCount { get; private set; } = 0;

        /// <summary>Seconds from its first frame to its last.</summary>
        public double Duration { get; private set; } = 0.0;

        /// <summary>
        /// Sixteen hexadecimal digits that depend only on its content. Snapshots refer to it by these.
        /// </summary>
        public string Hash { get; private set; } = "";

        /// <summary>Whether it gives the position of the hips.</summary>
        public bool MovesHips { get; private set; } = false;

        /// <summary>The Part bits of the bones that it drives, leaving out the hips.</summary>
        internal int _parts = 0;
        internal bool _hasFace = false;
        private readonly List<double> _values = new List<double>();

        /// <summary>
        /// For each of a draft's curves: where it starts in <c>Values</c> or -1, and how far apart its frames are.
        /// </summary>
        internal readonly List<int> _starts = new List<int>();
        private readonly List<int> _strides = new List<int>();

        public Clip(ClipDraft draft)
        {
            Problem = ClipCheck.FaultOf(draft);
            if (Problem == "")
            {
                Rate = Rounded(draft.Rate);
                FrameCount = draft.FrameCount();
                Duration = (FrameCount - 1) / Rate;
            }
            for (int curve = 0; curve < ClipDraft.CurveCount; curve++)
            {
                bool isGiven = Problem == "" && draft.FramesOf(curve) > 0;
                _starts.Add(isGiven ? _values.Count : -1);
                _strides.Add(draft.FramesOf(curve) > 1 ? ClipDraft.WidthOf(curve) : 0);
                if (!isGiven)
                    continue;
                List<double> items = draft._curves[curve];
                int index = 0;
                while (index < items.Count)
                {
                    double value = items[index];
                    index++;
                    _values.Add(Rounded(value));
                }
                if (curve > 0 && curve < ClipDraft.Position)
                    _parts = _parts | Part.OfBone((Bone)curve);
                _hasFace = _hasFace || curve >= ClipDraft.Face;
            }
            MovesHips = _starts[ClipDraft.Position] >= 0;
            Hash = Digest();
        }

        /// <summary>Reads the text of a <c>.Clip</c> file. Check the <c>Problem</c> of what it returns.</summary>
        public static Clip Read(string text) => new Clip(ClipFile.Read(text));

        /// <summary>The text of a <c>.Clip</c> file, which reads back with the same hash.</summary>
        public string Write()
        {
            var draft = new ClipDraft();
            draft.Rate = Rate;
            for (int curve = 0; curve < ClipDraft.CurveCount; curve++)
            {
                int count = _starts[curve] < 0 ? 0 : ClipDraft.WidthOf(curve) + _strides[curve] * (FrameCount - 1);
                for (int i = 0; i < count; i++)
                    draft._curves[curve].Add(_values[_starts[curve] + i]);
            }
            return ClipFile.Write(draft);
        }

        public bool Drives(Bone bone) => _starts[(int)bone] >= 0;

        public bool DrivesChannel(Channel channel) => _starts[ClipDraft.Face + (int)channel] >= 0;

        /// <summary>
        /// A bone's rotation relative to its parent, or the identity if it does not drive it. Times past an end hold.
        /// </summary>
        public Quat Rotation(Bone bone, double seconds)
        {
            if (_starts[(int)bone] < 0)
                return Quat.Identity;
            double place = PlaceOf(seconds);
            int frame = Support.ToInt(place);
            int a = _starts[(int)bone] + frame * _strides[(int)bone];
            var before = new Quat(_values[a], _values[a + 1], _values[a + 2], _values[a + 3]);
            if (place == frame || _strides[(int)bone] == 0)
                return before.Normalized();
            return before.Blend(new Quat(_values[a + 4], _values[a + 5], _values[a + 6], _values[a + 7]),
                place - frame);
        }

        /// <summary>
        /// The position of the standard body's hips, travel included, or where they rest if it does not move them.
        /// </summary>
        public Vec3 Hips(double seconds)
        {
            if (!MovesHips)
                return Skeleton.Offsets[(int)Bone.Hips];
            double place = PlaceOf(seconds);
            int curve = ClipDraft.Position;
            return new Vec3(Sample(curve, 0, place), Sample(curve, 1, place), Sample(curve, 2, place));
        }

        /// <summary>A face channel's weight, or 0 if it does not drive it.</summary>
        public double Weight(Channel channel, double seconds)
            => DrivesChannel(channel) ? Sample(ClipDraft.Face + (int)channel, 0, PlaceOf(seconds)) : 0.0;

        /// <summary>A time as a number of frames.</summary>
        private double PlaceOf(double seconds)
            => seconds > 0.0 ? Support.Min(Support.Min(seconds, Duration + 1.0) * Rate, (double)(FrameCount - 1)) : 0.0;

        private double Sample(int curve, int component, double place)
        {
            int frame = Support.ToInt(place);
            int at = _starts[curve] + frame * _strides[curve] + component;
            return place == frame ? _values[at]
                : Scalar.Lerp(_values[at], _values[at + _strides[curve]], place - frame);
        }

        private static double Rounded(double value) => Math.Floor(value * Steps + 0.5) / Steps + 0.0;

        private string Digest()
        {
            int low = Noise.Mix(Support.ToInt(Rate * Steps + 0.5));
            int high = FrameCount;
            for (int i = 0; i < _starts.Count + _values.Count; i++)
            {
                int word = i < _starts.Count
                    ? _starts[i] : Support.ToInt(Math.Floor(_values[i - _starts.Count] * Steps + 0.5));
                low = Noise.Mix(Support.WrappingAdd(low, word));
                high = Support.WrappingAdd(Support.WrappingMul(high, 0x1000193), low);
            }
            var digits = new List<int>();
            for (int i = 0; i < 16; i++)
                digits.Add(NumberText.CodeOf(((i < 8 ? high : low) >> (4 * (i % 8))) & 15));
            return Support.FromCodePoints(digits);
        }
    }
}
