// Generated from the controllers' metadata. Do not edit.
using System;

namespace Mien
{
    /// <summary>A command or a setting refused its arguments, and changed nothing.</summary>
    public sealed class CommandException : ArgumentException
    {
        public CommandException(string message, Status status) : base(message) => Status = status;

        public Status Status { get; }
    }

    internal static class Checks
    {
        public static void Require(Status status, string command, string problem = "")
        {
            // A range is checked before the command runs, so its controller's problem may then be an earlier one.
            if (status != Status.Ok && status != Status.OutOfRange && problem != "")
                throw new CommandException(command + ": " + problem, status);
            if (status != Status.Ok)
                throw new CommandException(command + ": " + Reason(status, command), status);
        }

        public static double Within(double value, double low, double high, string setting)
        {
            if (value >= low && value <= high)
                return value;
            string range = NumberText.Format(low) + " to " + NumberText.Format(high);
            throw new CommandException(setting + " must be from " + range, Status.OutOfRange);
        }

        public static int Within(int value, int low, int high, string setting) =>
            (int)Within((double)value, low, high, setting);

        private static string Reason(Status status, string command)
        {
            switch (status)
            {
                case Status.OutOfRange: return "A number is not finite, or lies outside its range." + Limits(command);
                case Status.TimeReversed: return "Time cannot run backwards.";
                case Status.UnknownName: return "A name is not known.";
                case Status.MissingArgument: return "A required argument is missing.";
                case Status.Malformed: return "An argument has the wrong kind or number of values.";
                case Status.WrongLength: return "A list is empty, or longer than its limit.";
                case Status.OutOfOrder: return "A phone ends before it starts.";
                case Status.Damaged: return "This is not a snapshot, or it has been cut short or altered.";
                case Status.NewerVersion: return "It was saved by a newer Mien.";
                case Status.NotOpen: return "No line is open to add this to. Call `begin` first for timings, or `listen` for audio.";
                case Status.MissingClip: return "The snapshot needs a clip that this character has not been given. Add it first.";
                case Status.NoSteps: return "A clip has no left and right step that walk forward, or that turn the way it is meant to.";
                default: return "";
            }
        }

