// Generated from mien/body/Patch.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// The ground near the character, as far as probes have found it: the heights at the nodes of a lattice, and where
    /// a step crosses the links between them. A node is (column, height, row). The store wraps round, so that nodes
    /// ahead take the places of those left behind.
    /// </summary>
    internal sealed class Patch
    {
        /// <summary>In place of a crossing, for a link that no step crosses.</summary>
        private const double Smooth = -1.0;
        internal const int Side = 22;

        /// <summary>Between the lattice's nodes, and so never taken for one.</summary>
        private static readonly Vec3 Vacant = new Vec3(0.5, 0.0, 0.5);

        internal readonly List<Vec3> _nodes = new List<Vec3>();

        /// <summary>
        /// For each node, how far along its links to the next column and to the next row a step lies.
        /// </summary>
        internal readonly List<double> _crossings = new List<double>();

        /// <summary>Forgets all. The first call makes the store.</summary>
        public void Clear()
        {
            while (_nodes.Count < Side * Side)
            {
                _nodes.Add(Vacant);
                _crossings.Add(Smooth);
                _crossings.Add(Smooth);
            }
            int end = _nodes.Count;
            for (int index = 0; index < end; index++)
                _nodes[index] = Vacant;
        }

        public bool Has(double column, double row)
        {
            Vec3 node = _nodes[Slot(column, row)];
            return node.X == column && node.Z == row;
        }

        /// <summary>The height of a node that it has.</summary>
        public double HeightOf(double column, double row) => _nodes[Slot(column, row)].Y;

        public void Add(Vec3 node)
        {
            int index = Slot(node.X, node.Z);
            _nodes[index] = node;
            _crossings[2 * index] = Smooth;
            _crossings[2 * index + 1] = Smooth;
            _crossings[2 * Slot(node.X - 1.0, node.Z)] = Smooth;
            _crossings[2 * Slot(node.X, node.Z - 1.0) + 1] = Smooth;
        }

        /// <summary>Notes a step at a place on a link.</summary>
        public void AddStep(Vec3 place)
        {
            double column = Math.Floor(place.X);
            double row = Math.Floor(place.Z);
            _crossings[2 * Slot(column, row) + (place.X == column ? 1 : 0)] = place.X - column + (place.Z - row);
        }

        /// <summary><c>Height.Nowhere</c> unless it has the four nodes around the place.</summary>
        public double HeightAt(Vec3 place)
        {
            double column = Math.Floor(place.X);
            double row = Math.Floor(place.Z);
            var within = new Vec3(place.X - column, 0.0, place.Z - row);

            // A step is taken to run straight between two crossings.
            Vec3 first = Vec3.Zero;
            Vec3 last = Vec3.Zero;
            int count = 0;
            for (int link = 0; link < 4; link++)
            {
                double far = 1.0 * (link >> 1);
                bool isAlongRow = (link & 1) == 0;
                double share = _crossings[isAlongRow ? 2 * Slot(column, row + far) : 2 * Slot(column + far, row) + 1];
                if (share != Smooth)
                {
                    first = last;
                    last = isAlongRow ? new Vec3(share, 0.0, far) : new Vec3(far, 0.0, share);
                    count++;
                }
            }
            Vec3 edge = count >= 2 ? last.Minus(first) : Vec3.Zero;
            double side = edge.Cross(within.Minus(first)).Y;

            // Only the nodes on the same side of it count.
            double sum = 0.0;
            double weights = 0.0;
            for (int index = 0; index < 4; index++)
            {
                var corner = new Vec3((double)(index & 1), 0.0, (double)(index >> 1));
                if (!Has(column + corner.X, row + corner.Z))
                    return Height.Nowhere;
                if ((edge.Cross(corner.Minus(first)).Y >= 0.0) == (side >= 0.0))
                {
                    double weight = 1e-9 + Scalar.Lerp(1.0 - within.X, within.X, corner.X)
                        * Scalar.Lerp(1.0 - within.Z, within.Z, corner.Z);
                    sum += weight * HeightOf(column + corner.X, row + corner.Z);
                    weights += weight;
                }
            }
            return weights > 0.0 ? sum / weights : Height.Nowhere;
        }

        private static int Slot(double column, double row) => Wrapped(column) * Side + Wrapped(row);

        private static int Wrapped(double index)
            => Support.ToInt(Scalar.Clamp(index - Side * Math.Floor(index / Side), 0.0, Side - 1.0));
    }
}
