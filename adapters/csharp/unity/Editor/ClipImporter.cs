using System.IO;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Mien.Unity
{
    /// <summary>Imports bow.clip as a MienClip.</summary>
    [ScriptedImporter(1, "clip")]
    internal sealed class ClipImporter : ScriptedImporter
    {
        public override void OnImportAsset(AssetImportContext context)
        {
            if (new FileInfo(context.assetPath).Length > 64L << 20)
            {
                context.LogImportError(context.assetPath + ": it is larger than the limit of 64 MB");
                return;
            }
            var asset = ScriptableObject.CreateInstance<MienClip>();
            asset.contents = File.ReadAllText(context.assetPath);
            if (asset.Clip.Problem != "")
                context.LogImportError(context.assetPath + ": " + asset.Clip.Problem);
            context.AddObjectToAsset("clip", asset);
            context.SetMainObject(asset);
        }
    }
}
