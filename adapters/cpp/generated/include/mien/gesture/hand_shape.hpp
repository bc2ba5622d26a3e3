// Generated from mien/gesture/HandShape.hx. Do not edit.
#pragma once

namespace mien {

/// What the fingers do.
enum class HandShape {
    Relaxed,
    /// Fingers straight and spread.
    Open,
    /// Fingers straight and together.
    Flat,
    Fist,
    Point,
    ThumbsUp,
    /// Two fingers in a V.
    Victory,
    /// The tips of the thumb and the index finger together.
    Pinch,
    /// Curved, as round a ball.
    Cupped,
};

}  // namespace mien
