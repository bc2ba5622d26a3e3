// Generated from the controllers' metadata. Do not edit.
using System.Collections.Generic;
using UnityEngine;

namespace Mien.Unity
{
    // Every controller's commands, with points in Unity's world. The inspector's events can call a method with one
    // plain argument or none, so a command gets such a form too where it can.
    public sealed partial class MienCharacter
    {
        /// <summary>
        /// Makes markup ready for a voice, and leaves it in prepared: with its pronunciations, its disfluencies and the
        /// tone of its emotion. Preparing that again changes nothing.
        /// </summary>
        public void ActPrepare(string text)
            => Finish("act.prepare", Character.TryPrepare(text));

        /// <summary>
        /// Gives the line just given to speech its markup. words are rows of a word, its start and its end, from any
        /// voice or aligner. With none, the times are estimated.
        /// </summary>
        public void ActPerform(string text, List<Phone> words)
            => Finish("act.perform", Character.TryPerform(text, words));

        /// <summary>
        /// Prepares, mouths and performs markup with no voice, over seconds, or at a natural pace if that is 0.
        /// language is a code such as "en".
        /// </summary>
        public void ActSay(string text, float seconds = 0.0f, string language = "")
            => Finish("act.say", Character.TrySay(text, Widen(seconds, 0.0, 14400.0), language));

        /// <summary>The same, with its defaults.</summary>
        public void ActSay(string text)
            => ActSay(text, 0.0f);

        /// <summary>
        /// Names a point for tags to look at, point at and walk to, or moves it; up to 1,000. "viewer" is the audience.
        /// </summary>
        public void ActPlace(string name, Vector3 point)
            => Finish("act.place", Character.Act.TryPlace(name, ToMien(point)));

        /// <summary>
        /// Says how a word is spoken in a context such as "gov.military" and those under it, or with "" in all; from
        /// the day since on, such as "2010-06-30". An empty spoken withdraws it from that day.
        /// </summary>
        public void ActPronounce(string written, string spoken, string context = "", string since = "")
            => Finish("act.pronounce", Character.Act.TryPronounce(written, spoken, context, since));

        /// <summary>
        /// Adds the pronunciations of a lexicon file, given its contents.
        /// </summary>
        public void ActLoadLexicon(string text)
            => Finish("act.load_lexicon", Character.Act.TryLoadLexicon(text));

        /// <summary>
        /// Forgets every pronunciation, and returns to the root context.
        /// </summary>
        public void ActResetLexicon()
            => Finish("act.reset_lexicon", Character.Act.TryResetLexicon());

        /// <summary>
        /// Reads later lines in this context wherever no tag names one; as of a day, or with "" by the latest
        /// revisions.
        /// </summary>
        public void ActUseContext(string name = "", string date = "")
            => Finish("act.use_context", Character.Act.TryUseContext(name, date));

        /// <summary>The same, with its defaults.</summary>
        public void ActUseContext()
            => ActUseContext("");

        /// <summary>
        /// Gives the place of its partner's eyes, to look at and away from. Call it again whenever they move.
        /// </summary>
        public void BehaviourAddress(Vector3 point)
            => Finish("behaviour.address", Character.Behaviour.TryAddress(ToMien(point)));

        /// <summary>The same, for where a Transform is now.</summary>
        public void BehaviourAddress(Transform place)
        {
            if (IsGiven(place, "behaviour.address"))
                BehaviourAddress(place.position);
        }

        /// <summary>
        /// Listens, whenever it is not speaking: it mostly looks at its partner, and nods.
        /// </summary>
        public void BehaviourListen()
            => Finish("behaviour.listen", Character.Behaviour.TryListen());

        /// <summary>
        /// Thinks, until it next starts to speak: it mostly looks away.
        /// </summary>
        public void BehaviourThink()
            => Finish("behaviour.think", Character.Behaviour.TryThink());

