using UnityEngine;

namespace Mien.Unity
{
    /// <summary>Recorded motion, which all characters share. Each .clip file is imported as one.</summary>
    public sealed class MienClip : ScriptableObject
    {
        /// <summary>The contents of the .clip file.</summary>
        [HideInInspector]
        public string contents = "";

        [System.NonSerialized] private Clip _clip;
        [System.NonSerialized] private string _read;

        /// <summary>The core's clip, which is read once.</summary>
        public Clip Clip
        {
            get
            {
                if (_clip == null || _read != contents)
                    _clip = Clip.Read((_read = contents) ?? "");
                return _clip;
            }
        }

        /// <summary>A missing asset gives a clip that commands refuse.</summary>
        internal static Clip Read(MienClip asset) => asset != null ? asset.Clip : Clip.Read("");
    }
}
