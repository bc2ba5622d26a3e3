// Generated from mien/speech/Piece.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>A line, or a part of one, turned from whatever it was given as into sounds.</summary>
    internal sealed class Piece
    {
        /// <summary>Timings may outlast their sound by this many seconds and still be right.</summary>
        private const double Rounding = 0.05;

        public readonly List<Cue> Cues = new List<Cue>();

        /// <summary>The symbols that the map lacks, each once.</summary>
        public readonly List<string> Unknown = new List<string>();
        public Alphabet Alphabet { get; private set; } = Alphabet.Ipa;
        public SpeechSource Source { get; private set; } = SpeechSource.Phones;

        /// <summary>Whether its phones went on after its sound.</summary>
        public bool IsOverrun { get; private set; } = false;
        public bool WasUnordered { get; private set; } = false;
        public readonly List<Vowel> Vowels = new List<Vowel>();

        public Status Read(Utterance utterance, PhoneMap map)
        {
            WasUnordered = utterance.Validate() == Status.OutOfOrder;
            if (WasUnordered)
                return ReadInOrder(utterance.Sorted(), map);
            return ReadInOrder(utterance, map);
        }

        private Status ReadInOrder(Utterance utterance, PhoneMap map)
        {
            Status valid = utterance.Validate();
            if (valid != Status.Ok)
                return valid;
            Status status = Interpret(utterance, map);
            if (utterance.AudioSeconds > 0.0)
                Fit(utterance.AudioSeconds);
            return status;
        }

        private Status Interpret(Utterance utterance, PhoneMap map)
        {
            if (utterance.Alphabet != Alphabet.Words && utterance.Alphabet != Alphabet.Characters)
            {
                bool isVisemes = (int)utterance.Alphabet >= (int)Alphabet.Oculus;
                Source = isVisemes ? SpeechSource.Visemes : SpeechSource.Phones;
                return Take(utterance, map);
            }
            var reading = new Reading();
            Status understood = reading.ReadTimed(utterance);
            return understood == Status.Ok ? TakeReading(reading, utterance.Alphabet, map) : understood;
        }

        public Status ReadText(string text, double seconds, string language, PhoneMap map)
        {
            var reading = new Reading();
            Status understood = reading.ReadText(text, seconds, language);
            return understood == Status.Ok ? TakeReading(reading, Alphabet.Words, map) : understood;
        }

        /// <summary>Makes it end with its sound, on a mark that shows nothing.</summary>
        private void Fit(double seconds)
        {
            IsOverrun = Cues.Count > 0 && Cues[Cues.Count - 1].End > seconds + Rounding;
            double limit = IsOverrun ? Support.Max(0.0, seconds - Track.Onset) : seconds;
            while (Cues.Count > 0 && Cues[Cues.Count - 1].Start >= limit)
                Support.Pop(Cues);
            int end = Cues.Count;
            for (int i = 0; i < end; i++)
            {
                Cue cue = Cues[i];
                Cues[i] = new Cue(cue.Sound, cue.Start, Support.Min(cue.End, limit), cue.Index, cue.Count);
            }
            Cues.Add(new Cue(Sound.Nothing, seconds, seconds, 0, 1));
        }

        private Status TakeReading(Reading reading, Alphabet given, PhoneMap map)
        {
            Status status = Take(reading.Utterance, map);
            Source = reading.IsGuess ? SpeechSource.Guess : SpeechSource.Spelling;
            Alphabet = given;
            return status;
        }

        private Status Take(Utterance utterance, PhoneMap map)
        {
            List<string> symbols = PhoneMap.SymbolsOf(utterance);
            if (symbols.Count > PhoneMap.MostSymbols)
                return Status.WrongLength;
            Alphabet = utterance.Alphabet == Alphabet.Auto
                ? map.Detect(symbols, utterance.Language) : utterance.Alphabet;
            var looks = new List<List<Sound>>();
            var areStressed = new List<bool>();
            var vowelWeights = new List<double>();
            foreach (string symbol in symbols)
            {
                List<Sound> sounds = map.Sounds(symbol, Alphabet, utterance.Language);
                if (sounds.Count == 0)
                {
                    Unknown.Add(symbol);
                    sounds.Add(Sound.Neutral);
                }
                areStressed.Add(Vowel.IsMarked(symbol, Alphabet));
                vowelWeights.Add(Vowel.WeightOf(symbol, sounds[0], Alphabet));
                looks.Add(sounds);
            }
            bool isStressed = false;
            foreach (Phone phone in utterance.Phones)
            {
                int kind = symbols.IndexOf(phone.Symbol);
                // A stress mark may stand on a consonant before its vowel.
                isStressed = isStressed || areStressed[kind];
                if (vowelWeights[kind] > 0.0)
                {
                    double weight = isStressed ? Vowel.Marked : vowelWeights[kind] * (phone.End - phone.Start);
                    Vowels.Add(new Vowel(0.5 * (phone.Start + phone.End), weight));
                    isStressed = false;
                }
                List<Sound> sounds = looks[kind];
                for (int index = 0; index < sounds.Count; index++)
                    Cues.Add(new Cue(sounds[index], phone.Start, phone.End, index, sounds.Count));
            }
            return Status.Ok;
        }
    }
}
