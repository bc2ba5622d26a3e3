// Generated from mien/behaviour/Cues.hx. Do not edit.
#include "mien/behaviour/cues.hpp"

#include "mien/math/quat.hpp"
#include "mien/math/random_stream.hpp"
#include "mien/math/trig.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/mixer.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Cues::hold(double doubt_goal, double gravity_goal, double haste_goal) {
    doubt_.chase(doubt_goal, 5.0, Stage::kTick);
    gravity_.chase(gravity_goal, 4.0, Stage::kTick);
    haste.chase(haste_goal, 7.0, Stage::kTick);
}

void Cues::stumble(double frown_goal, double tilt_goal, RandomStream& random) {
    if (tilt_goal == 0.0 && std::fabs(tilt_.value()) < 1.0)
        side_ = random.uniform() < 0.5 ? -1.0 : 1.0;
    frown_.chase(frown_goal, frown_goal > 0.0 ? 14.0 : 7.0, Stage::kTick);
    tilt_.chase(side_ * tilt_goal, tilt_goal > 0.0 ? 7.0 : 4.0, Stage::kTick);
}

void Cues::puff(double silence, double size, double time) {
    if (silence > 0.28 && time >= puffed_ + kPuffSpacing)
        puffed_ = time;
    cheeks_.chase(silence > 0.14 && time < puffed_ + kPuffSeconds ? size : 0.0, 24.0, Stage::kTick);
}

void Cues::apply(Mixer& mixer, double blend, double head_drop, double anxiety) const {
    // With importance it leans in, and keeps its head level.
    const double lean = 4.0 * Trig::kDegree * gravity_.at(blend);
    const double drop = head_drop * Trig::kDegree * doubt_.at(blend) - lean;
    const double roll = Trig::kDegree * tilt_.at(blend);
    mixer.rotate(Bone::Spine, Quat::slight(lean, 0.0, 0.0));
    mixer.rotate(Bone::Neck, Quat::slight(0.4 * drop, 0.0, 0.4 * roll));
    mixer.rotate(Bone::Head, Quat::slight(0.6 * drop, 0.0, 0.6 * roll));

    // Anxiety has fear's lifted inner brows and stretched lips, and anger's lowered brows and pressed lips.
    const double anxious = anxiety * doubt_.at(blend);
    const double knit = frown_.at(blend);
    show(mixer, Channel::BrowInnerUp, 1.1 * anxious);
    show_pair(mixer, Channel::BrowDownLeft, Channel::BrowDownRight,
        0.45 * anxious + 0.75 * knit + 0.2 * gravity_.at(blend));
    show_pair(mixer, Channel::EyeSquintLeft, Channel::EyeSquintRight, 0.15 * anxious + 0.45 * knit);
    show_pair(mixer, Channel::EyeWideLeft, Channel::EyeWideRight, 0.2 * anxious + 0.5 * haste.at(blend));
    show_pair(mixer, Channel::MouthStretchLeft, Channel::MouthStretchRight, 0.3 * anxious);
    show_pair(mixer, Channel::MouthFrownLeft, Channel::MouthFrownRight, 0.35 * anxious);
    show_pair(mixer, Channel::MouthPressLeft, Channel::MouthPressRight, 0.2 * anxious + 0.4 * cheeks_.at(blend));
    show(mixer, Channel::CheekPuff, cheeks_.at(blend));
}

void Cues::show_pair(Mixer& mixer, Channel left, Channel right, double level) {
    show(mixer, left, level);
    show(mixer, right, level);
}

void Cues::show(Mixer& mixer, Channel channel, double level) {
    if (level > 0.0)
        mixer.set_channel(channel, 1.0, detail::minimum(level, 1.0));
}

}  // namespace mien
MIEN_EXACT_END