        /// <summary>
        /// Reports that its partner has paused. Unless it is speaking it nods, at most every 1.5 s.
        /// </summary>
        public void BehaviourPartnerPause()
            => Finish("behaviour.partner_pause", Character.Behaviour.TryPartnerPause());

        /// <summary>
        /// Ends the conversation: it has no partner, is idle, and forgets what has been said.
        /// </summary>
        public void BehaviourDismiss()
            => Finish("behaviour.dismiss", Character.Behaviour.TryDismiss());

        /// <summary>
        /// Adds or moves one of up to 32 points that it glances at while idle. A weight of 0 removes it.
        /// </summary>
        public void BehaviourNotice(string name, Vector3 point, float weight = 1.0f)
            => Finish("behaviour.notice", Character.Behaviour.TryNotice(
                name,
                ToMien(point),
                Widen(weight, 0.0, 100.0)));

        /// <summary>
        /// Gives behaviour to the line just given to speech, which has no script. Its stresses are those of phones that
        /// are marked, as ˈa and AA1 are, or a lone ˈ. With none, they are its long vowels, or those heard in its
        /// audio.
        /// </summary>
        public void BehaviourAccompany(List<Phone> phones)
            => Finish("behaviour.accompany", Character.TryAccompany(phones));

        /// <summary>
        /// Gives a clip a name, for up to 1,024 names. A clip that had the name plays on to its end.
        /// </summary>
        public void ClipsAdd(string name, MienClip clip)
            => Finish("clips.add", Character.Clips.TryAdd(name, MienClip.Read(clip)));

        /// <summary>
        /// Fades a clip in over whatever its track was playing. A pose holds until it is stopped. An additive clip adds
        /// its motion to the others, and takes over only from another additive one.
        /// </summary>
        public void ClipsPlay(
            string name,
            ClipTrack track = Mien.ClipTrack.Body,
            bool loop = false,
            float speed = 1.0f,
            float weight = 1.0f,
            float fade = 0.3f,
            bool additive = false)
            => Finish("clips.play", Character.Clips.TryPlay(
                name,
                track,
                loop,
                Widen(speed, 0.0, 10.0),
                Widen(weight, 0.0, 1.0),
                Widen(fade, 0.0, 10.0),
                additive));

        /// <summary>The same, with its defaults.</summary>
        public void ClipsPlay(string name)
            => ClipsPlay(name, Mien.ClipTrack.Body);

        /// <summary>
        /// Changes the speed and the weight of what a track is playing. A speed of 0 pauses it.
        /// </summary>
        public void ClipsAdjust(
            ClipTrack track = Mien.ClipTrack.Body,
            float speed = 1.0f,
            float weight = 1.0f,
            float fade = 0.3f)
            => Finish("clips.adjust", Character.Clips.TryAdjust(
                track,
                Widen(speed, 0.0, 10.0),
                Widen(weight, 0.0, 1.0),
                Widen(fade, 0.0, 10.0)));

        /// <summary>The same, with its defaults.</summary>
        public void ClipsAdjust()
            => ClipsAdjust(Mien.ClipTrack.Body);

        /// <summary>
        /// Fades out every clip and pose but the ambient one.
        /// </summary>
        public void ClipsStop(float fade = 0.3f)
            => Finish("clips.stop", Character.Clips.TryStop(Widen(fade, 0.0, 10.0)));

        /// <summary>The same, with its defaults.</summary>
        public void ClipsStop()
            => ClipsStop(0.3f);

        /// <summary>
        /// Fades out what one track is playing.
        /// </summary>
        public void ClipsStopTrack(ClipTrack track, float fade = 0.3f)
            => Finish("clips.stop_track", Character.Clips.TryStopTrack(track, Widen(fade, 0.0, 10.0)));

