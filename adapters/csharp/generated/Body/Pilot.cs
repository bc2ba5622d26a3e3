// Generated from mien/body/Pilot.hx. Do not edit.

namespace Mien
{
    /// <summary>
    /// Moves the route on, as fast as a pursued target, the obstacles, the neighbours and the ground allow.
    /// </summary>
    internal sealed class Pilot
    {
        public readonly Steering Steering = new Steering();
        public readonly Pursuit Pursuit = new Pursuit();

        /// <summary>For how many seconds a wall or a drop has held it up.</summary>
        internal double _balked = 0.0;

        public void Restart()
        {
            _balked = 0.0;
            Steering.Restart();
        }

        /// <summary>
        /// False if the route's goal should be given up. A pursuit never is: it waits for a way to open.
        /// </summary>
        public bool Tick(Route route, Gait gait, Ground ground, double cruise, double time)
        {
            double speed = cruise;
            bool isThwarted = false;
            if (Pursuit.IsOn)
            {
                speed = Pursuit.Tick(route, Steering, cruise, time);
            }
            else if (route.HasWaypoint() && Steering.IsNeeded())
            {
                Steering.Plan(route);
                isThwarted = Steering.IsThwarted(route);
            }
            if (route.HasWaypoint() && Steering.IsNeeded())
                speed = isThwarted ? 0.0 : Steering.Steer(route, speed, Pursuit.IsOn ? Pursuit.Distance : 0.0, time);
            if (ground.IsInUse)
            {
                Vec3 line = route.Ahead();
                if (ground.Probes.IsOn)
                    ground.Probes.Tick(route.Position.Scaled(ground.Size), line.UnitOr(Vec3.Zero));
                if (route.HasWaypoint() && speed > 0.0)
                {
                    speed = Going.Speed(ground, route.Position, line, speed, gait.Surge(line));
                    _balked = speed > 0.0 ? 0.0 : _balked + Stage.Tick;
                    isThwarted = _balked > 1.0 && !Pursuit.IsOn && ground.IsKnown();
                }
            }
            route.Tick(speed, gait.SpeedLimit(route, cruise), gait.HeadingLimit(1.0), gait.HeadingLimit(-1.0));
            return !isThwarted;
        }
    }
}
