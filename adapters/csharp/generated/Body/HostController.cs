// Generated from mien/body/HostController.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// The pose from the host's own animation and navigation, which every other layer builds on.
    ///
    /// A sample stands until the next. For the best timing, advance the character, give the samples, then read the
    /// pose.
    /// </summary>
    public sealed class HostController : Controller
    {
        private static readonly Bone[] Spine = { Bone.Spine, Bone.Chest, Bone.UpperChest, Bone.Neck, Bone.Head };
        private const double NotGiven = -1.0;

        internal readonly List<Quat> _rotations = new List<Quat>();
        internal readonly List<bool> _isGiven = new List<bool>();
        internal readonly double[] _face = new double[Pose.ChannelCount];
        internal Placement _root = Placement.Origin;
        internal Vec3 _hips = Vec3.Zero;
        internal bool _hasRoot = false;
        internal bool _hasFace = false;
        internal bool _hasBones = false;
        internal bool _hasLegs = false;
        internal bool _hasHips = false;
        internal bool _isRootNew = false;
        internal bool _isSpineNew = false;

        public HostController()
        {
            for (int item = 0; item < Skeleton.BoneCount; item++)
            {
                _rotations.Add(Quat.Identity);
                _isGiven.Add(false);
            }
            Clear();
        }

        /// <summary>
        /// Puts the character there, ending any walk. A later <c>Walk</c> command starts from this place.
        /// </summary>
        public void SetRoot(Vec3 position, Quat rotation)
            => Checks.Require(TrySetRoot(position, rotation), "host.set_root");

        /// <summary>As <c>SetRoot</c>, but returns a refusal instead of throwing it.</summary>
        public Status TrySetRoot(Vec3 position, Quat rotation)
        {
            if (_isTaped)
                return Recorder.HostSetRoot(this, position, rotation);
            if (!position.IsPlace())
                return Status.OutOfRange;
            if (!rotation.IsRotation())
                return Status.OutOfRange;
            _root = new Placement(position, rotation.Normalized());
            _hasRoot = true;
            _isRootNew = true;
            return Status.Ok;
        }

        /// <summary>Gives a bone's rotation relative to its parent, where the identity is the T-pose.</summary>
        public void SetBone(Bone bone, Quat rotation) => Checks.Require(TrySetBone(bone, rotation), "host.set_bone");

        /// <summary>As <c>SetBone</c>, but returns a refusal instead of throwing it.</summary>
        public Status TrySetBone(Bone bone, Quat rotation)
        {
            if (_isTaped)
                return Recorder.HostSetBone(this, bone, rotation);
            if ((int)bone < 0 || (int)bone >= 55)
                return Status.OutOfRange;
            if (!rotation.IsRotation())
                return Status.OutOfRange;
            _rotations[(int)bone] = rotation.Normalized();
            _isGiven[(int)bone] = true;
            _hasBones = true;
            _hasLegs = _hasLegs || Part.OfBone(bone) == Part.Legs;
            _isSpineNew = true;
            return Status.Ok;
        }

        /// <summary>
        /// Gives the position of the hips relative to the root. The standard body's rest at (0, 0.96, 0).
        /// </summary>
        public void SetHips(Vec3 position) => Checks.Require(TrySetHips(position), "host.set_hips");

        /// <summary>As <c>SetHips</c>, but returns a refusal instead of throwing it.</summary>
        public Status TrySetHips(Vec3 position)
        {
            if (_isTaped)
                return Recorder.HostSetHips(this, position);
            if (!position.IsPlace())
                return Status.OutOfRange;
            _hips = position;
            _hasHips = true;
            _hasLegs = true;
            _isSpineNew = true;
            return Status.Ok;
        }

        /// <summary>Gives the weight of a face channel.</summary>
        public void SetChannel(Channel channel, double value)
            => Checks.Require(TrySetChannel(channel, value), "host.set_channel");

        /// <summary>As <c>SetChannel</c>, but returns a refusal instead of throwing it.</summary>
        public Status TrySetChannel(Channel channel, double value)
        {
            if (_isTaped)
                return Recorder.HostSetChannel(this, channel, value);
            if ((int)channel < 0 || (int)channel >= 67)
                return Status.OutOfRange;
            if (!(value >= 0.0 && value <= 1.0))
                return Status.OutOfRange;
            _face[(int)channel] = value;
            _hasFace = true;
            return Status.Ok;
        }

        /// <summary>Forgets every sample. The character stays where it is, and stands upright.</summary>
        public void Release() => Checks.Require(TryRelease(), "host.release");

        /// <summary>As <c>Release</c>, but returns a refusal instead of throwing it.</summary>
        public Status TryRelease()
        {
            if (_isTaped)
                return Recorder.HostRelease(this);
            Clear();
            return Status.Ok;
        }

        private void Clear()
        {
            for (int bone = 0; bone < Skeleton.BoneCount; bone++)
            {
                _rotations[bone] = Quat.Identity;
                _isGiven[bone] = false;
            }
            for (int channel = 0; channel < Pose.ChannelCount; channel++)
                _face[channel] = NotGiven;
            _hasHips = false;
            _hasRoot = false;
            _hasFace = false;
            _hasBones = false;
            _hasLegs = false;
            _isSpineNew = true;
        }

        protected internal override void Refit(Stage stage)
        {
            _isSpineNew = true;
        }

        protected override void Tick(Stage stage)
        {
            stage.HostMovedRoot = _isRootNew && _enabled;
            stage.HostOwnsRoot = _hasRoot && _enabled && (_isRootNew || stage.HostOwnsRoot);
            if (stage.HostMovedRoot)
                stage.Root = _root;
            if (_isSpineNew || _hasBones || _hasLegs)
            {
                double shown = _weight * _faded;
                double moved = _hasHips && (_mask & Part.Legs) != 0 ? shown : 0.0;
                var link = new Placement(stage.Figure.Offsets[(int)Bone.Hips].Lerp(_hips, moved),
                    Given(Bone.Hips, shown));
                foreach (Bone bone in Spine)
                    link = link.Child(stage.Figure.Offsets[(int)bone], Given(bone, shown));
                stage.Head = link;
                stage.HeadTurn = Given(Bone.Neck, shown).Times(Given(Bone.Head, shown));
            }
            _isRootNew = false;
            _isSpineNew = false;
        }

        private Quat Given(Bone bone, double shown)
            => (_mask & Part.OfBone(bone)) == 0 ? Quat.Identity : Quat.Identity.Blend(_rotations[(int)bone], shown);

        protected internal override void Locate(Stage stage, Mixer mixer)
        {
            mixer.HostPlacedRoot = _enabled && (_isRootNew || stage.HostOwnsRoot);
            if (mixer.HostPlacedRoot)
                mixer.PlaceRoot(_root);
        }

        protected override void Apply(Stage stage, Mixer mixer)
        {
            mixer.HostPosedLegs = _hasLegs && mixer.Allows(Bone.Hips);
            if (_hasHips)
                mixer.MoveHips(_hips.Minus(mixer.Pose.HipsPosition));
            if (_hasBones)
            {
                foreach (Bone bone in Skeleton.Bones)
                {
                    if (_isGiven[(int)bone])
                        mixer.SetRotation(bone, _rotations[(int)bone]);
                }
            }
            if (_hasFace)
            {
                for (int channel = 0; channel < Pose.ChannelCount; channel++)
                {
                    if (_face[channel] != NotGiven)
                        mixer.SetChannel((Channel)channel, _face[channel]);
                }
            }
        }

        /// <summary>A copy of Controller's, for speed.</summary>
        internal new void Step(Stage stage)
        {
            double goal = _enabled ? 1.0 : 0.0;
            if (_faded != goal || _fadedBefore != goal)
            {
                _fadedBefore = stage.Ticks == 1 ? goal : _faded;
                _faded = Scalar.Approach(_fadedBefore, goal, Stage.Tick / Controller.FadeSeconds);
            }
            Tick(stage);
        }

        /// <summary>A copy of Controller's, for speed.</summary>
        internal new void Mix(Stage stage, Mixer mixer)
        {
            double shown = _weight * Visibility(stage);
            if (shown > 0.0)
            {
                mixer.BeginLayer(shown, _mask);
                Apply(stage, mixer);
            }
        }
    }
}
