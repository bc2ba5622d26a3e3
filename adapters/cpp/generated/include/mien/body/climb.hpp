// Generated from mien/body/Climb.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Gait;
class Route;

/// Raises and lowers the root smoothly, to be at the height that the feet support as each lands. Tuned by eye.
class MIEN_CLASS_API Climb {
public:
    /// Radians that the trunk leans into a climb.
    double stoop() const { return stoop_; }

    void stop();
    void tick(Route& route, const Gait& gait);

private:
    friend class Snapshot;

    double stoop_ = 0.0;

    /// Metres a second, upward.
    double rate_ = 0.0;
};

}  // namespace mien
MIEN_EXACT_END
