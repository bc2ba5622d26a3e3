// Generated from mien/face/Ingredient.hx. Do not edit.

namespace Mien
{
    /// <summary>One channel of a user's own expression.</summary>
    internal readonly struct Ingredient
    {
        public readonly string Expression;
        public readonly Channel Channel;
        public readonly double Weight;

        public Ingredient(string expression, Channel channel, double weight)
        {
            Expression = expression;
            Channel = channel;
            Weight = weight;
        }
    }
}
