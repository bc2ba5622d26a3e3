// Generated from mien/gesture/GestureController.hx. Do not edit.

namespace Mien
{
    /// <summary>Waves, shrugs, beats, nods, shakes and tilts, and shapes the hands, with no clips.</summary>
    public sealed class GestureController : Controller
    {
        private static readonly double[] Leads = { 0.65, 0.55, 0.55, 0.3, 0.25, 0.45, 0.65 };
        private static readonly double[] Lengths = { 2.6, 1.9, 2.2, 0.9, 1.3, 2.0, 2.4 };

        internal static double LeadOf(Move move) => Leads[(int)move];

        private static double LengthOf(Move move) => Lengths[(int)move];

        private Status Make(Move move, Hand hand, double amount, double stroke, double seconds) => Status.Ok;

        internal Status Suggest(Move move, Hand hand, double amount, double stroke) => Status.Ok;

        protected override void Tick(Stage stage) { }

        protected override void Apply(Stage stage, Mixer mixer) { }
    }
}
