// Generated from mien/control/Poser.hx. Do not edit.

namespace Mien
{
    /// <summary>
    /// Takes the poses of a crowd one after another, in buffers of its own, which so stay in the processor's cache.
    /// Give each thread one. A pose has the bits of <c>Character.Pose</c>, and is good until the next. It allocates
    /// nothing.
    /// </summary>
    public sealed class Poser
    {
        private readonly Mixer _mixer = new Mixer();

        /// <summary>The fingerprint of the figure that the mixer has.</summary>
        private double _build = 0.0;

        /// <summary>The character's pose now. Its <c>Figure</c> lists no expressions.</summary>
        public Pose Pose(Character character)
        {
            Mix(character);
            _mixer.Pose.Solve();
            return _mixer.Pose;
        }

        /// <summary>
        /// As <c>Pose</c>, but <c>World</c> is not filled, so neither <c>WorldPosition</c>, <c>WorldRotation</c> nor a
        /// <c>Rig</c> can use it.
        /// </summary>
        public Pose LocalPose(Character character)
        {
            Mix(character);
            return _mixer.Pose;
        }

        private void Mix(Character character)
        {
            if (character._fingerprint != _build)
                _mixer.TakeBuild(character._stage.Figure);
            _build = character._fingerprint;
            character.MixLayers(_mixer);
        }
    }
}
