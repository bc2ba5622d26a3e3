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
    /// <c>stop_recording</c> logs a scenario. <c>revive</c> restores a snapshot of this moment, <c>markup IS_LENIENT
    /// "text"</c> logs what a Script makes of it, and <c>readouts</c> logs the character's texts.
    ///
    /// ReplayModel has the steps for an avatar.
    /// </summary>
    public sealed class Replay
    {
        /// <summary>The latest frame: its time, the face channels, then each bone in the world.</summary>
        public readonly double[] Values = new double[1 + Pose.ChannelCount + 7 * Skeleton.BoneCount];
        private readonly Record _steps = new Record();
        private readonly Record _output = new Record();
        private Character _character = new Character();
        private Record _pending = new Record();
        private readonly ReplayModel _model = new ReplayModel();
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
                case "markup": ReadMarkup(text, number != 0.0); break;
                case "readouts": LogReadouts(); break;
                case "restore": return Restore(text);
                case "revive":
                {
                    string saved = _character.Snapshot();
                    return Restore(saved);
                }
                case "seed": _character = new Character(Support.ToInt(number)); break;
                case "self_test": Note(name, SelfTest.Report()); break;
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
                default: return _model.Play(name, numbers, texts, _character, _output);
            }
            return Status.Ok;
        }

        private Status Restore(string text)
        {
            Status status = _character.TryRestore(text);
            if (_character.RefusedKey != "")
                Note("culprit", _character.RefusedKey);
            return status;
        }

        private void ReadMarkup(string text, bool isLenient)
        {
            var script = new Script();
            script.Read(text, isLenient);
            Note("markup", script.Problem);
            _output.Text(script.Write());
            _output.Text(script.Part(1, 3).Write());
            _output.Text(Script.Escape(text));
        }

        /// <summary>The texts that commands leave for the host.</summary>
        private void LogReadouts()
        {
            Note("readouts", _character.Act.Problem);
            _output.Integer(_character.Act.ProblemLine);
            _output.Integer(_character.Act.ProblemColumn);
            _output.Text(_character.Act.Prepared);
            _output.Text(_character.Act.LatestMark);
            _output.Text(_character.Bml.Problem);
            foreach (string message in _character.Bml.Feedback)
                _output.Text(message);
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
