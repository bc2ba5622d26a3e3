// Generated from the metadata of BmlController. Do not edit.
using UnityEngine;

namespace Mien.Unity
{
    /// <summary>The settings of a <see cref="BmlController"/>, in the inspector.</summary>
    [AddComponentMenu("Mien/Bml")]
    [DisallowMultipleComponent]
    public sealed class MienBml : MonoBehaviour
    {
        [Tooltip("How much of it shows, over the layers beneath.")]
        [Range(0.0f, 1.0f)]
        public float weight = 1.0f;

        [Tooltip("The parts it may move, as a sum of Part bits.")]
        [Range(0, 511)]
        public int mask = 511;

        /// <summary>Copies the settings to a character. The component's own check box is <c>Enabled</c>.</summary>
        public void ApplyTo(Character character)
        {
            BmlController controller = character.Bml;
            controller.Enabled = enabled;
            controller.Weight = System.Math.Min(System.Math.Max(weight, 0.0), 1.0);
            controller.Mask = System.Math.Min(System.Math.Max(mask, 0), 511);
        }
    }
}
