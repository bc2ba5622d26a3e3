using System;
using System.Collections.Generic;
using System.Text;
using UnityEngine;
using UnityEngine.Networking;

namespace Mien.Unity
{
    /// <summary>Speaks any text or markup, with the voice of a running <c>mien serve</c>.</summary>
    [AddComponentMenu("Mien/Mien Server Voice")]
    [RequireComponent(typeof(MienCharacter))]
    [DisallowMultipleComponent]
    public sealed class MienServerVoice : MonoBehaviour
    {
        private const int MostWaiting = 30;
        private const ulong MostBytes = 64 << 20;

        public string address = "http://127.0.0.1:7350";

        [Tooltip("The server's character whose voice and pronunciations to use. Empty for its first.")]
        public string character = "";

        [Tooltip("A name from `mien voices`. Empty for that character's own.")]
        public string voice = "";

        [Tooltip("If the server has one. Set it at run time: a build shows it to anyone.")]
        public string token = "";

        [Tooltip("Seconds to wait for each answer.")]
        [Range(1, 120)]
        public int timeout = 30;

        private readonly Queue<string> _texts = new Queue<string>();
        private readonly List<UnityEngine.Object> _made = new List<UnityEngine.Object>();
        private UnityWebRequest _request;
        private bool _interrupts;

        /// <summary>The .utterance that has come, while its sound is on its way.</summary>
        private string _timings;

        private MienCharacter Speaker => GetComponent<MienCharacter>();

        /// <summary>Speaks it when it arrives, in place of any other line.</summary>
        public void Say(string text)
        {
            Cancel();
            _interrupts = true;
            Queue(text);
        }

        /// <summary>Speaks it when the lines before it have ended. Up to 30 may wait.</summary>
        public void Queue(string text)
        {
            if (string.IsNullOrWhiteSpace(text))
                Complain("it was given no text");
            else if (_texts.Count >= MostWaiting)
                Complain("its queue is full: up to 30 texts may wait");
            else
                _texts.Enqueue(text);
            _interrupts &= _texts.Count > 0;
        }

        /// <summary>Forgets the texts that have yet to arrive.</summary>
        public void Cancel()
        {
            _texts.Clear();
            Finish();
        }

        private void OnDisable() => Cancel();

        private void OnDestroy() => Release();

        private void Update()
        {
            if (_made.Count > 0 && Speaker.IsSilent)
                Release();
            try
            {
                if (_request == null && _texts.Count > 0)
                    AskForTimings(_texts.Peek());
                else if (_request != null && _request.downloadedBytes > MostBytes)
                    Fail("its answer is larger than the limit of 64 MB");
                else if (_request != null && _request.isDone)
                    TakeAnswer();
            }
            // A bad address, or plain HTTP where the Player settings forbid it.
            catch (Exception error) when (error is FormatException || error is ArgumentException
                || error is InvalidOperationException)
            {
                Fail(error.Message);
            }
        }

        private void AskForTimings(string text)
        {
            string url = Url("/speech") + "&character=" + Uri.EscapeDataString(character)
                + "&voice=" + Uri.EscapeDataString(voice);
            var body = new UploadHandlerRaw(Encoding.UTF8.GetBytes(text)) { contentType = "text/plain" };
            Send(new UnityWebRequest(url, "POST", new DownloadHandlerBuffer(), body));
        }

        private void TakeAnswer()
        {
            string path = _request.GetResponseHeader("Mien-Sound") ?? "";
            if (_request.result != UnityWebRequest.Result.Success)
            {
                bool isExplained = _timings == null && _request.result == UnityWebRequest.Result.ProtocolError;
                Fail(_request.error + (isExplained ? ": " + _request.downloadHandler.text : ""));
            }
            else if (_timings != null)
            {
                Speak(DownloadHandlerAudioClip.GetContent(_request));
            }
            else if (path.StartsWith("/", StringComparison.Ordinal))
            {
                _timings = _request.downloadHandler.text;
                Send(UnityWebRequestMultimedia.GetAudioClip(Url(path), AudioType.WAV));
            }
            else
            {
                Fail("that is not the HTTP port of `mien serve`");
            }
        }

        private void Speak(AudioClip sound)
        {
            if (sound == null || sound.loadState == AudioDataLoadState.Failed)
            {
                Fail("its sound is not a WAV file");
                return;
            }
            MienUtterance line = ScriptableObject.CreateInstance<MienUtterance>();
            line.name = "the line from " + address;
            line.timings = _timings;
            line.sound = sound;
            _made.Add(line);
            _made.Add(sound);
            bool interrupts = _interrupts;
            _texts.Dequeue();
            Finish();
            if (interrupts)
                Speaker.Say(line);
            else
                Speaker.Queue(line);
        }

        private string Url(string path)
            => (address.IndexOf("://", StringComparison.Ordinal) < 0 ? "http://" : "") + address.Trim().TrimEnd('/')
                + path + "?token=" + Uri.EscapeDataString(token);

        private void Send(UnityWebRequest request)
        {
            _request?.Dispose();
            _request = request;
            request.timeout = Math.Max(timeout, 1);
            request.SendWebRequest();
        }

        /// <summary>Gives up the text in hand. Those after it are still asked for.</summary>
        private void Fail(string cause)
        {
            if (_texts.Count > 0)
                _texts.Dequeue();
            Finish();
            Complain(cause);
        }

        private void Finish()
        {
            _request?.Abort();
            _request?.Dispose();
            _request = null;
            _timings = null;
            _interrupts = false;
        }

        private void Release()
        {
            _made.ForEach(Destroy);
            _made.Clear();
        }

        private void Complain(string cause) => Speaker.Complain("the server at " + address + ": " + cause);
    }
}
