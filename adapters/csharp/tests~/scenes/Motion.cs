using System;
using System.Linq;
using Mien;
using Mien.Unity;
using UnityEngine;
using UnityEngine.AI;

internal static partial class Scenes
{
    /// <summary>Under a turned and scaled parent, it looks at one point and walks to another.</summary>
    public static void Errand()
    {
        float[] given = Importer.Numbers(_arguments[0]);
        MienCharacter anna = Spawn(_arguments.Contains("humanoid"));
        Transform parent = At(given[0] - 3f, given[1] + 1f, given[2]);
        parent.rotation = Quaternion.Euler(10f, 70f, -20f);
        parent.localScale = Vector3.one * 2f;
        anna.transform.SetParent(parent, false);
        anna.transform.localScale = Vector3.one * given[4] / 2f;
        anna.transform.SetPositionAndRotation(new Vector3(given[0], given[1], given[2]),
            Quaternion.Euler(0f, given[3], 0f));
        if (_arguments.Contains("posed"))
        {
            foreach (Transform bone in anna.GetComponentsInChildren<SkinnedMeshRenderer>(true)
                .SelectMany(skin => skin.bones).Distinct())
            {
                bone.localRotation = Quaternion.Euler(15f, -20f, 10f) * bone.localRotation;
                if (bone.name == "hips")
                    bone.localPosition += new Vector3(0.1f, -0.3f, 0f);
            }
        }
        anna.Do(_arguments[1]);
        anna.WalkTo(At(given[5], given[6], given[7]));
        anna.FaceExpress("happiness");
        for (int i = 0; i < 2; i++)
        {
            Play(i == 0 ? 1.5 : 5.0);
            Print("positions" + i, Importer.Nodes.Select(node => node.position));
            Print("rotations" + i, Importer.Nodes.Select(node => node.rotation));
            var skins = anna.GetComponentsInChildren<SkinnedMeshRenderer>(true);
            Print("shapes" + i, skins.SelectMany(skin => skin.sharedMesh.Shapes.Zip(skin.Weights,
                (name, weight) => new object[] { name, weight / skin.sharedMesh.FullWeight })));
        }
        Print("object", anna.transform.position);
        Print("half", 0.5.ToString());
    }

    /// <summary>It is recorded in mid-walk, on a platform that moves, under an Animator.</summary>
    public static void Recording()
    {
        MienCharacter anna = Spawn();
        Transform platform = At(0f, 0f, 0f), spine = Find(anna, "spine");
        anna.transform.SetParent(platform, false);
        anna.GetComponent<Animator>().Clip = () => spine.localRotation = Quaternion.Euler(0f, 9f * Time.time, 0f);
        anna.WalkTo(At(1f, 0f, 2f));
        Play(0.25);
        anna.StartRecording();
        anna.lookTarget = At(1.5f, 1.2f, 2f);
        anna.settings.idle.amount = 0.3;
        anna.FaceExpress("happiness");
        Play(0.5, () => platform.position += new Vector3(0.01f, 0f, 0f));
        Print("scenario", anna.StopRecording());
        Print("world", anna.Character.Pose().World);
    }

    public static void Terrain()
    {
        MienCharacter anna = Spawn();
        Transform other = At(2f, 0.4f, 0f);
        anna.ground = 1;
        anna.others = new[] { anna.transform, null, other };
        anna.WalkTo(At(4f, 0f, 0f));
        float nearest = 9f;
        for (int i = 0; i < 70; i++)
        {
            Play(0.1);
            nearest = Math.Min(nearest, (anna.transform.position - other.position).magnitude);
        }
        Print("object", anna.transform.position);
        Print("nearest", nearest);
    }

