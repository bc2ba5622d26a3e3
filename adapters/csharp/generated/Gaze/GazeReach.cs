// Generated from mien/gaze/GazeReach.hx. Do not edit.

namespace Mien
{
    /// <summary>How much of the body turns for a look.</summary>
    public enum GazeReach
    {
        /// <summary>As the settings have it.</summary>
        Usual,
        Eyes,
        /// <summary>The head faces the target squarely, on a still torso.</summary>
        Head,
        /// <summary>The same, and the torso helps with a wide turn.</summary>
        Torso,
    }
}
