// Generated from mien/script/Decimal.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Finite numbers as JSON has them, with digits enough for a reader that rounds correctly to get the same bits.
    /// </summary>
    internal static class Decimal
    {
        /// <summary>Seventeen would need rounding. With one more, the rest can be cut off.</summary>
        private const int Digits = 18;
        private const double Limb = 1000000.0;

        public static string Of(double value)
        {
            if (value < 0.0)
                return "-" + Of(0.0 - value);
            string @short = NumberText.Format(value);
            if (!Support.CodePoints(@short).Contains('x'))
                return @short;

            // The value is a whole number times 2^power, and 2^-n is 5^n / 10^n: so its digits are those of a product.
            int power = Exponential.ExponentOf(value) - 52;
            var limbs = new List<double>();
            Spill(limbs, Exponential.Doubled(value, -power));
            int left = power < 0 ? -power : power;
            while (left > 0)
            {
                double factor = 1.0;
                while (left > 0 && factor < 100000000.0)
                {
                    factor *= power < 0 ? 5.0 : 2.0;
                    left--;
                }
                Multiply(limbs, factor);
            }
            List<int> digits = DigitsOf(limbs);
            return Spelt(digits, digits.Count + (power < 0 ? power : 0));
        }

        private static void Multiply(List<double> limbs, double factor)
        {
            double carry = 0.0;
            int end = limbs.Count;
            for (int i = 0; i < end; i++)
            {
                double product = limbs[i] * factor + carry;
                carry = Math.Floor(product / Limb);
                limbs[i] = product - carry * Limb;
            }
            Spill(limbs, carry);
        }

        private static void Spill(List<double> limbs, double whole)
        {
            double rest = whole;
            while (rest > 0.0)
            {
                double above = Math.Floor(rest / Limb);
                limbs.Add(rest - above * Limb);
                rest = above;
            }
        }

        /// <summary>The least first.</summary>
        private static List<int> DigitsOf(List<double> limbs)
        {
            var digits = new List<int>();
            foreach (double limb in limbs)
            {
                int rest = Support.ToInt(limb);
                for (int item = 0; item < 6; item++)
                {
                    digits.Add(rest % 10);
                    rest = Support.ToInt(rest / 10.0);
                }
            }
            while (digits[digits.Count - 1] == 0)
                Support.Pop(digits);
            return digits;
        }

        /// <summary><c>point</c> is how many of the digits stand before the decimal point.</summary>
        private static string Spelt(List<int> digits, int point)
        {
            bool isPlain = point > -4 && point < 16;
            int before = isPlain ? point : 1;
            var codes = new List<int>();
            for (int place = before > 0 ? 0 : before - 1; place < Digits; place++)
            {
                if (place == before)
                    codes.Add('.');
                codes.Add('0' + (place >= 0 && place < digits.Count ? digits[digits.Count - 1 - place] : 0));
            }
            return Support.FromCodePoints(codes) + (isPlain ? "" : "e" + NumberText.Format(point - 1.0));
        }
    }
}
