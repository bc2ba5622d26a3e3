using System;
using System.IO;
using System.Net.Sockets;
using System.Text;
using System.Text.RegularExpressions;
using System.Threading;

namespace UnityEngine.Networking
{
    // Checked: Modules/UnityWebRequest/Public/DownloadHandler/DownloadHandler.bindings.cs
    public class DownloadHandler
    {
        public byte[] data { get; internal set; } = new byte[0];
        public string text => Encoding.UTF8.GetString(data);
    }

    // Checked: Modules/UnityWebRequest/Public/DownloadHandler/DownloadHandler.bindings.cs
    public sealed class DownloadHandlerBuffer : DownloadHandler { }

    // Checked: Modules/UnityWebRequest/Public/UploadHandler/UploadHandler.bindings.cs
    public class UploadHandler
    {
        public byte[] data { get; internal set; }
        public string contentType { get; set; }
    }

    // Checked: Modules/UnityWebRequest/Public/UploadHandler/UploadHandler.bindings.cs
    public sealed class UploadHandlerRaw : UploadHandler
    {
        public UploadHandlerRaw(byte[] data) => this.data = data;
    }

    // Checked: Modules/UnityWebRequestAudio/Public/DownloadHandlerAudio.bindings.cs
    public sealed class DownloadHandlerAudioClip : DownloadHandler
    {
        public static AudioClip GetContent(UnityWebRequest www)
            => AudioClip.Decode(((DownloadHandlerAudioClip)www.downloadHandler).data);
    }

    // Checked: Modules/UnityWebRequestAudio/UnityWebRequestMultimedia.cs
    public static class UnityWebRequestMultimedia
    {
        public static UnityWebRequest GetAudioClip(string uri, AudioType audioType)
            => new UnityWebRequest(uri, "GET", new DownloadHandlerAudioClip(), null);
    }

    // Checked: Modules/UnityWebRequest/Public/UnityWebRequest.bindings.cs
    // Checked: Modules/UnityWebRequest/Public/WebRequestExtensions.cs
    public class UnityWebRequest : IDisposable
    {
        public enum Result { InProgress, Success, ConnectionError, ProtocolError }

        private readonly Uri _uri;
        private readonly string _method;
        private readonly byte[] _body;
        private volatile Result _result;
        private string _head = "";

        public UnityWebRequest(string url, string method, DownloadHandler downloadHandler, UploadHandler uploadHandler)
        {
            _uri = new Uri(url);
            _method = method;
            _body = uploadHandler?.data ?? new byte[0];
            this.downloadHandler = downloadHandler;
        }

        public DownloadHandler downloadHandler { get; }
        public int timeout { get; set; }
        public Result result => _result;
        public bool isDone => result != Result.InProgress;
        public string error { get; private set; }
        public ulong downloadedBytes => (ulong)downloadHandler.data.Length;
        public static UnityWebRequest Get(string uri) => new UnityWebRequest(uri, "GET", new DownloadHandler(), null);
        public void SendWebRequest() => new Thread(Fetch) { IsBackground = true }.Start();
        public void Abort() { }
        public void Dispose() { }

        public string GetResponseHeader(string name)
        {
            Match found = Regex.Match(_head, "\r\n" + name + ": (.*)\r\n");
            return found.Success ? found.Groups[1].Value : null;
        }

        private void Fetch()
        {
            try
            {
                var reply = new MemoryStream();
                using (var client = new TcpClient(_uri.Host, _uri.Port) { ReceiveTimeout = 1000 * timeout })
                {
                    byte[] request = Encoding.ASCII.GetBytes(_method + " " + _uri.PathAndQuery + " HTTP/1.0\r\nHost: "
                        + _uri.Authority + "\r\nContent-Length: " + _body.Length + "\r\n\r\n");
                    client.GetStream().Write(request, 0, request.Length);
                    client.GetStream().Write(_body, 0, _body.Length);
                    client.GetStream().CopyTo(reply);
                }
                string head = Encoding.ASCII.GetString(reply.GetBuffer(), 0, (int)Math.Min(reply.Length, 1000));
                reply.Position = head.IndexOf("\r\n\r\n", StringComparison.Ordinal) + 4;
                _head = head.Substring(0, (int)reply.Position);
                downloadHandler.data = new BinaryReader(reply).ReadBytes((int)reply.Length);
                error = head.Substring(9, 3) == "200" ? null : head.Split('\r')[0];
                _result = error == null ? Result.Success : Result.ProtocolError;
            }
            catch (Exception failure) when (failure is IOException || failure is SocketException)
            {
                error = failure is IOException ? "Request timeout" : "Cannot connect to destination host";
                _result = Result.ConnectionError;
            }
        }
    }
}
