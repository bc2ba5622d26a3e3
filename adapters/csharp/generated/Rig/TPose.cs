// Generated from mien/rig/TPose.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// An avatar's skeleton as Mien sees every body: upright, facing +Z, in metres, with its arms out and legs
    /// straight.
    /// </summary>
    internal sealed class TPose
    {
        private static readonly Vec3 Down = new Vec3(0.0, -1.0, 0.0);

        /// <summary>From the file's axes to ours.</summary>
        public Quat Alignment { get; private set; } = Quat.Identity;
        public double MetresPerUnit { get; private set; } = 1.0;

        /// <summary>Each bone at rest, aligned and in metres, whether or not the avatar has it.</summary>
        public readonly List<Vec3> Positions = new List<Vec3>();

        /// <summary>The turn that takes each bone from its rest to the T-pose.</summary>
        public readonly List<Quat> Corrections = new List<Quat>();
        private readonly List<bool> _isPlaced = new List<bool>();

        /// <summary>
        /// <c>nodes</c> has the node of each Bone, or -1. Fills in <c>figure</c>, and returns what is wrong with the
        /// body, or "".
        /// </summary>
        public string Measure(Avatar avatar, List<int> nodes, bool hasBody, Figure figure)
        {
            foreach (int node in nodes)
            {
                Positions.Add(node < 0 ? Vec3.Zero : avatar.WorldPosition(node));
                Corrections.Add(Quat.Identity);
                _isPlaced.Add(node >= 0);
            }
            if (hasBody)
            {
                string fault = OrientBody();
                if (fault != "")
                    return fault;
            }
            else if (_isPlaced[(int)Bone.LeftEye] && _isPlaced[(int)Bone.RightEye])
            {
                OrientHead();
            }
            for (int bone = 0; bone < Skeleton.BoneCount; bone++)
                Positions[bone] = Alignment.Rotate(Positions[bone]).Scaled(MetresPerUnit);

            double eyeGap = Positions[(int)Bone.LeftEye].Minus(Positions[(int)Bone.RightEye]).Length();
            figure.Size = hasBody ? LegLength(Bone.LeftUpperLeg) / Figure.StandardLeg : eyeGap > 0.0
                ? eyeGap / 0.064 : 1.0;
            if (!hasBody && eyeGap > 0.0
                && (nodes[(int)Bone.Head] < 0 || !avatar._nodes[nodes[(int)Bone.Head]].IsJoint))
            {
                // The origin of a mere group may be anywhere, so the head turns where a standard one would.
                Vec3 centre = Positions[(int)Bone.LeftEye].Lerp(Positions[(int)Bone.RightEye], 0.5);
                Positions[(int)Bone.Head] = centre.Minus(figure.EyeCentre().Scaled(figure.Size));
                _isPlaced[(int)Bone.Head] = true;
            }
            if (hasBody)
            {
                CloseGaps();
                Straighten();
            }
            WriteOffsets(figure);
            if (hasBody)
                StandOnFloor(figure);
            return "";
        }

        /// <summary>
        /// How far the avatar's origin is from the root, if the avatar is to stay where it was modelled.
        /// </summary>
        public Vec3 Shift(bool hasBody, Figure figure)
        {
            if (!hasBody)
                return _isPlaced[(int)Bone.Head]
                    ? figure.RestPosition(Bone.Head).Minus(Positions[(int)Bone.Head]) : Vec3.Zero;
            // A body that stands about on its origin has its root there, so that it arrives exactly on a mark.
            Vec3 aside = Positions[(int)Bone.Hips].WithY(0.0);
            double lift = figure.RestPosition(Bone.LeftFoot).Y - Positions[(int)Bone.LeftFoot].Y;
            return aside.Scaled(aside.Length() < 0.25 * figure.Size ? 0.0 : -1.0).WithY(lift);
        }

        private double LegLength(Bone thigh) => Span((int)thigh + 0).Length() + Span((int)thigh + 1).Length();

        /// <summary>From a bone to the next in its limb.</summary>
        private Vec3 Span(int bone) => Positions[bone + 1].Minus(Positions[bone]);

        private string OrientBody()
        {
            Vec3 pelvis = Positions[(int)Bone.LeftUpperLeg].Lerp(Positions[(int)Bone.RightUpperLeg], 0.5);
            Vec3 legs = pelvis.Minus(Positions[(int)Bone.LeftFoot].Lerp(Positions[(int)Bone.RightFoot], 0.5));
            Vec3 trunk = Positions[(int)Bone.Head].Minus(pelvis);
            Vec3 across = Positions[(int)Bone.LeftUpperLeg].Minus(Positions[(int)Bone.RightUpperLeg]);
            double height = legs.Plus(trunk).Length();
            double shortest = across.Length() * 4.0;
            foreach (Bone bone in new List<Bone> { Bone.LeftUpperLeg, Bone.LeftLowerLeg, Bone.RightUpperLeg,
                Bone.RightLowerLeg })
            {
                shortest = Support.Min(shortest, Span((int)bone).Length());
            }
            if (!(shortest > 0.01 * height && height > 1e-6))
                return "its hips, knees or ankles lie on top of each other";
            if (legs.AngleTo(trunk) > 0.9)
                return "it is not a humanoid: its head is not above its hips and legs";
            Align(across, NearestAxis(legs.Plus(trunk)));

            // No figure that we take has its head's pivot over 5 m up, so larger numbers are centimetres or
            // millimetres.
            MetresPerUnit = height < 5.0 ? 1.0 : height < 15.0 ? 0.1 : height < 400.0 ? 0.01 : 0.001;
            return height * MetresPerUnit > 0.02 && height < 5000.0 ? "" : "it is under 2 cm or over 5 m tall";
        }

        private void OrientHead()
        {
            Vec3 across = Positions[(int)Bone.LeftEye].Minus(Positions[(int)Bone.RightEye]);
            Align(across, Down.Scaled(-1.0));
            if (across.Length() > 0.2 || (across.Length() < 0.006 && across.Length() > 0.0))
                MetresPerUnit = 0.064 / across.Length();
        }

        private void Align(Vec3 across, Vec3 up)
        {
            Vec3 level = across.Minus(up.Scaled(across.Dot(up))).UnitOr(up.Cross(new Vec3(0.0, 0.6,
                0.8)).UnitOr(Vec3.Left));
            Vec3 left = level.AngleTo(NearestAxis(level)) < 0.2 ? NearestAxis(level) : level;
            Alignment = Quat.FromAxes(left, up, left.Cross(up)).Inverse();
        }

        private static Vec3 NearestAxis(Vec3 v)
        {
            double largest = Support.Max(Math.Abs(v.X), Support.Max(Math.Abs(v.Y), Math.Abs(v.Z)));
            if (Math.Abs(v.Y) == largest)
                return new Vec3(0.0, v.Y < 0.0 ? -1.0 : 1.0, 0.0);
            return Math.Abs(v.X) == largest
                ? new Vec3(v.X < 0.0 ? -1.0 : 1.0, 0.0, 0.0) : new Vec3(0.0, 0.0, v.Z < 0.0 ? -1.0 : 1.0);
        }

        /// <summary>
        /// A missing link sits on the next one, where its turning moves nothing that the avatar could not.
        /// </summary>
        private void CloseGaps()
        {
            foreach (Bone bone in new List<Bone> { Bone.Neck, Bone.UpperChest, Bone.Chest, Bone.Spine,
                Bone.LeftShoulder, Bone.RightShoulder })
            {
                if (!_isPlaced[(int)bone] && _isPlaced[(int)bone + 1])
                {
                    Positions[(int)bone] = Positions[(int)bone + 1];
                    _isPlaced[(int)bone] = true;
                }
            }
        }

        /// <summary>
        /// The spine, the head, the eyes and the feet are taken as they rest. Fingers go with their hand.
        /// </summary>
        private void Straighten()
        {
            foreach (Bone bone in Skeleton.Bones)
            {
                bool isLeg = bone == Bone.LeftUpperLeg || bone == Bone.LeftLowerLeg || bone == Bone.RightUpperLeg
                    || bone == Bone.RightLowerLeg;
                bool isLeftArm = (int)bone >= (int)Bone.LeftUpperArm && (int)bone < (int)Bone.RightShoulder;
                bool isArm = isLeftArm || ((int)bone >= (int)Bone.RightUpperArm
                    && (int)bone < (int)Bone.LeftThumbMetacarpal);
                if (!(isLeg || (int)bone >= (int)Bone.LeftUpperArm))
                    continue;
                Quat inherited = Corrections[(int)Skeleton.Parents[(int)bone]];
                Corrections[(int)bone] = inherited;
                int next = bone == Bone.LeftHand ? (int)Bone.LeftMiddleProximal + 0 : bone == Bone.RightHand
                    ? (int)Bone.RightMiddleProximal + 0 : (int)bone + 1;
                if ((isLeg || isArm) && _isPlaced[(int)bone] && _isPlaced[next])
                {
                    Vec3 goal = isLeg ? Down : Vec3.Left.Scaled(isLeftArm ? 1.0 : -1.0);
                    Vec3 now = inherited.Rotate(Positions[next].Minus(Positions[(int)bone])).UnitOr(goal);
                    Corrections[(int)bone] = Quat.Between(now, goal).Times(inherited);
                }
            }
        }

        /// <summary>Whatever the avatar lacks is as on the standard body, to scale.</summary>
        private void WriteOffsets(Figure figure)
        {
            foreach (Bone bone in Skeleton.Bones)
            {
                Bone parent = Skeleton.Parents[(int)bone];
                bool isOwn = bone != Bone.Hips && _isPlaced[(int)bone] && _isPlaced[(int)parent];
                Vec3 own = Corrections[(int)parent].Rotate(Positions[(int)bone].Minus(Positions[(int)parent]));
                figure.Offsets[(int)bone] = isOwn ? own : Skeleton.Offsets[(int)bone].Scaled(figure.Size);
            }
        }

        private void StandOnFloor(Figure figure)
        {
            // The floor is at zero if the feet are near it. Some rigs have their origin at the hips.
            double leg = figure.Size * Figure.StandardLeg;
            double measured = Positions[(int)Bone.LeftFoot].Y;
            double ankle = measured >= 0.0 && measured < 0.6 * leg ? measured : 0.08 * leg;
            figure.Offsets[(int)Bone.Hips] = new Vec3(0.0, ankle + leg - figure.Offsets[(int)Bone.LeftUpperLeg].Y, 0.0);
            foreach (Bone toes in new List<Bone> { Bone.LeftToes, Bone.RightToes })
            {
                if (!_isPlaced[(int)toes])
                    figure.Offsets[(int)toes] = figure.Offsets[(int)toes].WithY(-0.8 * ankle);
            }
        }
    }
}
