// Generated from the metadata of BehaviourController. Do not edit.
using UnityEngine;

namespace Mien.Unity
{
    /// <summary>The settings of a <see cref="BehaviourController"/>, in the inspector.</summary>
    [AddComponentMenu("Mien/Behaviour")]
    [DisallowMultipleComponent]
    public sealed class MienBehaviour : MonoBehaviour
    {
        [Tooltip("Scales all of it. At 0 it only looks at its partner.")]
        [Range(0.0f, 2.0f)]
        public float amount = 1.0f;

        [Tooltip("The size of its nods on new information, and of the head's shifts between phrases.")]
        [Range(0.0f, 2.0f)]
        public float nods = 1.0f;

        [Tooltip("How far the brows rise on new information, questions and exclamations.")]
        [Range(0.0f, 2.0f)]
        public float brows = 1.0f;

        [Tooltip("How large the beats of its hands are; under 1, they are rarer too.")]
        [Range(0.0f, 2.0f)]
        public float beats = 1.0f;

        [Tooltip("How deeply it breathes in at pauses.")]
        [Range(0.0f, 2.0f)]
        public float breaths = 1.0f;

        [Tooltip("Scales the share of time that it looks away from its partner.")]
        [Range(0.0f, 2.0f)]
        public float lookingAway = 1.0f;

        [Tooltip("The size of its nods while it listens.")]
        [Range(0.0f, 2.0f)]
        public float listenerNods = 1.0f;

        [Tooltip("How often it glances at points of interest while idle.")]
        [Range(0.0f, 2.0f)]
        public float glances = 1.0f;

        [Tooltip("The least time between two accents, which are the words that get a nod, the brows or a beat. (s)")]
        [Range(0.4f, 10.0f)]
        public float accentGap = 0.9f;

        [Tooltip("The share of a long turn that it looks at its partner: 41% in people (Argyle).")]
        [Range(0.0f, 1.0f)]
        public float speakingGaze = 0.41f;

        [Tooltip("The share of time that it looks at its partner while listening: 75% in people (Argyle).")]
        [Range(0.0f, 1.0f)]
        public float listeningGaze = 0.75f;

        [Tooltip("The share of time that it looks at its partner while thinking. Tuned by eye.")]
        [Range(0.0f, 1.0f)]
        public float thinkingGaze = 0.24f;

        [Tooltip("Whether lines with no script get behaviour too, from the stresses of their audio or their long vowels.")]
        public bool followSound = false;

        [Tooltip("How much of it shows, over the layers beneath.")]
        [Range(0.0f, 1.0f)]
        public float weight = 1.0f;

        [Tooltip("The parts it may move, as a sum of Part bits.")]
        [Range(0, 511)]
        public int mask = 511;

        /// <summary>Copies the settings to a character. The component's own check box is <c>Enabled</c>.</summary>
        public void ApplyTo(Character character)
        {
            BehaviourController controller = character.Behaviour;
            controller.Amount = System.Math.Min(System.Math.Max(amount, 0.0), 2.0);
            controller.Nods = System.Math.Min(System.Math.Max(nods, 0.0), 2.0);
            controller.Brows = System.Math.Min(System.Math.Max(brows, 0.0), 2.0);
            controller.Beats = System.Math.Min(System.Math.Max(beats, 0.0), 2.0);
            controller.Breaths = System.Math.Min(System.Math.Max(breaths, 0.0), 2.0);
            controller.LookingAway = System.Math.Min(System.Math.Max(lookingAway, 0.0), 2.0);
            controller.ListenerNods = System.Math.Min(System.Math.Max(listenerNods, 0.0), 2.0);
            controller.Glances = System.Math.Min(System.Math.Max(glances, 0.0), 2.0);
            controller.AccentGap = System.Math.Min(System.Math.Max(accentGap, 0.4), 10.0);
            controller.SpeakingGaze = System.Math.Min(System.Math.Max(speakingGaze, 0.0), 1.0);
            controller.ListeningGaze = System.Math.Min(System.Math.Max(listeningGaze, 0.0), 1.0);
            controller.ThinkingGaze = System.Math.Min(System.Math.Max(thinkingGaze, 0.0), 1.0);
            controller.FollowSound = followSound;
            controller.Enabled = enabled;
            controller.Weight = System.Math.Min(System.Math.Max(weight, 0.0), 1.0);
            controller.Mask = System.Math.Min(System.Math.Max(mask, 0), 511);
        }
    }
}
