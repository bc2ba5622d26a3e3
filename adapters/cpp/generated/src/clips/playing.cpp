// Generated from mien/clips/Playing.hx. Do not edit.
#include "mien/clips/playing.hpp"

#include "mien/clips/clip.hpp"
#include "mien/clips/lanes.hpp"
#include "mien/math/scalar.hpp"
#include "mien/pose/rest_pose.hpp"
#include "mien/pose/skeleton.hpp"

MIEN_EXACT_BEGIN
namespace mien {

double Playing::level(double time) const {
    const double faded = Scalar::lerp(source_, goal_, Scalar::smoothstep(time, fade_start_, fade_end_));
    return time <= ends_ ? faded : faded * (1.0 - Scalar::smoothstep(time, ends_, ends_ + release_));
}

void Playing::fade_to(double wanted, double time, double seconds) {
    source_ = level(time);
    goal_ = wanted;
    fade_start_ = time;
    fade_end_ = time + seconds;
    ends_ = EventQueue::kNever;
}

bool Playing::is_over(double time) const {
    return !is_live_ && level(time) < kUnseen;
}

bool Playing::is_additive() const {
    return lane_ >= Lanes::kAdding;
}

void Playing::pace(const std::shared_ptr<const Clip>& clip, double wanted, double clock) {
    origin_ = position(clip, clock);
    since_ = clock;
    speed_ = wanted;
    const bool runs_out = !loops_ && clip->frame_count() > 1 && speed_ > 1e-6;
    ends_ = runs_out ? since_ + (clip->duration() - origin_) / speed_ : EventQueue::kNever;
}

double Playing::position(const std::shared_ptr<const Clip>& clip, double clock) const {
    const double played = origin_ + detail::maximum(0.0, clock - since_) * speed_;
    return loops_ ? played - std::floor(played / clip->duration()) * clip->duration()
        : detail::minimum(played, clip->duration());
}

double Playing::closing(const std::shared_ptr<const Clip>& clip, double seconds) const {
    return loops_ ? Scalar::smoothstep(seconds, detail::maximum(0.0, clip->duration() - kSeam), clip->duration()) : 0.0;
}

Quat Playing::rotation(const std::shared_ptr<const Clip>& clip, Bone bone, double seconds, double closed) const {
    Quat turn = clip->rotation(bone, seconds);
    if (closed > 0.0) {
        const Quat gap = clip->rotation(bone, clip->duration()).inverse().times(clip->rotation(bone, 0.0));
        turn = turn.times(Quat::kIdentity.blend(gap, closed));
    }
    if (!is_additive())
        return turn;
    return (clip->frame_count() > 1 ? clip->rotation(bone, 0.0) : RestPose::rotation(bone)).inverse().times(turn);
}

double Playing::weight(const std::shared_ptr<const Clip>& clip, Channel channel, double seconds, double closed) const {
    const double first = clip->weight(channel, 0.0);
    const double value = clip->weight(channel, seconds) + closed * (first - clip->weight(channel, clip->duration()));
    return is_additive() && clip->frame_count() > 1 ? value - first : value;
}

Vec3 Playing::shift(const std::shared_ptr<const Clip>& clip, double seconds) const {
    const Vec3 first = clip->hips(0.0);
    const Vec3 last = clip->hips(clip->duration());
    const Vec3 drift = last.minus(first).scaled(clip->frame_count() > 1 ? seconds / clip->duration() : 0.0);
    const bool travels = is_away(first) || is_away(last);
    const double level = loops_ || travels ? 1.0 : 0.0;
    const Vec3 kept = clip->hips(seconds).minus(Vec3{level * drift.x, loops_ ? drift.y : 0.0, level * drift.z});
    if (is_additive() && clip->frame_count() > 1)
        return kept.minus(first);
    return kept.minus(travels ? Vec3{first.x, 0.0, first.z}
        : Vec3::kZero).minus(Skeleton::kOffsets[static_cast<int>(Bone::Hips)]);
}

bool Playing::is_away(Vec3 hips) {
    return hips.x * hips.x + hips.z * hips.z > kInPlace * kInPlace;
}

}  // namespace mien
MIEN_EXACT_END
