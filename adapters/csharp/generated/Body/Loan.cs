// Generated from mien/body/Loan.hx. Do not edit.

namespace Mien
{
    /// <summary>How far walking has lent its limbs to the stride controller, over one tick.</summary>
    internal readonly struct Loan
    {
        public static readonly Loan None = new Loan(0.0, 0.0, false);

        /// <summary>From 0 to 1, at the two ends of the tick.</summary>
        public readonly double Before;
        public readonly double After;

        /// <summary>Whether the borrowed feet have still to come to a stand.</summary>
        public readonly bool IsStepping;

        public Loan(double before, double after, bool isStepping)
        {
            Before = before;
            After = after;
            IsStepping = isStepping;
        }

        public double At(double blend)
            => Before + After == 0.0 ? 0.0 : Scalar.Smoothstep(Scalar.Lerp(Before, After, blend), 0.0, 1.0);
    }
}
