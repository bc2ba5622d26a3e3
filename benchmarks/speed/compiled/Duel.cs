// Plays the same inputs to generated and to hand-written controllers, each alone: see duel.hpp.
using System;
using System.Collections.Generic;
using ByHand;
using Mien;

internal static class Duel
{
    public const int Count = 16, Frames = 900, Channels = 14, Bones = 8, Outputs = Channels + 4 * Bones;

    private static Vec Target(int index, int frame)
    {
        int leaps = (frame + 37 * index) / 150, since = (frame + 37 * index) % 150;
        return new Vec((leaps * 7 + index) % 9 - 4.0 + 0.004 * since, 1.0 + 0.3 * (leaps % 4), 2.0);
    }

    private static Turn Eye(int frame) => Turn.Toward(0.2, 0.002 * (frame % 300) - 0.3);

    private static double GazeShift(int index, int frame) => (frame + 37 * index) % 150 == 0 ? 0.5 : 0.0;

    /// <summary>Written in place, Mono gives this loop's counter a register on one side only.</summary>
    private static void Clear(double[] channels)
    {
        for (int channel = 0; channel < Channels; channel++)
            channels[channel] = 0.0;
    }

    public static void Generated(bool isGaze, List<double> outputs)
    {
        var gazes = new GazeController[Count];
        var blinks = new BlinkController[Count];
        for (int i = 0; i < Count; i++)
        {
            gazes[i] = new GazeController { Enabled = true };
            blinks[i] = new BlinkController { Enabled = true };
            blinks[i]._random.Restart(i, "blink");
        }
        var stage = new Stage { IsSpeaking = true };
        var mixer = new Mixer();
        mixer.Begin(0.0);
        double[] channels = mixer.Pose.Face, rotations = mixer.Pose.Rotations;
        for (int frame = 1; frame <= Frames; frame++)
        {
            while (stage.TickToward(frame / 60.0)) { }
            Turn eyes = isGaze ? Turn.None : Eye(frame);
            for (int i = 0; i < Count; i++)
            {
                stage.GazeShift = GazeShift(i, frame);
                Clear(channels);
                for (int at = isGaze ? 0 : 24; at < 4 * Bones; at += 4)
                {
                    rotations[at] = eyes.X;
                    rotations[at + 1] = eyes.Y;
                    rotations[at + 2] = eyes.Z;
                    rotations[at + 3] = eyes.W;
                }
                if (isGaze)
                {
                    Vec point = Target(i, frame);
                    gazes[i].Step(stage);
                    gazes[i]._time = stage.Now;
                    gazes[i].Track(new Vec3(point.X, point.Y, point.Z));
                    gazes[i].Mix(stage, mixer);
                }
                else
                {
                    blinks[i].Step(stage);
                    blinks[i]._time = stage.Now;
                    blinks[i].Mix(stage, mixer);
                }
                outputs?.AddRange(new ArraySegment<double>(channels, 0, Channels));
                outputs?.AddRange(new ArraySegment<double>(rotations, 0, 4 * Bones));
            }
        }
    }

    public static void HandWritten(bool isGaze, List<double> outputs)
    {
        var face = new Face();
        for (int bone = 0; bone < Bones; bone++)
        {
            face.Offsets[bone] = new Vec(Skeleton.Offsets[bone].X, Skeleton.Offsets[bone].Y, Skeleton.Offsets[bone].Z);
            face.Bones[bone] = Turn.None;
        }
        var gazes = new Gaze[Count];
        var blinks = new Blink[Count];
        for (int i = 0; i < Count; i++)
        {
            gazes[i] = new Gaze(face);
            blinks[i] = new Blink(i);
        }
        var clock = new Clock { IsSpeaking = true };
        double[] channels = face.Channels;
        for (int frame = 1; frame <= Frames; frame++)
        {
            clock.TickStart = clock.TickEnd;
            clock.Now = clock.TickEnd = frame / 60.0;
            Turn eyes = isGaze ? Turn.None : Eye(frame);
            for (int i = 0; i < Count; i++)
            {
                clock.GazeShift = GazeShift(i, frame);
                Clear(channels);
                for (int bone = isGaze ? 0 : 6; bone < Bones; bone++)
                    face.Bones[bone] = eyes;
                if (isGaze)
                {
                    gazes[i].Step(clock, face);
                    gazes[i].Track(Target(i, frame), clock.Now);
                    gazes[i].Apply(clock, face);
                }
                else
                {
                    blinks[i].Step(clock);
                    blinks[i].Apply(clock, face);
                }
                if (outputs == null)
                    continue;
                outputs.AddRange(channels);
                foreach (Turn bone in face.Bones)
                    outputs.AddRange(new[] { bone.X, bone.Y, bone.Z, bone.W });
            }
        }
    }
}
