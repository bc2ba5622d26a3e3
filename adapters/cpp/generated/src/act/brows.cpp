// Generated from mien/act/Brows.hx. Do not edit.
#include "mien/act/brows.hpp"

#include "mien/math/scalar.hpp"
#include "mien/pose/channel.hpp"
#include "mien/pose/mixer.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Brows::move(double now, double height, double seconds) {
    from_ = level_at(now);
    amount_ = height;
    start_ = now;
    release_ = now + detail::maximum(seconds, kRise);
}

bool Brows::is_moving(double now) const {
    return now < release_ + kFall;
}

void Brows::apply(double now, Mixer& mixer) const {
    const double level = level_at(now);
    if (level > 0.0) {
        mixer.set_channel(Channel::BrowInnerUp, 1.0, level);
        mixer.set_channel(Channel::BrowOuterUpLeft, 1.0, level);
        mixer.set_channel(Channel::BrowOuterUpRight, 1.0, level);
    } else if (level < 0.0) {
        mixer.set_channel(Channel::BrowDownLeft, 1.0, -level);
        mixer.set_channel(Channel::BrowDownRight, 1.0, -level);
    }
}

double Brows::level_at(double now) const {
    const double risen = Scalar::lerp(from_, amount_, Scalar::smoothstep(now, start_, start_ + kRise));
    return risen * (1.0 - Scalar::smoothstep(now, release_, release_ + kFall));
}

}  // namespace mien
MIEN_EXACT_END
