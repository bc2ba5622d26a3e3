// Prints how many bytes set-up allocates, then how many 600 busy frames and their host samples do.
using System;
using Mien;

internal static class Allocations
{
    private static void Main()
    {
        Play(print: false);  // The first run also loads each class's constants.
        Play(print: true);
    }

    private static void Play(bool print)
    {
        long start = GC.GetAllocatedBytesForCurrentThread();
        var line = new Utterance();
        for (int i = 0; i < 50; i++)
            line.Add(i % 2 == 1 ? "m" : "u", 0.1 * i, 0.1 * (i + 1));
        var avatar = new Avatar();
        avatar.AddNode("Head", -1, Vec3.Zero, Quat.Identity, new Vec3(1.0, 1.0, 1.0), true);
        avatar.AddShape("viseme_aa");
        avatar.AddShape("vrm:happy");
        var rig = new Rig(avatar, Binder.Bind(avatar));
        var output = new RigPose(rig);

        var anna = new Character(1);
        anna.Fit(rig);
        anna.Face.Express("happiness");
        anna.Speech.Say(line);
        for (int i = 50; i < 500; i++)
            line.Add("a", 0.1 * i, 0.1 * (i + 1));
        anna.Speech.Queue(line);  // A longer one, which starts within the frames.
        anna.Walk.To(new Vec3(1.0, 0.0, 4.0));
        anna.Clips.Add("tap", Clip.Read("mien.clip 1 rate 1 position 0 1 0 leftFoot 0 0 0 1 0.6 0 0 0.8 jawOpen 0 1"));
        anna.Clips.Play("tap", loop: true);
        var bert = new Character(2);
        bert.Say("<expression name='happy'/><emotion name='angry'/><gaze at='up'/>"
            + "Look <point at='left'/>at <brows/>this, <nod/>and <clip name='hands_clasped' seconds='1'/>"
            + "<hand shape='fist'/>come <walk to='ahead'/>here.<mark name='m'/>");
        var cleo = new Character(3);
        cleo.Realize("<bml id='b'><speech start='1'><text>Look there.</text></speech><gesture lexeme='WAVE'/>"
            + "<pointing target='left'/><head lexeme='NOD'/><locomotion target='ahead'/></bml>");
        var dora = new Character(4);  // Nods, beats and glances by itself, and shows its doubt.
        dora.Behaviour.Address(new Vec3(0.0, 1.6, 1.5));
        dora.Confidence.Level = 0.3;
        dora.Say("The convoy is not leaving Darwin today. Will you wait for it, or go on alone?");
        var cy = new Character(3);
        cy.Walk.AddObstacle(new Vec3(0.0, 0.0, 2.0), 0.3);
        cy.Walk.Hit(Vec3.Zero);
        cy.Walk.Avoid(0, new Vec3(1.0, 0.0, 4.0));

        long ready = GC.GetAllocatedBytesForCurrentThread();
        int events = 0;
        for (int frame = 0; frame < 600; frame++)
        {
            double time = frame / 60.0;
            anna.AdvanceTo(time);
            anna.Gaze.Track(new Vec3(time - 5.0, 1.6, 2.0));
            anna.Speech.Sync(time);
            anna.Host.SetBone(Bone.Chest, Quat.AboutY(0.02 * time));
            anna.Host.SetHips(new Vec3(0.0, 0.95, 0.0));
            anna.Host.SetChannel(Channel.CheekPuff, 0.5);
            if (frame > 500)
                anna.Host.SetRoot(new Vec3(time, 0.0, 0.0), Quat.Identity);
            rig.Apply(anna.Pose(), output);
            while (anna.NextEvent().Kind != EventKind.Nothing)
                events++;
            cy.AdvanceTo(time);
            while (cy.Walk.IsProbing)
                cy.Walk.Hit(cy.Walk.ProbeStart.WithY(cy.Walk.ProbeStart.Z > 3.0 ? 0.15 : 0.0));
            cy.Walk.Avoid(frame % 20, new Vec3(frame % 20, 0.0, 4.0));
            cy.Walk.Pursue(new Vec3(0.0, 0.0, 3.0 + time));
            cleo.AdvanceTo(time);
            dora.Lod.Level = frame / 50 % 4;
            dora.AdvanceTo(time);
            bert.AdvanceTo(time);
            bert.Pose();
            events += bert.NextEvent().Kind == EventKind.ActMark ? 1 : 0;
        }
        long end = GC.GetAllocatedBytesForCurrentThread();
        if (print)
            Console.WriteLine($"{ready - start} {end - ready} {events}");
    }
}
