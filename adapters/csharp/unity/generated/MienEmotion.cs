// Generated from the metadata of EmotionController. Do not edit.
using UnityEngine;

namespace Mien.Unity
{
    /// <summary>The settings of a <see cref="EmotionController"/>, in the inspector.</summary>
    [AddComponentMenu("Mien/Emotion")]
    [DisallowMultipleComponent]
    public sealed class MienEmotion : MonoBehaviour
    {
        [Tooltip("The pleasure that it returns to: from miserable to delighted.")]
        [Range(-1.0f, 1.0f)]
        public float moodPleasure = 0.0f;

        [Tooltip("The arousal that it returns to: from asleep to frantic.")]
        [Range(-1.0f, 1.0f)]
        public float moodArousal = 0.0f;

        [Tooltip("The dominance that it returns to: from helpless to in command.")]
        [Range(-1.0f, 1.0f)]
        public float moodDominance = 0.0f;

        [Tooltip("Scales each impulse.")]
        [Range(0.0f, 3.0f)]
        public float sensitivity = 1.0f;

        [Tooltip("An impulse no longer than this, once scaled, is shrugged off.")]
        [Range(0.0f, 1.0f)]
        public float tolerance = 0.0f;

        [Tooltip("An emotion weaker than this is felt, but neither shown nor named.")]
        [Range(0.0f, 0.9f)]
        public float threshold = 0.1f;

        [Tooltip("How long a change takes when arousal rises. (s)")]
        [Range(0.1f, 10.0f)]
        public float fastTransition = 0.4f;

        [Tooltip("How long any other change takes. (s)")]
        [Range(0.1f, 10.0f)]
        public float slowTransition = 1.2f;

        [Tooltip("How long an emotion is held once it has risen. (s)")]
        [Range(0.0f, 120.0f)]
        public float sustain = 4.0f;

        [Tooltip("How long it then takes to return to the mood. (s)")]
        [Range(0.0f, 120.0f)]
        public float decay = 6.0f;

        [Tooltip("How much it shows in the face.")]
        [Range(0.0f, 1.0f)]
        public float faceAmount = 1.0f;

        [Tooltip("How much it shows in the spine, the shoulders, the head and the eyes' direction.")]
        [Range(0.0f, 1.5f)]
        public float postureAmount = 1.0f;

        [Tooltip("How much it shows in the gait, the gestures, the blinks and the breath.")]
        [Range(0.0f, 1.0f)]
        public float mannerAmount = 1.0f;

        [Tooltip("How much it shows in the voice's factors.")]
        [Range(0.0f, 2.0f)]
        public float voiceAmount = 1.0f;

        [Tooltip("How much of it shows, over the layers beneath.")]
        [Range(0.0f, 1.0f)]
        public float weight = 1.0f;

        [Tooltip("The parts it may move, as a sum of Part bits.")]
        [Range(0, 511)]
        public int mask = 511;

        /// <summary>Copies the settings to a character. The component's own check box is <c>Enabled</c>.</summary>
        public void ApplyTo(Character character)
        {
            EmotionController controller = character.Emotion;
            controller.MoodPleasure = System.Math.Min(System.Math.Max(moodPleasure, -1.0), 1.0);
            controller.MoodArousal = System.Math.Min(System.Math.Max(moodArousal, -1.0), 1.0);
            controller.MoodDominance = System.Math.Min(System.Math.Max(moodDominance, -1.0), 1.0);
            controller.Sensitivity = System.Math.Min(System.Math.Max(sensitivity, 0.0), 3.0);
            controller.Tolerance = System.Math.Min(System.Math.Max(tolerance, 0.0), 1.0);
            controller.Threshold = System.Math.Min(System.Math.Max(threshold, 0.0), 0.9);
            controller.FastTransition = System.Math.Min(System.Math.Max(fastTransition, 0.1), 10.0);
            controller.SlowTransition = System.Math.Min(System.Math.Max(slowTransition, 0.1), 10.0);
            controller.Sustain = System.Math.Min(System.Math.Max(sustain, 0.0), 120.0);
            controller.Decay = System.Math.Min(System.Math.Max(decay, 0.0), 120.0);
            controller.FaceAmount = System.Math.Min(System.Math.Max(faceAmount, 0.0), 1.0);
            controller.PostureAmount = System.Math.Min(System.Math.Max(postureAmount, 0.0), 1.5);
            controller.MannerAmount = System.Math.Min(System.Math.Max(mannerAmount, 0.0), 1.0);
            controller.VoiceAmount = System.Math.Min(System.Math.Max(voiceAmount, 0.0), 2.0);
            controller.Enabled = enabled;
            controller.Weight = System.Math.Min(System.Math.Max(weight, 0.0), 1.0);
            controller.Mask = System.Math.Min(System.Math.Max(mask, 0), 511);
        }
    }
}
