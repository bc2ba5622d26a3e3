// Generated from mien/script/FlatProfile.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>A personality profile that extends no other, as the commands that it stands for.</summary>
    internal sealed class FlatProfile
    {
        private const double Version = 1.0;
        private static readonly string[] Keys = { "version", "about", "extends", "settings", "expressions",
            "proportions" };

        /// <summary>More values than a profile could need, so that a huge one is refused before any is tried.</summary>
        private const int MostValues = 2 * FaceController.MostIngredients;

        public bool IsPresent { get; private set; } = false;
        private readonly List<JsonLeaf> _values = new List<JsonLeaf>();

        /// <summary>Whether it has a profile's key, and is no command.</summary>
        public static bool IsIn(Json json)
        {
            bool isProfile = false;
            foreach (JsonLeaf leaf in json.Leaves)
            {
                if (leaf.Section == "do")
                    return false;
                isProfile = isProfile || Array.IndexOf(Keys, leaf.Section) >= 0;
            }
            return isProfile;
        }

        /// <summary>
        /// Returns what is wrong, or "". A new character tries each value, so that a bad one cannot leave half applied.
        /// </summary>
        public string Read(Json json)
        {
            IsPresent = true;
            if (json.Leaves.Count > MostValues)
                return "it has too many values for a profile";
            foreach (JsonLeaf leaf in json.Leaves)
            {
                if (leaf.Section == "version" && !(leaf.IsNumber && leaf.Number == Version))
                    return Json.At(leaf.Line) + "this Mien reads only profiles of version 1";
            }
            var trial = new Character();
            foreach (JsonLeaf leaf in json.Leaves)
            {
                string fault = Check(leaf, trial);
                if (fault != "")
                    return Json.At(leaf.Line) + fault;
                if (leaf.Section == "settings" || leaf.Section == "expressions")
                    _values.Add(leaf);
            }
            return "";
        }

        /// <summary>Only a face that has no room for more definitions can still refuse it.</summary>
        public Status Apply(Character character)
        {
            foreach (JsonLeaf leaf in _values)
            {
                Status status = Run(leaf, character);
                if (status != Status.Ok)
                    return status;
            }
            return Status.Ok;
        }

        private static string Check(JsonLeaf leaf, Character trial)
        {
            if (!(Array.IndexOf(Keys, leaf.Section) >= 0))
                return "a profile has no key " + Json.Quoted(leaf.Section);
            if (leaf.Section == "extends")
                return "this profile extends another; flatten it with `mien profile FILE -o FLAT`";
            // Proportions belong to the mesh, which a game gets already shaped.
            if (leaf.Section == "version" || leaf.Section == "about" || leaf.Section == "proportions")
                return "";
            bool isSetting = leaf.Section == "settings";
            string what = Json.Quoted(leaf.Depth == 1 ? leaf.Section : leaf.Key)
                + (isSetting || leaf.Depth < 3 ? "" : ": " + Json.Quoted(leaf.Subkey));
            if (leaf.Depth != (isSetting ? 2 : 3) || leaf.IsText || leaf.Mark == '[')
                return what + " has the wrong kind of value";
            Status status = Run(leaf, trial);
            return status == Status.Ok ? "" : what + " was refused: " + Names.Status[(int)status];
        }

        private static Status Run(JsonLeaf leaf, Character character)
        {
            var record = new Record();
            string command = "face.define";
            if (leaf.Section == "settings")
            {
                List<int> codes = Support.CodePoints(leaf.Key);
                int dot = codes.IndexOf('.');
                var controller = new List<int>();
                for (int i = 0; i < dot + 1; i++)
                    controller.Add(codes[i]);
                var setting = new List<int>();
                for (int i = dot + 1; i < codes.Count; i++)
                    setting.Add(codes[i]);
                command = Support.FromCodePoints(controller) + "set";
                record.Open(Support.FromCodePoints(setting));
            }
            else
            {
                record.Open("name");
                record.Text(leaf.Key);
                record.Open("channel");
                record.Text(leaf.Subkey);
                record.Open("weight");
            }
            record.Number(leaf.IsNumber ? leaf.Number : leaf.Mark == 't' ? 1.0 : 0.0);
            return Dispatcher.Run(character, command, record);
        }
    }
}