    public static void Layering()
    {
        MienCharacter anna = Spawn();
        anna.settings.idle.amount = 0.0;
        anna.lookTarget = At(1.5f, 1.2f, 2f);
        Transform arm = Find(anna, "leftUpperArm"), spine = Find(anna, "spine"), head = Find(anna, "head");
        Animator animator = anna.GetComponent<Animator>();
        Quaternion raised = Quaternion.Euler(0f, 0f, -50f);
        animator.Clip = () =>
        {
            arm.localRotation = raised;
            spine.localRotation = Quaternion.Euler(0f, 15f * (float)Math.Sin(Time.time), 0f);
            SetWeight(anna, "cheekPuff", 0.4f);
        };
        Action<string> measure = key => Print(key, new[]
        {
            Miss(anna, anna.lookTarget), Quaternion.Angle(arm.localRotation, raised), Weight(anna, "cheekPuff"),
        });
        Play(2.0);
        measure("animated");

        animator.IsCulled = true;
        Play(2.0);
        Quaternion settled = head.rotation;
        anna.FaceExpress("happiness", 1f, 0.1f, 0.5f, 0.1f);
        Play(0.5);
        float smile = Weight(anna, "mouthSmileLeft");
        Play(4.0);
        measure("culled");
        Print("drift", Quaternion.Angle(settled, head.rotation));
        Print("smile", new[] { smile, Weight(anna, "mouthSmileLeft") });

        animator.IsCulled = false;
        anna.transform.localScale = Vector3.one * 0.5f;
        Play(2.0);
        measure("shrunk");
        Print("hips", Find(anna, "hips").position.y);

        animator.IsCulled = true;
        UnityEngine.Object.Destroy(anna.lookTarget.gameObject);
        Play(3.0);
        Print("head left turned", Quaternion.Angle(head.localRotation, Quaternion.identity));
        Print("looking", anna.Character.Gaze.IsLooking);
    }

    public static void Lifetime()
    {
        MienCharacter anna = Spawn();
        anna.settings.blink.blinksPerMinute = 0.0;
        anna.settings.blink.lidFollow = 0.0;
        anna.lookTarget = At(-1f, 1.6f, 2f);
        SetWeight(anna, "cheekPuff", 0.25f);
        var heard = Listen(anna);
        Play(1.0);
        anna.Say(Mama());
        anna.BlinkWink(Side.Left, 1f);
        Play(0.5);
        Print("winking", Weight(anna, "eyeBlinkLeft"));

        MienCharacter copy = UnityEngine.Object.Instantiate(anna.gameObject).GetComponent<MienCharacter>();
        copy.transform.position = new Vector3(-2f, 0f, 0f);
        anna.gameObject.SetActive(false);
        Print("disabled",
            new object[] { Weight(anna, "eyeBlinkLeft"), Weight(anna, "cheekPuff"), anna.voice.isPlaying });
        Play(2.0);
        Print("copy", new[] { Weight(copy, "eyeBlinkLeft"), Weight(copy, "cheekPuff"), Miss(copy, copy.lookTarget) });

        anna.transform.SetPositionAndRotation(new Vector3(1f, 0f, 4f), Quaternion.Euler(0f, 200f, 0f));
        anna.gameObject.SetActive(true);
        Play(2.0);
        Print("enabled",
            new[] { Weight(anna, "eyeBlinkLeft"), Weight(anna, "cheekPuff"), Miss(anna, anna.lookTarget) });

        UnityEngine.Object.Destroy(Find(anna, "leftHand").gameObject);
        anna.transform.position = new Vector3(50f, 0f, 0f);
        anna.WalkTo(new Vector3(50f, 0f, -1f));
        Play(4.0);
        Print("teleported", anna.transform.position);
        Print("heard", heard);
    }

    public static void Agent()
    {
        MienCharacter anna = Spawn();
        anna.transform.SetParent(At(0f, 0f, 0f).gameObject.AddComponent<NavMeshAgent>().transform, false);
        PlayerLoop.Message(anna, "Reset")();
        anna.lookTarget = At(6f, 1.6f, 8f);
        var heard = Listen(anna);
        anna.Do("{\"do\": \"walk.to\", \"point\": [3, 0, 4]}");
        Play(0.5);
        Print("under way", new object[] { anna.IsWalking, anna.Character.Walk.IsWalking, heard.Count });
        Play(2.5);
        Print("arrived", new object[] { anna.transform.position, anna.transform.localPosition.magnitude });
        Print("miss", Miss(anna, anna.lookTarget));
        anna.WalkTo(Vector3.zero);
        Play(0.2);
        anna.WalkStop();
        Play(0.1);
        Print("has path", anna.agent.hasPath);
        anna.WalkTo(new Vector3(0f, 0f, 20f));
        Play(3.0);
        anna.agent.transform.position = new Vector3(30f, 0f, 0f);
        anna.WalkTo(Vector3.zero);
        Print("heard", heard);
    }

