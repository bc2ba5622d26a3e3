// Generated from the metadata of PointController. Do not edit.
using UnityEngine;

namespace Mien.Unity
{
    /// <summary>The settings of a <see cref="PointController"/>, in the inspector.</summary>
    [AddComponentMenu("Mien/Point")]
    [DisallowMultipleComponent]
    public sealed class MienPoint : MonoBehaviour
    {
        [Tooltip("How long the eyes stay on the place. At 0 they are left alone. (s)")]
        [Range(0.0f, 60.0f)]
        public float glanceSeconds = 1.3f;

        [Tooltip("How much of it shows, over the layers beneath.")]
        [Range(0.0f, 1.0f)]
        public float weight = 1.0f;

        [Tooltip("The parts it may move, as a sum of Part bits.")]
        [Range(0, 511)]
        public int mask = 511;

        /// <summary>Copies the settings to a character. The component's own check box is <c>Enabled</c>.</summary>
        public void ApplyTo(Character character)
        {
            PointController controller = character.Point;
            controller.GlanceSeconds = System.Math.Min(System.Math.Max(glanceSeconds, 0.0), 60.0);
            controller.Enabled = enabled;
            controller.Weight = System.Math.Min(System.Math.Max(weight, 0.0), 1.0);
            controller.Mask = System.Math.Min(System.Math.Max(mask, 0), 511);
        }
    }
}
