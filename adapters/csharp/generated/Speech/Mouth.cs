// Generated from mien/speech/Mouth.hx. Do not edit.
using System;
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>
    /// A speaking mouth at one moment: a blend of visemes, and the contacts that override the blend. Each is 0 to 1.
    /// </summary>
    internal sealed class Mouth
    {
        public const int VisemeCount = 15;

        /// <summary>
        /// A line that opens on p, b or m has no time to prepare, so its lips meet in this many seconds.
        /// </summary>
        public const double SealAttack = 0.012;

        /// <summary>The share of a tongue sound's viseme that gives way to early rounding.</summary>
        private const double RoundedShare = 0.45;

        public readonly double[] Shapes = new double[VisemeCount];

        /// <summary>Lips together: p, b, m.</summary>
        public double Seal = 0.0;

        /// <summary>Lower lip to the upper teeth: f, v.</summary>
        public double Tuck = 0.0;

        /// <summary>Teeth nearly together: s, z, sh.</summary>
        public double Clench = 0.0;

        /// <summary>Lips forward, for a rounded vowel now or soon.</summary>
        public double Rounding = 0.0;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void Clear()
        {
            for (int viseme = 0; viseme < VisemeCount; viseme++)
                Shapes[viseme] = 0.0;
            Seal = 0.0;
            Tuck = 0.0;
            Clench = 0.0;
            Rounding = 0.0;
        }

        public void CopyFrom(Mouth other)
        {
            Clear();
            FadeFrom(other, 0.0, 0.0);
        }

        /// <summary>Takes it toward rest.</summary>
        public void Scale(double factor)
        {
            for (int viseme = 0; viseme < VisemeCount; viseme++)
                Shapes[viseme] *= factor;
            Seal *= factor;
            Tuck *= factor;
            Clench *= factor;
            Rounding *= factor;
        }

        public double DistanceTo(Mouth other)
        {
            double sum = Math.Abs(Seal - other.Seal) + Math.Abs(Tuck - other.Tuck) + Math.Abs(Clench - other.Clench);
            for (int viseme = 0; viseme < VisemeCount; viseme++)
                sum += Math.Abs(Shapes[viseme] - other.Shapes[viseme]);
            return sum + Math.Abs(Rounding - other.Rounding);
        }

        /// <summary>
        /// Fades in from <c>earlier</c> by <c>amount</c>. New contacts come in by <c>contactAmount</c>, which may be
        /// sooner.
        /// </summary>
        public void FadeFrom(Mouth earlier, double amount, double contactAmount)
        {
            for (int viseme = 0; viseme < VisemeCount; viseme++)
                Shapes[viseme] = Scalar.Lerp(earlier.Shapes[viseme], Shapes[viseme], amount);
            Seal = Support.Max(Scalar.Lerp(earlier.Seal, Seal, amount), Seal * contactAmount);
            Tuck = Support.Max(Scalar.Lerp(earlier.Tuck, Tuck, amount), Tuck * contactAmount);
            Clench = Scalar.Lerp(earlier.Clench, Clench, amount);
            Rounding = Scalar.Lerp(earlier.Rounding, Rounding, amount);
        }

        /// <summary>
        /// Folds rounding and the contacts into <c>Shapes</c>. <c>articulation</c> scales all but the contacts.
        /// </summary>
        public void Resolve(double articulation)
        {
            for (int viseme = (int)Viseme.TH; viseme < (int)Viseme.Aa; viseme++)
            {
                double given = Shapes[viseme] * RoundedShare * Rounding;
                Shapes[viseme] -= given;
                Shapes[(int)Viseme.U] += given;
            }
            for (int viseme = 0; viseme < VisemeCount; viseme++)
                Shapes[viseme] *= articulation * (1.0 - Tuck) * (1.0 - Seal);
            Shapes[(int)Viseme.FF] += Tuck * (1.0 - Seal);
            Shapes[(int)Viseme.PP] += Seal;
        }
    }
}
