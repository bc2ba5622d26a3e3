// Generated from the controllers' metadata. Do not edit.
using System;
using UnityEngine;

namespace Mien.Unity
{
    /// <summary>
    /// Every controller's settings. Each is passed on only when it changes, so what a command has set stays set.
    /// </summary>
    [Serializable]
    public sealed class MienSettings
    {
        [Tooltip("Performs a line's script: it follows the speech, and fires each tag at its word.")]
        public ActSettings act = new ActSettings();

        [Tooltip("The pose from the host's own animation and navigation, which every other layer builds on.")]
        public HostSettings host = new HostSettings();

        [Tooltip("Keeps a standing body alive: it breathes, sways over planted feet, and drifts at the head "
                + "and arms. Tuned by eye.")]
        public IdleSettings idle = new IdleSettings();

        [Tooltip("Walks and turns on a level floor, with no clips. The height of each point is ignored.")]
        public WalkSettings walk = new WalkSettings();

        [Tooltip("Waves, shrugs, beats, nods, shakes and tilts, and shapes the hands, with no clips.")]
        public GestureSettings gesture = new GestureSettings();

        [Tooltip("Looks at a point in the world: the eyes jump first, the head follows, and then the torso.")]
        public GazeSettings gaze = new GazeSettings();

        [Tooltip("Points at or reaches for a place in the world.")]
        public PointSettings point = new PointSettings();

        [Tooltip("Shows expressions, up to 16 at once. Each takes its channels part of the remaining way to "
                + "1, so none passes it.")]
        public FaceSettings face = new FaceSettings();

        [Tooltip("Moves the mouth to timed phones, visemes or words, to plain text, or to audio. It plays no"
                + " sound: start the audio with the line, and report its clock to sync.")]
        public SpeechSettings speech = new SpeechSettings();

        [Tooltip("Blinks by itself, on large gaze shifts and on command, and moves the lids with the eyes.")]
        public BlinkSettings blink = new BlinkSettings();

        [NonSerialized] private MienAct _actComponent;
        [NonSerialized] private ActSettings _actApplied = new ActSettings();
        [NonSerialized] private MienHost _hostComponent;
        [NonSerialized] private HostSettings _hostApplied = new HostSettings();
        [NonSerialized] private MienIdle _idleComponent;
        [NonSerialized] private IdleSettings _idleApplied = new IdleSettings();
        [NonSerialized] private MienWalk _walkComponent;
        [NonSerialized] private WalkSettings _walkApplied = new WalkSettings();
        [NonSerialized] private MienGesture _gestureComponent;
        [NonSerialized] private GestureSettings _gestureApplied = new GestureSettings();
        [NonSerialized] private MienGaze _gazeComponent;
        [NonSerialized] private GazeSettings _gazeApplied = new GazeSettings();
        [NonSerialized] private MienPoint _pointComponent;
        [NonSerialized] private PointSettings _pointApplied = new PointSettings();
        [NonSerialized] private MienFace _faceComponent;
        [NonSerialized] private FaceSettings _faceApplied = new FaceSettings();
        [NonSerialized] private MienSpeech _speechComponent;
        [NonSerialized] private SpeechSettings _speechApplied = new SpeechSettings();
        [NonSerialized] private MienBlink _blinkComponent;
        [NonSerialized] private BlinkSettings _blinkApplied = new BlinkSettings();

        /// <summary>A controller's own component, if the object has one, takes the place of its settings.</summary>
        internal void FindComponents(GameObject owner)
        {
            owner.TryGetComponent(out _actComponent);
            owner.TryGetComponent(out _hostComponent);
            owner.TryGetComponent(out _idleComponent);
            owner.TryGetComponent(out _walkComponent);
            owner.TryGetComponent(out _gestureComponent);
            owner.TryGetComponent(out _gazeComponent);
            owner.TryGetComponent(out _pointComponent);
            owner.TryGetComponent(out _faceComponent);
            owner.TryGetComponent(out _speechComponent);
            owner.TryGetComponent(out _blinkComponent);
        }

