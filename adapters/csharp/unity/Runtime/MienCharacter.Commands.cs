using System.Collections.Generic;
using UnityEngine;

namespace Mien.Unity
{
    // The commands that need Unity as well as the core, but for lines. All others are generated.
    public sealed partial class MienCharacter
    {
        private const int LongestCommand = 1000000;

        /// <summary>Keeps looking at something as it moves. Null looks ahead again.</summary>
        public void Watch(Transform target) => lookTarget = target;

        /// <summary>Walks to a point and stops on it, by the agent if there is one.</summary>
        public void WalkTo(Vector3 point)
        {
            if (agent == null || !agent.isActiveAndEnabled)
            {
                Finish("walk.to", Character.Walk.TryTo(ToMien(point)));
                return;
            }
            Character.Walk.Stop();
            if (!_errand.Begin(agent, point))
                Complain("its agent cannot set out for that point; check that both are on a NavMesh");
        }

        /// <summary>
        /// Runs a command as a scenario writes it, with points in Unity's world: {"do": "walk.to", "point": [1, 0, 2]}.
        /// There is also {"do": "say", "text": "Hello."}. This is what a web page calls.
        /// </summary>
        public void Do(string json)
        {
            if (json == null || json.Length > LongestCommand)
            {
                Complain("a command is text of up to 1,000,000 characters");
                return;
            }
            var command = new JsonCommand(json);
            Record record = command.Record;
            Entry only = record.Keys.Count == 1 ? record.Entries[0] : new Entry();
            if (command.Problem != "")
            {
                Complain(command.Problem);
            }
            else if (command.Name == "say")
            {
                if (record.Keys.Contains("text") && only.Texts.Count == 1)
                    SayText(only.Texts[0]);
                else
                    Complain("\"say\" takes one key, \"text\"");
            }
            else if (command.Name == "walk.to" && record.Keys.Contains("point") && only.Numbers.Count == 3)
            {
                WalkTo(new Vector3((float)only.Numbers[0], (float)only.Numbers[1], (float)only.Numbers[2]));
            }
            else
            {
                Character character = Character;
                for (int i = 0; i < record.Keys.Count; i++)
                    Convert(KindOf(command.Name + " " + record.Keys[i]), record.Entries[i].Numbers);
                Finish(command.Name, command.Run(character));
            }
        }

        /// <summary>Records its state now, and from here on all that it is told, by whatever route.</summary>
        public void StartRecording() => Character.StartRecording();

        /// <summary>Ends the recording, and returns the text of a scenario, which <c>mien run</c> plays.</summary>
        public string StopRecording() => Character.StopRecording();

        private static string Refusal(string command, Status status)
            => status == Status.Ok ? null : command + " was refused: " + Names.Status[(int)status];

        /// <summary>Reports a refusal, or else ends whatever in Unity the command has taken over from.</summary>
        private void Finish(string command, Status status)
        {
            if (status != Status.Ok)
            {
                Complain(Refusal(command, status));
                return;
            }
            CatchUp();
            switch (command)
            {
                case "gaze.look_at": case "gaze.track": case "gaze.stop":
                    lookTarget = null;
                    _isTracking = false;
                    break;
                case "speech.stop":
                    Hush();
                    break;
                case "walk.to": case "walk.follow": case "walk.face": case "walk.stop": case "walk.place":
                    _errand.Stop();
                    break;
            }
        }

        private bool IsGiven(Transform place, string command)
        {
            if (place == null)
                Complain(command + " was given no Transform");
            return place != null;
        }

        private void Convert(string kind, List<double> numbers)
        {
            double scale = Puppet != null ? Puppet.Rig.MetresPerUnit : 1.0;
            for (int i = 0; i < numbers.Count; i++)
            {
                if (kind == "point")
                    numbers[i] *= i % 3 == 0 ? -scale : scale;
                else if (kind == "rotation" && (i == 1 || i == 2))
                    numbers[i] = -numbers[i];
            }
        }
    }
}
