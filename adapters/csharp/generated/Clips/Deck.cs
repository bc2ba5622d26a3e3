// Generated from mien/clips/Deck.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// The clips that are playing or fading, and how they mix.
    ///
    /// All in a lane fade together, so their levels never add up to more than 1, and each shows by exactly its level.
    /// </summary>
    internal sealed class Deck
    {
        internal const int Capacity = 24;

        /// <summary>In place of a curve: any bone of the legs.</summary>
        private const int Legs = -1;

        internal readonly List<Playing> _plays = new List<Playing>();

        /// <summary>Those from here on are free.</summary>
        internal int _count = 0;

        /// <summary>Makes room, once, so that starting a clip allocates nothing.</summary>
        internal void Open()
        {
            while (_plays.Count < Capacity)
                _plays.Add(new Playing());
        }

        /// <summary>A free place. If there is none, the faintest of those that are fading gives up its own.</summary>
        internal int Vacancy(double time)
        {
            int found = 0;
            double least = 2.0;
            for (int i = 0; i < Capacity; i++)
            {
                double level = _plays[i]._index < 0 ? -1.0 : _plays[i]._isLive ? 2.0 : _plays[i].Level(time);
                if (level < least)
                {
                    least = level;
                    found = i;
                }
            }
            _count = found < _count ? _count : found + 1;
            return found;
        }

        /// <summary>
        /// With over half the places taken, a fade that ends sooner is left to run, so that they come free.
        /// </summary>
        internal void FadeOut(int i, double time, double seconds)
        {
            if (2 * _count <= Capacity || _plays[i]._goal > 0.0 || _plays[i]._fadeEnd > time + seconds)
                _plays[i].FadeTo(0.0, time, seconds);
        }

        /// <summary>Frees those that have faded away.</summary>
        internal void Sweep(double time)
        {
            for (int i = 0; i < _count; i++)
            {
                if (_plays[i].IsOver(time))
                    _plays[i]._index = -1;
            }
            while (_count > 0 && _plays[_count - 1]._index < 0)
                _count--;
        }

        internal bool Uses(int index)
        {
            for (int i = 0; i < _count; i++)
            {
                if (_plays[i]._index == index)
                    return true;
            }
            return false;
        }

        /// <summary>How far moving clips have taken over the whole body.</summary>
        internal double Cover(List<Clip> library, double time)
        {
            double sum = 0.0;
            for (int i = 0; i < _count; i++)
            {
                if (_plays[i]._index >= 0 && _plays[i]._lane == Lanes.Body && library[_plays[i]._index].FrameCount > 1)
                    sum += _plays[i].Level(time);
            }
            return Support.Min(sum, 1.0);
        }

        /// <summary>
        /// <c>shown</c> is the layer's own weight, and <c>lag</c> the seconds for which the ambient clip has waited.
        /// </summary>
        internal void Mix(List<Clip> library, Mixer mixer, double time, double lag, double shown)
        {
            for (int lane = 0; lane < Lanes.Count; lane++)
            {
                for (int i = 0; i < _count; i++)
                {
                    if (_plays[i]._index >= 0 && _plays[i]._lane == lane && _plays[i].Level(time) > 0.0)
                        Show(library, mixer, i, time, lane % Lanes.Adding == Lanes.Ambient ? time - lag : time, shown);
                }
            }
        }

        private void Show(List<Clip> library, Mixer mixer, int i, double time, double clock, double shown)
        {
            Playing play = _plays[i];
            Clip clip = library[play._index];
            int parts = Lanes.PartsOf(play._lane);
            double level = play.Level(time);
            double seconds = play.Position(clip, clock);
            double closed = play.Closing(clip, seconds);
            bool adds = play.IsAdditive();
            foreach (Bone bone in Skeleton.Bones)
            {
                if (!clip.Drives(bone) || (parts != Part.All && (parts & Part.OfBone(bone)) == 0))
                    continue;
                Quat turn = play.Rotation(clip, bone, seconds, closed);
                if (adds)
                {
                    mixer.SetRotation(bone, mixer.Pose.LocalRotation(bone).Times(Quat.Identity.Blend(turn, level)));
                }
                else
                {
                    double amount = Share(library, i, (int)bone, level, time, shown);
                    mixer.Bend(bone, turn, amount);
                    // A walk still swings the arms of the ambient clip.
                    if (play._lane != Lanes.Ambient && (bone == Bone.LeftUpperArm || bone == Bone.RightUpperArm))
                        mixer.Claim(bone, amount);
                }
            }
            if ((parts & clip._parts & Part.Legs) != 0)
                mixer.Claim(Bone.Hips, Share(library, i, Legs, level, time, shown));
            if ((parts & Part.Legs) != 0 && clip.MovesHips)
            {
                Vec3 shift = play.Shift(clip, seconds).Scaled(mixer.Pose.Figure.Size);
                Vec3 moved = mixer.Pose.HipsPosition.Minus(mixer.Pose.Figure.Offsets[(int)Bone.Hips]);
                double amount = Share(library, i, ClipDraft.Position, level, time, shown);
                mixer.MoveHips(adds ? shift.Scaled(level) : shift.Minus(moved).Scaled(amount));
            }
            for (int code = 0; code < ((parts & Part.Head) != 0 && clip._hasFace ? Pose.ChannelCount : 0); code++)
            {
                Channel channel = (Channel)code;
                if (!clip.DrivesChannel(channel))
                    continue;
                double value = play.Weight(clip, channel, seconds, closed);
                if (adds)
                    mixer.AddToChannel(channel, level * value);
                else
                    mixer.SetChannel(channel, value, Share(library, i, ClipDraft.Face + code, level, time, shown));
            }
        }

        /// <summary>
        /// How far to take a curve, so that <c>level</c> of this clip is left when the rest of its lane has gone over
        /// it.
        /// </summary>
        private double Share(List<Clip> library, int i, int curve, double level, double time, double shown)
        {
            double later = 0.0;
            for (int j = i + 1; j < _count; j++)
            {
                if (_plays[j]._index >= 0 && _plays[j]._lane == _plays[i]._lane
                    && Has(library[_plays[j]._index], curve))
                {
                    later += _plays[j].Level(time);
                }
            }
            return level / Support.Max(1.0 - later * shown, level);
        }

        private static bool Has(Clip clip, int curve)
            => curve == Legs ? (clip._parts & Part.Legs) != 0 : clip._starts[curve] >= 0;
    }
}
