// Generated from mien/gesture/Fingers.hx. Do not edit.

namespace Mien
{
    /// <summary>
    /// Moves one hand's fingers from shape to shape, and back to what the layers beneath have them do.
    /// </summary>
    internal sealed class Fingers
    {
        /// <summary>
        /// A row of degrees for each HandShape, tuned by eye: the thumb's turn under the palm, its swing toward the
        /// fingers and its curl; the curl of the index, the middle and the little finger; and their spread.
        /// </summary>
        private static readonly double[] Shapes = { 25.0, 8.0, 10.0, 10.0, 16.0, 24.0, 2.0, 8.0, -8.0, 0.0, 2.0, 3.0,
            5.0, 8.0, 10.0, 18.0, 6.0, 3.0, 4.0, 6.0, -1.0, 50.0, 0.0, 42.0, 82.0, 85.0, 88.0, -1.0, 50.0, 2.0, 36.0,
            0.0, 76.0, 85.0, 0.0, 0.0, -30.0, -10.0, 82.0, 85.0, 88.0, -1.0, 62.0, 0.0, 42.0, 0.0, 0.0, 85.0, 12.0,
            64.0, -2.0, 16.0, 46.0, 22.0, 10.0, 4.0, 48.0, -10.0, 12.0, 17.0, 20.0, 24.0, 6.0 };
        private const int Columns = 7;

        /// <summary>How far the fingers have been taken over, and then the columns, in radians.</summary>
        internal readonly Glide _glide = new Glide(Columns + 1);
        internal HandShape _shape = HandShape.Relaxed;
        internal bool _isShaped = false;

        /// <summary>Whether they show, or are about to.</summary>
        public bool IsBusy() => _isShaped || _glide.At(0, 0.5) != 0.0;

        public void Take(HandShape next, double arrival)
        {
            if (_isShaped && next == _shape)
                return;
            for (int column = 0; column < Columns; column++)
                _glide.SetGoal(1 + column, Shapes[Columns * (int)next + column] * Trig.Degree);
            if (!IsBusy())
                _glide.Skip(1);
            _glide.SetGoal(0, 1.0);
            _glide.Arrival = arrival;
            _shape = next;
            _isShaped = true;
        }

        public void Release(double arrival)
        {
            if (!_isShaped)
                return;
            _glide.SetGoal(0, 0.0);
            _glide.Arrival = arrival;
            _isShaped = false;
        }

        public void Tick(Stage stage)
        {
            if (IsBusy())
                _glide.Tick(stage);
        }

        public void Apply(Mixer mixer, Side side, double blend)
        {
            double amount = Scalar.Clamp(_glide.At(0, blend), 0.0, 1.0) * mixer.ShareBelow(Detail.Fingers);
            if (amount == 0.0)
                return;
            Quat thumb = Quat.AboutX(_glide.At(1, blend)).Times(Quat.AboutY(_glide.At(2, blend)));
            Quat curl = Quat.Slight(0.0, _glide.At(3, blend), 0.0);
            ArmPose.Write(mixer, Bone.LeftThumbMetacarpal, side,
                thumb.Times(Aligned(mixer, Bone.LeftThumbProximal, side)), amount);
            ArmPose.Write(mixer, Bone.LeftThumbProximal, side, curl, amount);
            ArmPose.Write(mixer, Bone.LeftThumbDistal, side, curl, amount);

            double spread = _glide.At(7, blend);
            double middle = _glide.At(5, blend);
            double little = _glide.At(6, blend);
            double fan = spread * (1.0 - 0.6 * little);
            Bend(mixer, Bone.LeftIndexProximal, side, _glide.At(4, blend), -spread, amount);
            Bend(mixer, Bone.LeftMiddleProximal, side, middle, 0.1 * spread + spread * spread * 3.0, amount);
            Bend(mixer, Bone.LeftRingProximal, side, Scalar.Lerp(middle, little, 0.85), fan, amount);
            Bend(mixer, Bone.LeftLittleProximal, side, little, 2.0 * fan, amount);
        }

        private static void Bend(Mixer mixer, Bone first, Side side, double curl, double spread, double amount)
        {
            // With this, a "slight" turn is within 3% of the angle up to a right angle.
            double turn = curl * (1.0 + 0.11 * curl * curl);
            Bone second = Skeleton.Bones[(int)first + 1];
            Bone third = Skeleton.Bones[(int)first + 2];
            Quat knuckle = Quat.Slight(0.0, spread, 0.0).Times(Quat.Slight(0.0, 0.0, -turn));
            Quat straight = Aligned(mixer, second, side);
            Quat middle = straight.Inverse().Times(Quat.Slight(0.0, 0.0, -1.2 * turn)).Times(Aligned(mixer, third,
                side));
            ArmPose.Write(mixer, first, side, knuckle.Times(straight), amount);
            ArmPose.Write(mixer, second, side, middle, amount);
            ArmPose.Write(mixer, third, side, Quat.Slight(0.0, 0.0, -0.65 * turn), amount);
        }

        /// <summary>
        /// Avatars' fingers rest at all angles. This turns the link that ends at <c>bone</c> to lie as the standard one
        /// does.
        /// </summary>
        private static Quat Aligned(Mixer mixer, Bone bone, Side side)
        {
            Vec3 standard = Skeleton.Offsets[(int)bone].UnitOr(Vec3.Left);
            return Quat.Between(ArmPose.Offset(mixer.Pose.Figure, bone, side).UnitOr(standard), standard);
        }
    }
}
