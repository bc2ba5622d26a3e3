// Generated from mien/body/BodyInvariants.hx. Do not edit.
using System;

namespace Mien
{
    /// <summary>
    /// What a snapshot must hold to, in the host's samples and in walking. Each returns the key at fault, or "".
    /// </summary>
    internal static class BodyInvariants
    {
        internal static string Host(HostController it)
        {
            bool isSound = it._rotations.Count == Skeleton.BoneCount;
            foreach (Quat rotation in it._rotations)
                isSound = isSound && rotation.IsRotation();
            if (!isSound)
                return "rotations";
            return it._isGiven.Count != it._rotations.Count ? "is_given" : !it._root.Rotation.IsRotation()
                ? "root" : "";
        }

        public static string Walk(WalkController it, Stage stage)
        {
            // A longer tick than its size calls for would shake the gait apart.
            if (it._route.Interval > Stage.Tick / Math.Sqrt(Support.Min(stage.Figure.Size, 1.0)))
                return "route.interval";
            return it._loan.Moved.Rotation.IsRotation() ? "" : "loan";
        }

        internal static string Route(Route it) => it._next > it._waypoints.Count ? "next" : "";

        /// <summary>Both are in divisors.</summary>
        internal static string Gait(Gait it)
            => it._progress == 2.0 ? "progress" : it._swingShare > 0.0 && it._swingShare < 0.01 ? "swing_share" : "";

        internal static string Ground(Ground it)
        {
            bool isSound = it.Flights.Count <= WalkController.MostFlights;
            foreach (Flight flight in it.Flights)
                isSound = isSound && flight.Span.WithY(0.0).Length() > 0.009;
            return isSound ? "" : "flights";
        }

        internal static string Grid(HeightGrid it)
            => it.IsEmpty() || (it._columns >= 2 && it._columns <= (it._heights.Count >> 1)) ? "" : "columns";

        internal static string Probes(Probes it)
        {
            int count = it._patch._nodes.Count;
            if (count != Patch.Side * Patch.Side && (count > 0 || it.IsOn))
                return "patch.nodes";
            if (it._patch._crossings.Count != 2 * count)
                return "patch.crossings";
            return it._frame.Rotation.IsRotation() ? "" : "frame";
        }

        internal static string Pathfinder(Pathfinder it)
        {
            int count = it._corners.Count;
            if (it.Obstacles.Count > WalkController.MostObstacles || 8 * it.Obstacles.Count > count)
                return "obstacles";
            if (it._costs.Count != count || it._onward.Count != count || it._isClosed.Count != count)
                return "corners";

            // Only the corners on its way count: the others are left from older plans.
            int corner = it._aimed;
            for (int item = 0; item < count; item++)
                corner = corner >= 0 && corner < count ? it._onward[corner] : corner;
            return corner == Mien.Pathfinder.Goal ? "" : "aimed";
        }

        internal static string Neighbours(Neighbours it)
        {
            int count = it._ids.Count;
            return count <= Mien.Neighbours.Most && it.Movers.Count == count && it.Radii.Count == count ? "" : "ids";
        }
    }
}
