// Generated from mien/control/Stage.hx. Do not edit.
#include "mien/control/stage.hpp"

#include "mien/math/scalar.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Status Stage::admit(double seconds) const {
    if (!(std::fabs(seconds) <= kLongestLife && seconds - now_ <= kLongestStep))
        return Status::OutOfRange;
    return seconds < now_ ? Status::TimeReversed : Status::Ok;
}

bool Stage::tick_toward(double seconds) {
    if (seconds <= tick_end_) {
        now_ = seconds + 0.0;
        blend_ = Scalar::ramp(seconds, tick_start_, tick_end_);
        return false;
    }
    ticks_++;
    manner.reset();
    tick_start_ = tick_end_;
    tick_end_ = ticks_ / kTicksPerSecond;
    return true;
}

}  // namespace mien
MIEN_EXACT_END
