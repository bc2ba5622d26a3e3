// Generated from mien/behaviour/Delivery.hx. Do not edit.

namespace Mien
{
    /// <summary>What a speaker's head and brows do at an accent, a question or a new phrase. Tuned by eye.</summary>
    internal sealed class Delivery
    {
        /// <summary>The brows start up this many seconds before a stress.</summary>
        private const double BrowLead = 0.22;

        /// <summary>No nod is quicker than this, even for a stress that is heard as it passes.</summary>
        private const double QuickestNod = 0.14;

        internal readonly Spring _brow = new Spring();
        internal readonly Spring _turn = new Spring();
        internal readonly Spring _tilt = new Spring();

        /// <summary>What waits for the chosen stress: the sizes of a nod and of a lift of the brows.</summary>
        internal double _nod = 0.0;
        internal double _lift = 0.0;
        internal double _browGoal = 0.0;
        internal double _browEnd = Stage.LongAgo;
        internal double _turnGoal = 0.0;
        internal double _tiltGoal = 0.0;
        internal double _shifted = Stage.LongAgo;

        public bool IsWaiting() => _nod + _lift > 0.0;

        /// <summary>Sets what the next stress gets, in place of whatever was waiting.</summary>
        public void Expect(double nodSize, double browSize)
        {
            _nod = nodSize;
            _lift = browSize;
        }

        /// <summary>Starts what is due of the accent on <c>stress</c>.</summary>
        public void Release(Stress stress, double position, double time, GestureController gesture)
        {
            double wait = stress.Time - position;
            if (_nod > 0.0 && wait <= GestureController.LeadOf(Move.Nod) + Stage.Tick)
            {
                gesture.Suggest(Move.Nod, Hand.Auto, _nod, time + Support.Max(wait, QuickestNod));
                _nod = 0.0;
            }
            if (_lift > 0.0 && wait <= BrowLead)
            {
                Raise(_lift, time, Scalar.Clamp(0.5 * (stress.Time + stress.End) - position, BrowLead + 0.05, 0.6));
                _lift = 0.0;
            }
        }

        /// <summary>Holds the brows up. A higher lift that is under way goes on.</summary>
        public void Raise(double size, double time, double seconds)
        {
            _browGoal = time < _browEnd ? Support.Max(_browGoal, size) : size;
            _browEnd = Support.Max(_browEnd, time + seconds);
        }

        /// <summary>
        /// Holds the head a little differently, mostly to the other side; unless it has only just done so.
        /// </summary>
        public void Shift(double time, RandomStream random)
        {
            if (time < _shifted + 1.2)
                return;
            _shifted = time;
            _turnGoal = random.Between(-3.0, 3.0);
            _tiltGoal = Scalar.Signed(random.Between(-1.0, 3.0), -_tiltGoal);
        }

        /// <summary><c>browShare</c> and <c>headShare</c> scale what shows.</summary>
        public void Tick(double time, double browShare, double headShare)
        {
            double goal = time < _browEnd ? Support.Min(_browGoal * browShare, 0.95) : 0.0;
            _brow.Chase(goal, goal > _brow.Value ? 20.0 : 9.0, Stage.Tick);
            _turn.Chase(_turnGoal * headShare, 5.0, Stage.Tick);
            _tilt.Chase(_tiltGoal * headShare, 5.0, Stage.Tick);
        }

        public void Apply(Mixer mixer, double blend)
        {
            double raised = Scalar.Clamp(_brow.At(blend), 0.0, 1.0);
            if (raised > 0.0)
            {
                mixer.SetChannel(Channel.BrowInnerUp, 1.0, 0.8 * raised);
                mixer.SetChannel(Channel.BrowOuterUpLeft, 1.0, raised);
                mixer.SetChannel(Channel.BrowOuterUpRight, 1.0, 0.9 * raised);
            }
            if (_turn.At(blend) != 0.0 || _tilt.At(blend) != 0.0)
                mixer.Rotate(Bone.Head, Quat.Slight(0.0, Trig.Degree * _turn.At(blend), Trig.Degree * _tilt.At(blend)));
        }
    }
}
