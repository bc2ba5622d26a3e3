// Generated from mien/face/MoodFace.hx. Do not edit.
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>The blend of the twelve expressions that the emotion controller keeps on the face.</summary>
    internal sealed class MoodFace
    {
        public bool IsShowing { get; internal set; } = false;

        /// <summary>The parts that it may move.</summary>
        public int Mask { get; internal set; } = Part.All;

        /// <summary>The level of each, at the two ends of the tick.</summary>
        internal readonly double[] _levels = new double[Feelings.Count];
        internal readonly double[] _levelsBefore = new double[Feelings.Count];

        /// <summary>
        /// The faces that the user or the avatar has for some of them, and which each one stands for.
        /// </summary>
        internal readonly List<Look> _replacements = new List<Look>();
        internal readonly List<int> _replaced = new List<int>();

        /// <summary>Takes the next tick's levels.</summary>
        public void Step(double[] shares, double amount, int parts)
        {
            // Two faces at half strength would each be too faint to read, so a blend keeps its length and not its sum.
            double sum = 0.0;
            double squares = 0.0;
            for (int i = 0; i < Feelings.Count; i++)
            {
                sum += shares[i];
                squares += shares[i] * shares[i];
            }
            double gain = squares > 0.0 ? amount * sum / Math.Sqrt(squares) : 0.0;
            Mask = parts;
            IsShowing = false;
            for (int i = 0; i < Feelings.Count; i++)
            {
                _levelsBefore[i] = _levels[i];
                _levels[i] = Support.Min(gain * shares[i], 1.0);
                IsShowing = IsShowing || _levels[i] + _levelsBefore[i] > 0.0;
            }
        }

        public void ForgetReplacements()
        {
            _replacements.Clear();
            _replaced.Clear();
        }

        public void Replace(string name, List<Ingredient> ingredients)
        {
            _replaced.Add(Array.IndexOf(Feelings.Names, name));
            _replacements.Add(new Look());
            Look look = _replacements[_replacements.Count - 1];
            look.Clear(name);
            look.Take(ingredients);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void Write(double blend, Mixer mixer)
        {
            for (int i = 0; i < Feelings.Count; i++)
            {
                double level = Scalar.Lerp(_levelsBefore[i], _levels[i], blend);
                if (level > 0.0 && _replaced.Contains(i))
                    _replacements[_replaced.IndexOf(i)].Write(level, mixer);
                else if (level > 0.0)
                    Feelings.Write(i, level, mixer);
            }
        }
    }
}