        private static string Limits(string command)
        {
            switch (command)
            {
                case "advance": case "advance_to": return " (up to 3600 s a call)";
                case "act.say": return " (seconds: 0 to 14400 s)";
                case "act.place": return " (point: x, y, z in metres, each within 1000000 of zero)";
                case "host.set_root": return " (position: x, y, z in metres, each within 1000000 of zero; rotation: a unit quaternion x, y, z, w)";
                case "host.set_bone": return " (rotation: a unit quaternion x, y, z, w)";
                case "host.set_hips": return " (position: x, y, z in metres, each within 1000000 of zero)";
                case "host.set_channel": return " (value: 0 to 1)";
                case "behaviour.address": return " (point: x, y, z in metres, each within 1000000 of zero)";
                case "behaviour.notice": return " (point: x, y, z in metres, each within 1000000 of zero; weight: 0 to 100)";
                case "clips.play": return " (speed: 0 to 10; weight: 0 to 1; fade: 0 to 10 s)";
                case "clips.adjust": return " (speed: 0 to 10; weight: 0 to 1; fade: 0 to 10 s)";
                case "clips.stop": return " (fade: 0 to 10 s)";
                case "clips.stop_track": return " (fade: 0 to 10 s)";
                case "walk.to": return " (point: x, y, z in metres, each within 1000000 of zero)";
                case "walk.follow": return " (points: x, y, z in metres, each within 1000000 of zero)";
                case "walk.face": return " (point: x, y, z in metres, each within 1000000 of zero)";
                case "walk.turn": return " (angle: -360 to 360 degrees)";
                case "walk.pursue": return " (point: x, y, z in metres, each within 1000000 of zero; distance: 0.3 to 100 m)";
                case "walk.place": return " (point: x, y, z in metres, each within 1000000 of zero; heading: -360 to 360 degrees)";
                case "walk.add_ramp": return " (start: x, y, z in metres, each within 1000000 of zero; end: x, y, z in metres, each within 1000000 of zero; width: 0.1 to 10000 m)";
                case "walk.add_stairs": return " (start: x, y, z in metres, each within 1000000 of zero; end: x, y, z in metres, each within 1000000 of zero; width: 0.1 to 10000 m; steps: 1 to 1000)";
                case "walk.set_heights": return " (points: x, y, z in metres, each within 1000000 of zero; columns: 2 to 5000)";
                case "walk.hit": return " (point: x, y, z in metres, each within 1000000 of zero)";
                case "walk.add_obstacle": return " (point: x, y, z in metres, each within 1000000 of zero; radius: 0 to 1000 m)";
                case "walk.add_wall": return " (start: x, y, z in metres, each within 1000000 of zero; end: x, y, z in metres, each within 1000000 of zero; thickness: 0 to 2000 m)";
                case "walk.avoid": return " (id: 0 to 1e+06; point: x, y, z in metres, each within 1000000 of zero; radius: 0 to 10 m)";
                case "bml.voice": return " (index: 0 to 100000; seconds: 0 to 14400 s)";
                case "emotion.feel": return " (strength: 0 to 1; seconds: 0 to 86400 s)";
                case "emotion.impulse": return " (pleasure: -2 to 2; arousal: -2 to 2; dominance: -2 to 2)";
                case "gesture.wave": return " (amount: 0 to 2; seconds: 0 to 86400 s)";
                case "gesture.shrug": return " (amount: 0 to 2; seconds: 0 to 86400 s)";
                case "gesture.beat": return " (amount: 0 to 2)";
                case "gesture.nod": return " (amount: 0 to 2; seconds: 0 to 86400 s)";
                case "gesture.shake": return " (amount: 0 to 2; seconds: 0 to 86400 s)";
                case "gesture.tilt": return " (amount: 0 to 2; seconds: 0 to 86400 s)";
                case "gesture.sign": return " (seconds: 0 to 86400 s)";
                case "gesture.shape": return " (seconds: 0 to 86400 s)";
                case "gaze.look_at": return " (point: x, y, z in metres, each within 1000000 of zero)";
                case "gaze.track": return " (point: x, y, z in metres, each within 1000000 of zero)";
                case "gaze.glance": return " (point: x, y, z in metres, each within 1000000 of zero; seconds: 0 to 86400 s)";
                case "point.at": return " (point: x, y, z in metres, each within 1000000 of zero; seconds: 0 to 86400 s)";
                case "point.reach": return " (point: x, y, z in metres, each within 1000000 of zero; seconds: 0 to 86400 s)";
                case "face.express": return " (strength: 0 to 1; rise: 0 to 60 s; sustain: 0 to 86400 s; decay: 0 to 60 s)";
                case "face.relax": return " (seconds: 0 to 60 s)";
                case "face.define": return " (weight: 0 to 1)";
                case "speech.say": return " (audio_seconds: 0 to 14400 s)";
                case "speech.say_text": return " (seconds: 0 to 14400 s)";
                case "speech.queue": return " (audio_seconds: 0 to 14400 s)";
                case "speech.append": return " (audio_seconds: 0 to 14400 s)";
                case "speech.listen": return " (sample_rate: 8000 to 48000 Hz)";
                case "speech.hear": return " (samples: mono audio from -1 to 1, so divide 16-bit numbers by 32768)";
                case "speech.seek": return " (seconds: 0 to 14400 s)";
                case "speech.sync": return " (seconds: 0 to 14400 s)";
                case "speech.map_phone": return " (strength: 0 to 1)";
                case "blink.wink": return " (seconds: 0 to 60 s)";
                default: return "";
            }
        }
    }
}
