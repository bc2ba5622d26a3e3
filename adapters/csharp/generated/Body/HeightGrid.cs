// Generated from mien/body/HeightGrid.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>Ground from evenly spaced rows of points. Beyond the grid, the heights of its edges go on.</summary>
    internal sealed class HeightGrid
    {
        internal readonly List<double> _heights = new List<double>();
        internal int _columns = 0;
        internal Vec3 _corner = Vec3.Zero;

        /// <summary>Their dot products with a place, from the corner, are its column and its row.</summary>
        internal Vec3 _toColumn = Vec3.Zero;
        internal Vec3 _toRow = Vec3.Zero;

        public bool IsEmpty() => _heights.Count == 0;

        public void Clear() => _heights.Clear();

        /// <summary>
        /// Takes two or more whole rows of <c>count</c> points. If they are not evenly spaced, it refuses them.
        /// </summary>
        public bool Read(List<Vec3> points, int count)
        {
            int rows = Support.ToInt((double)points.Count / count);
            Vec3 first = points[0];
            Vec3 along = points[count - 1].Minus(first).WithY(0.0).Scaled(1.0 / (count - 1));
            Vec3 down = points[points.Count - count].Minus(first).WithY(0.0).Scaled(1.0 / (rows - 1));
            double area = along.X * down.Z - along.Z * down.X;
            if (Math.Abs(area) < 1e-6)
                return false;
            double slack = 0.05 * Support.Min(along.Length(), down.Length());
            for (int index = 0; index < points.Count; index++)
            {
                Vec3 due = first.Plus(along.Scaled((double)(index % count))).Plus(
                    down.Scaled((double)Support.ToInt((double)index / count)));
                if (points[index].Minus(due).WithY(0.0).Length() > slack)
                    return false;
            }
            _columns = count;
            _corner = first;
            _toColumn = new Vec3(down.Z / area, 0.0, -down.X / area);
            _toRow = new Vec3(-along.Z / area, 0.0, along.X / area);
            Clear();
            foreach (Vec3 point in points)
                _heights.Add(point.Y);
            return true;
        }

        public double HeightAt(Vec3 point)
        {
            int rows = Support.ToInt((double)_heights.Count / _columns);
            Vec3 offset = point.Minus(_corner);
            double u = Scalar.Clamp(offset.Dot(_toColumn), 0.0, _columns - 1.0);
            double v = Scalar.Clamp(offset.Dot(_toRow), 0.0, rows - 1.0);
            int column = Support.ToInt(Support.Min(u, _columns - 2.0));
            int row = Support.ToInt(Support.Min(v, rows - 2.0));
            int index = row * _columns + column;
            return Scalar.Lerp(Scalar.Lerp(_heights[index], _heights[index + 1], u - column),
                Scalar.Lerp(_heights[index + _columns], _heights[index + _columns + 1], u - column), v - row);
        }
    }
}
