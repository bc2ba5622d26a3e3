// Generated from mien/body/Loan.hx. Do not edit.

namespace Mien
{
    /// <summary>How far walking has lent its limbs to the stride controller, over one tick.</summary>
    internal readonly struct Loan
    {
        public static readonly Loan None = new Loan(0.0, 0.0, false, Placement.Origin);

        /// <summary>From 0 to 1, at the two ends of the tick.</summary>
        public readonly double Before;
        public readonly double After;

        /// <summary>Whether the borrowed feet have still to come to a stand.</summary>
        public readonly bool IsStepping;

        /// <summary>How the floor has moved since the tick.</summary>
        public readonly Placement Moved;

        public Loan(double before, double after, bool isStepping, Placement moved)
        {
            Before = before;
            After = after;
            IsStepping = isStepping;
            Moved = moved;
        }

        public Loan Carried(Placement move)
            => After == 0.0 ? this : new Loan(Before, After, IsStepping, move.Child(Moved.Position, Moved.Rotation));

        public double At(double blend)
            => Before + After == 0.0 ? 0.0 : Scalar.Smoothstep(Scalar.Lerp(Before, After, blend), 0.0, 1.0);
    }
}
