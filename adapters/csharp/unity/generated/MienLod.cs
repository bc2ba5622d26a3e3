// Generated from the metadata of LodController. Do not edit.
using UnityEngine;

namespace Mien.Unity
{
    /// <summary>The settings of a <see cref="LodController"/>, in the inspector.</summary>
    [AddComponentMenu("Mien/Lod")]
    [DisallowMultipleComponent]
    public sealed class MienLod : MonoBehaviour
    {
        [Tooltip("0 is all of it. 1 leaves out eyes, lids and gestures' fingers; 2 expressions and lips too; 3 idle motion too.")]
        [Range(0, 3)]
        public int level = 0;

        [Tooltip("How much of it shows, over the layers beneath.")]
        [Range(0.0f, 1.0f)]
        public float weight = 1.0f;

        [Tooltip("The parts it may move, as a sum of Part bits.")]
        [Range(0, 511)]
        public int mask = 511;

        /// <summary>Copies the settings to a character. The component's own check box is <c>Enabled</c>.</summary>
        public void ApplyTo(Character character)
        {
            LodController controller = character.Lod;
            controller.Level = System.Math.Min(System.Math.Max(level, 0), 3);
            controller.Enabled = enabled;
            controller.Weight = System.Math.Min(System.Math.Max(weight, 0.0), 1.0);
            controller.Mask = System.Math.Min(System.Math.Max(mask, 0), 511);
        }
    }
}
