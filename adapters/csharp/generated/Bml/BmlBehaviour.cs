// Generated from mien/bml/BmlBehaviour.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>One behaviour of a block, with every name looked up, so that playing it allocates nothing.</summary>
    internal sealed class BmlBehaviour
    {
        /// <summary>Bits of <c>Parts</c>. The head has one for each of its three axes.</summary>
        public const int Mouth = 1;
        public const int Legs = 2;
        public const int Eyes = 4;
        public const int LeftArm = 8;
        public const int RightArm = 16;
        public const int Head = 32;

        public string Id = "";

        /// <summary>Its element's name, and where that is in the document.</summary>
        public string Tag = "";
        public int Element = 0;
        public BmlKind Kind = BmlKind.Wait;

        /// <summary>The attributes that its prediction repeats, as XML.</summary>
        public string Echo = "";

        /// <summary>Whether its effect stays after its end, until the next shift of its kind.</summary>
        public bool IsShift = false;
        public bool IsRequired = false;

        /// <summary>Whether it will not be played. It keeps its times, for the behaviours that refer to it.</summary>
        public bool HasFailed = false;

        /// <summary>The warning that it failed with.</summary>
        public string Failure = "";
        public readonly List<BmlWarning> Warnings = new List<BmlWarning>();

        /// <summary>The names of its sync points, in order, and the spans between them.</summary>
        public readonly List<string> Syncs = new List<string> { "start" };
        public readonly List<BmlSpan> Spans = new List<BmlSpan>();

        /// <summary>The span that takes all of any time to spare, or -1 if they share it.</summary>
        public int Hold = -1;

        /// <summary>What it cannot share with another behaviour.</summary>
        public int Parts = 0;

        /// <summary>Its first point in the block's network.</summary>
        public int Point = 0;

        /// <summary>The character's time at each sync point, once it is scheduled.</summary>
        public readonly List<double> Times = new List<double>();

        /// <summary>How many of its sync points have been played.</summary>
        public int Reached = 0;

        /// <summary>When it is faded out by a later shift, or by a block that replaces it.</summary>
        public double CutStart = EventQueue.Never;
        public double CutEnd = EventQueue.Never;

        /// <summary>Names the warning that waits for its end, in case the host disturbs it; or 0.</summary>
        public int Ticket = 0;
        public double Amount = 1.0;
        public double Pace = 1.0;
        public Move Move = Move.Beat;
        public Hand Hand = Hand.Auto;
        public HandShape Shape = HandShape.Open;
        public readonly List<Look> Looks = new List<Look>();
        public readonly List<double> Strengths = new List<double>();

        /// <summary>For each of BmlPostures' tracks.</summary>
        public readonly List<int> Clips = new List<int>();
        public bool Loops = false;

        /// <summary>Its target, and where that was last seen.</summary>
        public Spot Spot = Spot.Nowhere;
        public Vec3 Target = Vec3.Zero;

        /// <summary>
        /// A gaze's offset, or the head's turn, in radians to the left and up; or the heading that a walk starts with.
        /// </summary>
        public double Yaw = 0.0;
        public double Pitch = 0.0;
        public GazeReach Reach = GazeReach.Usual;

        /// <summary>Where a walk starts.</summary>
        public Vec3 Origin = Vec3.Zero;
        public readonly List<Cue> Cues = new List<Cue>();

        /// <summary>A speech's text as its prediction shows it, cut at its marks.</summary>
        public readonly List<string> Runs = new List<string>();

        /// <summary>Which <c>Voice</c> command gave its line, or 0.</summary>
        public int Voice = 0;

        /// <summary>The number that the speech or the walk controller gave it.</summary>
        public int Serial = 0;

        public void AddSync(string name, double least, double natural, double most = 14400.0)
        {
            Syncs.Add(name);
            Spans.Add(new BmlSpan(least, natural, most));
        }

        /// <summary>
        /// Gives it the sync points of what rises, holds and falls; or of what only rises, if it is a shift.
        /// </summary>
        public void AddEnvelope(string peak, double rise, double sustain, double fall, double quickest)
        {
            AddSync(IsShift ? "end" : peak, quickest, rise);
            if (!IsShift)
            {
                Hold = 1;
                AddSync("relax", 0.0, sustain);
                AddSync("end", quickest, fall);
            }
        }

        public void Warn(string type, BmlElement at, string cause)
            => Warnings.Add(new BmlWarning(type, at.Located(cause)));

        public void Fail(string type, BmlElement at, string cause)
        {
            Warn(type, at, cause);
            HasFailed = true;
            Failure = at.Located(cause);
        }

        public bool IsGesture() => Kind == BmlKind.Gesture || Kind == BmlKind.Head || Kind == BmlKind.Pointing;

        public double Start() => Times[0];

        public double End() => Times[Times.Count - 1];

        /// <summary>Whether it has begun, and has not yet begun to give way.</summary>
        public bool IsHeld() => Reached > 0 && !HasFailed && CutStart == EventQueue.Never
            && (IsShift || Reached < ReleasePoint() + 1);

        /// <summary>The sync point at which it lets go of what it holds.</summary>
        public int ReleasePoint() => Syncs.Count - (Kind == BmlKind.Speech || Syncs.Count == 2 ? 1 : 2);

        /// <summary>When nothing of it shows any more.</summary>
        public double GoneAt() => IsShift ? CutEnd : Support.Min(End(), CutEnd);

        /// <summary>How much of an envelope shows, from 0 to 1.</summary>
        public double Level(double time)
        {
            double fallen = IsShift ? 0.0 : Scalar.Smoothstep(time, Times[2], Times[3]);
            return Scalar.Smoothstep(time, Times[0], Times[1]) * (1.0 - fallen)
                * (1.0 - Scalar.Smoothstep(time, CutStart, CutEnd));
        }

        /// <summary>Fades it out, unless that has begun.</summary>
        public void Cut(double from, double until)
        {
            if (CutStart == EventQueue.Never)
            {
                CutStart = from;
                CutEnd = until;
            }
        }
    }
}
