// Generated from mien/script/Replay.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Plays a list of steps, written as a Record, so that every language can be given the very same inputs.
    ///
    /// The steps are <c>seed N</c> for a new character; <c>advance T</c>; <c>frame T</c>, which also yields a pose;
    /// <c>with "key" VALUES</c>, an argument of the next <c>do "controller.command"</c>; <c>Snapshot</c>; <c>restore
    /// "text"</c>; and <c>exact</c>, the self-check. <c>json "text"</c> runs a JsonCommand, <c>line "text"</c> says an
    /// UtteranceFile, and <c>self_test</c> logs the SelfTest's report. After <c>start_recording</c>,
    /// <c>stop_recording</c> logs a scenario.
    ///
    /// For an avatar there are <c>node "name" PARENT TRANSLATION ROTATION SCALE IS_JOINT</c>; <c>shapes "name" ...</c>;
    /// <c>Fit</c>, with a rig map's text or without; and <c>Retarget</c>, which logs the pose in the avatar's terms.
    /// <c>overlay POSITION ROTATION</c>, with a position and a rotation more for each of the first nodes if the host
    /// has animated them, logs an Overlay's.
    /// </summary>
    public sealed class Replay
    {
        /// <summary>The latest frame: its time, the face channels, then each bone in the world.</summary>
        public readonly double[] Values = new double[1 + Pose.ChannelCount + 7 * Skeleton.BoneCount];
        private readonly Record _steps = new Record();
        private readonly Record _output = new Record();
        private Character _character = new Character();
        private Record _pending = new Record();
        private Avatar _avatar = new Avatar();
        private Rig _rig = new Rig(new Avatar(), new RigMap());
        private Overlay _overlay = new Overlay(new Rig(new Avatar(), new RigMap()));
        private int _next = 0;

        public Replay(string script)
        {
            if (!RecordText.Parse(script, _steps))
            {
                Refuse("script", Status.Malformed);
                _next = _steps.Keys.Count;
            }
        }

        /// <summary>Plays on to the next frame and puts it in <c>Values</c>. False when there are no more.</summary>
        public bool NextFrame()
        {
            while (_next < _steps.Keys.Count)
            {
                string name = _steps.Keys[_next];
                Status status = Play(name, Support.Copy(_steps.Entries[_next].Numbers),
                    Support.Copy(_steps.Entries[_next].Texts));
                _next++;
                if (status != Status.Ok)
                    Refuse(name, status);
                LogEvents();
                if (name == "frame")
                {
                    Capture(_character.Pose());
                    return true;
                }
            }
            return false;
        }

        /// <summary>The refusals, events and snapshots so far, as the text of a Record.</summary>
        public string Log() => RecordText.Format(_output);

        private Status Play(string name, List<double> numbers, List<string> texts)
        {
            double number = numbers.Count > 0 ? numbers[0] : 0.0;
            string text = texts.Count > 0 ? texts[0] : "";
            switch (name)
            {
                case "advance": case "frame": return _character.TryAdvanceTo(number);
                case "do":
                {
                    Status status = Dispatcher.Run(_character, text, _pending);
                    _pending = new Record();
                    return status;
                }
                case "exact":
                    _output.Open(name);
                    _output.Flag(SelfCheck.IsExact());
                    break;
                case "fit": return Fit(text);
                case "json":
                {
                    var command = new JsonCommand(text);
                    command.Run(_character);
                    Note(name, command.Problem);
                    break;
                }
                case "line":
                {
                    var file = new UtteranceFile(text);
                    Note(name, file.Problem);
                    return _character.Speech.TrySay(file.Utterance);
                }
                case "node": return AddNode(text, numbers);
                case "overlay": return Lay(numbers);
                case "restore": return _character.TryRestore(text);
                case "retarget": Retarget(); break;
                case "seed": _character = new Character(Support.ToInt(number)); break;
                case "self_test": Note(name, SelfTest.Report()); break;
                case "shapes":
                {
                    int index = 0;
                    while (index < texts.Count)
                    {
                        string shape = texts[index];
                        index++;
                        _avatar.AddShape(shape);
                    }
                    break;
                }
                case "snapshot": Note(name, _character.Snapshot()); break;
                case "start_recording": _character.StartRecording(); break;
                case "stop_recording":
                {
                    string scenario = _character.StopRecording();
                    Note("recording", scenario);
                    break;
                }
                case "with":
                {
                    _pending.Open(text);
                    int end = numbers.Count;
                    for (int i = 0; i < end; i++)
                        _pending.Number(numbers[i]);
                    int end2 = texts.Count;
                    for (int i = 1; i < end2; i++)
                        _pending.Text(texts[i]);
                    break;
                }
                default: return Status.UnknownName;
            }
            return Status.Ok;
        }

        private Status AddNode(string name, List<double> n)
        {
            if (n.Count != 12)
                return Status.Malformed;
            var rotation = new Quat(n[4], n[5], n[6], n[7]);
            _avatar.AddNode(name, Support.ToInt(n[0]), new Vec3(n[1], n[2], n[3]), rotation,
                new Vec3(n[8], n[9], n[10]), n[11] != 0.0);
            return Status.Ok;
        }

        private Status Fit(string text)
        {
            RigMap map = Binder.Bind(_avatar);
            if (text != "")
                map.Read(text);
            var made = new Rig(_avatar, map);
            _rig = made;
            _overlay = new Overlay(_rig);
            _avatar = new Avatar();
            string written = map.Write();
            _output.Open("rig");
            _output.Text(_rig.Problem);
            _output.Text(written);
            _output.Text(_rig.Summary);
            return _character.TryFit(_rig);
        }

        private void Retarget()
        {
            var result = new RigPose(_rig);
            _rig.Apply(_character.Pose(), result);
            _output.Open("retarget");
            for (int i = 0; i < result.Transforms.Length; i++)
                _output.Number(result.Transforms[i]);
            for (int i = 0; i < result.Weights.Length; i++)
                _output.Number(result.Weights[i]);
        }

        private Status Lay(List<double> n)
        {
            if (n.Count == 0 || n.Count % 7 != 0)
                return Status.Malformed;
            Status status = _overlay.Place(_character, new Vec3(n[0], n[1], n[2]), new Quat(n[3], n[4], n[5], n[6]));
            for (int index = 0; index < Support.ToInt(n.Count / 7.0) - 1; index++)
            {
                int i = 7 * index + 7;
                _overlay.SetNode(index, new Vec3(n[i], n[i + 1], n[i + 2]),
                    new Quat(n[i + 3], n[i + 4], n[i + 5], n[i + 6]));
                _overlay.SetShape(index, n[i + 6]);
            }
            _overlay.Solve(_rig, _character);
            _output.Open("overlay");
            _output.Flag(_overlay.MovesObject);
            _output.Integer((int)_overlay.Viseme);
            foreach (int index in _overlay.Order)
                _output.Number(_overlay.Position(index).Length() + _overlay.Rotation(index).W);
            for (int i = 0; i < _overlay.Weights.Length; i++)
                _output.Number(_overlay.Weights[i]);
            return status;
        }

        private void Note(string key, string text)
        {
            _output.Open(key);
            _output.Text(text);
        }

        private void Refuse(string name, Status status)
        {
            _output.Open("refused");
            _output.Integer(_next);
            _output.Text(name);
            _output.Text(Names.Status[(int)status]);
        }

        private void LogEvents()
        {
            while (true)
            {
                MotionEvent @event = _character.NextEvent();
                if (@event.Kind == EventKind.Nothing)
                    return;
                _output.Open("event");
                _output.Number(@event.Time);
                _output.Integer(@event.Value);
                _output.Text(Names.EventKind[(int)@event.Kind]);
            }
        }

        private void Capture(Pose pose)
        {
            Values[0] = pose.Time;
            for (int i = 0; i < pose.Face.Length; i++)
                Values[1 + i] = pose.Face[i];
            for (int i = 0; i < pose.World.Length; i++)
                Values[1 + pose.Face.Length + i] = pose.World[i];
        }
    }
}