        /// <summary>
        /// Walks with clips that clips.add has named, each of two steps or more, travelling or on the spot. With no
        /// turn clips it turns in plain steps. With no names at all, it walks without clips again.
        /// </summary>
        public void StrideWalkWith(string walk = "", string left = "", string right = "")
            => Finish("stride.walk_with", Character.TryWalkWith(walk, left, right));

        /// <summary>The same, with its defaults.</summary>
        public void StrideWalkWith()
            => StrideWalkWith("");

        /// <summary>The same, for where a Transform is now.</summary>
        public void WalkTo(Transform place)
        {
            if (IsGiven(place, "walk.to"))
                WalkTo(place.position);
        }

        /// <summary>
        /// Walks through 1 to 10,000 points in turn, slowing for corners, and stops on the last.
        /// </summary>
        public void WalkFollow(List<Vector3> points)
            => Finish("walk.follow", Character.Walk.TryFollow(points.ConvertAll(ToMien)));

        /// <summary>
        /// Stops, and steps round to face a point.
        /// </summary>
        public void WalkFace(Vector3 point)
            => Finish("walk.face", Character.Walk.TryFace(ToMien(point)));

        /// <summary>The same, for where a Transform is now.</summary>
        public void WalkFace(Transform place)
        {
            if (IsGiven(place, "walk.face"))
                WalkFace(place.position);
        }

        /// <summary>
        /// Stops, and steps round by an angle to the left.
        /// </summary>
        public void WalkTurn(float angle)
            => Finish("walk.turn", Character.Walk.TryTurn(Widen(angle, -360.0, 360.0)));

        /// <summary>
        /// Keeps at distance from a moving point, which is given each frame, until another walk or stop.
        /// </summary>
        public void WalkPursue(Vector3 point, float distance = 1.2f)
            => Finish("walk.pursue", Character.Walk.TryPursue(ToMien(point), Widen(distance, 0.3, 100.0)));

        /// <summary>The same, for where a Transform is now.</summary>
        public void WalkPursue(Transform place)
        {
            if (IsGiven(place, "walk.pursue"))
                WalkPursue(place.position);
        }

        /// <summary>
        /// Slows to a stand.
        /// </summary>
        public void WalkStop()
            => Finish("walk.stop", Character.Walk.TryStop());

        /// <summary>
        /// Stands at a point at once, turned heading to the left of +Z. Off given ground, it sets the floor's height.
        /// </summary>
        public void WalkPlace(Vector3 point, float heading = 0.0f)
            => Finish("walk.place", Character.Walk.TryPlace(ToMien(point), Widen(heading, -360.0, 360.0)));

        /// <summary>The same, for where a Transform is now.</summary>
        public void WalkPlace(Transform place)
        {
            if (IsGiven(place, "walk.place"))
                WalkPlace(place.position);
        }

        /// <summary>
        /// Adds a ramp, or a platform if it is level, between the middles of its two ends. Up to 100, with the stairs.
        /// </summary>
        public void WalkAddRamp(Vector3 start, Vector3 end, float width)
            => Finish("walk.add_ramp", Character.Walk.TryAddRamp(
                ToMien(start),
                ToMien(end),
                Widen(width, 0.1, 10000.0)));

        /// <summary>
        /// Adds stairs, between the foot of the lowest riser and the back of the highest tread, in either order.
        /// </summary>
        public void WalkAddStairs(Vector3 start, Vector3 end, float width, int steps)
            => Finish("walk.add_stairs", Character.Walk.TryAddStairs(
                ToMien(start),
                ToMien(end),
                Widen(width, 0.1, 10000.0),
                steps));

        /// <summary>
        /// Gives the ground as a grid of up to 10,000 evenly spaced points, in two or more rows of columns each.
        /// </summary>
        public void WalkSetHeights(List<Vector3> points, int columns)
            => Finish("walk.set_heights", Character.Walk.TrySetHeights(points.ConvertAll(ToMien), columns));

