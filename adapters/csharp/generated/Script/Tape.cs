// Generated from mien/script/Tape.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Commands as the text of a scenario. While a character records, each controller has a tape, as it cannot reach
    /// the character's. Commands to different controllers touch different state, so their order within a moment is
    /// free.
    /// </summary>
    internal sealed class Tape
    {
        /// <summary>Under what <c>mien run</c> reads, with room for letters of several bytes.</summary>
        private const int MostCharacters = 30000000;
        private const double LongestSeconds = 14400.0;

        private readonly List<int> _codes = new List<int>();

        /// <summary>The controller's settings when they were last looked at.</summary>
        private readonly List<double> _settings = new List<double>();
        private double _start = 0.0;
        private double _end = 0.0;
        private int _kept = 0;
        private int _firstCommand = 0;

        /// <summary>Opens a scenario that starts from a snapshot, which needs the clips.</summary>
        public void Begin(double time, string snapshot, List<Clip> clips)
        {
            var hashes = new List<string> { "" };
            Write("{\"version\": 2,\n\"clips\": [");
            foreach (Clip clip in clips)
            {
                if (clip.Problem == "" && !hashes.Contains(clip.Hash))
                {
                    Write((hashes.Count > 1 ? ",\n" : "") + Json.Quoted(clip.Write()));
                    hashes.Add(clip.Hash);
                }
            }
            Write("],\n\"snapshot\": " + Json.Quoted(snapshot) + ",\n\"commands\": [");
            _firstCommand = _codes.Count;
            _kept = _codes.Count;
            _start = time;
            _end = time;
        }

        /// <summary>Moves a controller's commands here.</summary>
        public void Take(Tape other)
        {
            foreach (int code in Support.Copy(other._codes))
                _codes.Add(code);
            other._codes.Clear();
        }

        /// <summary>
        /// Keeps all so far, as the whole of what happened through <c>time</c>. False if that would pass a limit.
        /// </summary>
        public bool Keep(double time)
        {
            if (_codes.Count > MostCharacters || time - _start > LongestSeconds)
                return false;
            _kept = _codes.Count;
            _end = time;
            return true;
        }

        /// <summary>The scenario, as far as it was kept.</summary>
        public string Finish()
        {
            var text = new List<int>();
            for (int i = 0; i < _kept; i++)
            {
                // Each command starts with a comma.
                if (i != _firstCommand)
                    text.Add(_codes[i]);
            }
            return Support.FromCodePoints(text) + "\n],\n\"duration\": " + Decimal.Of(_end - _start) + "}\n";
        }

        /// <summary>
        /// Looks at the controller's <c>index</c>th setting, and says whether it has changed since the last look.
        /// </summary>
        public bool IsNew(int index, double value)
        {
            if (index == _settings.Count)
                _settings.Add(value);
            double before = _settings[index];
            _settings[index] = value;
            return before != value;
        }

        public void SetFloat(double time, string command, string key, double value)
        {
            Open(time, command);
            AddFloat(key, value);
            Close();
        }

        public void SetInt(double time, string command, string key, int value)
            => SetFloat(time, command, key, value + 0.0);

        public void SetBool(double time, string command, string key, bool value)
        {
            Open(time, command);
            AddBool(key, value);
            Close();
        }

        public void Open(double time, string command)
            => Write(",\n{\"at\": " + Decimal.Of(time) + ", \"do\": \"" + command + "\"");

        public void Close() => Write("}");

        public void AddFloat(string key, double value) => Add(key, Decimal.Of(value));

        public void AddInt(string key, int value) => AddFloat(key, value + 0.0);

        public void AddBool(string key, bool value) => Add(key, value ? "true" : "false");

        public void AddText(string key, string value) => Add(key, Json.Quoted(value));

        public void AddClip(string key, Clip value) => AddText(key, value.Write());

        public void AddPoint(string key, Vec3 value) => Add(key, "[" + Coordinates(value.X, value.Y, value.Z) + "]");

        public void AddRotation(string key, Quat value)
            => Add(key, "[" + Coordinates(value.X, value.Y, value.Z) + ", " + Decimal.Of(value.W) + "]");

        public void AddPoints(string key, List<Vec3> values)
        {
            Add(key, "[");
            for (int i = 0; i < values.Count; i++)
                Write((i > 0 ? ", [" : "[") + Coordinates(values[i].X, values[i].Y, values[i].Z) + "]");
            Write("]");
        }

        public void AddPhones(string key, List<Phone> values)
        {
            Add(key, "[");
            for (int i = 0; i < values.Count; i++)
            {
                string span = Decimal.Of(values[i].Start) + ", " + Decimal.Of(values[i].End);
                Write((i > 0 ? ", [" : "[") + Json.Quoted(values[i].Symbol) + ", " + span + "]");
            }
            Write("]");
        }

        public void AddSamples(string key, List<double> values)
        {
            Add(key, "[");
            for (int i = 0; i < values.Count; i++)
                Write((i > 0 ? ", " : "") + Decimal.Of(values[i]));
            Write("]");
        }

        private static string Coordinates(double x, double y, double z)
            => Decimal.Of(x) + ", " + Decimal.Of(y) + ", " + Decimal.Of(z);

        private void Add(string key, string json) => Write(", \"" + key + "\": " + json);

        private void Write(string text)
        {
            foreach (int code in Support.CodePoints(text))
                _codes.Add(code);
        }
    }
}
