// Generated from the controllers' metadata. Do not edit.
using System;
using UnityEngine;
using UnityEngine.Events;

namespace Mien.Unity
{
    /// <summary>Every controller's events. They are raised once the frame's pose has been written.</summary>
    [Serializable]
    public sealed class MienEvents
    {
        [Tooltip("A word has begun. The value is its index in the script's words.")]
        public UnityEvent actWord = new UnityEvent();

        [Tooltip("A mark tag has been reached. markName gives its name from the value.")]
        public UnityEvent actMark = new UnityEvent();

        [Tooltip("A clip has reached its last frame.")]
        public UnityEvent clipsEnd = new UnityEvent();

        [Tooltip("A clip or a pose was stopped, or another took its place.")]
        public UnityEvent clipsInterruption = new UnityEvent();

        [Tooltip("It has reached its point, or faced it, and both feet are down.")]
        public UnityEvent walkArrival = new UnityEvent();

        [Tooltip("Another command, a root sample or being switched off ended it early.")]
        public UnityEvent walkInterruption = new UnityEvent();

        [Tooltip("It has given up: no way leads to its point, a cliff is in the way, or others have long "
                + "barred it.")]
        public UnityEvent walkObstruction = new UnityEvent();

        [Tooltip("A block has been scheduled.")]
        public UnityEvent bmlPrediction = new UnityEvent();

        [Tooltip("A block has begun.")]
        public UnityEvent bmlBlockStart = new UnityEvent();

        [Tooltip("A behaviour has reached a sync point.")]
        public UnityEvent bmlSyncPoint = new UnityEvent();

        [Tooltip("A block is over, or has been replaced.")]
        public UnityEvent bmlBlockEnd = new UnityEvent();

        [Tooltip("Something cannot be done as it was asked for: see problem.")]
        public UnityEvent bmlWarning = new UnityEvent();

        [Tooltip("A speech has begun: start its sound. The value counts the voice commands from 1, and is 0 "
                + "if it had none.")]
        public UnityEvent bmlSpeech = new UnityEvent();

        [Tooltip("Its name has changed. The value is the new name's place in emotions.")]
        public UnityEvent emotionChange = new UnityEvent();

        [Tooltip("A gesture's stroke has landed. The value is its Move.")]
        public UnityEvent gestureStroke = new UnityEvent();

        [Tooltip("A gesture is over, or another has taken its place. The value is its Move.")]
        public UnityEvent gestureEnd = new UnityEvent();

        [Tooltip("A hand has got there. The value is its Hand.")]
        public UnityEvent pointStroke = new UnityEvent();

        [Tooltip("A hand is back, or has been given another place. The value is its Hand.")]
        public UnityEvent pointEnd = new UnityEvent();

        [Tooltip("A line has begun.")]
        public UnityEvent speechStart = new UnityEvent();

        [Tooltip("A line has finished, been stopped, or given way to another.")]
        public UnityEvent speechEnd = new UnityEvent();

        [Tooltip("What was just given has phones that the map lacks. They show as a slack mouth: see "
                + "unknownPhones.")]
        public UnityEvent speechUnknownPhone = new UnityEvent();

        [Tooltip("What was just given is in a script or a language with no spelling rules here, so its mouth"
                + " is a guess.")]
        public UnityEvent speechGuess = new UnityEvent();

        [Tooltip("Someone has begun to speak in the audio that it listens to.")]
        public UnityEvent speechVoiceStart = new UnityEvent();

        [Tooltip("They have fallen silent.")]
        public UnityEvent speechVoiceEnd = new UnityEvent();

        [Tooltip("A stressed syllable sounds in the audio that it listens to.")]
        public UnityEvent speechStress = new UnityEvent();

        [Tooltip("What was just given has phones that outlast its audioSeconds, and they were cut.")]
        public UnityEvent speechOverrun = new UnityEvent();

        [Tooltip("What was just given has phones that are not in order of their starts, and they were "
                + "sorted.")]
        public UnityEvent speechUnordered = new UnityEvent();

        internal void Raise(EventKind kind)
        {
            switch (kind)
            {
                case EventKind.ActWord: actWord.Invoke(); break;
                case EventKind.ActMark: actMark.Invoke(); break;
                case EventKind.ClipsEnd: clipsEnd.Invoke(); break;
                case EventKind.ClipsInterruption: clipsInterruption.Invoke(); break;
                case EventKind.WalkArrival: walkArrival.Invoke(); break;
                case EventKind.WalkInterruption: walkInterruption.Invoke(); break;
                case EventKind.WalkObstruction: walkObstruction.Invoke(); break;
                case EventKind.BmlPrediction: bmlPrediction.Invoke(); break;
                case EventKind.BmlBlockStart: bmlBlockStart.Invoke(); break;
                case EventKind.BmlSyncPoint: bmlSyncPoint.Invoke(); break;
                case EventKind.BmlBlockEnd: bmlBlockEnd.Invoke(); break;
                case EventKind.BmlWarning: bmlWarning.Invoke(); break;
                case EventKind.BmlSpeech: bmlSpeech.Invoke(); break;
                case EventKind.EmotionChange: emotionChange.Invoke(); break;
                case EventKind.GestureStroke: gestureStroke.Invoke(); break;
                case EventKind.GestureEnd: gestureEnd.Invoke(); break;
                case EventKind.PointStroke: pointStroke.Invoke(); break;
                case EventKind.PointEnd: pointEnd.Invoke(); break;
                case EventKind.SpeechStart: speechStart.Invoke(); break;
                case EventKind.SpeechEnd: speechEnd.Invoke(); break;
                case EventKind.SpeechUnknownPhone: speechUnknownPhone.Invoke(); break;
                case EventKind.SpeechGuess: speechGuess.Invoke(); break;
                case EventKind.SpeechVoiceStart: speechVoiceStart.Invoke(); break;
                case EventKind.SpeechVoiceEnd: speechVoiceEnd.Invoke(); break;
                case EventKind.SpeechStress: speechStress.Invoke(); break;
                case EventKind.SpeechOverrun: speechOverrun.Invoke(); break;
                case EventKind.SpeechUnordered: speechUnordered.Invoke(); break;
            }
        }
    }
}
