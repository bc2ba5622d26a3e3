// Generated from mien/gesture/HandShape.hx. Do not edit.

namespace Mien
{
    /// <summary>What the fingers do.</summary>
    public enum HandShape
    {
        Relaxed,
        /// <summary>Fingers straight and spread.</summary>
        Open,
        /// <summary>Fingers straight and together.</summary>
        Flat,
        Fist,
        Point,
        ThumbsUp,
        /// <summary>Two fingers in a V.</summary>
        Victory,
        /// <summary>The tips of the thumb and the index finger together.</summary>
        Pinch,
        /// <summary>Curved, as round a ball.</summary>
        Cupped,
    }
}
