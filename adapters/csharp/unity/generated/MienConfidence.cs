// Generated from the metadata of ConfidenceController. Do not edit.
using UnityEngine;

namespace Mien.Unity
{
    /// <summary>The settings of a <see cref="ConfidenceController"/>, in the inspector.</summary>
    [AddComponentMenu("Mien/Confidence")]
    [DisallowMultipleComponent]
    public sealed class MienConfidence : MonoBehaviour
    {
        [Tooltip("How sure it is, where no tag says. At 1 nothing shows.")]
        [Range(0.0f, 1.0f)]
        public float level = 1.0f;

        [Tooltip("How much its words matter, where no tag says: slower, louder, with larger nods and more eye contact.")]
        [Range(0.0f, 1.0f)]
        public float importance = 0.0f;

        [Tooltip("How pressing its words are, where no tag says: faster and higher, with wide eyes and brisk gestures.")]
        [Range(0.0f, 1.0f)]
        public float urgency = 0.0f;

        [Tooltip("The chance of a stumble, which is a filler or a silent hesitation, at the start of a sentence.")]
        [Range(0.0f, 1.0f)]
        public float atStart = 0.9f;

        [Tooltip("The chance of a stumble before a preposition.")]
        [Range(0.0f, 1.0f)]
        public float beforePrepositions = 0.3f;

        [Tooltip("The chance of a stumble before a verb.")]
        [Range(0.0f, 1.0f)]
        public float beforeVerbs = 0.25f;

        [Tooltip("The chance of a stumble before a noun.")]
        [Range(0.0f, 1.0f)]
        public float beforeNouns = 0.2f;

        [Tooltip("The chance of a stumble before a name or a long noun, the first time that a text has it.")]
        [Range(0.0f, 1.0f)]
        public float beforeNewWords = 0.6f;

        [Tooltip("The share of stumbles that are fillers, such as \"um\". The rest are silent.")]
        [Range(0.0f, 1.0f)]
        public float fillerShare = 0.55f;

        [Tooltip("The mean length of a silent hesitation. (s)")]
        [Range(0.0f, 3.0f)]
        public float hesitation = 0.8f;

        [Tooltip("The share of its speed that all speech loses.")]
        [Range(0.0f, 0.5f)]
        public float slowing = 0.15f;

        [Tooltip("The share that the words on either side of a stumble lose as well.")]
        [Range(0.0f, 0.5f)]
        public float stumbleSlowing = 0.15f;

        [Tooltip("How far the head drops. (degrees)")]
        [Range(0.0f, 25.0f)]
        public float headDrop = 10.0f;

        [Tooltip("How far the head tilts in a silent hesitation. (degrees)")]
        [Range(0.0f, 20.0f)]
        public float headTilt = 9.0f;

        [Tooltip("The share of their size that automatic nods and beats lose.")]
        [Range(0.0f, 1.0f)]
        public float nodShrink = 0.6f;

        [Tooltip("How many times as often it blinks in a silent hesitation. At other times the change is half as great.")]
        [Range(0.25f, 5.0f)]
        public float blinkRate = 2.6f;

        [Tooltip("How many times as long those blinks last.")]
        [Range(0.5f, 3.0f)]
        public float blinkLength = 1.8f;

        [Tooltip("How deeply it frowns during a filler.")]
        [Range(0.0f, 1.0f)]
        public float frown = 0.7f;

        [Tooltip("How fully it puffs its cheeks in a silent hesitation, which it does at most every 5 s.")]
        [Range(0.0f, 1.0f)]
        public float cheekPuff = 0.7f;

        [Tooltip("The strength of its anxious look, a blend of fear and anger.")]
        [Range(0.0f, 1.0f)]
        public float anxiety = 0.6f;

        [Tooltip("How much of its time in eye contact it loses, as a share.")]
        [Range(0.0f, 1.0f)]
        public float gazeAvoidance = 0.4f;

        [Tooltip("How much of it shows, over the layers beneath.")]
        [Range(0.0f, 1.0f)]
        public float weight = 1.0f;

        [Tooltip("The parts it may move, as a sum of Part bits.")]
        [Range(0, 511)]
        public int mask = 511;

        /// <summary>Copies the settings to a character. The component's own check box is <c>Enabled</c>.</summary>
        public void ApplyTo(Character character)
        {
            ConfidenceController controller = character.Confidence;
            controller.Level = System.Math.Min(System.Math.Max(level, 0.0), 1.0);
            controller.Importance = System.Math.Min(System.Math.Max(importance, 0.0), 1.0);
            controller.Urgency = System.Math.Min(System.Math.Max(urgency, 0.0), 1.0);
            controller.AtStart = System.Math.Min(System.Math.Max(atStart, 0.0), 1.0);
            controller.BeforePrepositions = System.Math.Min(System.Math.Max(beforePrepositions, 0.0), 1.0);
            controller.BeforeVerbs = System.Math.Min(System.Math.Max(beforeVerbs, 0.0), 1.0);
            controller.BeforeNouns = System.Math.Min(System.Math.Max(beforeNouns, 0.0), 1.0);
            controller.BeforeNewWords = System.Math.Min(System.Math.Max(beforeNewWords, 0.0), 1.0);
            controller.FillerShare = System.Math.Min(System.Math.Max(fillerShare, 0.0), 1.0);
            controller.Hesitation = System.Math.Min(System.Math.Max(hesitation, 0.0), 3.0);
            controller.Slowing = System.Math.Min(System.Math.Max(slowing, 0.0), 0.5);
            controller.StumbleSlowing = System.Math.Min(System.Math.Max(stumbleSlowing, 0.0), 0.5);
            controller.HeadDrop = System.Math.Min(System.Math.Max(headDrop, 0.0), 25.0);
            controller.HeadTilt = System.Math.Min(System.Math.Max(headTilt, 0.0), 20.0);
            controller.NodShrink = System.Math.Min(System.Math.Max(nodShrink, 0.0), 1.0);
            controller.BlinkRate = System.Math.Min(System.Math.Max(blinkRate, 0.25), 5.0);
            controller.BlinkLength = System.Math.Min(System.Math.Max(blinkLength, 0.5), 3.0);
            controller.Frown = System.Math.Min(System.Math.Max(frown, 0.0), 1.0);
            controller.CheekPuff = System.Math.Min(System.Math.Max(cheekPuff, 0.0), 1.0);
            controller.Anxiety = System.Math.Min(System.Math.Max(anxiety, 0.0), 1.0);
            controller.GazeAvoidance = System.Math.Min(System.Math.Max(gazeAvoidance, 0.0), 1.0);
            controller.Enabled = enabled;
            controller.Weight = System.Math.Min(System.Math.Max(weight, 0.0), 1.0);
            controller.Mask = System.Math.Min(System.Math.Max(mask, 0), 511);
        }
    }
}