        /// <summary>
        /// Forgets the ramps, stairs, heights and probes. The floor is level, where the character stands.
        /// </summary>
        public void WalkClearGround()
            => Finish("walk.clear_ground", Character.Walk.TryClearGround());

        /// <summary>
        /// Answers the probe with where its ray met the ground. Only the first answer allocates.
        /// </summary>
        public void WalkHit(Vector3 point)
            => Finish("walk.hit", Character.Walk.TryHit(ToMien(point)));

        /// <summary>The same, for where a Transform is now.</summary>
        public void WalkHit(Transform place)
        {
            if (IsGiven(place, "walk.hit"))
                WalkHit(place.position);
        }

        /// <summary>
        /// Answers that the probe's ray met nothing.
        /// </summary>
        public void WalkMiss()
            => Finish("walk.miss", Character.Walk.TryMiss());

        /// <summary>
        /// Adds a round obstacle to walk round. Up to 100, with the walls.
        /// </summary>
        public void WalkAddObstacle(Vector3 point, float radius)
            => Finish("walk.add_obstacle", Character.Walk.TryAddObstacle(ToMien(point), Widen(radius, 0.0, 1000.0)));

        /// <summary>
        /// Adds a straight wall with round ends, to walk round.
        /// </summary>
        public void WalkAddWall(Vector3 start, Vector3 end, float thickness = 0.1f)
            => Finish("walk.add_wall", Character.Walk.TryAddWall(
                ToMien(start),
                ToMien(end),
                Widen(thickness, 0.0, 2000.0)));

        /// <summary>
        /// Forgets the obstacles and walls.
        /// </summary>
        public void WalkClearObstacles()
            => Finish("walk.clear_obstacles", Character.Walk.TryClearObstacles());

        /// <summary>
        /// Says where someone else is, each frame, to walk round them. Only the first call allocates.
        /// </summary>
        public void WalkAvoid(int id, Vector3 point, float radius = 0.25f)
            => Finish("walk.avoid", Character.Walk.TryAvoid(id, ToMien(point), Widen(radius, 0.0, 10.0)));

        /// <summary>
        /// Schedules the blocks in a text, to start with the next frame unless their composition says otherwise.
        /// </summary>
        public void BmlRealize(string text)
            => Finish("bml.realize", Character.TryRealize(text));

        /// <summary>
        /// Leaves the text of each speech in speeches, for a voice to speak; or else says why not, in problem.
        /// </summary>
        public void BmlRead(string text)
            => Finish("bml.read", Character.Bml.TryRead(text));

        /// <summary>
        /// Gives the next realize a timed line for the speech at index of speeches: its phones, its words, or both, as
        /// rows of a symbol, a start and an end. seconds is the length of its sound, if that is known.
        /// </summary>
        public void BmlVoice(
            int index,
            List<Phone> phones,
            List<Phone> words,
            Alphabet alphabet = Mien.Alphabet.Auto,
            string language = "",
            float seconds = 0.0f)
            => Finish("bml.voice", Character.Bml.TryVoice(
                index,
                phones,
                words,
                alphabet,
                language,
                Widen(seconds, 0.0, 14400.0)));

        /// <summary>
        /// Moves the feedback that has come since the last call to feedback. It keeps the latest 4,096 or more.
        /// </summary>
        public void BmlCollect()
            => Finish("bml.collect", Character.Bml.TryCollect());

        /// <summary>
        /// Feels one of emotions, in place of what it felt. It is held for seconds, or with 0, for sustain.
        /// </summary>
        public void EmotionFeel(string name, float strength = 1.0f, float seconds = 0.0f)
            => Finish("emotion.feel", Character.Emotion.TryFeel(
                name,
                Widen(strength, 0.0, 1.0),
                Widen(seconds, 0.0, 86400.0)));

        /// <summary>The same, with its defaults.</summary>
        public void EmotionFeel(string name)
            => EmotionFeel(name, 1.0f);