    public static void Garbage()
    {
        MienCharacter anna = Spawn();
        MienFlipbook book = anna.gameObject.AddComponent<MienFlipbook>();
        book.eyesRenderer = SkinWith(anna, "jawOpen");
        book.eyesOpen.texture = book.eyesShut.texture = new Texture();
        anna.gameObject.AddComponent<MienMaryTts>();
        Transform spine = Find(anna, "spine"), target = anna.lookTarget = At(0f, 1.6f, 3f);
        anna.GetComponent<Animator>().Clip = () =>
        {
            spine.localRotation = Quaternion.Euler(0f, Time.time, 0f);
            target.position = new Vector3(Time.time % 3f, 1.6f, 3f);
        };
        int events = 0;
        anna.events.speechEnd.AddListener(() => events++);
        anna.events.walkArrival.AddListener(() => events++);

        // The first round also loads each class's constants.
        for (int round = 0; round < 2; round++)
        {
            long start = GC.GetAllocatedBytesForCurrentThread();
            anna.Say(Mama());
            anna.WalkTo(new Vector3(round, 0f, 1f));
            long ready = GC.GetAllocatedBytesForCurrentThread();
            Play(5.0);
            long end = GC.GetAllocatedBytesForCurrentThread();
            Print("bytes", new[] { ready - start, end - ready, events });
        }
    }

    public static void Settings()
    {
        MienCharacter anna = Spawn();
        anna.gameObject.AddComponent<MienWalk>().speed = 0.5f;
        anna.settings.blink.blinksPerMinute = 99.0;
        anna.settings.idle.amount = double.NaN;
        anna.settings.gaze.mask = MienParts.Eyes | MienParts.Head;
        anna.settings.face.mask = (MienParts)(-1);
        anna.Do("{\"do\": \"gaze.set\", \"weight\": 0.5}");
        Play(0.1);
        Character core = anna.Character;
        Print("values", new object[]
        {
            core.Walk.Speed, core.Blink.BlinksPerMinute, core.Idle.Amount, core.Gaze.Mask, core.Face.Mask,
            core.Gaze.Weight,
        });
        foreach (var group in Prefabs.Serialised(typeof(MienSettings)))
        {
            Print(group.Name, Prefabs.Serialised(group.FieldType).Select(field => new object[]
            {
                field.Name, field.IsDefined(typeof(TooltipAttribute), false),
                field.GetCustomAttributes(false).OfType<RangeAttribute>().SelectMany(r => new[] { r.min, r.max }),
            }));
        }
    }

    private sealed class Tilt : Controller
    {
        protected override void Tick(Stage stage) { }

        protected override void Apply(Stage stage, Mixer mixer) => mixer.Rotate(Bone.Head, Quat.AboutZ(Math.PI / 9.0));
    }

    public static void OwnController()
    {
        MienCharacter anna = Spawn();
        anna.settings.idle.amount = 0.0;
        anna.Character.Add("tilt", Layer.Gesture, new Tilt());
        Play(0.5);
        Print("up", Find(anna, "head").rotation * Vector3.up);
    }

    public static void Mistakes()
    {
        MienCharacter anna = Spawn();
        anna.lookTarget = At(1f, 1.6f, 2f);
        foreach (string command in _arguments)
            anna.Do(command);
        anna.Say(null);
        anna.WalkTo(null);
        anna.WalkTo(new Vector3(float.NaN, 0f, 0f));
        Spawn().rigMap = new TextAsset("{\"bones\": {\"head\": \"haed\"}}") { name = "map" };
        new GameObject("Crate").AddComponent<Animator>().hasTransformHierarchy = false;
        PlayerLoop.All.Last(self => self is Animator).gameObject.AddComponent<MienCharacter>();
        int lines = 0;
        anna.events.speechStart.AddListener(() => anna.Say(++lines < 1000 ? Mama() : anna.lines[0]));
        anna.Say(Mama());
        Play(Step);
        Print("lines in a frame", lines);
        anna.events.speechStart = new UnityEngine.Events.UnityEvent();
        Play(1.5);
        Print("miss", Miss(anna, anna.lookTarget));
    }
}
