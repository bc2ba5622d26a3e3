// Generated from mien/body/Probes.hx. Do not edit.
using System;

namespace Mien
{
    /// <summary>
    /// Finds the ground by asking the host for one ray at a time: first at each node of a lattice around and ahead of
    /// the character, then along any link whose ends differ, halving it to find the edge of the step.
    /// </summary>
    internal sealed class Probes
    {
        /// <summary>Metres between nodes, for the standard body. It is under half of any tread.</summary>
        private const double Cell = 0.125;

        /// <summary>
        /// A ray starts this far above the ground beside it, so under any ceiling, and ends as far below.
        /// </summary>
        private const double HalfRay = 0.6;
        private const double Around = 5.0;
        private const double Ahead = 10.0;
        private const int Square = 31;

        /// <summary>A host that leaves a ray unanswered for this many ticks has stopped casting them.</summary>
        private const int Patience = 120;
        private static readonly Vec3[] Links = { new Vec3(1.0, 0.0, 0.0), new Vec3(-1.0, 0.0, 0.0),
            new Vec3(0.0, 0.0, 1.0), new Vec3(0.0, 0.0, -1.0) };

        /// <summary>Whether the host answers.</summary>
        public bool IsOn { get; internal set; } = false;
        public bool IsAsking { get; internal set; } = true;
        internal readonly Patch _patch = new Patch();

        /// <summary>Where the lattice lies in the world.</summary>
        internal Placement _frame = Placement.Origin;
        internal double _size = 1.0;
        internal Vec3 _centre = Vec3.Zero;
        internal Vec3 _way = Vec3.Zero;
        internal int _cursor = 0;
        internal int _waited = 0;

        /// <summary>
        /// The node in question, and which of its links is being halved; -1 while its own height is asked.
        /// </summary>
        internal Vec3 _node = Vec3.Zero;
        internal int _link = -1;

        /// <summary>The ends of what is left of that link.</summary>
        internal Vec3 _near = Vec3.Zero;
        internal Vec3 _far = Vec3.Zero;

        /// <summary>Forgets what it has found, and asks first about the ground under <c>root</c>.</summary>
        public void Restart(Vec3 root, double figureSize)
        {
            if (IsOn)
                _patch.Clear();
            _frame = new Placement(root, Quat.Identity);
            _size = figureSize;
            _centre = Vec3.Zero;
            _node = Vec3.Zero;
            _link = -1;
            _cursor = 0;
            _waited = 0;
            IsAsking = true;
        }

        public void SwitchOn(Vec3 root, double figureSize)
        {
            IsOn = true;
            Restart(root, figureSize);
        }

        public void SwitchOff()
        {
            IsOn = false;
            IsAsking = true;
        }

        public void Carry(Placement move)
        {
            _frame = move.Child(_frame.Position, _frame.Rotation);
        }

        /// <summary>
        /// Follows the root, which is heading along the unit vector <c>direction</c>, or standing if that is zero.
        /// </summary>
        public void Tick(Vec3 root, Vec3 direction)
        {
            Vec3 place = ToLattice(root);
            var nearest = new Vec3(Math.Floor(place.X + 0.5), place.Y, Math.Floor(place.Z + 0.5));
            Vec3 wanted = _frame.Rotation.Inverse().Rotate(direction);
            if (nearest.X != _centre.X || nearest.Z != _centre.Z || wanted.Minus(_way).Length() > 0.1)
            {
                _centre = nearest;
                _way = wanted;
                _cursor = 0;
                if (!IsAsking)
                    AskNextNode();
            }
            _waited = IsAsking ? _waited + 1 : 0;
            if (_waited > Patience)
                SwitchOff();
        }

        /// <summary>
        /// The top of the ray for an <c>end</c> of 1, and its bottom for -1. Until it is on, that ray is through
        /// <c>root</c>.
        /// </summary>
        public Vec3 Ray(double end, Vec3 root, double figureSize)
        {
            Vec3 place = _link < 0 ? _node : _near.Lerp(_far, 0.5).WithY(Support.Max(_near.Y, _far.Y));
            Vec3 middle = IsOn ? _frame.ToWorld(new Vec3(place.X * Cell, place.Y, place.Z * Cell).Scaled(_size)) : root;
            return middle.WithY(middle.Y + end * HalfRay * figureSize);
        }

        /// <summary>Takes the height at which the ray met the ground, or <c>Height.Nowhere</c>.</summary>
        public void Answer(double height)
        {
            double found = height == Height.Nowhere ? height : (height - _frame.Position.Y) / _size;
            _waited = 0;
            if (_link < 0)
            {
                _node = _node.WithY(found);
                _patch.Add(_node);
                AskNextLink();
            }
            else if (!Halve(found))
            {
                AskNextLink();
            }
        }

        public double HeightAt(Vec3 point)
        {
            double height = _patch.HeightAt(ToLattice(point));
            return height < -1000.0 + _centre.Y ? Height.Nowhere : _frame.Position.Y + height * _size;
        }

        private Vec3 ToLattice(Vec3 point)
        {
            Vec3 local = _frame.ToLocal(point).Scaled(1.0 / _size);
            return new Vec3(local.X / Cell, local.Y, local.Z / Cell);
        }

        /// <summary>
        /// Keeps the half of the link that holds the step. False once that is found, or has proved to be a slope.
        /// </summary>
        private bool Halve(double height)
        {
            Vec3 middle = _near.Lerp(_far, 0.5);
            if (Math.Abs(height - middle.Y) < 0.25 * Math.Abs(_far.Y - _near.Y))
                return false;
            if (Math.Abs(height - _near.Y) < Math.Abs(height - _far.Y))
                _near = middle.WithY(height);
            else
                _far = middle.WithY(height);
            if (_far.Minus(_near).WithY(0.0).Length() > 0.04)
                return true;
            _patch.AddStep(_near.Lerp(_far, 0.5));
            return false;
        }

        private void AskNextLink()
        {
            while (_link < 3)
            {
                _link++;
                Vec3 other = _node.Plus(Links[_link]);
                if (_patch.Has(other.X, other.Z) && Math.Abs(_patch.HeightOf(other.X, other.Z) - _node.Y) > 0.02)
                {
                    _near = _node;
                    _far = other.WithY(_patch.HeightOf(other.X, other.Z));
                    return;
                }
            }
            AskNextNode();
        }

        /// <summary>Works outward, so that each ray can start from the height of a node nearer in.</summary>
        private void AskNextNode()
        {
            _link = -1;
            IsAsking = false;
            while (!IsAsking && _cursor < Square * Square)
            {
                var offset = new Vec3(Outward(_cursor % Square), 0.0, Outward(Support.ToInt((double)_cursor / Square)));
                _cursor++;
                _node = _centre.Plus(offset);
                Vec3 aside = offset.Minus(_way.Scaled(Scalar.Clamp(offset.Dot(_way), 0.0, Ahead)));
                IsAsking = aside.Dot(aside) <= Around * Around && !_patch.Has(_node.X, _node.Z);
            }
            double column = Scalar.Approach(_node.X, _centre.X, 1.0);
            double row = Scalar.Approach(_node.Z, _centre.Z, 1.0);
            if (_patch.Has(column, row) && _patch.HeightOf(column, row) != Height.Nowhere)
                _node = _node.WithY(_patch.HeightOf(column, row));
        }

        /// <summary>0, 1, -1, 2, -2 and so on.</summary>
        private static double Outward(int index) => (index & 1) == 1 ? 0.5 * (index + 1) : -0.5 * index;
    }
}