        /// <summary>
        /// Adds to what it feels, as a kind word or an insult would. Impulses build up, to the ends of each axis.
        /// </summary>
        public void EmotionImpulse(float pleasure = 0.0f, float arousal = 0.0f, float dominance = 0.0f)
            => Finish("emotion.impulse", Character.Emotion.TryImpulse(
                Widen(pleasure, -2.0, 2.0),
                Widen(arousal, -2.0, 2.0),
                Widen(dominance, -2.0, 2.0)));

        /// <summary>The same, with its defaults.</summary>
        public void EmotionImpulse()
            => EmotionImpulse(0.0f);

        /// <summary>
        /// Returns to the mood now.
        /// </summary>
        public void EmotionCalm()
            => Finish("emotion.calm", Character.Emotion.TryCalm());

        /// <summary>
        /// Waves a raised hand. With seconds at 0, as in every gesture, it takes its natural time.
        /// </summary>
        public void GestureWave(Hand hand = Mien.Hand.Auto, float amount = 1.0f, float seconds = 0.0f)
            => Finish("gesture.wave", Character.Gesture.TryWave(
                hand,
                Widen(amount, 0.0, 2.0),
                Widen(seconds, 0.0, 86400.0)));

        /// <summary>The same, with its defaults.</summary>
        public void GestureWave()
            => GestureWave(Mien.Hand.Auto);

        /// <summary>
        /// Lifts the shoulders and turns the palms up.
        /// </summary>
        public void GestureShrug(Hand hand = Mien.Hand.Auto, float amount = 1.0f, float seconds = 0.0f)
            => Finish("gesture.shrug", Character.Gesture.TryShrug(
                hand,
                Widen(amount, 0.0, 2.0),
                Widen(seconds, 0.0, 86400.0)));

        /// <summary>The same, with its defaults.</summary>
        public void GestureShrug()
            => GestureShrug(Mien.Hand.Auto);

        /// <summary>
        /// Stresses a word with a stroke of the hand, 0.55 s from now. The hand waits a little for another.
        /// </summary>
        public void GestureBeat(Hand hand = Mien.Hand.Auto, float amount = 1.0f)
            => Finish("gesture.beat", Character.Gesture.TryBeat(hand, Widen(amount, 0.0, 2.0)));

        /// <summary>The same, with its defaults.</summary>
        public void GestureBeat()
            => GestureBeat(Mien.Hand.Auto);

        /// <summary>
        /// Nods twice, or for seconds.
        /// </summary>
        public void GestureNod(float amount = 1.0f, float seconds = 0.0f)
            => Finish("gesture.nod", Character.Gesture.TryNod(Widen(amount, 0.0, 2.0), Widen(seconds, 0.0, 86400.0)));

        /// <summary>The same, with its defaults.</summary>
        public void GestureNod()
            => GestureNod(1.0f);

        /// <summary>
        /// Shakes the head.
        /// </summary>
        public void GestureShake(float amount = 1.0f, float seconds = 0.0f)
            => Finish("gesture.shake", Character.Gesture.TryShake(
                Widen(amount, 0.0, 2.0),
                Widen(seconds, 0.0, 86400.0)));

        /// <summary>The same, with its defaults.</summary>
        public void GestureShake()
            => GestureShake(1.0f);

        /// <summary>
        /// Tilts the head toward the left or the right shoulder, or else toward either.
        /// </summary>
        public void GestureTilt(Hand side = Mien.Hand.Auto, float amount = 1.0f, float seconds = 0.0f)
            => Finish("gesture.tilt", Character.Gesture.TryTilt(
                side,
                Widen(amount, 0.0, 2.0),
                Widen(seconds, 0.0, 86400.0)));

        /// <summary>The same, with its defaults.</summary>
        public void GestureTilt()
            => GestureTilt(Mien.Hand.Auto);

