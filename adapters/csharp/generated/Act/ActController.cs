// Generated from mien/act/ActController.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>Performs a line's script: it follows the speech, and fires each tag at its word.</summary>
    public sealed class ActController : Controller
    {
        /// <summary>A word has begun. The value is its index in the script's words.</summary>
        private const int Word = 0;

        /// <summary>A tag has been reached. The value is its index in the script's marks.</summary>
        private const int Mark = 1;

        /// <summary>True while a line that has a script plays.</summary>
        public bool IsPerforming { get; internal set; } = false;

        /// <summary>Seconds into that line.</summary>
        public double Position { get; internal set; } = 0.0;

        /// <summary>The markup that <c>Prepare</c> left.</summary>
        public string Prepared { get; internal set; } = "";

        /// <summary>Counts the scripts that have begun to play.</summary>
        internal int _serial = 0;
        internal readonly List<Script> _scripts = new List<Script>();
        internal int _speechLine = 0;
        internal int _nextWord = 0;

        /// <summary>Makes markup ready for a voice, and leaves it in <c>Prepared</c>.</summary>
        internal Status Prepare(string text)
        {
            var given = new Script();
            Status status = given.Read(text);
            if (status == Status.Ok)
                Prepared = given.Write();
            return status;
        }

        /// <summary>
        /// Gives the line just given to <c>speech</c> its script. <c>words</c> are their times; with none, they are
        /// estimated.
        /// </summary>
        internal Status Perform(SpeechController speech, string text, List<Phone> words)
        {
            var given = new Script();
            Status status = given.Read(text);
            if (status != Status.Ok || !speech.IsSpeaking)
                return status;
            int count = given.Words.Count;
            for (int i = 0; i < count; i++)
            {
                given.Words[i].Start = words.Count == count ? words[i].Start : speech.Duration() * i / count;
                given.Words[i].End = words.Count == count ? words[i].End : speech.Duration() * (i + 1) / count;
                given.Words[i].Stress = 0.7 * given.Words[i].Start + 0.3 * given.Words[i].End;
            }
            _scripts.Clear();
            _scripts.Add(given);
            _speechLine = speech._lines;
            _nextWord = 0;
            IsPerforming = false;
            _serial++;
            return Status.Ok;
        }

        /// <summary>
        /// Speaks and performs markup with no voice, over <c>seconds</c>, or at a natural pace if that is 0.
        /// </summary>
        internal Status Say(SpeechController speech, string text, double seconds = 0.0, string language = "")
        {
            if (!(seconds >= 0.0 && seconds <= 14400.0))
                return Status.OutOfRange;
            Status status = speech.TrySayText(text, seconds, language);
            return status == Status.Ok ? Perform(speech, text, new List<Phone>()) : status;
        }

        /// <summary>The playing line's script. Read it only while <c>IsPerforming</c>.</summary>
        internal Script Script => _scripts[0];

        internal void Direct(SpeechController speech)
        {
            IsPerforming = _enabled && speech.IsSpeaking && speech.Current() == _speechLine;
            if (!IsPerforming)
                return;
            Position = speech.Position;
            while (_nextWord < Script.Words.Count && Script.Words[_nextWord].Start < Position + Stage.Tick)
            {
                _events.Add(Word, _time, _nextWord);
                _nextWord++;
            }
        }

        protected override void Tick(Stage stage) { }

        protected override void Apply(Stage stage, Mixer mixer) { }
    }
}
