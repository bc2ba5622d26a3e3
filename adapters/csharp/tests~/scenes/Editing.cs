using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Mien.Unity;
using UnityEditor;
using UnityEngine;

internal static partial class Scenes
{
    private static void Press(string button, System.Action gui)
    {
        GUILayout.Pressed = button;
        gui();
        GUILayout.Pressed = "";
    }

    public static void Inspector()
    {
        Editor editor = OfEditor<Editor>();
        editor.target = Spawn();
        var before = Importer.Nodes.Select(node => node.localRotation).ToList();
        editor.OnInspectorGUI();
        Print("report", GUILayout.Shown[0]);
        Print("is untouched", before.SequenceEqual(Importer.Nodes.Select(node => node.localRotation)));

        GUILayout.Shown.Clear();
        editor.GetType().GetMethods(BindingFlags.Static | BindingFlags.NonPublic)
            .Single(method => method.IsDefined(typeof(MenuItem))).Invoke(null, null);
        MienSelfTest test = new GameObject().AddComponent<MienSelfTest>();
        Play(Step);
        PlayerLoop.Message(test, "OnGUI")();
        Print("self-tests", GUILayout.Shown);
    }

    public static void Importing()
        => Print("lines", _arguments.Select(Import).Select(line => new object[] { line.text, line.sound != null }));

    public static void PlayingClips()
    {
        MienClip[] clips = _arguments.Select(path => Import<MienClip>(path, "ClipImporter")).ToArray();
        MienCharacter anna = Spawn();
        anna.ClipsAdd("raise", clips[0]);
        anna.ClipsAdd("bad", clips[1]);
        anna.ClipsAdd("none", null);
        anna.ClipsPlay("raise");
        Play(0.5);
        Print("shared", ReferenceEquals(clips[0].Clip, clips[0].Clip));
        Print("rise", Find(anna, "leftHand").position.y - Find(anna, "leftUpperArm").position.y);
    }

    /// <summary>Records a performance, plays the clip on a new model, and measures the gap.</summary>
    public static void Baking()
    {
        bool isHumanoid = _arguments.Contains("humanoid");
        MienCharacter anna = Spawn(isHumanoid);
        anna.transform.SetPositionAndRotation(new Vector3(5f, 0f, 1f), Quaternion.Euler(0f, 90f, 0f));
        Editor editor = OfEditor<Editor>();
        editor.target = anna;
        Play(0.5);
        anna.Say(Mama());
        anna.WalkTo(new Vector3(6f, 0f, 1f));
        Press("Record Clip", editor.OnInspectorGUI);
        var places = new List<Vector3[]>();
        var mouths = new List<float>();
        Play(3.0, () =>
        {
            places.Add(Importer.Nodes.Select(node => node.position).ToArray());
            mouths.Add(Weight(anna, "jawOpen"));
        });
        Press("Stop and Save Clip", editor.OnInspectorGUI);
        var curves = ((AnimationClip)AssetDatabase.Created["Assets/Performance.anim"]).Curves;
        Print("ends", curves.Select(curve => new object[] { curve.Key, curve.Value.keys.Last().value }));
        if (isHumanoid)
            return;

        Transform stage = At(5f, 0f, 1f), copy = Importer.Load(_model, false).transform;
        stage.rotation = Quaternion.Euler(0f, 90f, 0f);
        copy.SetParent(stage, false);
        string mouth = AnimationUtility.CalculateTransformPath(SkinWith(copy, "jawOpen").transform, copy)
            + ":SkinnedMeshRenderer:blendShape.jawOpen";
        var gaps = new List<float>();
        for (int frame = 0; frame < places.Count; frame += 7)
        {
            foreach (Transform node in copy.GetComponentsInChildren<Transform>(true))
            {
                string path = AnimationUtility.CalculateTransformPath(node, copy) + ":Transform:local";
                if (!curves.ContainsKey(path + "Rotation.x"))
                    continue;
                float[] p = "xyz".Select(axis => curves[path + "Position." + axis].Evaluate(frame * Step)).ToArray();
                float[] q = "xyzw".Select(axis => curves[path + "Rotation." + axis].Evaluate(frame * Step)).ToArray();
                node.localPosition = new Vector3(p[0], p[1], p[2]);
                node.localRotation = new Quaternion(q[0], q[1], q[2], q[3]);
            }
            gaps.AddRange(Importer.Nodes.Zip(places[frame], (node, place) => (node.position - place).magnitude));
            gaps.Add(System.Math.Abs(curves[mouth].Evaluate(frame * Step) - mouths[frame]));
        }
        Print("gap", gaps.Max());
        Print("widest", mouths.Max());
    }

    /// <summary>The sample, given the name of its scene's script and the path of its Resources folder.</summary>
    public static void Sample()
    {
        Resources.Find = name => Import(_arguments[1] + "/" + name + ".utterance");
        Component scene = new GameObject().AddComponent(
            Assembly.Load("Mien.GangOfFour").GetTypes().Single(type => type.Name == _arguments[0]));
        scene.GetType().GetField("models").SetValue(scene, new[] { null, Importer.Load(_model, false) });
        Play(Step);
        var gang = PlayerLoop.All.OfType<MienCharacter>().ToList();
        var heard = gang.Select(Listen).ToList();
        Transform visitor = PlayerLoop.All.OfType<Camera>().Single().transform;
        Print("reports", gang.Select(member => member.Report));
        foreach (string button in new[] { "Visit Anna", "Visit Ben", "Step back", "Send Cleo to the mark" })
        {
            Press(button, PlayerLoop.Message(scene, "OnGUI"));
            Play(button == "Visit Anna" ? 5.5 : button == "Step back" ? 1.5 : 4.0);
            Print(button, gang.Select(member => Miss(member, visitor)));
            Print(button + ": watching", gang.Select(member => member.Character.Gaze.IsLooking));
        }
        Print("heard", heard);
        Print("from mark", (gang[2].transform.position - Find(scene, "Cleo's mark").position).magnitude);
        Print("sound", gang[0].voice.clip.samples);
    }
}
