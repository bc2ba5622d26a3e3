// Generated from mien/bml/BmlWarning.hx. Do not edit.

namespace Mien
{
    /// <summary>Something in a request that cannot be done as asked, under one of the standard's types.</summary>
    internal readonly struct BmlWarning
    {
        public const string Parsing = "PARSING_FAILURE";
        public const string Target = "NO_SUCH_TARGET";
        public const string Schedule = "IMPOSSIBLE_TO_SCHEDULE";
        public const string Behaviour = "BEHAVIOR_TYPE_NOT_SUPPORTED";
        public const string CustomBehaviour = "CUSTOM_BEHAVIOUR_NOT_SUPPORTED";
        public const string Attribute = "CUSTOM_ATTRIBUTE_NOT_SUPPORTED";
        public const string Creation = "CANNOT_CREATE_BEHAVIOR";

        public readonly string Type;
        public readonly string Text;

        public BmlWarning(string type, string text)
        {
            Type = type;
            Text = text;
        }
    }
}