        internal void ApplyTo(Character character)
        {
            if (_actComponent != null)
                _actComponent.ApplyTo(character);
            else
                this.act.ApplyTo(character.Act, _actApplied);
            if (_hostComponent != null)
                _hostComponent.ApplyTo(character);
            else
                this.host.ApplyTo(character.Host, _hostApplied);
            if (_idleComponent != null)
                _idleComponent.ApplyTo(character);
            else
                this.idle.ApplyTo(character.Idle, _idleApplied);
            if (_walkComponent != null)
                _walkComponent.ApplyTo(character);
            else
                this.walk.ApplyTo(character.Walk, _walkApplied);
            if (_gestureComponent != null)
                _gestureComponent.ApplyTo(character);
            else
                this.gesture.ApplyTo(character.Gesture, _gestureApplied);
            if (_gazeComponent != null)
                _gazeComponent.ApplyTo(character);
            else
                this.gaze.ApplyTo(character.Gaze, _gazeApplied);
            if (_pointComponent != null)
                _pointComponent.ApplyTo(character);
            else
                this.point.ApplyTo(character.Point, _pointApplied);
            if (_faceComponent != null)
                _faceComponent.ApplyTo(character);
            else
                this.face.ApplyTo(character.Face, _faceApplied);
            if (_speechComponent != null)
                _speechComponent.ApplyTo(character);
            else
                this.speech.ApplyTo(character.Speech, _speechApplied);
            if (_blinkComponent != null)
                _blinkComponent.ApplyTo(character);
            else
                this.blink.ApplyTo(character.Blink, _blinkApplied);
        }

        [Serializable]
        public sealed class ActSettings
        {
            [Tooltip("Switched off, it fades from the pose within 0.3 s.")]
            public bool enabled = true;

            [Tooltip("How much of it shows, over the layers beneath.")]
            [Range(0.0f, 1.0f)]
            public double weight = 1.0;

            [Tooltip("The parts it may move.")]
            public MienParts mask = (MienParts)Part.All;

            internal void ApplyTo(ActController to, ActSettings applied)
            {
                if (applied.enabled != this.enabled)
                    to.Enabled = applied.enabled = this.enabled;
                if (applied.weight != this.weight && !double.IsNaN(this.weight))
                    to.Weight = Math.Min(Math.Max(applied.weight = this.weight, 0.0), 1.0);
                if (applied.mask != this.mask)
                    to.Mask = (int)(applied.mask = this.mask) & Part.All;
            }
        }

        [Serializable]
        public sealed class HostSettings
        {
            [Tooltip("Switched off, it fades from the pose within 0.3 s.")]
            public bool enabled = true;

            [Tooltip("How much of it shows, over the layers beneath.")]
            [Range(0.0f, 1.0f)]
            public double weight = 1.0;

            [Tooltip("The parts it may move.")]
            public MienParts mask = (MienParts)Part.All;

            internal void ApplyTo(HostController to, HostSettings applied)
            {
                if (applied.enabled != this.enabled)
                    to.Enabled = applied.enabled = this.enabled;
                if (applied.weight != this.weight && !double.IsNaN(this.weight))
                    to.Weight = Math.Min(Math.Max(applied.weight = this.weight, 0.0), 1.0);
                if (applied.mask != this.mask)
                    to.Mask = (int)(applied.mask = this.mask) & Part.All;
            }
        }

        [Serializable]
        public sealed class IdleSettings
        {
            [Tooltip("Scales all of it. At 0 the body is still.")]
            [Range(0.0f, 3.0f)]
            public double amount = 1.0;

            [Tooltip("People at rest take 12 to 20. (per minute)")]
            [Range(0.0f, 60.0f)]
            public double breathsPerMinute = 15.0;

            [Tooltip("Switched off, it fades from the pose within 0.3 s.")]
            public bool enabled = true;

            [Tooltip("How much of it shows, over the layers beneath.")]
            [Range(0.0f, 1.0f)]
            public double weight = 1.0;

            [Tooltip("The parts it may move.")]
            public MienParts mask = (MienParts)Part.All;

