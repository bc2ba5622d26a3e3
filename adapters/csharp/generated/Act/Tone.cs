// Generated from mien/act/Tone.hx. Do not edit.

namespace Mien
{
    /// <summary>
    /// Colours a Script's voice by the character's emotion, and from each emotion tag on by that tag's.
    /// </summary>
    internal sealed class Tone
    {
        private double _rate = 1.0;
        private double _pitch = 1.0;
        private double _volume = 1.0;

        /// <summary>The written word before which a tag's emotion ends, or -1.</summary>
        private int _end = -1;

        public void Apply(Script script, EmotionController emotion)
        {
            Take(emotion);
            int count = 0;
            int next = 0;
            foreach (ScriptWord word in script.Words)
            {
                if (count == _end)
                    Take(emotion);
                while (next < script.Marks.Count && script.Marks[next].Word <= count)
                {
                    if (script.Marks[next].Kind == MarkKind.Emotion)
                        Foresee(script.Marks[next], emotion);
                    next++;
                }
                Colour(word);
                count += word.Written == "" ? 0 : 1;
            }
        }

        /// <summary>Asks a stand-in, since the character must not feel it yet.</summary>
        private void Foresee(Mark mark, EmotionController emotion)
        {
            var standIn = new EmotionController();
            standIn._enabled = emotion._enabled;
            standIn._weight = emotion._weight;
            standIn._threshold = emotion._threshold;
            standIn._voiceAmount = emotion._voiceAmount;
            standIn.Stir(emotion.IndexOf(mark.Name), mark.Amount);
            Take(standIn);
            _end = mark.Words > 0 ? mark.Word + mark.Words : -1;
        }

        private void Take(EmotionController emotion)
        {
            _rate = emotion.VoiceRate;
            _pitch = emotion.VoicePitch;
            _volume = emotion.VoiceVolume;
        }

        private void Colour(ScriptWord word)
        {
            word.Rate *= _rate;
            word.Pitch *= _pitch;
            word.Volume *= _volume;
            StyleTags.Limit(word);
        }
    }
}