        /// <summary>
        /// Raises a hand to show a shape, such as a thumbs-up.
        /// </summary>
        public void GestureSign(HandShape shape, Hand hand = Mien.Hand.Auto, float seconds = 0.0f)
            => Finish("gesture.sign", Character.Gesture.TrySign(shape, hand, Widen(seconds, 0.0, 86400.0)));

        /// <summary>
        /// Shapes the fingers and leaves the arm alone. With seconds at 0 they stay so until stop.
        /// </summary>
        public void GestureShape(HandShape shape, Hand hand = Mien.Hand.Auto, float seconds = 0.0f)
            => Finish("gesture.shape", Character.Gesture.TryShape(shape, hand, Widen(seconds, 0.0, 86400.0)));

        /// <summary>
        /// Retracts every gesture, and lets go of the hands' shapes.
        /// </summary>
        public void GestureStop()
            => Finish("gesture.stop", Character.Gesture.TryStop());

        /// <summary>
        /// Looks at a point and keeps looking. Called every frame, it does the same as track.
        /// </summary>
        public void GazeLookAt(Vector3 point)
            => Finish("gaze.look_at", Character.Gaze.TryLookAt(ToMien(point)));

        /// <summary>The same, for where a Transform is now.</summary>
        public void GazeLookAt(Transform place)
        {
            if (IsGiven(place, "gaze.look_at"))
                GazeLookAt(place.position);
        }

        /// <summary>
        /// Gives the latest position of a moving target, to follow smoothly. Call it 10 times a second or more.
        /// </summary>
        public void GazeTrack(Vector3 point)
            => Finish("gaze.track", Character.Gaze.TryTrack(ToMien(point)));

        /// <summary>The same, for where a Transform is now.</summary>
        public void GazeTrack(Transform place)
        {
            if (IsGiven(place, "gaze.track"))
                GazeTrack(place.position);
        }

        /// <summary>
        /// Ends any look or glance, and hands the eyes and the head back.
        /// </summary>
        public void GazeStop()
            => Finish("gaze.stop", Character.Gaze.TryStop());

        /// <summary>
        /// Looks at a point for a while, with no reaction time, and then back at whatever it was looking at.
        /// </summary>
        public void GazeGlance(Vector3 point, float seconds = 1.0f)
            => Finish("gaze.glance", Character.Gaze.TryGlance(ToMien(point), Widen(seconds, 0.0, 86400.0)));

        /// <summary>The same, for where a Transform is now.</summary>
        public void GazeGlance(Transform place)
        {
            if (IsGiven(place, "gaze.glance"))
                GazeGlance(place.position);
        }

        /// <summary>
        /// Points at a place within 0.7 s, for seconds in all, or at 0 until stop. Call it again as the place moves.
        /// </summary>
        public void PointAt(Vector3 point, Hand hand = Mien.Hand.Auto, float seconds = 0.0f)
            => Finish("point.at", Character.Point.TryAt(ToMien(point), hand, Widen(seconds, 0.0, 86400.0)));

        /// <summary>The same, for where a Transform is now.</summary>
        public void PointAt(Transform place)
        {
            if (IsGiven(place, "point.at"))
                PointAt(place.position);
        }

        /// <summary>
        /// As at, but puts an open palm on the place, or as near to it as the arm goes.
        /// </summary>
        public void PointReach(Vector3 point, Hand hand = Mien.Hand.Auto, float seconds = 0.0f)
            => Finish("point.reach", Character.Point.TryReach(ToMien(point), hand, Widen(seconds, 0.0, 86400.0)));

        /// <summary>The same, for where a Transform is now.</summary>
        public void PointReach(Transform place)
        {
            if (IsGiven(place, "point.reach"))
                PointReach(place.position);
        }

        /// <summary>
        /// Lowers that hand, or else both.
        /// </summary>
        public void PointStop(Hand hand = Mien.Hand.Both)
            => Finish("point.stop", Character.Point.TryStop(hand));

