// Generated from mien/body/Footing.hx. Do not edit.
using System;

namespace Mien
{
    /// <summary>What uneven ground adds to one foot.</summary>
    internal readonly struct Footing
    {
        public static readonly Footing Level = new Footing(Vec3.Zero, Vec3.Zero);

        /// <summary>How much the sole rises for each metre along X and along Z.</summary>
        public readonly Vec3 Slope;

        /// <summary>How far the foot has gone out of its way for a foothold.</summary>
        public readonly Vec3 Shift;

        public Footing(Vec3 slope, Vec3 shift)
        {
            Slope = slope;
            Shift = shift;
        }

        /// <summary>At a foothold, for a foot whose ball was <c>due</c> elsewhere.</summary>
        public static Footing Of(Foothold hold, Vec3 due) => new Footing(hold.Slope, hold.Ball.Minus(due).WithY(0.0));

        /// <summary>The height of the ground under the ankle of a planted foot.</summary>
        public double HeightOf(Foot foot) => foot.Ball.Y + Slope.Dot(foot.Instep().Minus(foot.Ball));

        /// <summary>About how many metres a foot is from where a level floor at <c>height</c> would have it.</summary>
        public double Misfit(Foot foot, double height)
            => Math.Abs(foot.Ball.Y - height) + 0.2 * Slope.Length() + Shift.Length();

        public Footing Lerp(Footing other, double amount)
            => new Footing(Slope.Lerp(other.Slope, amount), Shift.Lerp(other.Shift, amount));

        public Footing Turned(Quat turn) => new Footing(turn.Rotate(Slope), turn.Rotate(Shift));
    }
}
