// Generated from mien/bml/BmlFaces.hx. Do not edit.
using System;
using System.Collections.Generic;

namespace Mien
{
    /// <summary>Reads <c>Face</c>, <c>faceLexeme</c>, <c>faceFacs</c> and <c>faceShift</c>.</summary>
    internal static class BmlFaces
    {
        private const int MostLooks = 32;

        /// <summary>The standard's lexemes; then for each its action unit, and its place in SIDES.</summary>
        private const string Lexemes = "OBLIQUE_BROWS RAISE_BROWS RAISE_LEFT_BROW RAISE_RIGHT_BROW LOWER_BROWS LOWER_LEFT_BROW " + "LOWER_RIGHT_BROW LOWER_MOUTH_CORNERS LOWER_LEFT_MOUTH_CORNER LOWER_RIGHT_MOUTH_CORNER RAISE_MOUTH_CORNERS " + "RAISE_LEFT_MOUTH_CORNER RAISE_RIGHT_MOUTH_CORNER OPEN_MOUTH OPEN_LIPS WIDEN_EYES CLOSE_EYES";
        private static readonly int[] LexemeUnits = { 1, 2, 2, 2, 4, 4, 4, 15, 15, 15, 12, 12, 12, 27, 25, 5, 43 };
        private static readonly int[] LexemeSides = { 0, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 0, 0, 0 };
        private const string Sides = "BOTH LEFT RIGHT";

        /// <summary>Rows of an action unit, and the channel nearest to it on the left.</summary>
        private static readonly int[] Units = { 1, 2, 4, 5, 6, 7, 9, 10, 12, 14, 15, 16, 17, 18, 19, 20, 22, 24, 25, 25,
            26, 27, 28, 28, 29, 34, 43, 45 };
        private static readonly Channel[] Left = { Channel.BrowInnerUp, Channel.BrowOuterUpLeft, Channel.BrowDownLeft,
            Channel.EyeWideLeft, Channel.CheekSquintLeft, Channel.EyeSquintLeft, Channel.NoseSneerLeft,
            Channel.MouthUpperUpLeft, Channel.MouthSmileLeft, Channel.MouthDimpleLeft, Channel.MouthFrownLeft,
            Channel.MouthLowerDownLeft, Channel.MouthShrugLower, Channel.MouthPucker, Channel.TongueOut,
            Channel.MouthStretchLeft, Channel.MouthFunnel, Channel.MouthPressLeft, Channel.MouthUpperUpLeft,
            Channel.MouthLowerDownLeft, Channel.JawOpen, Channel.JawOpen, Channel.MouthRollUpper,
            Channel.MouthRollLower, Channel.JawForward, Channel.CheekPuff, Channel.EyeBlinkLeft, Channel.EyeBlinkLeft };

        /// <summary>The action units whose channel has no left and right.</summary>
        private static readonly int[] Central = { 1, 17, 18, 19, 22, 26, 27, 28, 29, 34 };

        public static void Read(BmlBehaviour behaviour, BmlDocument document, FaceController face)
        {
            BmlElement element = document.Elements[behaviour.Element];
            bool isGroup = element.Name == "face" || element.Name == "faceShift";
            behaviour.AddEnvelope("attackPeak", 0.3, 1.2, 0.5, 0.0);
            if (isGroup)
            {
                behaviour.Amount = BmlAttributes.Number(behaviour, element, "amount", 1.0, 0.0, 1.0);
                BmlAttributes.Expect(behaviour, element, "amount");
            }
            else
            {
                AddPart(behaviour, element, face);
            }
            foreach (int index in document.Children(behaviour.Element))
            {
                BmlElement child = document.Elements[index];
                bool isPart = new List<string> { "lexeme", "faceLexeme", "facs", "faceFacs" }.Contains(child.Name);
                if (isGroup && isPart && behaviour.Looks.Count < MostLooks)
                    AddPart(behaviour, child, face);
                else
                    BmlAttributes.LeaveOut(behaviour, child);
            }
        }

        private static void AddPart(BmlBehaviour behaviour, BmlElement element, FaceController face)
        {
            var look = new Look();
            if (element.Name == "facs" || element.Name == "faceFacs")
            {
                BmlAttributes.Expect(behaviour, element, "au side amount");
                double unit = BmlAttributes.Parse(element.Value("au", ""));
                int side = BmlAttributes.Choice(behaviour, element, "side", Words.Split(Sides), 0);
                if (Array.IndexOf(Units, Support.ToInt(unit)) >= 0 && Math.Floor(unit) == unit)
                    SetUnit(look, Support.ToInt(unit), side);
                else
                    behaviour.Fail(BmlWarning.Creation, element,
                        "au=" + Problem.Quote(element.Value("au", "")) + " has no shape");
            }
            else
            {
                BmlAttributes.Expect(behaviour, element, "lexeme amount");
                List<string> names = Words.Split(Lexemes);
                foreach (string name in face.Expressions())
                    names.Add(name);
                int index = BmlAttributes.Choice(behaviour, element, "lexeme", names, -1);
                if (index >= LexemeUnits.Length)
                    face.Describe(names[index], look);
                else if (index >= 0)
                    SetUnit(look, LexemeUnits[index], LexemeSides[index]);
                if (index >= 0 && names[index] == "RAISE_BROWS")
                    SetUnit(look, 1, 0);
            }
            double strength = BmlAttributes.Number(behaviour, element, "amount", 0.5, 0.0, 1.0);
            behaviour.Strengths.Add(strength);
            behaviour.Looks.Add(look);
        }

        private static void SetUnit(Look look, int unit, int side)
        {
            // Parted lips and a dropped jaw are slight beside a sneer and a stretched mouth, which have the same
            // channels.
            double weight = unit == 25 || unit == 26 ? 0.5 : 1.0;
            for (int i = 0; i < Units.Length; i++)
            {
                if (Units[i] == unit && side != 2)
                    look.Set(Left[i], weight);
                if (Units[i] == unit && side != 1)
                    look.Set(Array.IndexOf(Central, unit) >= 0 ? Left[i] : RightOf(Left[i]), weight);
            }
        }

        /// <summary>The eyes' channels come in two runs, and the other pairs side by side.</summary>
        private static Channel RightOf(Channel left)
            => (Channel)((int)left + ((int)left < (int)Channel.EyeBlinkRight
            ? (int)Channel.EyeBlinkRight - (int)Channel.EyeBlinkLeft : 1));
    }
}