        /// <summary>The same, with its defaults.</summary>
        public void PointStop()
            => PointStop(Mien.Hand.Both);

        /// <summary>
        /// Rises to a strength, holds it, and decays. Given again, it goes on from where it is.
        /// </summary>
        public void FaceExpress(
            string name,
            float strength = 1.0f,
            float rise = 0.3f,
            float sustain = 2.0f,
            float decay = 0.6f)
            => Finish("face.express", Character.Face.TryExpress(
                name,
                Widen(strength, 0.0, 1.0),
                Widen(rise, 0.0, 60.0),
                Widen(sustain, 0.0, 86400.0),
                Widen(decay, 0.0, 60.0)));

        /// <summary>The same, with its defaults.</summary>
        public void FaceExpress(string name)
            => FaceExpress(name, 1.0f);

        /// <summary>
        /// Lets every expression decay now.
        /// </summary>
        public void FaceRelax(float seconds = 0.5f)
            => Finish("face.relax", Character.Face.TryRelax(Widen(seconds, 0.0, 60.0)));

        /// <summary>The same, with its defaults.</summary>
        public void FaceRelax()
            => FaceRelax(0.5f);

        /// <summary>
        /// Sets one channel of an expression, new or built in, for when it is next shown. It keeps up to 4,096.
        /// </summary>
        public void FaceDefine(string name, Channel channel, float weight)
            => Finish("face.define", Character.Face.TryDefine(name, channel, Widen(weight, 0.0, 1.0)));

        /// <summary>
        /// Starts a line now, in place of any other and of the queue. It may hold up to 1,000 different phones.
        /// </summary>
        public void SpeechSay(Utterance arguments)
            => Finish("speech.say", Character.Speech.TrySay(arguments));

        /// <summary>
        /// As say, for a text with no timings: it is spread over seconds, or at a natural pace if that is 0. language
        /// is a code such as "en".
        /// </summary>
        public void SpeechSayText(string text, float seconds = 0.0f, string language = "")
            => Finish("speech.say_text", Character.Speech.TrySayText(text, Widen(seconds, 0.0, 14400.0), language));

        /// <summary>The same, with its defaults.</summary>
        public void SpeechSayText(string text)
            => SpeechSayText(text, 0.0f);

        /// <summary>
        /// Starts a line when those before it have ended, or now if there are none. Up to 30 may wait.
        /// </summary>
        public void SpeechQueue(Utterance arguments)
            => Finish("speech.queue", Character.Speech.TryQueue(arguments));

        /// <summary>
        /// Starts a line now whose timings are still to come, through append. It lasts until finish at the least.
        /// </summary>
        public void SpeechBegin()
            => Finish("speech.begin", Character.Speech.TryBegin());

        /// <summary>
        /// Adds to the line from begin, with times that count from the start of that line. Pieces may come in any
        /// order, and one that is late delays nothing. Once the line has been stopped, they are dropped.
        /// </summary>
        public void SpeechAppend(Utterance arguments)
            => Finish("speech.append", Character.Speech.TryAppend(arguments));

        /// <summary>
        /// Starts a line now whose audio comes through hear. It plays from the first audio on, and waits if it runs
        /// dry. A microphone's line always shows the newest audio instead. It lasts until finish at the least.
        /// </summary>
        public void SpeechListen(int sampleRate, bool microphone = false)
            => Finish("speech.listen", Character.Speech.TryListen(sampleRate, microphone));

        /// <summary>The same, with its defaults.</summary>
        public void SpeechListen(int sampleRate)
            => SpeechListen(sampleRate, false);

        /// <summary>
        /// Adds mono audio to the line from listen, in pieces of any size; an hour of it at most, unless it is a
        /// microphone's. Once the line has been stopped, it is dropped. Only a microphone's is sure to allocate
        /// nothing.
        /// </summary>
        public void SpeechHear(List<double> samples)
            => Finish("speech.hear", Character.Speech.TryHear(samples));

