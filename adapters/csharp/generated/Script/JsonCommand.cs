// Generated from mien/script/JsonCommand.hx. Do not edit.

namespace Mien
{
    /// <summary>
    /// One command as a scenario writes it, such as {"do": "gaze.look_at", "point": [0, 1.6, 2]}, for pages and
    /// consoles. It also takes a flat personality profile, as <c>mien profile</c> writes one.
    /// </summary>
    public sealed class JsonCommand
    {
        /// <summary>In characters. It has room for the longest clip.</summary>
        private const int Longest = 40000000;

        /// <summary>Why it could not be read or was refused, or "".</summary>
        public string Problem { get; private set; } = "";

        /// <summary>Such as "gaze.look_at", or "profile".</summary>
        public string Name { get; private set; } = "";

        /// <summary>Its arguments. The numbers of a list, at any depth, lie in a row.</summary>
        public readonly Record Record = new Record();
        private bool _isRead = false;
        private readonly FlatProfile _profile = new FlatProfile();

        public JsonCommand(string text)
        {
            string fault = Read(text);
            Problem = fault;
            _isRead = fault == "";
        }

        public Status Run(Character character)
        {
            if (!_isRead)
                return Status.Malformed;
            Status status = _profile.IsPresent ? _profile.Apply(character) : Dispatcher.Run(character, Name, Record);
            Problem = status == Status.Ok ? "" : Json.Quoted(Name) + " was refused: " + Names.Status[(int)status];
            if (status == Status.Malformed && Record.Problem != "")
                Problem += ": " + Record.Problem;
            return status;
        }

        private string Read(string text)
        {
            if (Support.TextLength(text) > Longest)
                return "it has over 40,000,000 characters";
            var json = new Json();
            int line = json.Read(text);
            if (line > 0)
                return Json.At(line) + "this is not a JSON object";
            if (FlatProfile.IsIn(json))
            {
                Name = "profile";
                return _profile.Read(json);
            }
            foreach (JsonLeaf leaf in json.Leaves)
            {
                string place = Json.At(leaf.Line) + Json.Quoted(leaf.Section);
                if (leaf.Depth > 1 || (leaf.Section == "do" && !leaf.IsText))
                    return place + (leaf.Depth > 1 ? " cannot hold an object" : " must be text");
                if (leaf.ListDepth == 0 && (Record.Keys.Contains(leaf.Section) || (leaf.Section == "do" && Name != "")))
                    return place + " is given twice";
                if (leaf.Section == "do")
                    Name = leaf.Text;
                else
                    Store(leaf);
                if (Record.Keys.Count > 100)
                    return "it has over 100 keys";
            }
            return Name == "" ? "the key \"do\" is missing" : "";
        }

        private void Store(JsonLeaf leaf)
        {
            if (leaf.ListDepth == 0)
                Record.Open(leaf.Section);
            if (leaf.IsText)
                Record.Text(leaf.Text);
            else if (leaf.IsNumber)
                Record.Number(leaf.Number);
            else if (leaf.Mark != '[')
                Record.Flag(leaf.Mark == 't');
        }
    }
}
