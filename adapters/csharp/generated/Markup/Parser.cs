// Generated from mien/markup/Parser.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Reads markup or SSML into a Script. It goes on past each problem, leaving out the tag that has it.
    /// </summary>
    internal sealed class Parser
    {
        private const int Deepest = 32;
        private const string Ssml = "speak break prosody emphasis say-as sub mark p s";
        private const string Ours = "pause confidence word";

        /// <summary>Their text is one word.</summary>
        private const string Wholes = "sub say-as word";

        /// <summary>SSML that is passed over. The text within the last two is not spoken.</summary>
        private const string Ignored = "voice lang phoneme audio lexicon lookup token w meta bookmark metadata desc";

        /// <summary>The tag in hand, which also keeps the first problem.</summary>
        public readonly Tag Tag = new Tag();
        private readonly XmlTokens _tokens;
        private readonly Wording _wording = new Wording();
        private readonly List<Span> _spans = new List<Span>();
        private readonly List<string> _known = new List<string>();
        private readonly List<string> _ssml = Words.Split(Ssml);
        private readonly List<string> _ignored = Words.Split(Ignored);
        private readonly List<string> _wholes = Words.Split(Wholes);
        private bool _isEnglish = true;

        /// <summary>The depth of the open tag whose text is one word, or is not spoken; or -1.</summary>
        private int _gathering = -1;
        private readonly List<int> _gathered = new List<int>();

        /// <summary>What that tag asks for.</summary>
        private string _alias = "";
        private string _interpretation = "";
        private string _format = "";
        private int _ending = -1;

        public Parser(string text)
        {
            _tokens = new XmlTokens(text);
            foreach (string name in MarkTags.Names)
                _known.Add(name);
            foreach (string name in Words.Split(Ours + " " + MarkTags.Moves + " " + Ssml))
            {
                if (!_known.Contains(name))
                    _known.Add(name);
            }
        }

        /// <summary>Unless it <c>goesOn</c>, it stops at the first problem.</summary>
        public void Read(Script script, bool goesOn)
        {
            while ((goesOn || Tag.Problem.Count == 0) && !script.IsTooLong())
            {
                XmlToken token = _tokens.Next();
                if (token == XmlToken.End)
                    break;
                string name = NameInHand();
                if (token == XmlToken.Open)
                {
                    Open(name, script);
                }
                else if (token == XmlToken.Close)
                {
                    Close(name, script);
                }
                else if (token == XmlToken.Text)
                {
                    AddText(script);
                }
                else if (IsProse(name) && !(goesOn && _tokens.IsCutOff()))
                {
                    _tokens.TakeAsText();
                    AddText(script);
                }
                else
                {
                    Note(_tokens.Problem);
                    _wording.Interrupt(script);
                }
            }
            while (_spans.Count > 0)
                Abandon(script);
            _wording.Finish(script);
        }

        /// <summary>SSML's own tags may have any prefix. Any other tag with one is a vendor's, and keeps it.</summary>
        private string NameInHand()
        {
            string name = Letters.Folded(_tokens.Name, "");
            return _tokens.Prefix == "" || _ssml.Contains(name) || _ignored.Contains(name)
                ? name : _tokens.Prefix + ":" + name;
        }

        private bool IsProse(string name)
            => _tokens.MayBeProse && (name == "p" || name == "s" || !_known.Contains(name));

        private void AddText(Script script)
        {
            if (_gathering < 0)
                _wording.AddText(_tokens.Text, script);
            else
                Writing.Append(_gathered, _tokens.Text);
        }

        private void Open(string name, Script script)
        {
            if (_gathering >= 0 && !_wholes.Contains(_spans[_gathering].Name))
                return;
            if (_gathering >= 0 || (_spans.Count == Deepest && !_tokens.IsEmpty))
            {
                Note(_gathering < 0 ? "tags may nest 32 deep at most; close some first"
                    : "<" + _spans[_gathering].Name + "> may hold only text; move this tag outside it");
                return;
            }
            var span = new Span();
            span.Name = name;
            span.Line = _tokens.Line;
            span.Column = _tokens.Column;
            span.Outer.CopyFrom(_wording.Style);
            _spans.Add(span);
            Tag.Take(_tokens, name);
            if (_known.Contains(name))
            {
                Begin(script);
            }
            else if (_tokens.Prefix != "" || _ignored.Contains(name))
            {
                script.Ignore(name);
                _gathering = name == "metadata" || name == "desc" ? _spans.Count - 1 : -1;
            }
            else
            {
                Tag.Problem.AddUnknown(Tag.Line, Tag.Column, "tag", _tokens.Name, _known);
                _wording.Interrupt(script);
            }
            if (Tag.IsEmpty && _gathering >= 0)
                End(script);
            else if (Tag.IsEmpty || name == "pause" || name == "break")
                Support.Pop(_spans);
        }

        private void Begin(Script script)
        {
            int problems = Tag.Problem.Count;
            if (MarkTags.Has(Tag.Name))
            {
                Mark mark = MarkTags.Read(Tag);
                _wording.Interrupt(script);
                if (Tag.Problem.Count == problems)
                {
                    _spans[_spans.Count - 1].Mark = script.Marks.Count;
                    _wording.AddMark(mark, script);
                }
                return;
            }
            switch (Tag.Name)
            {
                case "break": case "pause":
                {
                    double seconds = StyleTags.Pause(Tag);
                    _wording.AddPause(Tag.Problem.Count == problems ? seconds : 0.0, script);
                    break;
                }
                case "confidence":
                    _wording.Interrupt(script);
                    StyleTags.Confidence(Tag, _wording.Style);
                    break;
                case "emphasis":
                {
                    double level = StyleTags.Emphasis(Tag);
                    if (!Tag.IsEmpty)
                    {
                        _wording.Style.Emphasis = level;
                    }
                    else if (Tag.Problem.Count == problems)
                    {
                        _wording.Interrupt(script);
                        _wording.Accent = level;
                    }
                    break;
                }
                case "prosody":
                    StyleTags.Prosody(Tag, _wording.Style);
                    StyleTags.Limit(_wording.Style);
                    foreach (string key in Words.Split("contour range duration"))
                    {
                        if (Tag.Has(key))
                            script.Ignore("prosody " + key);
                    }
                    break;
                case "p": case "s":
                    Tag.Allow("");
                    _wording.EndSentence(script);
                    break;
                case "speak":
                    script.IsPrepared = Tag.Text("prepared") == "true";
                    _isEnglish = Letters.IsLanguage(_tokens.Value("xml:lang", "en"), "en");
                    break;
                default: BeginWhole(script); break;
            }
            if (Tag.Problem.Count > problems)
                _wording.Style.CopyFrom(_spans[_spans.Count - 1].Outer);
        }

        private void BeginWhole(Script script)
        {
            _gathering = _spans.Count - 1;
            _alias = Tag.Text(Tag.Name == "sub" ? "alias" : "say");
            _interpretation = Tag.Text("interpret-as");
            _format = Tag.Text("format");
            _ending = Tag.Choice("ending", StyleTags.Endings, -1);
            if (Tag.Name == "word")
            {
                _wording.EndWord(script);
                StyleTags.Word(Tag, _wording.Style);
                double pause = Tag.Seconds("pause", ScriptLimits.LongestPause, 0.0);
                _wording.AddPause(pause, script);
            }
            else
            {
                Tag.Allow(Tag.Name == "sub" ? "alias" : "interpret-as format detail language");
                Tag.Required(Tag.Name == "sub" ? "alias" : "interpret-as");
            }
        }

        private void EndWhole(Span span, Script script)
        {
            string text = Writing.Tidy(Support.FromCodePoints(_gathered));
            string said = span.Name == "say-as" ? SayAs.Spoken(text, _interpretation, _format, _isEnglish) : _alias;
            if (span.Name == "say-as" && said == "")
            {
                script.Ignore("say-as " + _interpretation);
                _wording.AddText(Support.FromCodePoints(_gathered), script);
            }
            else if (_wholes.Contains(span.Name) && text + said != "")
            {
                if (_gathered.Count > 0 && Writing.IsSpace(_gathered[0]))
                    _wording.AddText(" ", script);
                _wording.AddWhole(text, said == "" ? text : said);
                if (span.Name == "word" || (_gathered.Count > 0 && Writing.IsSpace(_gathered[_gathered.Count - 1])))
                    _wording.EndWord(script);
                if (span.Name == "word" && _ending >= 0)
                    script.Words[script.Words.Count - 1].Ending = (Ending)_ending;
            }
            _wording.Style.CopyFrom(span.Outer);
            _gathered.Clear();
            _gathering = -1;
        }

        private void Close(string name, Script script)
        {
            int depth = _spans.Count - 1;
            while (depth >= 0 && _spans[depth].Name != name)
                depth--;
            bool isUnspoken = _gathering >= 0 && !_wholes.Contains(_spans[_gathering].Name);
            if (name == "pause" || name == "break" || (isUnspoken && depth != _gathering))
                return;
            if (depth < 0)
            {
                Note("</" + name + "> closes nothing; remove it, or open the tag first");
                return;
            }
            while (_spans.Count > depth + 1)
                Abandon(script);
            End(script);
        }

        /// <summary>
        /// A mark that is never closed counts as an empty tag, which is nearly always what was meant.
        /// </summary>
        private void Abandon(Script script)
        {
            int last = _spans.Count - 1;
            string name = _spans[last].Name;
            Tag.Problem.Add(_spans[last].Line, _spans[last].Column,
                "<" + name + "> is never closed; add </" + name + "> after its words, or end it with />");
            _spans[last].Mark = -1;
            End(script);
        }

        private void End(Script script)
        {
            Span span = Support.Pop(_spans);
            if (_gathering == _spans.Count)
            {
                EndWhole(span, script);
            }
            else if (span.Name == "p" || span.Name == "s")
            {
                _wording.EndSentence(script);
            }
            else if (span.Mark >= 0)
            {
                _wording.Interrupt(script);
                if (_wording.Count > script.Marks[span.Mark].Word)
                    script.Marks[span.Mark].Words = _wording.Count - script.Marks[span.Mark].Word;
            }
            else if (span.Name == "emphasis")
            {
                _wording.Style.Emphasis = span.Outer.Emphasis;
            }
            else if (span.Name == "confidence" || span.Name == "prosody")
            {
                _wording.Style.CopyFrom(span.Outer);
            }
        }

        private void Note(string cause) => Tag.Problem.Add(_tokens.Line, _tokens.Column, cause);
    }
}
