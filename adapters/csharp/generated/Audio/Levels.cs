// Generated from mien/audio/Levels.hx. Do not edit.

namespace Mien
{
    /// <summary>
    /// Makes calibration needless. Each band is told twice: against the recent peak, which takes out the level, and
    /// against its own mean, which takes out the colour of the microphone and shows steady noise for what it is.
    /// </summary>
    internal sealed class Levels
    {
        /// <summary>The peak falls by 6.5 dB a second.</summary>
        private const double PeakKept = 0.985;
        internal const double MeanFrames = 150.0;

        /// <summary>Whatever lies 60 dB under the peak is silence.</summary>
        private const double Range = 1e-6;

        /// <summary>Keeps digital silence away from subnormal numbers, which are slow.</summary>
        private const double Trace = 1e-22;

        internal readonly double[] _means = new double[Bands.Count];
        internal double _peak = 0.0;
        internal double _frames = 0.0;

        public void Start()
        {
            for (int band = 0; band < Bands.Count; band++)
                _means[band] = 0.0;
            _peak = 0.0;
            _frames = 0.0;
        }

        /// <summary>Replaces a frame's power in each band with twice as many inputs for the network.</summary>
        public void Normalize(double[] values)
        {
            double total = 0.0;
            for (int band = 0; band < Bands.Count; band++)
                total += values[band] + Trace;
            _peak = Support.Max(total, PeakKept * _peak);
            _frames = Support.Min(_frames + 1.0, MeanFrames);
            double floor = Range * _peak + 1e-19;
            for (int band = 0; band < Bands.Count; band++)
            {
                double power = values[band] + Trace;
                _means[band] += (power - _means[band]) / _frames;
                values[band] = Exponential.Log((power + floor) / floor) / 4.0 - 1.5;
                values[Bands.Count + band] = Exponential.Log((power + floor) / (_means[band] + floor)) / 3.0 + 0.5;
            }
        }
    }
}
