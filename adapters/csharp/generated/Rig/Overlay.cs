// Generated from mien/rig/Overlay.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Lays a character over a model that lives in a host's scene, where the host may move and animate it too.
    ///
    /// The object is the host's transform that carries the model. Model space is the object's place and rotation, at
    /// the world's scale: so describe the Avatar with the object's scale folded in. Each frame, advance the character,
    /// call <c>Place</c>, give any nodes and shapes that the host has animated, call <c>Solve</c>, and read the result.
    /// None of it allocates.
    /// </summary>
    public sealed class Overlay
    {
        /// <summary>
        /// Metres and radians by which an object may differ from where it was left, as hosts round what they store.
        /// </summary>
        private const double Rounding = 0.0001;
        private const double WalkingSlack = 0.002;

        /// <summary>A walk goes on while the host's physics settles the object by this many metres.</summary>
        private const double Settling = 0.05;

        /// <summary>
        /// It also goes on when the host lifts or lowers the object by this many in a frame, as onto a step.
        /// </summary>
        private const double Stepping = 0.5;

        /// <summary>Indices into the rig's <c>Nodes</c>, each after its ancestors.</summary>
        public readonly List<int> Order = new List<int>();

        /// <summary>A weight from 0 to 1 for each of the avatar's shapes.</summary>
        public readonly double[] Weights;

        /// <summary>Where the object is, in the host's world.</summary>
        public Placement Object { get; private set; } = Placement.Origin;

        /// <summary>
        /// Whether the character has moved the object, so that the host must put it at <c>Object</c>.
        /// </summary>
        public bool MovesObject { get; private set; } = false;

        /// <summary>The one mouth to show on a face of sprites or textures.</summary>
        public Viseme Viseme { get; private set; } = Viseme.Sil;
        public bool LidsShut { get; private set; } = false;
        private double _metresPerUnit = 1.0;
        private Placement _model = Placement.Origin;
        private bool _isPlaced = false;

        /// <summary>What carries the object: as it is, and as it was at the last <c>Place</c>.</summary>
        private Placement _parent = Placement.Origin;
        private Placement _parentBefore = Placement.Origin;

        /// <summary>How many walks had been ordered by the last <c>Solve</c>.</summary>
        private int _errands = 0;

        /// <summary>The nodes in model space: as given, and as solved.</summary>
        private readonly List<Placement> _given = new List<Placement>();
        private readonly List<Placement> _solved = new List<Placement>();
        private readonly List<bool> _isGiven = new List<bool>();
        private readonly double[] _givenWeights;
        private bool _hasNodes = false;
        private bool _hadNodes = false;
        private bool _hasShapes = false;
        private bool _hadShapes = false;

        /// <summary>
        /// Each Bone's index among the rig's nodes, or -1; and its rotation from the root, as the host has it.
        /// </summary>
        private readonly List<int> _jointOf = new List<int>();
        private readonly List<Quat> _turns = new List<Quat>();

        public Overlay(Rig rig)
        {
            Weights = new double[rig.ShapeCount()];
            _givenWeights = new double[rig.ShapeCount()];
            _metresPerUnit = rig.MetresPerUnit;
            _model = rig._model;
            int index = 0;
            while (index < Skeleton.Bones.Length)
            {
                index++;
                _jointOf.Add(-1);
                _turns.Add(Quat.Identity);
            }
            for (int index2 = 0; index2 < rig._joints.Count; index2++)
            {
                _jointOf[(int)rig._joints[index2].Bone] = index2;
                _given.Add(Placement.Origin);
                _solved.Add(Placement.Origin);
                _isGiven.Add(false);
            }
            for (int depth = 0; depth < Avatar.Deepest + 1; depth++)
            {
                for (int index2 = 0; index2 < rig._joints.Count; index2++)
                {
                    if (rig._joints[index2].Depth == depth)
                        Order.Add(index2);
                }
            }
        }

        /// <summary>A point of the host's world, as the character's commands take it.</summary>
        public Vec3 Point(Vec3 world) => world.Scaled(_metresPerUnit);

        /// <summary>A point of the character's, such as an end of its probe, in the host's world.</summary>
        public Vec3 InWorld(Vec3 place) => place.Scaled(1.0 / _metresPerUnit);

        /// <summary>
        /// Says where the object's parent is, before <c>Place</c>. A walk rides on a parent that moves, if it does not
        /// tilt.
        /// </summary>
        public void SetParent(Vec3 position, Quat rotation)
        {
            if (Point(position).IsPlace() && rotation.IsRotation())
                _parent = new Placement(position, rotation.Normalized());
        }

        /// <summary>
        /// Says where the object is. If the host has moved it, the character goes with it. That interrupts a walk,
        /// unless only its height has changed, or the walk was ordered since the last <c>Solve</c>.
        /// </summary>
        public Status Place(Character character, Vec3 position, Quat rotation)
        {
            if (!(Point(position).IsPlace() && rotation.IsRotation()))
                return Status.OutOfRange;
            var now = new Placement(position, rotation.Normalized());
            bool isWalking = character.Walk.IsWalking;
            double slack = (isWalking ? WalkingSlack : Rounding) + 4e-7 * Point(position).Length();
            bool isUnderWay = _isPlaced && character.Walk.IsUnderWay();
            if (isUnderWay)
                Ride(character, now, slack);
            _parentBefore = _parent;
            if (_isPlaced && IsNear(Object, now, slack, isWalking ? Settling : slack))
                return Status.Ok;
            if (isUnderWay && IsNear(Object, now, slack, Stepping))
            {
                // On ground of its own the character knows best, and the next `Solve` puts the object back.
                var rise = new Vec3(0.0, position.Y - Object.Position.Y, 0.0);
                if (character.Walk._ground.IsLevel())
                    character.Walk.Carry(Point(rise), Quat.Identity);
                Object = new Placement(Object.Position.Plus(rise), Object.Rotation);
                return Status.Ok;
            }
            Object = now;
            _isPlaced = true;
            character.Walk.SpareErrandAfter(_errands);
            return GiveRoot(character);
        }

        /// <summary>
        /// Gives the rig's node at <c>index</c>, in model space, for the next <c>Solve</c>. One that is left out
        /// follows its parent.
        /// </summary>
        public void SetNode(int index, Vec3 position, Quat rotation)
        {
            if (index < 0 || index >= _given.Count || !(Point(position).IsPlace() && rotation.IsRotation()))
                return;
            _given[index] = new Placement(position, rotation.Normalized());
            _isGiven[index] = true;
            _hasNodes = true;
        }

        /// <summary>
        /// Gives the host's own weight for one of the avatar's shapes, from 0 to 1, for the next <c>Solve</c>.
        /// </summary>
        public void SetShape(int shape, double weight)
        {
            if (shape >= 0 && shape < _givenWeights.Length && weight > 0.0)
            {
                _givenWeights[shape] = Scalar.Clamp(weight, 0.0, 1.0);
                _hasShapes = true;
            }
        }

        /// <summary>
        /// Puts the character's layers over what was given. <c>rig</c> is the one that this was made for.
        /// </summary>
        public void Solve(Rig rig, Character character)
        {
            if (_hadNodes && !_hasNodes)
            {
                character.Host.TryRelease();
                if (_isPlaced && !character.Walk.IsWalking)
                    GiveRoot(character);
            }
            if (_hasNodes)
                GiveBones(rig, character);
            if (_hasShapes || _hadShapes)
                rig._face.Give(_givenWeights, character.Host);
            Take(rig, character.Pose());

            _errands = character.Walk._errands;
            _hadNodes = _hasNodes;
            _hadShapes = _hasShapes;
            _hasNodes = false;
            _hasShapes = false;
            int end = _isGiven.Count;
            for (int index = 0; index < end; index++)
                _isGiven[index] = false;
            for (int shape = 0; shape < _givenWeights.Length; shape++)
                _givenWeights[shape] = 0.0;
        }

        /// <summary>
        /// Where the rig's node at <c>index</c> is, in model space. A host needs it only if the rig <c>MovesNode</c>.
        /// </summary>
        public Vec3 Position(int index) => _solved[index].Position;

        /// <summary>How the rig's node at <c>index</c> is turned, in model space.</summary>
        public Quat Rotation(int index) => _solved[index].Rotation;

        /// <summary>
        /// If the object has gone with its parent, and has not merely changed parents, takes the walk along too.
        /// </summary>
        private void Ride(Character character, Placement now, double slack)
        {
            if (IsNear(_parentBefore, _parent, 1e-6, 1e-6))
                return;
            Quat turn = Quat.AboutY(_parent.Rotation.Times(_parentBefore.Rotation.Inverse()).Forward().Yaw());
            var move = new Placement(_parent.Position.Minus(turn.Rotate(_parentBefore.Position)), turn);
            Placement carried = move.Child(Object.Position, Object.Rotation);
            if (IsNear(carried, now, slack, Settling))
            {
                character.Walk.Carry(Point(move.Position), turn);
                Object = carried;
            }
        }

        private bool IsNear(Placement one, Placement other, double slack, double rise)
        {
            Vec3 shift = Point(other.Position.Minus(one.Position));
            return shift.WithY(0.0).Length() <= slack && Math.Abs(shift.Y) <= rise
                && 1.0 - Math.Abs(other.Rotation.Dot(one.Rotation)) <= slack * slack / 8.0;
        }

        private Status GiveRoot(Character character)
        {
            Quat turn = Object.Rotation.Times(_model.Rotation.Inverse());
            return character.Host.TrySetRoot(Point(Object.Position).Minus(turn.Rotate(_model.Position)), turn);
        }

        private void GiveBones(Rig rig, Character character)
        {
            foreach (Bone bone in Skeleton.Bones)
            {
                Quat above = bone == Bone.Hips ? Quat.Identity : _turns[(int)Skeleton.Parents[(int)bone]];
                int index = _jointOf[(int)bone];
                _turns[(int)bone] = above;
                if (index >= 0 && _isGiven[index])
                {
                    Placement own = rig._joints[index].Own;
                    _turns[(int)bone] = _model.Rotation.Times(_given[index].Rotation).Times(own.Rotation.Inverse());
                    if (bone == Bone.Hips)
                        character.Host.TrySetHips(_model.ToWorld(Point(_given[index].Position)));
                }
                character.Host.TrySetBone(bone, above.Inverse().Times(_turns[(int)bone]));
            }
        }

        private void Take(Rig rig, Pose pose)
        {
            Placement space = pose.Root.Child(_model.Position, _model.Rotation);
            var reached = new Placement(space.Position.Scaled(1.0 / _metresPerUnit), space.Rotation);
            MovesObject = !IsNear(Object, reached, 1e-6, 1e-6);
            if (MovesObject)
                Object = reached;
            int end = _solved.Count;
            for (int index = 0; index < end; index++)
            {
                Placement node = rig.Placement(pose, index);
                _solved[index] = new Placement(space.ToLocal(node.Position).Scaled(1.0 / _metresPerUnit),
                    space.Rotation.Inverse().Times(node.Rotation));
            }
            rig._face.Apply(pose, Weights);
            if (_hasShapes)
                rig._face.Keep(pose, _givenWeights, Weights);
            Viseme = Flipbook.Viseme(pose);
            LidsShut = Flipbook.LidsShut(pose);
        }
    }
}
