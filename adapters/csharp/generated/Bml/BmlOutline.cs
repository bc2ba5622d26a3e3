// Generated from mien/bml/BmlOutline.hx. Do not edit.
using System.Collections.Generic;

namespace Mien
{
    /// <summary>
    /// Which elements of a block are its behaviours and its constraints, and how it joins earlier blocks.
    /// </summary>
    internal sealed class BmlOutline
    {
        private const int MostBehaviours = 256;
        private const int MostSyncs = 1024;
        private const int MostWalks = 16;
        private const string Compositions = "MERGE APPEND REPLACE";

        public readonly List<int> Behaviours = new List<int>();

        /// <summary>One for each behaviour. One that has none is given its element's name and its number.</summary>
        public readonly List<string> Ids = new List<string>();

        /// <summary>The <c>synchronize</c>, <c>Before</c> and <c>After</c> elements.</summary>
        public readonly List<int> Constraints = new List<int>();

        /// <summary>Those of both that lie in a <c>Required</c>.</summary>
        public readonly List<int> Required = new List<int>();
        public readonly List<BmlWarning> Warnings = new List<BmlWarning>();
        public bool HasFailed { get; private set; } = false;
        public bool Appends { get; private set; } = false;
        public bool Replaces { get; private set; } = false;

        public void Read(BmlDocument document, int index)
        {
            BmlElement block = document.Elements[index];
            string composition = block.Value("composition", "MERGE");
            int chosen = BmlAttributes.Find(composition, Words.Split(Compositions));
            Appends = chosen == 1;
            Replaces = chosen == 2;
            if (chosen < 0)
                Fail(block, Problem.Unknown("composition", composition, Words.Split(Compositions)));
            var bare = new BmlBehaviour();
            BmlAttributes.Expect(bare, block, "characterId composition");
            foreach (BmlWarning warning in bare.Warnings)
                Warnings.Add(warning);

            int syncs = 0;
            int walks = 0;
            for (int i = index; i < block.After; i++)
            {
                syncs += document.Elements[i].Name == "sync" ? 1 : 0;
                walks += document.Elements[i].Name == "locomotion" ? 1 : 0;
            }
            Gather(document, index, false);
            if (Behaviours.Count > MostBehaviours || syncs > MostSyncs || walks > MostWalks)
                Fail(block, "a block may have 256 behaviours, 16 of them walks, and 1024 <sync> elements at most");
            int end = HasFailed ? 0 : Behaviours.Count;
            for (int i = 0; i < end; i++)
            {
                BmlElement element = document.Elements[Behaviours[i]];
                string id = element.Value("id", element.Name + "." + NumberText.Format(i + 1.0));
                if (Ids.Contains(id))
                    Fail(element, "the id " + Problem.Quote(id) + " is used twice");
                Ids.Add(id);
            }
        }

        private void Gather(BmlDocument document, int parent, bool isRequired)
        {
            foreach (int index in document.Children(parent))
            {
                BmlElement element = document.Elements[index];
                if (element.Name == "required")
                {
                    Gather(document, index, true);
                }
                else if (element.Name == "constraint")
                {
                    foreach (int child in document.Children(index))
                    {
                        if (new List<string> { "synchronize", "before",
                            "after" }.Contains(document.Elements[child].Name))
                        {
                            Add(child, true, isRequired);
                        }
                        else
                        {
                            Reject(document.Elements[child], "expected <synchronize>, <before> or <after>", isRequired);
                        }
                    }
                }
                else if (element.Name == "")
                {
                    Reject(element, "text to be spoken belongs in <speech><text>", false);
                }
                else
                {
                    Add(index, false, isRequired);
                }
            }
        }

        private void Add(int index, bool isConstraint, bool isRequired)
        {
            if (isConstraint)
                Constraints.Add(index);
            else
                Behaviours.Add(index);
            if (isRequired)
                Required.Add(index);
        }

        private void Reject(BmlElement element, string cause, bool isFatal)
        {
            if (isFatal)
                Fail(element, cause);
            else
                Warnings.Add(new BmlWarning(BmlWarning.CustomBehaviour, element.Located(cause)));
        }

        private void Fail(BmlElement element, string cause)
        {
            Warnings.Add(new BmlWarning(BmlWarning.Parsing, element.Located(cause)));
            HasFailed = true;
        }
    }
}
