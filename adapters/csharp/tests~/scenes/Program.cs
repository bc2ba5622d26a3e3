// Plays one scene on the stand-in: scenes.exe CULTURE SCENE MODEL [ARGUMENTS]. It prints what it measured, a line of
// JSON each, and Python judges that.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Text;
using Mien.Unity;
using UnityEngine;

internal static partial class Scenes
{
    private const float Step = 1f / 64f;
    private const BindingFlags Private = BindingFlags.Instance | BindingFlags.NonPublic;
    private static string[] _arguments;
    private static string _model;

    private static void Main(string[] arguments)
    {
        CultureInfo.DefaultThreadCurrentCulture = CultureInfo.CurrentCulture = new CultureInfo(arguments[0]);
        Console.OutputEncoding = new UTF8Encoding(false);
        _model = arguments[2];
        _arguments = arguments.Skip(3).ToArray();
        typeof(Scenes).GetMethod(arguments[1]).Invoke(null, null);
        Print("errors", Debug.Errors);
        Print("warnings", Debug.Warnings);
    }

    private static void Print(string key, object value) => Console.WriteLine("{" + Json(key) + ":" + Json(value) + "}");

    private static string Json(object value)
    {
        if (value is string text)
            return "\"" + string.Concat(text.Select(c => "\\u" + ((int)c).ToString("x4"))) + "\"";
        if (value is bool)
            return (bool)value ? "true" : "false";
        if (value is Vector3)
            return Json(Enumerable.Range(0, 3).Select(i => ((Vector3)value)[i]));
        if (value is Quaternion)
            return Json(Enumerable.Range(0, 4).Select(i => ((Quaternion)value)[i]));
        if (value is IEnumerable items)
            return "[" + string.Join(",", items.Cast<object>().Select(Json)) + "]";
        return Convert.ToDouble(value).ToString("R", CultureInfo.InvariantCulture);
    }

    private static void Play(double seconds, Action afterEachFrame = null)
    {
        for (int frame = 0; frame < seconds / Step; frame++)
        {
            PlayerLoop.Frame(Step);
            afterEachFrame?.Invoke();
        }
    }

    private static MienCharacter Spawn(bool isHumanoid = false)
    {
        MienCharacter anna = Importer.Load(_model, isHumanoid).AddComponent<MienCharacter>();
        anna.seed = 7;
        return anna;
    }

    private static Transform At(float x, float y, float z)
    {
        Transform marker = new GameObject("Marker").transform;
        marker.position = new Vector3(x, y, z);
        return marker;
    }

    private static Transform Find(Component root, string name)
        => root.GetComponentsInChildren<Transform>(true).First(node => node.name == name);

    private static SkinnedMeshRenderer SkinWith(Component root, string shape)
        => root.GetComponentsInChildren<SkinnedMeshRenderer>(true)
            .First(skin => skin.sharedMesh.Shapes.Contains(shape));

    private static float Weight(Component root, string shape)
    {
        SkinnedMeshRenderer skin = SkinWith(root, shape);
        return skin.Weights[Array.IndexOf(skin.sharedMesh.Shapes, shape)] / skin.sharedMesh.FullWeight;
    }

    private static void SetWeight(Component root, string shape, float weight)
    {
        foreach (SkinnedMeshRenderer skin in root.GetComponentsInChildren<SkinnedMeshRenderer>(true))
        {
            if (skin.sharedMesh.Shapes.Contains(shape))
                skin.Weights[Array.IndexOf(skin.sharedMesh.Shapes, shape)] = weight * skin.sharedMesh.FullWeight;
        }
    }

    /// <summary>Degrees between where the left eye points and a target, on a model whose eyes rest along +Z.</summary>
    private static float Miss(Component root, Transform target)
    {
        Transform eye = Find(root, "leftEye");
        return Quaternion.Angle(Quaternion.identity,
            Quaternion.FromToRotation(eye.rotation * Vector3.forward, target.position - eye.position));
    }

    /// <summary>"ma" three times in three seconds: the lips meet on each whole second.</summary>
    private static MienUtterance Mama()
    {
        var line = ScriptableObject.CreateInstance<MienUtterance>();
        line.name = "mama";
        line.timings = "#\n0.2 125 m\n1.0 125 A\n1.2 125 m\n2.0 125 A\n2.2 125 m\n3.0 125 A\n";
        line.sound = new AudioClip { frequency = 22050, samples = 3 * 22050 };
        return line;
    }

    private static MienUtterance Import(string path) => Import<MienUtterance>(path, "UtteranceImporter");

    private static T Import<T>(string path, string importer) where T : UnityEngine.Object
    {
        var context = new UnityEditor.AssetImporters.AssetImportContext { assetPath = path };
        OfEditor<UnityEditor.AssetImporters.ScriptedImporter>(importer).OnImportAsset(context);
        return (T)context.mainObject;
    }

    /// <summary>Unity finds an editor's classes by reflection too.</summary>
    private static T OfEditor<T>(string name = "") => (T)Activator.CreateInstance(
        Assembly.Load("Mien.Unity.Editor").GetTypes()
            .Single(type => typeof(T).IsAssignableFrom(type) && type.Name.EndsWith(name)));

    private static List<string> Listen(MienCharacter character)
    {
        var heard = new List<string>();
        foreach (var field in typeof(MienEvents).GetFields())
            ((UnityEngine.Events.UnityEvent)field.GetValue(character.events)).AddListener(() => heard.Add(field.Name));
        return heard;
    }
}
