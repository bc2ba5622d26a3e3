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
        [Tooltip("Performs markup: it follows the line that speech plays, and fires each tag at its word.")]
        public ActSettings act = new ActSettings();

        [Tooltip("The pose from the host's own animation and navigation, which every other layer builds on.")]
        public HostSettings host = new HostSettings();

        [Tooltip("Leaves out of the pose what cannot be seen from afar, which makes it cheaper.")]
        public LodSettings lod = new LodSettings();

        [Tooltip("Nods, raises the brows, beats, breathes and looks away by itself, to suit what it says and"
                + " whom it is with.")]
        public BehaviourSettings behaviour = new BehaviourSettings();

        [Tooltip("Shows how sure the character is of what it says, after ENGAGE; and how important and "
                + "urgent that is.")]
        public ConfidenceSettings confidence = new ConfidenceSettings();

        [Tooltip("Keeps a standing body alive: it breathes, sways over planted feet, and drifts at the head "
                + "and arms. Tuned by eye.")]
        public IdleSettings idle = new IdleSettings();

        [Tooltip("Plays recorded clips and holds poses, on the whole body or on parts of it.")]
        public ClipsSettings clips = new ClipsSettings();

        [Tooltip("Gives walk the limbs of your own walk and turn clips. Its commands, route, speed and "
                + "events stay the same.")]
        public StrideSettings stride = new StrideSettings();

        [Tooltip("Walks and turns, over any ground and round any obstacles that it is given. The height of "
                + "each goal is ignored.")]
        public WalkSettings walk = new WalkSettings();

        [Tooltip("Realizes the Behavior Markup Language, BML 1.0: it schedules each block, plays it, and "
                + "gives the standard's feedback.")]
        public BmlSettings bml = new BmlSettings();

        [Tooltip("Feels pleasure, arousal and dominance, and shows them in the face, posture, gait, blink, "
                + "breath and voice.")]
        public EmotionSettings emotion = new EmotionSettings();

        [Tooltip("Waves, shrugs, beats, nods, shakes and tilts, and shapes the hands, with no clips.")]
        public GestureSettings gesture = new GestureSettings();

        [Tooltip("Looks at a point in the world: the eyes jump first, the head follows, and then the torso.")]
        public GazeSettings gaze = new GazeSettings();

        [Tooltip("Points at or reaches for a place in the world. The eyes get there first, and then go back.")]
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
        [NonSerialized] private MienLod _lodComponent;
        [NonSerialized] private LodSettings _lodApplied = new LodSettings();
        [NonSerialized] private MienBehaviour _behaviourComponent;
        [NonSerialized] private BehaviourSettings _behaviourApplied = new BehaviourSettings();
        [NonSerialized] private MienConfidence _confidenceComponent;
        [NonSerialized] private ConfidenceSettings _confidenceApplied = new ConfidenceSettings();
        [NonSerialized] private MienIdle _idleComponent;
        [NonSerialized] private IdleSettings _idleApplied = new IdleSettings();
        [NonSerialized] private MienClips _clipsComponent;
        [NonSerialized] private ClipsSettings _clipsApplied = new ClipsSettings();
        [NonSerialized] private MienStride _strideComponent;
        [NonSerialized] private StrideSettings _strideApplied = new StrideSettings();
        [NonSerialized] private MienWalk _walkComponent;
        [NonSerialized] private WalkSettings _walkApplied = new WalkSettings();
        [NonSerialized] private MienBml _bmlComponent;
        [NonSerialized] private BmlSettings _bmlApplied = new BmlSettings();
        [NonSerialized] private MienEmotion _emotionComponent;
        [NonSerialized] private EmotionSettings _emotionApplied = new EmotionSettings();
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
            owner.TryGetComponent(out _lodComponent);
            owner.TryGetComponent(out _behaviourComponent);
            owner.TryGetComponent(out _confidenceComponent);
            owner.TryGetComponent(out _idleComponent);
            owner.TryGetComponent(out _clipsComponent);
            owner.TryGetComponent(out _strideComponent);
            owner.TryGetComponent(out _walkComponent);
            owner.TryGetComponent(out _bmlComponent);
            owner.TryGetComponent(out _emotionComponent);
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
            if (_lodComponent != null)
                _lodComponent.ApplyTo(character);
            else
                this.lod.ApplyTo(character.Lod, _lodApplied);
            if (_behaviourComponent != null)
                _behaviourComponent.ApplyTo(character);
            else
                this.behaviour.ApplyTo(character.Behaviour, _behaviourApplied);
            if (_confidenceComponent != null)
                _confidenceComponent.ApplyTo(character);
            else
                this.confidence.ApplyTo(character.Confidence, _confidenceApplied);
            if (_idleComponent != null)
                _idleComponent.ApplyTo(character);
            else
                this.idle.ApplyTo(character.Idle, _idleApplied);
            if (_clipsComponent != null)
                _clipsComponent.ApplyTo(character);
            else
                this.clips.ApplyTo(character.Clips, _clipsApplied);
            if (_strideComponent != null)
                _strideComponent.ApplyTo(character);
            else
                this.stride.ApplyTo(character.Stride, _strideApplied);
            if (_walkComponent != null)
                _walkComponent.ApplyTo(character);
            else
                this.walk.ApplyTo(character.Walk, _walkApplied);
            if (_bmlComponent != null)
                _bmlComponent.ApplyTo(character);
            else
                this.bml.ApplyTo(character.Bml, _bmlApplied);
            if (_emotionComponent != null)
                _emotionComponent.ApplyTo(character);
            else
                this.emotion.ApplyTo(character.Emotion, _emotionApplied);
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
            [Tooltip("Whether bad tags are dropped instead of refused, as suits a language model's output.")]
            public bool lenient = false;

            [Tooltip("Switched off, it fades from the pose within 0.3 s.")]
            public bool enabled = true;

            [Tooltip("How much of it shows, over the layers beneath.")]
            [Range(0.0f, 1.0f)]
            public double weight = 1.0;

            [Tooltip("The parts it may move.")]
            public MienParts mask = (MienParts)Part.All;

            internal void ApplyTo(ActController to, ActSettings applied)
            {
                if (applied.lenient != this.lenient)
                    to.Lenient = applied.lenient = this.lenient;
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
        public sealed class LodSettings
        {
            [Tooltip("0 is all of it. 1 leaves out eyes, lids and gestures' fingers; 2 expressions and lips too;"
                + " 3 idle motion too.")]
            [Range(0f, 3f)]
            public int level = 0;

            [Tooltip("Switched off, it fades from the pose within 0.3 s.")]
            public bool enabled = true;

            [Tooltip("How much of it shows, over the layers beneath.")]
            [Range(0.0f, 1.0f)]
            public double weight = 1.0;

            [Tooltip("The parts it may move.")]
            public MienParts mask = (MienParts)Part.All;

            internal void ApplyTo(LodController to, LodSettings applied)
            {
                if (applied.level != this.level)
                    to.Level = Math.Min(Math.Max(applied.level = this.level, 0), 3);
                if (applied.enabled != this.enabled)
                    to.Enabled = applied.enabled = this.enabled;
                if (applied.weight != this.weight && !double.IsNaN(this.weight))
                    to.Weight = Math.Min(Math.Max(applied.weight = this.weight, 0.0), 1.0);
                if (applied.mask != this.mask)
                    to.Mask = (int)(applied.mask = this.mask) & Part.All;
            }
        }

        [Serializable]
        public sealed class BehaviourSettings
        {
            [Tooltip("Scales all of it. At 0 it only looks at its partner.")]
            [Range(0.0f, 2.0f)]
            public double amount = 1.0;

            [Tooltip("The size of its nods on new information, and of the head's shifts between phrases.")]
            [Range(0.0f, 2.0f)]
            public double nods = 1.0;

            [Tooltip("How far the brows rise on new information, questions and exclamations.")]
            [Range(0.0f, 2.0f)]
            public double brows = 1.0;

            [Tooltip("How large the beats of its hands are; under 1, they are rarer too.")]
            [Range(0.0f, 2.0f)]
            public double beats = 1.0;

            [Tooltip("How deeply it breathes in at pauses.")]
            [Range(0.0f, 2.0f)]
            public double breaths = 1.0;

            [Tooltip("Scales the share of time that it looks away from its partner.")]
            [Range(0.0f, 2.0f)]
            public double lookingAway = 1.0;

            [Tooltip("The size of its nods while it listens.")]
            [Range(0.0f, 2.0f)]
            public double listenerNods = 1.0;

            [Tooltip("How often it glances at points of interest while idle.")]
            [Range(0.0f, 2.0f)]
            public double glances = 1.0;

            [Tooltip("The least time between two accents, which are the words that get a nod, the brows or a "
                + "beat. (s)")]
            [Range(0.4f, 10.0f)]
            public double accentGap = 0.9;

            [Tooltip("The share of a long turn that it looks at its partner: 41% in people (Argyle).")]
            [Range(0.0f, 1.0f)]
            public double speakingGaze = 0.41;

            [Tooltip("The share of time that it looks at its partner while listening: 75% in people (Argyle).")]
            [Range(0.0f, 1.0f)]
            public double listeningGaze = 0.75;

            [Tooltip("The share of time that it looks at its partner while thinking. Tuned by eye.")]
            [Range(0.0f, 1.0f)]
            public double thinkingGaze = 0.24;

            [Tooltip("Whether lines with no script get behaviour too, from the stresses of their audio or their "
                + "long vowels.")]
            public bool followSound = false;

            [Tooltip("Switched off, it fades from the pose within 0.3 s.")]
            public bool enabled = true;

            [Tooltip("How much of it shows, over the layers beneath.")]
            [Range(0.0f, 1.0f)]
            public double weight = 1.0;

            [Tooltip("The parts it may move.")]
            public MienParts mask = (MienParts)Part.All;

            internal void ApplyTo(BehaviourController to, BehaviourSettings applied)
            {
                if (applied.amount != this.amount && !double.IsNaN(this.amount))
                    to.Amount = Math.Min(Math.Max(applied.amount = this.amount, 0.0), 2.0);
                if (applied.nods != this.nods && !double.IsNaN(this.nods))
                    to.Nods = Math.Min(Math.Max(applied.nods = this.nods, 0.0), 2.0);
                if (applied.brows != this.brows && !double.IsNaN(this.brows))
                    to.Brows = Math.Min(Math.Max(applied.brows = this.brows, 0.0), 2.0);
                if (applied.beats != this.beats && !double.IsNaN(this.beats))
                    to.Beats = Math.Min(Math.Max(applied.beats = this.beats, 0.0), 2.0);
                if (applied.breaths != this.breaths && !double.IsNaN(this.breaths))
                    to.Breaths = Math.Min(Math.Max(applied.breaths = this.breaths, 0.0), 2.0);
                if (applied.lookingAway != this.lookingAway && !double.IsNaN(this.lookingAway))
                    to.LookingAway = Math.Min(Math.Max(applied.lookingAway = this.lookingAway, 0.0), 2.0);
                if (applied.listenerNods != this.listenerNods && !double.IsNaN(this.listenerNods))
                    to.ListenerNods = Math.Min(Math.Max(applied.listenerNods = this.listenerNods, 0.0), 2.0);
                if (applied.glances != this.glances && !double.IsNaN(this.glances))
                    to.Glances = Math.Min(Math.Max(applied.glances = this.glances, 0.0), 2.0);
                if (applied.accentGap != this.accentGap && !double.IsNaN(this.accentGap))
                    to.AccentGap = Math.Min(Math.Max(applied.accentGap = this.accentGap, 0.4), 10.0);
                if (applied.speakingGaze != this.speakingGaze && !double.IsNaN(this.speakingGaze))
                    to.SpeakingGaze = Math.Min(Math.Max(applied.speakingGaze = this.speakingGaze, 0.0), 1.0);
                if (applied.listeningGaze != this.listeningGaze && !double.IsNaN(this.listeningGaze))
                    to.ListeningGaze = Math.Min(Math.Max(applied.listeningGaze = this.listeningGaze, 0.0), 1.0);
                if (applied.thinkingGaze != this.thinkingGaze && !double.IsNaN(this.thinkingGaze))
                    to.ThinkingGaze = Math.Min(Math.Max(applied.thinkingGaze = this.thinkingGaze, 0.0), 1.0);
                if (applied.followSound != this.followSound)
                    to.FollowSound = applied.followSound = this.followSound;
                if (applied.enabled != this.enabled)
                    to.Enabled = applied.enabled = this.enabled;
                if (applied.weight != this.weight && !double.IsNaN(this.weight))
                    to.Weight = Math.Min(Math.Max(applied.weight = this.weight, 0.0), 1.0);
                if (applied.mask != this.mask)
                    to.Mask = (int)(applied.mask = this.mask) & Part.All;
            }
        }

        [Serializable]
        public sealed class ConfidenceSettings
        {
            [Tooltip("How sure it is, where no tag says. At 1 nothing shows.")]
            [Range(0.0f, 1.0f)]
            public double level = 1.0;

            [Tooltip("How much its words matter, where no tag says: slower, louder, with larger nods and more "
                + "eye contact.")]
            [Range(0.0f, 1.0f)]
            public double importance = 0.0;

            [Tooltip("How pressing its words are, where no tag says: faster and higher, with wide eyes and brisk"
                + " gestures.")]
            [Range(0.0f, 1.0f)]
            public double urgency = 0.0;

            [Tooltip("The chance of a stumble, which is a filler or a silent hesitation, at the start of a "
                + "sentence.")]
            [Range(0.0f, 1.0f)]
            public double atStart = 0.9;

            [Tooltip("The chance of a stumble before a preposition.")]
            [Range(0.0f, 1.0f)]
            public double beforePrepositions = 0.3;

            [Tooltip("The chance of a stumble before a verb.")]
            [Range(0.0f, 1.0f)]
            public double beforeVerbs = 0.25;

            [Tooltip("The chance of a stumble before a noun.")]
            [Range(0.0f, 1.0f)]
            public double beforeNouns = 0.2;

            [Tooltip("The chance of a stumble before a name or a long noun, the first time that a text has it.")]
            [Range(0.0f, 1.0f)]
            public double beforeNewWords = 0.6;

            [Tooltip("The share of stumbles that are fillers, such as \"um\". The rest are silent.")]
            [Range(0.0f, 1.0f)]
            public double fillerShare = 0.55;

            [Tooltip("The mean length of a silent hesitation. (s)")]
            [Range(0.0f, 3.0f)]
            public double hesitation = 0.8;

            [Tooltip("The share of its speed that all speech loses.")]
            [Range(0.0f, 0.5f)]
            public double slowing = 0.15;

            [Tooltip("The share that the words on either side of a stumble lose as well.")]
            [Range(0.0f, 0.5f)]
            public double stumbleSlowing = 0.15;

            [Tooltip("How far the head drops. (degrees)")]
            [Range(0.0f, 25.0f)]
            public double headDrop = 10.0;

            [Tooltip("How far the head tilts in a silent hesitation. (degrees)")]
            [Range(0.0f, 20.0f)]
            public double headTilt = 9.0;

            [Tooltip("The share of their size that automatic nods and beats lose.")]
            [Range(0.0f, 1.0f)]
            public double nodShrink = 0.6;

            [Tooltip("How many times as often it blinks in a silent hesitation. At other times the change is "
                + "half as great.")]
            [Range(0.25f, 5.0f)]
            public double blinkRate = 2.6;

            [Tooltip("How many times as long those blinks last.")]
            [Range(0.5f, 3.0f)]
            public double blinkLength = 1.8;

            [Tooltip("How deeply it frowns during a filler.")]
            [Range(0.0f, 1.0f)]
            public double frown = 0.7;

            [Tooltip("How fully it puffs its cheeks in a silent hesitation, which it does at most every 5 s.")]
            [Range(0.0f, 1.0f)]
            public double cheekPuff = 0.7;

            [Tooltip("The strength of its anxious look, a blend of fear and anger.")]
            [Range(0.0f, 1.0f)]
            public double anxiety = 0.6;

            [Tooltip("How much of its time in eye contact it loses, as a share.")]
            [Range(0.0f, 1.0f)]
            public double gazeAvoidance = 0.4;

            [Tooltip("Switched off, it fades from the pose within 0.3 s.")]
            public bool enabled = true;

            [Tooltip("How much of it shows, over the layers beneath.")]
            [Range(0.0f, 1.0f)]
            public double weight = 1.0;

            [Tooltip("The parts it may move.")]
            public MienParts mask = (MienParts)Part.All;

            internal void ApplyTo(ConfidenceController to, ConfidenceSettings applied)
            {
                if (applied.level != this.level && !double.IsNaN(this.level))
                    to.Level = Math.Min(Math.Max(applied.level = this.level, 0.0), 1.0);
                if (applied.importance != this.importance && !double.IsNaN(this.importance))
                    to.Importance = Math.Min(Math.Max(applied.importance = this.importance, 0.0), 1.0);
                if (applied.urgency != this.urgency && !double.IsNaN(this.urgency))
                    to.Urgency = Math.Min(Math.Max(applied.urgency = this.urgency, 0.0), 1.0);
                if (applied.atStart != this.atStart && !double.IsNaN(this.atStart))
                    to.AtStart = Math.Min(Math.Max(applied.atStart = this.atStart, 0.0), 1.0);
                if (applied.beforePrepositions != this.beforePrepositions && !double.IsNaN(this.beforePrepositions))
                    to.BeforePrepositions = Math.Min(
                        Math.Max(applied.beforePrepositions = this.beforePrepositions, 0.0),
                        1.0);
                if (applied.beforeVerbs != this.beforeVerbs && !double.IsNaN(this.beforeVerbs))
                    to.BeforeVerbs = Math.Min(Math.Max(applied.beforeVerbs = this.beforeVerbs, 0.0), 1.0);
                if (applied.beforeNouns != this.beforeNouns && !double.IsNaN(this.beforeNouns))
                    to.BeforeNouns = Math.Min(Math.Max(applied.beforeNouns = this.beforeNouns, 0.0), 1.0);
                if (applied.beforeNewWords != this.beforeNewWords && !double.IsNaN(this.beforeNewWords))
                    to.BeforeNewWords = Math.Min(Math.Max(applied.beforeNewWords = this.beforeNewWords, 0.0), 1.0);
                if (applied.fillerShare != this.fillerShare && !double.IsNaN(this.fillerShare))
                    to.FillerShare = Math.Min(Math.Max(applied.fillerShare = this.fillerShare, 0.0), 1.0);
                if (applied.hesitation != this.hesitation && !double.IsNaN(this.hesitation))
                    to.Hesitation = Math.Min(Math.Max(applied.hesitation = this.hesitation, 0.0), 3.0);
                if (applied.slowing != this.slowing && !double.IsNaN(this.slowing))
                    to.Slowing = Math.Min(Math.Max(applied.slowing = this.slowing, 0.0), 0.5);
                if (applied.stumbleSlowing != this.stumbleSlowing && !double.IsNaN(this.stumbleSlowing))
                    to.StumbleSlowing = Math.Min(Math.Max(applied.stumbleSlowing = this.stumbleSlowing, 0.0), 0.5);
                if (applied.headDrop != this.headDrop && !double.IsNaN(this.headDrop))
                    to.HeadDrop = Math.Min(Math.Max(applied.headDrop = this.headDrop, 0.0), 25.0);
                if (applied.headTilt != this.headTilt && !double.IsNaN(this.headTilt))
                    to.HeadTilt = Math.Min(Math.Max(applied.headTilt = this.headTilt, 0.0), 20.0);
                if (applied.nodShrink != this.nodShrink && !double.IsNaN(this.nodShrink))
                    to.NodShrink = Math.Min(Math.Max(applied.nodShrink = this.nodShrink, 0.0), 1.0);
                if (applied.blinkRate != this.blinkRate && !double.IsNaN(this.blinkRate))
                    to.BlinkRate = Math.Min(Math.Max(applied.blinkRate = this.blinkRate, 0.25), 5.0);
                if (applied.blinkLength != this.blinkLength && !double.IsNaN(this.blinkLength))
                    to.BlinkLength = Math.Min(Math.Max(applied.blinkLength = this.blinkLength, 0.5), 3.0);
                if (applied.frown != this.frown && !double.IsNaN(this.frown))
                    to.Frown = Math.Min(Math.Max(applied.frown = this.frown, 0.0), 1.0);
                if (applied.cheekPuff != this.cheekPuff && !double.IsNaN(this.cheekPuff))
                    to.CheekPuff = Math.Min(Math.Max(applied.cheekPuff = this.cheekPuff, 0.0), 1.0);
                if (applied.anxiety != this.anxiety && !double.IsNaN(this.anxiety))
                    to.Anxiety = Math.Min(Math.Max(applied.anxiety = this.anxiety, 0.0), 1.0);
                if (applied.gazeAvoidance != this.gazeAvoidance && !double.IsNaN(this.gazeAvoidance))
                    to.GazeAvoidance = Math.Min(Math.Max(applied.gazeAvoidance = this.gazeAvoidance, 0.0), 1.0);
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
        public sealed class ClipsSettings
        {
            [Tooltip("Switched off, it fades from the pose within 0.3 s.")]
            public bool enabled = true;

            [Tooltip("How much of it shows, over the layers beneath.")]
            [Range(0.0f, 1.0f)]
            public double weight = 1.0;

            [Tooltip("The parts it may move.")]
            public MienParts mask = (MienParts)Part.All;

            internal void ApplyTo(ClipsController to, ClipsSettings applied)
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
        public sealed class StrideSettings
        {
            [Tooltip("Switched off, it fades from the pose within 0.3 s.")]
            public bool enabled = true;

            [Tooltip("How much of it shows, over the layers beneath.")]
            [Range(0.0f, 1.0f)]
            public double weight = 1.0;

            [Tooltip("The parts it may move.")]
            public MienParts mask = (MienParts)Part.All;

            internal void ApplyTo(StrideController to, StrideSettings applied)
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
        public sealed class BmlSettings
        {
            [Tooltip("Switched off, it fades from the pose within 0.3 s.")]
            public bool enabled = true;

            [Tooltip("How much of it shows, over the layers beneath.")]
            [Range(0.0f, 1.0f)]
            public double weight = 1.0;

            [Tooltip("The parts it may move.")]
            public MienParts mask = (MienParts)Part.All;

            internal void ApplyTo(BmlController to, BmlSettings applied)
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
        public sealed class EmotionSettings
        {
            [Tooltip("The pleasure that it returns to: from miserable to delighted.")]
            [Range(-1.0f, 1.0f)]
            public double moodPleasure = 0.0;

            [Tooltip("The arousal that it returns to: from asleep to frantic.")]
            [Range(-1.0f, 1.0f)]
            public double moodArousal = 0.0;

            [Tooltip("The dominance that it returns to: from helpless to in command.")]
            [Range(-1.0f, 1.0f)]
            public double moodDominance = 0.0;

            [Tooltip("Scales each impulse.")]
            [Range(0.0f, 3.0f)]
            public double sensitivity = 1.0;

            [Tooltip("An impulse no longer than this, once scaled, is shrugged off.")]
            [Range(0.0f, 1.0f)]
            public double tolerance = 0.0;

            [Tooltip("An emotion weaker than this is felt, but neither shown nor named.")]
            [Range(0.0f, 0.9f)]
            public double threshold = 0.1;

            [Tooltip("How long a change takes when arousal rises. (s)")]
            [Range(0.1f, 10.0f)]
            public double fastTransition = 0.4;

            [Tooltip("How long any other change takes. (s)")]
            [Range(0.1f, 10.0f)]
            public double slowTransition = 1.2;

            [Tooltip("How long an emotion is held once it has risen. (s)")]
            [Range(0.0f, 120.0f)]
            public double sustain = 4.0;

            [Tooltip("How long it then takes to return to the mood. (s)")]
            [Range(0.0f, 120.0f)]
            public double decay = 6.0;

            [Tooltip("How much it shows in the face.")]
            [Range(0.0f, 1.0f)]
            public double faceAmount = 1.0;

            [Tooltip("How much it shows in the spine, the shoulders, the head and the eyes' direction.")]
            [Range(0.0f, 1.5f)]
            public double postureAmount = 1.0;

            [Tooltip("How much it shows in the gait, the gestures, the blinks and the breath.")]
            [Range(0.0f, 1.0f)]
            public double mannerAmount = 1.0;

            [Tooltip("How much it shows in the voice's factors.")]
            [Range(0.0f, 2.0f)]
            public double voiceAmount = 1.0;

            [Tooltip("Switched off, it fades from the pose within 0.3 s.")]
            public bool enabled = true;

            [Tooltip("How much of it shows, over the layers beneath.")]
            [Range(0.0f, 1.0f)]
            public double weight = 1.0;

            [Tooltip("The parts it may move.")]
            public MienParts mask = (MienParts)Part.All;

            internal void ApplyTo(EmotionController to, EmotionSettings applied)
            {
                if (applied.moodPleasure != this.moodPleasure && !double.IsNaN(this.moodPleasure))
                    to.MoodPleasure = Math.Min(Math.Max(applied.moodPleasure = this.moodPleasure, -1.0), 1.0);
                if (applied.moodArousal != this.moodArousal && !double.IsNaN(this.moodArousal))
                    to.MoodArousal = Math.Min(Math.Max(applied.moodArousal = this.moodArousal, -1.0), 1.0);
                if (applied.moodDominance != this.moodDominance && !double.IsNaN(this.moodDominance))
                    to.MoodDominance = Math.Min(Math.Max(applied.moodDominance = this.moodDominance, -1.0), 1.0);
                if (applied.sensitivity != this.sensitivity && !double.IsNaN(this.sensitivity))
                    to.Sensitivity = Math.Min(Math.Max(applied.sensitivity = this.sensitivity, 0.0), 3.0);
                if (applied.tolerance != this.tolerance && !double.IsNaN(this.tolerance))
                    to.Tolerance = Math.Min(Math.Max(applied.tolerance = this.tolerance, 0.0), 1.0);
                if (applied.threshold != this.threshold && !double.IsNaN(this.threshold))
                    to.Threshold = Math.Min(Math.Max(applied.threshold = this.threshold, 0.0), 0.9);
                if (applied.fastTransition != this.fastTransition && !double.IsNaN(this.fastTransition))
                    to.FastTransition = Math.Min(Math.Max(applied.fastTransition = this.fastTransition, 0.1), 10.0);
                if (applied.slowTransition != this.slowTransition && !double.IsNaN(this.slowTransition))
                    to.SlowTransition = Math.Min(Math.Max(applied.slowTransition = this.slowTransition, 0.1), 10.0);
                if (applied.sustain != this.sustain && !double.IsNaN(this.sustain))
                    to.Sustain = Math.Min(Math.Max(applied.sustain = this.sustain, 0.0), 120.0);
                if (applied.decay != this.decay && !double.IsNaN(this.decay))
                    to.Decay = Math.Min(Math.Max(applied.decay = this.decay, 0.0), 120.0);
                if (applied.faceAmount != this.faceAmount && !double.IsNaN(this.faceAmount))
                    to.FaceAmount = Math.Min(Math.Max(applied.faceAmount = this.faceAmount, 0.0), 1.0);
                if (applied.postureAmount != this.postureAmount && !double.IsNaN(this.postureAmount))
                    to.PostureAmount = Math.Min(Math.Max(applied.postureAmount = this.postureAmount, 0.0), 1.5);
                if (applied.mannerAmount != this.mannerAmount && !double.IsNaN(this.mannerAmount))
                    to.MannerAmount = Math.Min(Math.Max(applied.mannerAmount = this.mannerAmount, 0.0), 1.0);
                if (applied.voiceAmount != this.voiceAmount && !double.IsNaN(this.voiceAmount))
                    to.VoiceAmount = Math.Min(Math.Max(applied.voiceAmount = this.voiceAmount, 0.0), 2.0);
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
            [Tooltip("Whether it prefers its left hand.")]
            public bool leftHanded = false;

            [Tooltip("Switched off, it fades from the pose within 0.3 s.")]
            public bool enabled = true;

            [Tooltip("How much of it shows, over the layers beneath.")]
            [Range(0.0f, 1.0f)]
            public double weight = 1.0;

            [Tooltip("The parts it may move.")]
            public MienParts mask = (MienParts)Part.All;

            internal void ApplyTo(GestureController to, GestureSettings applied)
            {
                if (applied.leftHanded != this.leftHanded)
                    to.LeftHanded = applied.leftHanded = this.leftHanded;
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
            [Tooltip("How long the eyes stay on the place. At 0 they are left alone. (s)")]
            [Range(0.0f, 60.0f)]
            public double glanceSeconds = 1.3;

            [Tooltip("Switched off, it fades from the pose within 0.3 s.")]
            public bool enabled = true;

            [Tooltip("How much of it shows, over the layers beneath.")]
            [Range(0.0f, 1.0f)]
            public double weight = 1.0;

            [Tooltip("The parts it may move.")]
            public MienParts mask = (MienParts)Part.All;

            internal void ApplyTo(PointController to, PointSettings applied)
            {
                if (applied.glanceSeconds != this.glanceSeconds && !double.IsNaN(this.glanceSeconds))
                    to.GlanceSeconds = Math.Min(Math.Max(applied.glanceSeconds = this.glanceSeconds, 0.0), 60.0);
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
