// Generated from mien/face/Look.hx. Do not edit.
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Mien
{
    /// <summary>One expression on the face: its channels, and its rise, sustain and decay.</summary>
    internal sealed class Look
    {
        public string Name { get; internal set; } = "";

        /// <summary>When it has faded away.</summary>
        public double End { get; internal set; } = Stage.LongAgo;

        /// <summary>Its place in <c>Feelings.Names</c> if it has that built-in face, or -1.</summary>
        public int Feeling { get; internal set; } = -1;
        internal readonly List<Channel> _channels = new List<Channel>();
        internal readonly List<double> _weights = new List<double>();
        internal int _key = 0;
        internal double _initial = 0.0;
        internal double _strength = 0.0;
        internal double _start = Stage.LongAgo;
        internal double _peak = Stage.LongAgo;
        internal double _release = Stage.LongAgo;

        /// <summary>Becomes that expression, with no channels yet.</summary>
        public void Clear(string expression, int builtIn = -1)
        {
            Name = expression;
            Feeling = builtIn;
            _key = Noise.HashText(0, expression);
            _channels.Clear();
            _weights.Clear();
        }

        /// <summary>Goes on from its present level.</summary>
        public void Begin(double time, double level, double rise, double sustain, double decay)
        {
            _initial = LevelAt(time);
            _strength = level;
            _start = time;
            _peak = time + rise;
            _release = _peak + sustain;
            End = _release + decay;
        }

        /// <summary>Decays from its present level, unless it would be gone sooner anyway.</summary>
        public void Fade(double time, double seconds)
        {
            if (End <= time + seconds)
                return;
            _strength = LevelAt(time);
            _peak = time;
            _release = time;
            End = time + seconds;
        }

        public void Set(Channel channel, double weight)
        {
            int index = _channels.IndexOf(channel);
            if (index < 0)
            {
                _channels.Add(channel);
                _weights.Add(weight);
            }
            else
            {
                _weights[index] = weight;
            }
        }

        public void SetPair(Channel left, Channel right, double weight)
        {
            Set(left, weight);
            Set(right, weight);
        }

        /// <summary>Sets the channels that the user has defined for its name.</summary>
        public void Take(List<Ingredient> ingredients)
        {
            foreach (Ingredient ingredient in ingredients)
            {
                if (ingredient.Expression == Name)
                    Set(ingredient.Channel, ingredient.Weight);
            }
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void Write(double level, Mixer mixer)
        {
            if (Feeling >= 0)
                Feelings.Write(Feeling, level, mixer);
            for (int i = 0; i < _channels.Count; i++)
                mixer.SetChannel(_channels[i], 1.0, level * _weights[i]);
            mixer.ShowExpression(_key, level);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double LevelAt(double time)
        {
            if (time < _peak)
                return Scalar.Lerp(_initial, _strength, Scalar.Smoothstep(time, _start, _peak));
            return _strength * (1.0 - Scalar.Smoothstep(time, _release, End));
        }
    }
}
