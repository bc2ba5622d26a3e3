// Generated from mien/clips/RetargetFace.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Reads a source's shapes as ARKit channels, which every avatar can show. Visemes and emotions are spelt in them.
    /// </summary>
    internal sealed class RetargetFace
    {
        private const int Channels = 52;

        private readonly List<Drive> _drives = new List<Drive>();
        private readonly List<double> _weights = new List<double>();

        /// <summary>Every channel, frame after frame.</summary>
        private readonly List<double> _frames = new List<double>();

        public void Bind(Avatar avatar, RigMap map)
        {
            List<string> items = avatar.ShapeNames;
            int index = 0;
            while (index < items.Count)
            {
                index++;
                _weights.Add(0.0);
            }
            var mixer = new Mixer();
            foreach (Link link in map.Face)
            {
                int channel = Array.IndexOf(Names.Channel, link.Ours);
                mixer.Begin(0.0);
                if (channel < Channels)
                {
                    mixer.SetChannel((Channel)channel, 1.0);
                }
                else
                {
                    var mouth = new Mouth();
                    mouth.Shapes[channel - Channels] = 1.0;
                    Lips.Write(mouth, 1.0, mixer);
                }
                Keep(mixer, avatar.ShapeNames.IndexOf(link.Theirs));
            }
            foreach (Link link in map.Expressions)
            {
                if (!(Array.IndexOf(Emotions.Names, link.Ours) >= 0))
                    continue;
                var look = new Look();
                Emotions.Describe(Array.IndexOf(Emotions.Names, link.Ours), look);
                mixer.Begin(0.0);
                look.Write(1.0, mixer);
                Keep(mixer, avatar.ShapeNames.IndexOf(link.Theirs));
            }
        }

        public void Set(int shape, double weight)
        {
            if (shape >= 0 && shape < _weights.Count)
                _weights[shape] = weight > 0.0 ? Support.Min(weight, 1.0) : 0.0;
        }

        public void AddFrame()
        {
            int first = _frames.Count;
            for (int item = 0; item < Channels; item++)
                _frames.Add(0.0);
            foreach (Drive drive in _drives)
                _frames[first + drive.Source] += drive.Weight * _weights[drive.Shape];
        }

        /// <summary>A channel that never leaves 0 is left undriven.</summary>
        public void Write(ClipDraft draft)
        {
            int count = Support.ToInt((double)_frames.Count / Channels);
            for (int channel = 0; channel < Channels; channel++)
            {
                double most = 0.0;
                for (int frame = 0; frame < count; frame++)
                    most = Support.Max(most, _frames[frame * Channels + channel]);
                for (int frame = 0; frame < (most > 0.0 ? count : 0); frame++)
                    draft.AddWeight((Channel)channel, Scalar.Clamp(_frames[frame * Channels + channel], 0.0, 1.0));
            }
        }

        /// <summary>Takes the face in the mixer as what a shape means.</summary>
        private void Keep(Mixer mixer, int shape)
        {
            for (int index = 0; index < Channels; index++)
            {
                Channel channel = (Channel)index;
                if (mixer.Pose.Weight(channel) > 0.0)
                    _drives.Add(new Drive(index, shape, mixer.Pose.Weight(channel), false, false));
            }
        }
    }
}
