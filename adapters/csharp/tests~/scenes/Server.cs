using System;
using System.Linq;
using System.Threading;
using Mien.Unity;
using UnityEngine;

internal static partial class Scenes
{
    /// <summary>Takes an address, a token and texts, and plays until each has been spoken or has failed.</summary>
    public static void Server()
    {
        MienCharacter anna = Spawn();
        var heard = Listen(anna);
        MienServerVoice server = anna.gameObject.AddComponent<MienServerVoice>();
        server.address = _arguments[0];
        server.token = _arguments[1];
        server.voice = "espeak:en-us";
        server.Say(_arguments[2]);
        foreach (string text in _arguments.Skip(3))
            server.Queue(text);
        float widest = 0f;
        int samples = 0;
        DateTime deadline = DateTime.UtcNow.AddSeconds(60.0);
        while (Debug.Errors.Count + heard.Count(name => name == "speechEnd") < _arguments.Length - 2
            && DateTime.UtcNow < deadline)
        {
            Play(Step, () => widest = Math.Max(widest, Weight(anna, "jawOpen")));
            if (anna.Character.Speech.IsSpeaking)
                samples = Math.Max(samples, anna.voice.clip.samples);
            else
                Thread.Sleep(20);
        }
        Play(1.0);
        Print("heard", heard);
        Print("widest", widest);
        Print("samples", samples);
        Print("released", anna.voice == null || anna.voice.clip == null);
    }
}
