// Generated from mien/audio/Network.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// The trained model: a rectified layer, a gated recurrent unit (Cho et al. 2014) and a linear layer.
    /// </summary>
    internal sealed class Network
    {
        public const int Inputs = 48;

        /// <summary>The outputs are log odds: one for each viseme, and then these.</summary>
        public const int Strength = 15;
        public const int Seal = 16;
        public const int Stress = 17;
        public const int Outputs = 18;
        private const int Front = 24;
        private const int Memory = 40;

        internal readonly double[] _memory = new double[Memory];
        private double[] _weights = new double[0];
        private double[] _front = new double[0];
        private double[] _fromFront = new double[0];
        private double[] _fromMemory = new double[0];

        public static double Logistic(double x) => 1.0 / (1.0 + Exponential.Exp(-x));

        public void Start()
        {
            for (int i = 0; i < Memory; i++)
                _memory[i] = 0.0;
        }

        /// <summary>Unpacks the weights, once. They count in tenths from -30 at "@", and skip the backslash.</summary>
        public void Prepare()
        {
            if (_weights.Length > 0)
                return;
            List<int> codes = Support.CodePoints(Weights.Text);
            _weights = new double[codes.Count];
            for (int i = 0; i < codes.Count; i++)
                _weights[i] = (codes[i] - (codes[i] > 92 ? 95 : 94)) / 10.0;
            _front = new double[Front];
            _fromFront = new double[3 * Memory];
            _fromMemory = new double[3 * Memory];
        }

        /// <summary>Replaces a frame's inputs with its outputs.</summary>
        public void Step(double[] values)
        {
            int at = Layer(_weights, 0, values, Inputs, _front, Front);
            for (int i = 0; i < Front; i++)
                _front[i] = Support.Max(0.0, _front[i]);
            at = Layer(_weights, at, _front, Front, _fromFront, 3 * Memory);
            at = Layer(_weights, at, _memory, Memory, _fromMemory, 3 * Memory);
            for (int i = 0; i < Memory; i++)
            {
                double recalled = Logistic(_fromFront[i] + _fromMemory[i]);
                double kept = Logistic(_fromFront[Memory + i] + _fromMemory[Memory + i]);
                double drive = _fromFront[2 * Memory + i] + recalled * _fromMemory[2 * Memory + i];
                _memory[i] = kept * _memory[i] + (1.0 - kept) * (2.0 * Logistic(2.0 * drive) - 1.0);
            }
            Layer(_weights, at, _memory, Memory, values, Outputs);
        }

        /// <summary>Each row of weights is led by its bias. Returns where the next layer's begin.</summary>
        private static int Layer(double[] weights, int first, double[] inputs, int columns, double[] outputs, int rows)
        {
            int at = first;
            for (int row = 0; row < rows; row++)
            {
                double sum = weights[at];
                at++;
                for (int column = 0; column < columns; column++)
                    sum += weights[at + column] * inputs[column];
                outputs[row] = sum;
                at += columns;
            }
            return at;
        }
    }
}
