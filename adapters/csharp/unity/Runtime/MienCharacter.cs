using System;
using UnityEngine;
using UnityEngine.AI;
using UnityEngine.Events;

namespace Mien.Unity
{
    /// <summary>Brings the model on this object to life, on top of whatever else animates it.</summary>
    [AddComponentMenu("Mien/Mien Character")]
    [DisallowMultipleComponent]
    [DefaultExecutionOrder(Order)]
    public sealed partial class MienCharacter : MonoBehaviour
    {
        /// <summary>After scripts of the default order, which may move the object or its bones.</summary>
        internal const int Order = 50;

        [Tooltip("What it looks at, such as the camera.")]
        public Transform lookTarget;

        [Tooltip("Plays its lines. If empty, one is added when it first speaks.")]
        public AudioSource voice;

        [Tooltip("Baked lines that Say Text finds by their name or their text.")]
        public MienUtterance[] lines = new MienUtterance[0];

        [Tooltip("If set, Walk To is left to this agent, and the legs to your Animator.")]
        public NavMeshAgent agent;

        [Tooltip("The layers of the slopes and stairs that it walks on. With none, the floor is level.")]
        public LayerMask ground;

        [Tooltip("Other characters, whom it walks round. It may be among them.")]
        public Transform[] others = new Transform[0];

        [Tooltip("A rig map, as `mien inspect --json` writes it, in place of binding by names.")]
        public TextAsset rigMap;

        [Tooltip("The same seed gives the same blinks and sway. At 0, each character gets one of its own.")]
        public int seed;

        public MienSettings settings = new MienSettings();

        [Tooltip("Called once it has bound the model.")]
        public UnityEvent started = new UnityEvent();

        public MienEvents events = new MienEvents();

        [SerializeField, HideInInspector]
        private Untouched untouched = new Untouched();

        private static int _made;
        private readonly Errand _errand = new Errand();
        private Character _character;
        private Model _model;
        private Vector3 _scale;
        private bool _isTracking;

        /// <summary>
        /// The core, for its readouts and for <c>Add</c>. Its points are in Mien's axes: see <see cref="ToMien"/>.
        /// </summary>
        public Character Character
        {
            get
            {
                if (_character == null || (Puppet != null && Puppet.HasLostBones()))
                    Rebind();
                else if ((transform.lossyScale - _scale).magnitude > 0.001f * _scale.magnitude)
                    Fit();

                // So that a command given just after a teleport starts from the new place.
                Puppet?.Place(_character);
                settings.ApplyTo(_character);
                return _character;
            }
        }

        /// <summary>What was bound, approximated and dropped, or the problem. Empty until it starts.</summary>
        public string Report { get; private set; } = "";

        /// <summary>Whether it is walking, by itself or with its agent.</summary>
        public bool IsWalking => _errand.IsOpen || Character.Walk.IsWalking;

        /// <summary>Null while there is no model that can be moved.</summary>
        internal Puppet Puppet { get; private set; }

        internal Viseme Viseme { get; private set; }

        internal bool LidsShut { get; private set; }

        /// <summary>Time has moved, and the pose is still to come.</summary>
        internal event Action<Character> Advanced;

        internal event Action Posed;

        /// <summary>A point of Unity's world, as the commands of <see cref="Character"/> take it.</summary>
        public Vec3 ToMien(Vector3 point)
        {
            if (_character == null)
                Rebind();
            return Puppet != null ? Puppet.Overlay.Point(point.ToMien()) : point.ToMien();
        }

        /// <summary>Binds the model afresh. Call it after adding or swapping meshes, or setting the rig map.</summary>
        public void Rebind()
        {
            if (_character == null)
                _character = new Character(seed != 0 ? seed : ++_made);
            Puppet?.Release();
            Puppet?.PutAtRest();
            Puppet = null;
            _model = new Model(transform, rigMap, _model == null ? untouched : new Untouched());
            untouched = _model.Rest;
            settings.FindComponents(gameObject);
            Fit();
        }

        internal void Complain(string problem)
        {
            Debug.LogError("Mien, on " + name + ": " + problem, this);
            Page.Tell(this, "error", problem);
        }

        private void Fit()
        {
            Puppet?.Release();
            Rig rig = _model.MakeRig();
            string before = Report;
            Report = _model.Report(rig);
            _scale = transform.lossyScale;
            Puppet = rig.Problem == "" ? new Puppet(_model, rig) : null;
            if (Puppet != null)
                _character.Fit(rig);
            else if (Report != before && (rigMap != null || !TryGetComponent(out MienFlipbook _)))
                Complain((rigMap != null ? "with the rig map " + rigMap.name + ": " : "") + Report);
        }

        private void Reset()
        {
            voice = GetComponentInChildren<AudioSource>(true);
            agent = GetComponentInParent<NavMeshAgent>();
        }

        private void Start()
        {
            if (_character == null)
                Rebind();
            Page.Tell(this, "started");
            started.Invoke();
        }

        private void OnDisable()
        {
            if (_character == null)
                return;
            Hush();
            _character.Speech.Stop();
            Puppet?.Release();
            Viseme = Viseme.Sil;
            LidsShut = false;
        }

        private void LateUpdate()
        {
            // Time moves first, so that the object's place counts as a sample of this frame.
            if (_character != null)
            {
                CatchUp();
                settings.ApplyTo(_character);
                _character.TryAdvance(Time.deltaTime);
                TakeEvents(isOurs: true);
            }
            Character character = Character;
            if (lookTarget != null)
                character.Gaze.TryTrack(ToMien(lookTarget.position));
            else if (_isTracking)
                character.Gaze.Stop();
            _isTracking = lookTarget != null;
            Puppet?.Sense(character, ground, others);
            FollowSound();
            Advanced?.Invoke(character);

            Puppet?.Pose(character);
            Pose pose = Puppet == null ? character.Pose() : null;
            Viseme = pose == null ? Puppet.Overlay.Viseme : Flipbook.Viseme(pose);
            LidsShut = pose == null ? Puppet.Overlay.LidsShut : Flipbook.LidsShut(pose);
            Posed?.Invoke();
            RaiseEvents();
        }
    }
}
