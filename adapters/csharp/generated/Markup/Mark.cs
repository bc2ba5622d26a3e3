// Generated from mien/markup/Mark.hx. Do not edit.

namespace Mien
{
    /// <summary>A tag of a Script that makes something happen at a word.</summary>
    public sealed class Mark
    {
        public MarkKind Kind = MarkKind.Signal;

        /// <summary>The mark, expression, emotion, gesture, shape, clip, place or context that it names.</summary>
        public string Name = "";

        /// <summary>
        /// How many written words come before it. Fillers are not counted, so inserting them moves no mark.
        /// </summary>
        public int Word = 0;

        /// <summary>How many written words it spans, or 0.</summary>
        public int Words = 0;

        /// <summary>The seconds of pause that lie between it and its word.</summary>
        public double Early = 0.0;

        /// <summary>Its strength, its size or a clip's speed.</summary>
        public double Amount = 1.0;

        /// <summary>How long it lasts; 0 is the length of its span, or its natural length.</summary>
        public double Seconds = 0.0;

        /// <summary>The hand or the clip's track that it names, or "".</summary>
        public string Part = "";

        /// <summary>The day that a context is read as of, such as "2010-06-30", or "".</summary>
        public string Date = "";

        /// <summary>Where its name is written, counted from 1.</summary>
        public int Line = 0;
        public int Column = 0;

        /// <summary>Seconds into the line, once it is timed.</summary>
        public double Time = 0.0;

        public Mark Copy()
        {
            var mark = new Mark();
            mark.Kind = Kind;
            mark.Name = Name;
            mark.Word = Word;
            mark.Words = Words;
            mark.Early = Early;
            mark.Amount = Amount;
            mark.Seconds = Seconds;
            mark.Part = Part;
            mark.Date = Date;
            mark.Line = Line;
            mark.Column = Column;
            mark.Time = Time;
            return mark;
        }

        /// <summary>Whether it holds for its span, so that giving it again shows no second start.</summary>
        internal bool IsState() => Kind != MarkKind.Signal && Kind != MarkKind.Gesture && Kind != MarkKind.Clip
            && Kind != MarkKind.Walk && Kind != MarkKind.Turn;
    }
}