            internal void ApplyTo(IdleController to, IdleSettings applied)
            {
                if (applied.amount != this.amount && !double.IsNaN(this.amount))
                    to.Amount = Math.Min(Math.Max(applied.amount = this.amount, 0.0), 3.0);
                if (applied.breathsPerMinute != this.breathsPerMinute && !double.IsNaN(this.breathsPerMinute))
                    to.BreathsPerMinute = Math.Min(
                        Math.Max(applied.breathsPerMinute = this.breathsPerMinute, 0.0),
                        60.0);
                if (applied.enabled != this.enabled)
                    to.Enabled = applied.enabled = this.enabled;
                if (applied.weight != this.weight && !double.IsNaN(this.weight))
                    to.Weight = Math.Min(Math.Max(applied.weight = this.weight, 0.0), 1.0);
                if (applied.mask != this.mask)
                    to.Mask = (int)(applied.mask = this.mask) & Part.All;
            }
        }

        [Serializable]
        public sealed class WalkSettings
        {
            [Tooltip("A comfortable walk is 1.27 to 1.46 (Bohannon 1997). On an avatar it scales with the root "
                + "of leg length. (m/s)")]
            [Range(0.1f, 2.0f)]
            public double speed = 1.35;

            [Tooltip("Switched off, it fades from the pose within 0.3 s.")]
            public bool enabled = true;

            [Tooltip("How much of it shows, over the layers beneath.")]
            [Range(0.0f, 1.0f)]
            public double weight = 1.0;

            [Tooltip("The parts it may move.")]
            public MienParts mask = (MienParts)Part.All;

            internal void ApplyTo(WalkController to, WalkSettings applied)
            {
                if (applied.speed != this.speed && !double.IsNaN(this.speed))
                    to.Speed = Math.Min(Math.Max(applied.speed = this.speed, 0.1), 2.0);
                if (applied.enabled != this.enabled)
                    to.Enabled = applied.enabled = this.enabled;
                if (applied.weight != this.weight && !double.IsNaN(this.weight))
                    to.Weight = Math.Min(Math.Max(applied.weight = this.weight, 0.0), 1.0);
                if (applied.mask != this.mask)
                    to.Mask = (int)(applied.mask = this.mask) & Part.All;
            }
        }

        [Serializable]
        public sealed class GestureSettings
        {
            [Tooltip("Switched off, it fades from the pose within 0.3 s.")]
            public bool enabled = true;

            [Tooltip("How much of it shows, over the layers beneath.")]
            [Range(0.0f, 1.0f)]
            public double weight = 1.0;

            [Tooltip("The parts it may move.")]
            public MienParts mask = (MienParts)Part.All;

            internal void ApplyTo(GestureController to, GestureSettings applied)
            {
                if (applied.enabled != this.enabled)
                    to.Enabled = applied.enabled = this.enabled;
                if (applied.weight != this.weight && !double.IsNaN(this.weight))
                    to.Weight = Math.Min(Math.Max(applied.weight = this.weight, 0.0), 1.0);
                if (applied.mask != this.mask)
                    to.Mask = (int)(applied.mask = this.mask) & Part.All;
            }
        }

        [Serializable]
        public sealed class GazeSettings
        {
            [Tooltip("Whether the neck and head may turn.")]
            public bool useNeck = true;

            [Tooltip("Whether the torso may turn.")]
            public bool useTorso = true;

            [Tooltip("The wait before the eyes jump to a new target. People take 0.18 to 0.2 s. (s)")]
            [Range(0.0f, 1.0f)]
            public double reactionTime = 0.18;

            [Tooltip("At 0 the eyes do most of a shift under 20 degrees; at 1 the head faces the target "
                + "squarely.")]
            [Range(0.0f, 1.0f)]
            public double headAlignment = 0.0;

            [Tooltip("How far an eye turns to either side: about 55 in people. It turns 70% as far up and 85% as"
                + " far down. (degrees)")]
            [Range(5.0f, 55.0f)]
            public double eyeRange = 54.0;

            [Tooltip("The turn of an eye at which its eyeLook channel reads 1. Match it to the rig's shapes. "
                + "(degrees)")]
            [Range(5.0f, 90.0f)]
            public double fullLookAngle = 35.0;

            [Tooltip("Switched off, it fades from the pose within 0.3 s.")]
            public bool enabled = true;

            [Tooltip("How much of it shows, over the layers beneath.")]
            [Range(0.0f, 1.0f)]
            public double weight = 1.0;

