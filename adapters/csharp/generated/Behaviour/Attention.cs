// Generated from mien/behaviour/Attention.hx. Do not edit.

namespace Mien
{
    /// <summary>What automatic gaze is on: a partner, a place beside them, a point of interest, or nothing.</summary>
    internal sealed class Attention
    {
        public readonly Aversion Aversion = new Aversion();
        public readonly Interests Interests = new Interests();
        public bool HasPartner = false;
        public Vec3 Partner = Vec3.Zero;

        /// <summary>The look away for which an interest was last chosen.</summary>
        internal int _chosenFor = 0;

        /// <summary>With no partner, a character in conversation takes one to stand 2 m ahead.</summary>
        public void Steer(Stage stage, GazeController gaze, Role role, bool mayGlance, RandomStream random)
        {
            bool isDrawn = role == Role.Idle && mayGlance && Aversion.IsAway;
            if (isDrawn && _chosenFor != Aversion.Count)
            {
                _chosenFor = Aversion.Count;
                Interests.Choose(stage.Root, random);
            }
            if (isDrawn && Interests.HasChoice())
            {
                gaze.Suggest(Interests.Choice());
            }
            else if (HasPartner ? !Interests.IsInView(stage.Root, Partner) : role == Role.Idle)
            {
                gaze.Withdraw();
            }
            else
            {
                Vec3 other = HasPartner ? Partner
                    : stage.Root.ToWorld(stage.Head.Position.Plus(new Vec3(0.0, 0.07, 2.0)));
                gaze.Suggest(Aversion.Point(gaze._viewpoint, other));
            }
        }
    }
}
