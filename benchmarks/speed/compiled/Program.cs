// Answers each line of its input with a line of figures: see main.cpp. It has no `crowd`.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using Mien;

internal static class Program
{
    private static void Main()
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        for (string line; (line = Console.ReadLine()) != null;)
        {
            string[] words = line.Split(' ');
            bool isGaze = words[1] == "gaze";
            if (words[0] == "play")
                Console.WriteLine(Play(words[1], int.Parse(words[2]), int.Parse(words[3])));
            else if (words[0] == "compare")
                Console.WriteLine(Compare(isGaze));
            else if (words[0] == "generated")
                Console.WriteLine(Seconds(() => Duel.Generated(isGaze, null)) / Duel.Count / Duel.Frames);
            else
                Console.WriteLine(Seconds(() => Duel.HandWritten(isGaze, null)) / Duel.Count / Duel.Frames);
        }
    }

    [DllImport("libc")]
    private static extern int clock_gettime(int clock, [Out] long[] time);

    /// <summary>This thread's processor time, from Linux. The runtimes' own is coarse, and counts the JIT's.</summary>
    private static double Seconds(Action work)
    {
        const int threadClock = 3;
        long[] start = new long[2], end = new long[2];
        if (clock_gettime(threadClock, start) != 0)
            throw new PlatformNotSupportedException("The C# benchmark needs Linux.");
        work();
        clock_gettime(threadClock, end);
        return end[0] - start[0] + 1e-9 * (end[1] - start[1]);
    }

    private static string Compare(bool isGaze)
    {
        List<double> ours = new List<double>(), theirs = new List<double>();
        Duel.Generated(isGaze, ours);
        Duel.HandWritten(isGaze, theirs);
        double gap = ours.Zip(theirs, (a, b) => Math.Abs(a - b)).Aggregate(Math.Max);
        return $"{gap} {ours.Where((_, i) => i % Duel.Outputs < Duel.Channels).Max()}";
    }

    private static double Play(string path, int count, int frames)
    {
        var avatar = new Avatar();
        var commands = new List<JsonCommand>();
        foreach (string line in File.ReadLines(path))
        {
            string[] words = line.Split(' ');
            if (words[0] == "shape")
                avatar.AddShape(words[1]);
            else if (words[0] == "node")
                AddNode(avatar, words[1], words.Skip(2).Select(double.Parse).ToArray());
            else
                commands.Add(new JsonCommand(line));
        }
        var rig = avatar.NodeNames.Count > 0 ? new Rig(avatar, Binder.Bind(avatar)) : null;
        Character[] characters = Enumerable.Range(0, count).Select(seed => Start(seed, rig, commands)).ToArray();
        RigPose[] outputs = characters.Select(_ => rig == null ? null : new RigPose(rig)).ToArray();
        Action<int, Character> each = (index, one) =>
        {
            one.Gaze.Track(Target(one.Time));
            Pose pose = one.Pose();
            rig?.Apply(pose, outputs[index]);
        };
        using (var crowd = new Crowd(1))
        {
            Action frame = () => crowd.Advance(characters, 1.0 / 60, each);
            return Enumerable.Range(0, frames).Average(_ => Seconds(frame)) / count;
        }
    }

    private static Vec3 Target(double time) => new Vec3(0.6 * time - 1.5, 1.6, 9.0);

    private static void AddNode(Avatar avatar, string name, double[] n) => avatar.AddNode(
        name, (int)n[0], new Vec3(n[1], n[2], n[3]), new Quat(n[4], n[5], n[6], n[7]), new Vec3(1.0, 1.0, 1.0), true);

    private static Character Start(int seed, Rig rig, List<JsonCommand> commands)
    {
        var made = new Character(seed);
        if (rig != null)
            made.Fit(rig);
        foreach (JsonCommand command in commands.Where(command => command.Run(made) != Status.Ok))
            throw new InvalidDataException(command.Problem);
        made.Gaze.Track(Target(0.0));
        made.AdvanceTo(0.5 + seed * 37 % 100 / 40.0);
        return made;
    }
}