            [Tooltip("The parts it may move.")]
            public MienParts mask = (MienParts)Part.All;

            internal void ApplyTo(GazeController to, GazeSettings applied)
            {
                if (applied.useNeck != this.useNeck)
                    to.UseNeck = applied.useNeck = this.useNeck;
                if (applied.useTorso != this.useTorso)
                    to.UseTorso = applied.useTorso = this.useTorso;
                if (applied.reactionTime != this.reactionTime && !double.IsNaN(this.reactionTime))
                    to.ReactionTime = Math.Min(Math.Max(applied.reactionTime = this.reactionTime, 0.0), 1.0);
                if (applied.headAlignment != this.headAlignment && !double.IsNaN(this.headAlignment))
                    to.HeadAlignment = Math.Min(Math.Max(applied.headAlignment = this.headAlignment, 0.0), 1.0);
                if (applied.eyeRange != this.eyeRange && !double.IsNaN(this.eyeRange))
                    to.EyeRange = Math.Min(Math.Max(applied.eyeRange = this.eyeRange, 5.0), 55.0);
                if (applied.fullLookAngle != this.fullLookAngle && !double.IsNaN(this.fullLookAngle))
                    to.FullLookAngle = Math.Min(Math.Max(applied.fullLookAngle = this.fullLookAngle, 5.0), 90.0);
                if (applied.enabled != this.enabled)
                    to.Enabled = applied.enabled = this.enabled;
                if (applied.weight != this.weight && !double.IsNaN(this.weight))
                    to.Weight = Math.Min(Math.Max(applied.weight = this.weight, 0.0), 1.0);
                if (applied.mask != this.mask)
                    to.Mask = (int)(applied.mask = this.mask) & Part.All;
            }
        }

        [Serializable]
        public sealed class PointSettings
        {
            [Tooltip("Switched off, it fades from the pose within 0.3 s.")]
            public bool enabled = true;

            [Tooltip("How much of it shows, over the layers beneath.")]
            [Range(0.0f, 1.0f)]
            public double weight = 1.0;

            [Tooltip("The parts it may move.")]
            public MienParts mask = (MienParts)Part.All;

            internal void ApplyTo(PointController to, PointSettings applied)
            {
                if (applied.enabled != this.enabled)
                    to.Enabled = applied.enabled = this.enabled;
                if (applied.weight != this.weight && !double.IsNaN(this.weight))
                    to.Weight = Math.Min(Math.Max(applied.weight = this.weight, 0.0), 1.0);
                if (applied.mask != this.mask)
                    to.Mask = (int)(applied.mask = this.mask) & Part.All;
            }
        }

        [Serializable]
        public sealed class FaceSettings
        {
            [Tooltip("Switched off, it fades from the pose within 0.3 s.")]
            public bool enabled = true;

            [Tooltip("How much of it shows, over the layers beneath.")]
            [Range(0.0f, 1.0f)]
            public double weight = 1.0;

            [Tooltip("The parts it may move.")]
            public MienParts mask = (MienParts)Part.All;

            internal void ApplyTo(FaceController to, FaceSettings applied)
            {
                if (applied.enabled != this.enabled)
                    to.Enabled = applied.enabled = this.enabled;
                if (applied.weight != this.weight && !double.IsNaN(this.weight))
                    to.Weight = Math.Min(Math.Max(applied.weight = this.weight, 0.0), 1.0);
                if (applied.mask != this.mask)
                    to.Mask = (int)(applied.mask = this.mask) & Part.All;
            }
        }

        [Serializable]
        public sealed class SpeechSettings
        {
            [Tooltip("How widely the mouth moves. The lips still meet for p, b and m at any value.")]
            [Range(0.0f, 1.5f)]
            public double articulation = 1.0;

            [Tooltip("How long after its clock the sound is heard, as through wireless headphones. The mouth "
                + "waits as long. (s)")]
            [Range(-0.25f, 1.0f)]
            public double latency = 0.0;

            [Tooltip("Switched off, it fades from the pose within 0.3 s.")]
            public bool enabled = true;

            [Tooltip("How much of it shows, over the layers beneath.")]
            [Range(0.0f, 1.0f)]
            public double weight = 1.0;

