// Generated from mien/clips/ClipCheck.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>What a draft must be like to become a clip.</summary>
    internal static class ClipCheck
    {
        public const int MostNumbers = 2000000;

        /// <summary>What files and messages call a curve.</summary>
        public static string NameOf(int curve)
        {
            if (curve == ClipDraft.Position)
                return "position";
            return curve < ClipDraft.Position ? Names.Bone[curve] : Names.Channel[curve - ClipDraft.Face];
        }

        /// <summary>Why it cannot be a clip, or "".</summary>
        public static string FaultOf(ClipDraft draft)
        {
            if (draft._problem != "")
                return draft._problem;
            if (!IsRate(draft.Rate))
                return "the rate must be from 1 to 240";
            int frames = draft.FrameCount();
            int total = 0;
            for (int curve = 0; curve < ClipDraft.CurveCount; curve++)
            {
                total += draft._curves[curve].Count;
                if (total > MostNumbers)
                    return "it has over 2,000,000 numbers";
                string fault = FaultOfCurve(draft, curve, frames);
                if (fault != "")
                    return (draft._lines[curve] > 0 ? Json.At(draft._lines[curve]) : "") + NameOf(curve) + " " + fault;
            }
            return frames == 0 ? "it has no frames" : "";
        }

        public static bool IsRate(double rate) => rate >= 1.0 && rate <= 240.0;

        private static string FaultOfCurve(ClipDraft draft, int curve, int frames)
        {
            int width = ClipDraft.WidthOf(curve);
            int count = draft.FramesOf(curve);
            if (draft._curves[curve].Count != count * width || (count == 0 && draft._lines[curve] > 0))
                return "needs " + NumberText.Format((double)width) + " for each frame, but has "
                    + NumberText.Format((double)draft._curves[curve].Count) + " numbers";
            if (count > 1 && count != frames)
                return "has " + NumberText.Format((double)count) + " frames; give it 1 or "
                    + NumberText.Format((double)frames);
            for (int frame = 0; frame < count; frame++)
            {
                if (!IsFrame(draft._curves[curve], frame * width, width))
                    return "at frame " + NumberText.Format((double)(frame + 1)) + " is not "
                        + (width == 4 ? "a unit quaternion" : width == 3 ? "within 1000 m" : "from 0 to 1");
            }
            return "";
        }

        private static bool IsFrame(List<double> n, int at, int width)
        {
            if (width == 4)
                return new Quat(n[at], n[at + 1], n[at + 2], n[at + 3]).IsRotation();
            if (width == 3)
                return Math.Abs(n[at]) <= 1000.0 && Math.Abs(n[at + 1]) <= 1000.0 && Math.Abs(n[at + 2]) <= 1000.0;
            return n[at] >= 0.0 && n[at] <= 1.0;
        }
    }
}
