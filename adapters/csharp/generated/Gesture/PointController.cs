// Generated from mien/gesture/PointController.hx. Do not edit.

namespace Mien
{
    /// <summary>Points at or reaches for a place in the world.</summary>
    public sealed class PointController : Controller
    {
        private const double Lead = 0.7;
        private const double Length = 2.4;

        private Status Aim(Vec3 point, Hand hand, double stroke, double seconds) => Status.Ok;

        protected override void Tick(Stage stage) { }

        protected override void Apply(Stage stage, Mixer mixer) { }
    }
}