            [Tooltip("The parts it may move.")]
            public MienParts mask = (MienParts)Part.All;

            internal void ApplyTo(SpeechController to, SpeechSettings applied)
            {
                if (applied.articulation != this.articulation && !double.IsNaN(this.articulation))
                    to.Articulation = Math.Min(Math.Max(applied.articulation = this.articulation, 0.0), 1.5);
                if (applied.latency != this.latency && !double.IsNaN(this.latency))
                    to.Latency = Math.Min(Math.Max(applied.latency = this.latency, -0.25), 1.0);
                if (applied.enabled != this.enabled)
                    to.Enabled = applied.enabled = this.enabled;
                if (applied.weight != this.weight && !double.IsNaN(this.weight))
                    to.Weight = Math.Min(Math.Max(applied.weight = this.weight, 0.0), 1.0);
                if (applied.mask != this.mask)
                    to.Mask = (int)(applied.mask = this.mask) & Part.All;
            }
        }

        [Serializable]
        public sealed class BlinkSettings
        {
            [Tooltip("The mean rate at rest: 17 (Bentivoglio et al. 1997). At 0 it never blinks by itself. (per "
                + "minute)")]
            [Range(0.0f, 60.0f)]
            public double blinksPerMinute = 17.0;

            [Tooltip("How many times as often it blinks while speaking: 26 a minute against 17 (the same study).")]
            [Range(0.0f, 3.0f)]
            public double speakingFactor = 1.53;

            [Tooltip("The share of spontaneous blinks that do not shut the eye: 53% (Ousler et al. 2014).")]
            [Range(0.0f, 1.0f)]
            public double partialShare = 0.53;

            [Tooltip("The chance of a blink on a gaze shift of 33 degrees or more; 97% is the ceiling (Evinger "
                + "et al. 1994).")]
            [Range(0.0f, 1.0f)]
            public double gazeShiftChance = 0.7;

            [Tooltip("How closely the lids follow the eyes' pitch: one to one (Becker and Fuchs 1988).")]
            [Range(0.0f, 1.0f)]
            public double lidFollow = 1.0;

            [Tooltip("Switched off, it fades from the pose within 0.3 s.")]
            public bool enabled = true;

            [Tooltip("How much of it shows, over the layers beneath.")]
            [Range(0.0f, 1.0f)]
            public double weight = 1.0;

            [Tooltip("The parts it may move.")]
            public MienParts mask = (MienParts)Part.All;

            internal void ApplyTo(BlinkController to, BlinkSettings applied)
            {
                if (applied.blinksPerMinute != this.blinksPerMinute && !double.IsNaN(this.blinksPerMinute))
                    to.BlinksPerMinute = Math.Min(Math.Max(applied.blinksPerMinute = this.blinksPerMinute, 0.0), 60.0);
                if (applied.speakingFactor != this.speakingFactor && !double.IsNaN(this.speakingFactor))
                    to.SpeakingFactor = Math.Min(Math.Max(applied.speakingFactor = this.speakingFactor, 0.0), 3.0);
                if (applied.partialShare != this.partialShare && !double.IsNaN(this.partialShare))
                    to.PartialShare = Math.Min(Math.Max(applied.partialShare = this.partialShare, 0.0), 1.0);
                if (applied.gazeShiftChance != this.gazeShiftChance && !double.IsNaN(this.gazeShiftChance))
                    to.GazeShiftChance = Math.Min(Math.Max(applied.gazeShiftChance = this.gazeShiftChance, 0.0), 1.0);
                if (applied.lidFollow != this.lidFollow && !double.IsNaN(this.lidFollow))
                    to.LidFollow = Math.Min(Math.Max(applied.lidFollow = this.lidFollow, 0.0), 1.0);
                if (applied.enabled != this.enabled)
                    to.Enabled = applied.enabled = this.enabled;
                if (applied.weight != this.weight && !double.IsNaN(this.weight))
                    to.Weight = Math.Min(Math.Max(applied.weight = this.weight, 0.0), 1.0);
                if (applied.mask != this.mask)
                    to.Mask = (int)(applied.mask = this.mask) & Part.All;
            }
        }
    }
}
