// Generated from mien/bml/BmlVoice.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>A host's timed line for one <c>Speech</c> element.</summary>
    internal sealed class BmlVoice
    {
        /// <summary>
        /// Which of the request's speeches it is for, from 0; and which <c>Voice</c> command gave it, from 1.
        /// </summary>
        public int Index = 0;
        public int Number = 0;
        public readonly Utterance Line = new Utterance();
        public readonly Utterance Words = new Utterance();

        /// <summary>With no phones, the mouth follows the words.</summary>
        public Status Take(List<Phone> phones, List<Phone> rows, Alphabet alphabet, string language, double seconds)
        {
            int index = 0;
            while (index < phones.Count)
            {
                Phone phone = phones[index];
                index++;
                Line.Phones.Add(phone);
            }
            int index2 = 0;
            while (index2 < rows.Count)
            {
                Phone row = rows[index2];
                index2++;
                Words.Phones.Add(row);
                if (phones.Count == 0)
                    Line.Phones.Add(row);
            }
            Line.Alphabet = phones.Count == 0 ? Alphabet.Words : alphabet;
            Line.Language = language;
            Line.AudioSeconds = seconds;
            Status status = Line.Validate();
            return status == Status.Ok ? Words.Validate() : status;
        }
    }
}
