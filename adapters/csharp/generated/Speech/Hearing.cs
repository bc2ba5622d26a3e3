// Generated from mien/speech/Hearing.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>Works out a mouth from audio alone, with a small trained model. See docs/live-audio.md.</summary>
    internal sealed class Hearing
    {
        /// <summary>
        /// A frame tells of the moment 30 ms before its last sample, so this many come before the audio's start.
        /// </summary>
        private const double EarlyFrames = 2.0;
        private const int RecentFrames = 152;

        /// <summary>
        /// How many seconds of the audio so far have a mouth. It trails what was pushed by 30 to 40 ms.
        /// </summary>
        public double Duration { get; internal set; } = 0.0;
        internal readonly Bands _bands = new Bands();
        internal readonly Levels _levels = new Levels();
        internal readonly Network _network = new Network();
        internal readonly Shaper _shaper = new Shaper();
        internal readonly Frames _frames = new Frames();

        /// <summary>One frame, which each stage rewrites in turn.</summary>
        private readonly double[] _values = new double[Network.Inputs];

        /// <summary>
        /// Forgets all audio. Without <c>keepsHistory</c>, only the last 1.5 s can be asked for, and memory stays flat.
        /// </summary>
        public void Start(int sampleRate, bool keepsHistory)
        {
            _bands.Start(sampleRate);
            _levels.Start();
            _network.Start();
            _shaper.Start();
            _frames.Start(keepsHistory ? 0 : RecentFrames);
            Duration = 0.0;
            Prepare();
        }

        /// <summary>Mono samples, each finite and within 4 of zero, where full scale is 1.</summary>
        public void Push(List<double> samples)
        {
            Prepare();
            int index = 0;
            while (index < samples.Count)
            {
                double value = samples[index];
                index++;
                if (_bands.Add(value))
                    AddFrame();
            }
            Duration = Support.Max(0.0, _frames.Count - 1.0 - EarlyFrames) / Bands.FramesPerSecond;
        }

        /// <summary>No more will come, so <c>Duration</c> catches up with what was pushed.</summary>
        public void Finish()
        {
            Prepare();
            Duration = (_frames.Count + (double)_bands.Progress / _bands.Rate) / Bands.FramesPerSecond;
            for (int item = 0; item < Support.ToInt(_bands.Rate / 25.0) + 1; item++)
            {
                if (_bands.Add(_bands.Last))
                    AddFrame();
            }
        }

        /// <summary>
        /// Sets <c>mouth</c> to its state at a time of the audio up to <c>Duration</c>. Before the start it is at rest.
        /// </summary>
        public void Sample(double time, Mouth mouth)
        {
            for (int viseme = 0; viseme < Mouth.VisemeCount; viseme++)
                mouth.Shapes[viseme] = ValueAt(time, viseme);
            mouth.Seal = ValueAt(time, Shaper.Seal);
            mouth.Tuck = Scalar.Smoothstep(mouth.Shapes[(int)Viseme.FF], 0.2, 0.8);
            mouth.Clench = Scalar.Smoothstep(mouth.Shapes[(int)Viseme.SS] + mouth.Shapes[(int)Viseme.CH], 0.2, 0.8);
            mouth.Rounding = mouth.Shapes[(int)Viseme.U] + 0.6 * mouth.Shapes[(int)Viseme.O];
        }

        /// <summary>Whether someone is speaking then.</summary>
        public bool IsVoiced(double time) => ValueAt(time, Shaper.Voice) > 0.5;

        /// <summary>Whether a stressed syllable is noticed after <c>from</c>, and by <c>to</c>.</summary>
        public bool HasStress(double from, double to)
        {
            double newest = FrameAt(to);
            for (int back = 0; back < Support.ToInt(Support.Min(newest - FrameAt(from),
                (double)_frames.Room())); back++)
            {
                if (_frames.Value(newest - back, Shaper.Stress) > 0.0)
                    return true;
            }
            return false;
        }

        /// <summary>After <c>Start</c>, or after a snapshot has been restored.</summary>
        private void Prepare()
        {
            _network.Prepare();
            _bands.Prepare();
        }

        private void AddFrame()
        {
            _bands.Measure(_values);
            _levels.Normalize(_values);
            _network.Step(_values);
            // Up to the start the mouth rests, or a seal could be cut short.
            if (_frames.Count <= EarlyFrames)
            {
                for (int i = 0; i < Network.Outputs; i++)
                    _values[i] = 0.0;
            }
            else
            {
                _shaper.Shape(_values);
            }
            _frames.Add(_values);
        }

        private static double FrameAt(double time) => Math.Floor(time * Bands.FramesPerSecond) + EarlyFrames;

        private double ValueAt(double time, int index)
        {
            double frame = FrameAt(time);
            double between = time * Bands.FramesPerSecond - (frame - EarlyFrames);
            double next = Support.Min(frame + 1.0, _frames.Count - 1.0);
            return Scalar.Lerp(_frames.Value(frame, index), _frames.Value(next, index), between);
        }
    }
}