        /// <summary>
        /// Says that no more will come of the line from begin or listen. It ends once what it has is played.
        /// </summary>
        public void SpeechFinish()
            => Finish("speech.finish", Character.Speech.TryFinish());

        /// <summary>
        /// Ends the line now, and those in the queue. The mouth is at rest within 0.2 s.
        /// </summary>
        public void SpeechStop()
            => Finish("speech.stop", Character.Speech.TryStop());

        /// <summary>
        /// Holds the line where it is, with the mouth at rest, until resume.
        /// </summary>
        public void SpeechPause()
            => Finish("speech.pause", Character.Speech.TryPause());

        /// <summary>
        /// Goes on from where pause held the line.
        /// </summary>
        public void SpeechResume()
            => Finish("speech.resume", Character.Speech.TryResume());

        /// <summary>
        /// Moves to a place in the line. Past its end, the line ends.
        /// </summary>
        public void SpeechSeek(float seconds)
            => Finish("speech.seek", Character.Speech.TrySeek(Widen(seconds, 0.0, 14400.0)));

        /// <summary>
        /// Gives a phone a look of its own in later lines of one language, or of all if language is empty. A glide
        /// other than sil is a second shape that it moves on to. The map holds up to 4,096 entries.
        /// </summary>
        public void SpeechMapPhone(
            string phone,
            Viseme viseme,
            string language = "",
            float strength = 1.0f,
            Viseme glide = Mien.Viseme.Sil)
            => Finish("speech.map_phone", Character.Speech.TryMapPhone(
                phone,
                viseme,
                language,
                Widen(strength, 0.0, 1.0),
                glide));

        /// <summary>
        /// Forgets every mapPhone.
        /// </summary>
        public void SpeechResetMap()
            => Finish("speech.reset_map", Character.Speech.TryResetMap());

        /// <summary>
        /// Blinks fully with both eyes.
        /// </summary>
        public void BlinkNow()
            => Finish("blink.now", Character.Blink.TryNow());

        /// <summary>
        /// Shuts one eye for a while.
        /// </summary>
        public void BlinkWink(Side side = Mien.Side.Left, float seconds = 0.25f)
            => Finish("blink.wink", Character.Blink.TryWink(side, Widen(seconds, 0.0, 60.0)));

        /// <summary>The same, with its defaults.</summary>
        public void BlinkWink()
            => BlinkWink(Mien.Side.Left);

        /// <summary>Which arguments change with the axes, by command and key.</summary>
        private static string KindOf(string argument)
        {
            switch (argument)
            {
                case "act.place point": return "point";
                case "host.set_root position": return "point";
                case "host.set_root rotation": return "rotation";
                case "host.set_bone rotation": return "rotation";
                case "host.set_hips position": return "point";
                case "behaviour.address point": return "point";
                case "behaviour.notice point": return "point";
                case "walk.to point": return "point";
                case "walk.follow points": return "point";
                case "walk.face point": return "point";
                case "walk.pursue point": return "point";
                case "walk.place point": return "point";
                case "walk.add_ramp start": return "point";
                case "walk.add_ramp end": return "point";
                case "walk.add_stairs start": return "point";
                case "walk.add_stairs end": return "point";
                case "walk.set_heights points": return "point";
                case "walk.hit point": return "point";
                case "walk.add_obstacle point": return "point";
                case "walk.add_wall start": return "point";
                case "walk.add_wall end": return "point";
                case "walk.avoid point": return "point";
                case "gaze.look_at point": return "point";
                case "gaze.track point": return "point";
                case "gaze.glance point": return "point";
                case "point.at point": return "point";
                case "point.reach point": return "point";
                default: return "";
            }
        }

        private static double Widen(float value, double low, double high)
            => value == (float)low ? low : value == (float)high ? high : value;
    }
}
