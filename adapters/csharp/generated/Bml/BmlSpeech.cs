// Generated from mien/bml/BmlSpeech.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>Reads <c>Speech</c>: its text, its marks, and the line that the mouth will follow.</summary>
    internal static class BmlSpeech
    {
        /// <summary>
        /// Where each <c>Speech</c> element of the blocks is, in the order that <c>Voice</c> counts them.
        /// </summary>
        public static List<int> All(BmlDocument document)
        {
            var found = new List<int>();
            foreach (int block in document.Blocks)
            {
                for (int index = block; index < document.Elements[block].After; index++)
                {
                    if (document.Elements[index].Name == "speech")
                        found.Add(index);
                }
            }
            return found;
        }

        /// <summary>What a voice is to say for the element at <c>index</c>.</summary>
        public static string TextAt(BmlDocument document, int index)
        {
            var behaviour = new BmlBehaviour();
            behaviour.Element = index;
            ReadText(behaviour, document);
            string text = "";
            foreach (string run in behaviour.Runs)
                text += run;
            return Writing.Tidy(text);
        }

        /// <summary><c>voice</c> has no phones and no words if the host gave none.</summary>
        public static void Read(BmlBehaviour behaviour, BmlDocument document, BmlVoice voice, SpeechController speech)
        {
            BmlElement element = document.Elements[behaviour.Element];
            List<string> marks = ReadText(behaviour, document);
            string markup = "";
            for (int i = 0; i < behaviour.Runs.Count; i++)
                markup += (i == 0 ? "" : "<mark name=\"sync\"/>") + Script.Escape(behaviour.Runs[i]);
            var script = new Script();
            var piece = new Piece();
            if (script.Read(markup) != Status.Ok)
                behaviour.Fail(BmlWarning.Creation, element, script.Problem);
            else if (script.Words.Count == 0)
                behaviour.Fail(BmlWarning.Creation, element, "<speech> needs a <text> with words in it");
            else if (!VoiceLine(piece, script, voice, element.Value("xml:lang", ""), speech))
                behaviour.Fail(BmlWarning.Creation, element, "its line is too long, or has too many different phones");
            else if (piece.Unknown.Count > 0)
                behaviour.Warn(BmlWarning.Attribute, element,
                    "the phone " + Problem.Quote(piece.Unknown[0]) + " is unknown");
            else if (piece.Source == SpeechSource.Guess)
                behaviour.Warn(BmlWarning.Attribute, element,
                    "its language has no spelling rules, so the mouth is a guess");

            double length = 0.0;
            foreach (Cue cue in piece.Cues)
            {
                behaviour.Cues.Add(cue);
                length = Support.Max(length, cue.End);
            }
            speech._track.Reserve(piece.Cues.Count);
            behaviour.Parts = BmlBehaviour.Mouth;
            behaviour.Voice = voice.Number;

            // Whole milliseconds, so that rounding cannot add up from mark to mark.
            double reached = 0.0;
            for (int i = 0; i < marks.Count + 1; i++)
            {
                double seconds = i < script.Marks.Count ? TimeOf(script, script.Marks[i].Word) : length;
                double next = Support.Max(reached, BmlNetwork.Milliseconds(Support.Min(seconds, length)));
                double span = (next - reached) / 1000.0;
                behaviour.AddSync(i < marks.Count ? marks[i] : "end", span, span, span);
                reached = next;
            }
            BmlAttributes.Expect(behaviour, element, "xml:lang");
        }

        public static void Say(BmlBehaviour behaviour, SpeechController speech)
        {
            speech.BeginLine();
            speech._track.Lay(behaviour.Cues, 0, behaviour.Cues.Count);
            behaviour.Serial = speech._lines;
        }

        public static bool IsSaying(BmlBehaviour behaviour, SpeechController speech)
            => speech.IsSpeaking && speech.Current() == behaviour.Serial;

        /// <summary>A mark comes at the start of the next word, or at the end of the last.</summary>
        private static double TimeOf(Script script, int word)
        {
            if (word < script.Words.Count)
                return script.Words[word].Start;
            return word > 0 ? script.Words[script.Words.Count - 1].End : 0.0;
        }

        /// <summary>Times the script's words, and fills in the piece.</summary>
        private static bool VoiceLine(Piece piece, Script script, BmlVoice voice, string language,
            SpeechController speech)
        {
            List<Phone> phones = voice.Line.Phones;
            if (voice.Words.Phones.Count > 0)
            {
                var match = new WordMatch();
                match.Time(script, voice.Words.Phones);
            }
            else
            {
                double seconds = phones.Count > 0 ? phones[phones.Count - 1].End : voice.Line.AudioSeconds;
                Utterance spelt = WordTimes.Mouth(script, seconds,
                    voice.Line.Language == "" ? language : voice.Line.Language);
                if (phones.Count == 0)
                    return piece.Read(spelt, speech._map) == Status.Ok;
            }
            return piece.Read(voice.Line, speech._map) == Status.Ok;
        }

        /// <summary>Fills in <c>Runs</c>, and returns the names of the marks between them.</summary>
        private static List<string> ReadText(BmlBehaviour behaviour, BmlDocument document)
        {
            var marks = new List<string>();
            string run = "";
            foreach (int child in document.Children(behaviour.Element))
            {
                if (document.Elements[child].Name != "text")
                {
                    BmlAttributes.LeaveOut(behaviour, document.Elements[child]);
                    continue;
                }
                BmlAttributes.Expect(behaviour, document.Elements[child], "");
                for (int index = child + 1; index < document.Elements[child].After; index++)
                {
                    BmlElement element = document.Elements[index];
                    string id = element.Value("id", "");
                    if (element.Name == "")
                    {
                        run += element.Text;
                    }
                    else if (element.Name != "sync")
                    {
                        behaviour.Warn(BmlWarning.CustomBehaviour, element,
                            "<" + element.Name + "> is not supported in <text>");
                    }
                    else if (new List<string> { "", "id", "start", "end" }.Contains(id) || marks.Contains(id))
                    {
                        behaviour.Fail(BmlWarning.Creation, element,
                            "<sync> needs an id of its own, not " + Problem.Quote(id));
                    }
                    else
                    {
                        BmlAttributes.Expect(behaviour, element, "");
                        marks.Add(id);
                        behaviour.Runs.Add(run);
                        run = "";
                    }
                }
            }
            behaviour.Runs.Add(run);
            return marks;
        }
    }
}
