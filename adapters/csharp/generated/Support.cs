// Generated from the Haxe source. Do not edit.
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Text;

namespace Mien
{
    /// <summary>The few operations that C# would otherwise do differently from the other languages.</summary>
    internal static class Support
    {
        private const int Replacement = 0xFFFD;

        // Math.Min and Math.Max spend time on NaN and on the sign of zero, which the core does not look at.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Min(double a, double b) => b < a ? b : a;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Max(double a, double b) => b > a ? b : a;

        public static int WrappingAdd(int a, int b) => unchecked(a + b);

        public static int WrappingMul(int a, int b) => unchecked(a * b);

        public static int ShiftRightUnsigned(int value, int count) => unchecked((int)((uint)value >> count));

        /// <summary>Rounds toward zero, and stops at the ends of the range. NaN gives 0.</summary>
        public static int ToInt(double value)
        {
            if (value > int.MinValue && value < int.MaxValue)
                return (int)value;
            return value > 0.0 ? int.MaxValue : value < 0.0 ? int.MinValue : 0;
        }

        public static List<T> Copy<T>(List<T> items) => new List<T>(items);

        public static T Pop<T>(List<T> items)
        {
            T last = items[items.Count - 1];
            items.RemoveAt(items.Count - 1);
            return last;
        }

        /// <summary>Decodes UTF-16. Half a surrogate pair becomes U+FFFD.</summary>
        public static List<int> CodePoints(string text)
        {
            var codes = new List<int>(text.Length);
            for (int i = 0; i < text.Length; i++)
            {
                if (char.IsSurrogatePair(text, i))
                    codes.Add(char.ConvertToUtf32(text, i++));
                else
                    codes.Add(char.IsSurrogate(text, i) ? Replacement : text[i]);
            }
            return codes;
        }

        public static int TextLength(string text)
        {
            int count = 0;
            for (int i = 0; i < text.Length; i += char.IsSurrogatePair(text, i) ? 2 : 1)
                count++;
            return count;
        }

        public static string FromCodePoints(List<int> codes)
        {
            var text = new StringBuilder(codes.Count);
            foreach (int code in codes)
            {
                bool valid = code >= 0 && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
                text.Append(char.ConvertFromUtf32(valid ? code : Replacement));
            }
            return text.ToString();
        }
    }
}
