// Generated from mien/act/Spots.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>The places that tags may name: the host's own, directions, and coordinates.</summary>
    internal sealed class Spots
    {
        private const int MostNames = 1000;

        /// <summary>
        /// The character's own left and right. Until it is placed, the viewer is its partner, or else ahead.
        /// </summary>
        private const string Directions = "viewer ahead left right up down up-left up-right down-left down-right behind";
        private static readonly double[] Lefts = { 0.0, 0.0, 1.0, -1.0, 0.0, 0.0, 0.7, -0.7, 0.7, -0.7, 0.0 };
        private static readonly double[] Elevations = { 0.0, 0.0, 0.0, 0.0, 35.0, -35.0, 30.0, 30.0, -30.0, -30.0,
            0.0 };

        /// <summary>The degrees of a look or an arm to the side.</summary>
        private const double Aside = 55.0;

        /// <summary>How many metres away a direction's place is.</summary>
        private const double Distance = 2.0;

        internal readonly List<string> _names = new List<string>();
        internal readonly List<Vec3> _points = new List<Vec3>();

        public bool Put(string name, Vec3 point)
        {
            int index = _names.IndexOf(name);
            if (index >= 0)
            {
                _points[index] = point;
            }
            else if (_names.Count < MostNames)
            {
                _names.Add(name);
                _points.Add(point);
            }
            return _names.Contains(name);
        }

        public Spot Find(Mark mark)
        {
            if (_names.Contains(mark.Name))
                return new Spot(_names.IndexOf(mark.Name), Vec3.Zero, false);
            int index = Repertoire.IndexIn(Words.Split(Directions), mark.Name);
            if (index >= 0)
            {
                // A walk or a turn goes the whole way to the side, which a look or an arm would strain for.
                bool isOnFoot = mark.Kind == MarkKind.Walk || mark.Kind == MarkKind.Turn;
                double yaw = (isOnFoot ? 90.0 : Aside) * Lefts[index] * Trig.Degree;
                double level = Distance * Trig.Cos(Elevations[index] * Trig.Degree);
                double height = Distance * Trig.Sin(Elevations[index] * Trig.Degree);
                Vec3 way = index == Lefts.Length - 1
                    ? new Vec3(0.0, 0.0, -Distance) : new Vec3(level * Trig.Sin(yaw), height, level * Trig.Cos(yaw));
                return new Spot(index == 0 ? Spot.Viewer : Spot.Unnamed, way, true);
            }
            List<double> numbers = NumbersIn(mark.Name);
            if (numbers.Count != 3)
                return Spot.Nowhere;
            var point = new Vec3(numbers[0], numbers[1], numbers[2]);
            return point.IsPlace() ? new Spot(Spot.Unnamed, point, false) : Spot.Nowhere;
        }

        /// <summary>Notes why a mark's place is not found.</summary>
        public void Explain(Mark mark, Problem problem)
        {
            List<string> known = Support.Copy(_names);
            foreach (string name in Words.Split(Directions))
                known.Add(name);
            if (Math.Abs(NumbersIn(mark.Name)[0]) < 1e299)
                problem.Add(mark.Line, mark.Column, Problem.Quote(mark.Name) + " is no place; write x y z in metres");
            else
                problem.AddUnknown(mark.Line, mark.Column, "place", mark.Name, known);
        }

        /// <summary>Where it is now.</summary>
        public Vec3 Locate(Spot spot, Stage stage, BehaviourController behaviour)
        {
            if (spot.Index >= 0)
                return _points[spot.Index];
            if (spot.Index == Spot.Viewer && behaviour._attention.HasPartner)
                return behaviour._attention.Partner;
            return spot.IsDirection ? stage.Root.ToWorld(stage.Head.Position.Plus(spot.Point)) : spot.Point;
        }

        private static List<double> NumbersIn(string text)
        {
            List<int> separators = Support.CodePoints(",()[]");
            var spaced = new List<int>();
            foreach (int code in Support.CodePoints(text))
                spaced.Add(separators.Contains(code) ? ' ' : code);
            var items = new List<double>();
            foreach (string field in Words.Split(Writing.Tidy(Support.FromCodePoints(spaced))))
                items.Add(Tag.NumberIn(field));
            return items;
        }
    }
}
