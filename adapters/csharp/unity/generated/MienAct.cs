// Generated from the metadata of ActController. Do not edit.
using UnityEngine;

namespace Mien.Unity
{
    /// <summary>The settings of a <see cref="ActController"/>, in the inspector.</summary>
    [AddComponentMenu("Mien/Act")]
    [DisallowMultipleComponent]
    public sealed class MienAct : MonoBehaviour
    {
        [Tooltip("Whether bad tags are dropped instead of refused, as suits a language model's output.")]
        public bool lenient = false;

        [Tooltip("How much of it shows, over the layers beneath.")]
        [Range(0.0f, 1.0f)]
        public float weight = 1.0f;

        [Tooltip("The parts it may move, as a sum of Part bits.")]
        [Range(0, 511)]
        public int mask = 511;

        /// <summary>Copies the settings to a character. The component's own check box is <c>Enabled</c>.</summary>
        public void ApplyTo(Character character)
        {
            ActController controller = character.Act;
            controller.Lenient = lenient;
            controller.Enabled = enabled;
            controller.Weight = System.Math.Min(System.Math.Max(weight, 0.0), 1.0);
            controller.Mask = System.Math.Min(System.Math.Max(mask, 0), 511);
        }
    }
}
