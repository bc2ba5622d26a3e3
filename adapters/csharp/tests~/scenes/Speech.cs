using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using Mien;
using Mien.Unity;
using UnityEngine;

internal static partial class Scenes
{
    public static void BakedMarkup()
    {
        MienCharacter anna = Spawn();
        MienUtterance line = Mama();
        line.timings = "{\"version\": 2, \"phones\": [[\"m\", 0, 3]], \"spoken\": [[\"Ma\", 1, 3]], "
            + "\"markup\": \"<brows amount='-1'>Ma</brows>\"}";
        anna.Say(line);
        Play(1.5);
        Print("frown", Weight(anna, "browDownLeft"));
        line.timings = line.timings.Replace("amount", "amont");
        anna.Say(line);
        Play(0.1);
        Print("speaking", anna.Character.Speech.IsSpeaking);
    }

    public static void Clock()
    {
        MienCharacter anna = Spawn();
        var heard = Listen(anna);
        anna.lines = new[] { null, Mama() };
        anna.SayText("mama");
        anna.voice.pitch = 0.9f;
        SpeechController speech = anna.Character.Speech;
        var steps = new List<double>();
        var gaps = new List<float>();
        Play(1.2, () =>
        {
            steps.Add(speech.Position);
            gaps.Add(Weight(anna, "jawOpen") - Weight(anna, "mouthClose"));
        });
        Print("positions", steps);
        Print("gaps", gaps);
        anna.voice.Pause();
        Play(4.0);
        Print("paused", new object[] { speech.IsSpeaking, speech.Position });
        anna.voice.UnPause();
        anna.voice.timeSamples = 55125;
        Play(0.2);
        Print("sought", speech.Position);
        anna.voice.Stop();
        Play(0.05);
        Print("stopped", speech.IsSpeaking);

        anna.SayText("mama");
        Play(0.5);
        anna.SpeechPause();
        anna.SpeechSeek(2f);
        Play(1.0);
        anna.SpeechResume();
        Play(0.5);
        Print("resumed", new[] { speech.Position, anna.voice.timeSamples / 22050.0 });
        anna.SpeechQueue(new UtteranceFile(Mama().timings).Utterance);
        Play(1.5);
        Print("queued", speech.Position);

        anna.SayText("mama");
        anna.SpeechStop();
        Print("sounding", anna.voice.isPlaying);
        anna.voice.enabled = false;
        anna.SayText("mama");
        Play(1.0);
        Print("mute", speech.Position);
        Play(2.5);
        Print("heard", heard);
    }

    public static void Drawings()
    {
        MienFlipbook book = new GameObject("Toon").AddComponent<MienFlipbook>();
        var mouth = new GameObject("Mouth").AddComponent<SpriteRenderer>();
        book.mouthRenderer = mouth;
        book.mouths = new[] { Viseme.Sil, Viseme.PP, Viseme.O }.Select(viseme => new MienFlipbook.Mouth
        {
            viseme = viseme,
            drawing = new MienFlipbook.Drawing { sprite = new Sprite { name = viseme.ToString() } },
        }).ToArray();
        book.eyesRenderer = new GameObject("Eyes").AddComponent<Renderer>();
        book.eyesMaterial = 1;
        book.eyesOpen.texture = new Texture { name = "open" };
        book.eyesShut.texture = new Texture { name = "shut" };
        MienCharacter toon = book.GetComponent<MienCharacter>();
        toon.settings.blink.blinksPerMinute = 0.0;
        toon.Say(Mama());
        var mouths = new List<string>();
        var eyes = new List<string>();
        Action look = () =>
        {
            mouths.Add(mouth.sprite.name);
            eyes.Add(book.eyesRenderer.Blocks[1].Textures["_MainTex"].name);
        };
        UnityEditor.Editor editor = OfEditor<UnityEditor.Editor>();
        editor.target = toon;
        Press("Record Clip", editor.OnInspectorGUI);
        Play(0.5, look);
        toon.BlinkNow();
        Play(3.0, look);
        Print("mouths", mouths);
        Print("eyes", eyes);

        Press("Stop and Save Clip", editor.OnInspectorGUI);
        var curves = ((AnimationClip)UnityEditor.AssetDatabase.Created["Assets/Performance.anim"]).Curves;
        toon.enabled = false;
        mouths.Clear();
        eyes.Clear();
        for (int frame = 0; frame < 3.5 / Step; frame++)
        {
            foreach (var curve in curves)
            {
                typeof(MienFlipbook).GetField(curve.Key.Replace(":MienFlipbook:", ""), Private)
                    .SetValue(book, curve.Value.Evaluate((frame + 0.6f) * Step));
            }
            Play(Step, look);
        }
        Print("baked", new[] { mouths, eyes });
    }

    /// <summary>Says two sentences through the server, until they have been spoken or have failed.</summary>
    public static void Mary()
    {
        MienCharacter anna = Spawn();
        var heard = Listen(anna);
        MienMaryTts mary = anna.gameObject.AddComponent<MienMaryTts>();
        mary.address = _arguments[0];
        mary.voice = "cmu-slt-hsmm";
        mary.timeout = int.Parse(_arguments[1]);
        float widest = 0f;
        anna.SayText(_arguments[2]);
        DateTime deadline = DateTime.UtcNow.AddSeconds(60.0);
        while (Debug.Errors.Count == 0 && heard.Count < 4 && DateTime.UtcNow < deadline)
        {
            Play(Step, () => widest = Math.Max(widest, Weight(anna, "jawOpen")));
            Thread.Sleep(anna.Character.Speech.IsSpeaking ? 0 : 20);
        }
        Print("heard", heard);
        Print("widest", widest);
        Print("samples", anna.voice != null ? anna.voice.clip.samples : 0);
    }

    /// <summary>Takes SendMessage's arguments in threes, as a WebGL player would from its page.</summary>
    public static void Page()
    {
        MienCharacter anna = Spawn();
        anna.lines = new[] { Mama() };
        Play(0.1);
        for (int i = 0; i < _arguments.Length; i += 3)
        {
            if (_arguments[i] == anna.name)
                typeof(MienCharacter).GetMethod(_arguments[i + 1]).Invoke(anna, new object[] { _arguments[i + 2] });
        }
        Play(_arguments.Length > 0 ? 5.0 : 0.0);
        Print("object", anna.transform.position);
    }
}
