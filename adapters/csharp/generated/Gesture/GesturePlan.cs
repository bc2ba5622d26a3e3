// Generated from mien/gesture/GesturePlan.hx. Do not edit.

namespace Mien
{
    /// <summary>A gesture that has been asked for.</summary>
    internal readonly struct GesturePlan
    {
        public static readonly GesturePlan None = new GesturePlan(Move.Beat, Hand.Auto, HandShape.Relaxed, false, 0.0,
            0.0, 0.0);

        public readonly Move Move;
        public readonly Hand Hand;

        /// <summary>What a Sign shows.</summary>
        public readonly HandShape Shape;
        public readonly bool IsExplicit;
        public readonly double Amount;

        /// <summary>When its stroke should land.</summary>
        public readonly double Stroke;

        /// <summary>Seconds from the stroke to the retraction.</summary>
        public readonly double Hold;

        public GesturePlan(Move move, Hand hand, HandShape shape, bool isExplicit, double amount, double stroke,
            double hold)
        {
            Move = move;
            Hand = hand;
            Shape = shape;
            IsExplicit = isExplicit;
            Amount = amount;
            Stroke = stroke;
            Hold = hold;
        }

        public Rhythm Rhythm() => Mien.Rhythm.OfMoves[(int)Move];

        public bool IsLike(GesturePlan other) => Move == other.Move && Shape == other.Shape;

        public bool UsesHead() => Move == Move.Nod || Move == Move.Shake || Move == Move.Tilt;
    }
}
