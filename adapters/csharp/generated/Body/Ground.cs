// Generated from mien/body/Ground.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// The height of the ground anywhere: from the host's probes, or else from the flights, the grid or the floor.
    /// </summary>
    internal sealed class Ground
    {
        public readonly List<Flight> Flights = new List<Flight>();
        public readonly HeightGrid Grid = new HeightGrid();
        public readonly Probes Probes = new Probes();

        /// <summary>The height wherever nothing else is given.</summary>
        public double Floor = 0.0;

        /// <summary>The figure's size, for <c>Under</c>.</summary>
        public double Size = 1.0;

        /// <summary>How long the figure's feet are for its size, where the standard body's are 1.</summary>
        public double Feet = 1.0;

        /// <summary>Whether any ground has ever been given. Until then, no one need ask for a height.</summary>
        public bool IsInUse { get; internal set; } = false;

        /// <summary>Begins to matter, for a character at <c>height</c>.</summary>
        public void Use(double height)
        {
            if (!IsInUse)
                Floor = height;
            IsInUse = true;
        }

        /// <summary>Leaves only a floor at <c>height</c>.</summary>
        public void Clear(double height)
        {
            Flights.Clear();
            Grid.Clear();
            Probes.SwitchOff();
            Floor = height;
        }

        /// <summary>Whether no probe awaits its answer.</summary>
        public bool IsKnown() => !(Probes.IsOn && Probes.IsAsking);

        /// <summary>In the world's metres. The point's own height is ignored.</summary>
        public double HeightAt(Vec3 point)
        {
            if (Probes.IsOn)
                return Probes.HeightAt(point);
            double built = BuiltHeight(point);
            if (!Grid.IsEmpty())
                return built != Height.Nowhere ? built : Grid.HeightAt(point);
            return built != Height.Nowhere ? built : Floor;
        }

        /// <summary>The same, at the standard body's size, in which Route and Gait work.</summary>
        public double Under(Vec3 point)
        {
            double height = HeightAt(point.Scaled(Size));
            return height == Height.Nowhere ? Height.Nowhere : height / Size;
        }

        /// <summary>Whether there is only the floor.</summary>
        public bool IsLevel() => Flights.Count == 0 && Grid.IsEmpty() && !Probes.IsOn;

        /// <summary>The character has been put at a point. Unless that is on a flight, the floor is there.</summary>
        public void StandAt(Vec3 point)
        {
            if (BuiltHeight(point) == Height.Nowhere)
                Floor = point.Y;
        }

        private double BuiltHeight(Vec3 point)
        {
            double height = Height.Nowhere;
            foreach (Flight flight in Flights)
                height = Support.Max(height, flight.HeightAt(point));
            return height;
        }
    }
}
