// Generated from mien/speech/Lips.hx. Do not edit.
#include "mien/speech/lips.hpp"

#include "mien/math/scalar.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/pose/pose.hpp"
#include "mien/speech/mouth.hpp"
#include "mien/speech/viseme.hpp"

MIEN_EXACT_BEGIN
namespace mien {

MIEN_HOT void Lips::write(const Mouth& mouth, double articulation, Mixer& mixer) {
    if (!mixer.allows(Bone::Jaw))
        return;
    mixer.begin_speech();
    mixer.hold_channels(kDriven[0], kDriven[1], kDriven[2]);
    const double share = mixer.weight_;
    double jaw = 0.0;
    double funnel = 0.0;
    double pucker = 0.0;
    double stretch = 0.0;
    double smile = 0.0;
    double lower_down = 0.0;
    double upper_up = 0.0;
    const double contact = detail::maximum(mouth.seal, mouth.tuck);
    for (int viseme = 0; viseme < Mouth::kVisemeCount; viseme++) {
        const double weight = mouth.shapes[viseme];
        const Channel channel = static_cast<Channel>(static_cast<int>(Channel::VisemeSil) + viseme);
        const double beneath = mixer.pose.weight(channel);
        if (weight == 0.0 && beneath == 0.0)
            continue;
        mixer.blend_channel(channel, beneath * (1.0 - contact) + weight, share);
        jaw += weight * kJaw[viseme];
        funnel += weight * kFunnel[viseme];
        pucker += weight * kPucker[viseme];
        stretch += weight * kStretch[viseme];
        smile += weight * kSmile[viseme];
        lower_down += weight * kLowerDown[viseme];
        upper_up += weight * kUpperUp[viseme];
    }

    const double spread = 1.0 - mouth.rounding;
    add(mixer, Channel::JawOpen, jaw, share);
    add(mixer, Channel::MouthFunnel, funnel, share);
    add(mixer, Channel::MouthPucker,
        detail::maximum(pucker, 0.7 * articulation * mouth.rounding * (1.0 - 0.5 * contact)), share);
    add(mixer, Channel::MouthRollLower,
        0.75 * mouth.shapes[static_cast<int>(Viseme::FF)] + 0.15 * mouth.shapes[static_cast<int>(Viseme::PP)], share);
    add(mixer, Channel::MouthRollUpper, 0.15 * mouth.shapes[static_cast<int>(Viseme::PP)], share);
    add(mixer, Channel::TongueOut, 0.3 * mouth.shapes[static_cast<int>(Viseme::TH)], share);
    add_to_both(mixer, Channel::MouthStretchLeft, Channel::MouthStretchRight, stretch * spread, share);
    add_to_both(mixer, Channel::MouthSmileLeft, Channel::MouthSmileRight, smile * spread, share);
    add_to_both(mixer, Channel::MouthLowerDownLeft, Channel::MouthLowerDownRight, lower_down, share);
    add_to_both(mixer, Channel::MouthUpperUpLeft, Channel::MouthUpperUpRight, upper_up, share);
    add_to_both(mixer, Channel::MouthPressLeft, Channel::MouthPressRight,
        0.35 * mouth.shapes[static_cast<int>(Viseme::PP)], share);
    touch(mouth, mixer, share);
}

void Lips::touch(const Mouth& mouth, Mixer& mixer, double share) {
    const double closing = detail::maximum(mouth.clench, detail::maximum(mouth.seal, mouth.tuck));
    mixer.blend_channel(Channel::JawOpen, detail::minimum(mixer.pose.weight(Channel::JawOpen), kJawAtContact),
        closing * share);
    mixer.blend_channel(Channel::MouthClose, mixer.pose.weight(Channel::JawOpen),
        Scalar::smoothstep(mouth.seal, 0.0, 1.0) * share);
    mixer.hush(Channel::JawOpen, closing);
    mixer.hush(Channel::MouthClose, closing);
    if (mouth.seal + mouth.tuck == 0.0)
        return;
    mixer.blend_channel(Channel::MouthLowerDownLeft, 0.0, mouth.tuck * share);
    mixer.blend_channel(Channel::MouthLowerDownRight, 0.0, mouth.tuck * share);
    for (const Channel channel : kParting) {
        mixer.blend_channel(channel, 0.0, mouth.seal * share);
        mixer.hush(channel, detail::maximum(mouth.seal, mouth.tuck));
    }
}

void Lips::add(Mixer& mixer, Channel channel, double value, double share) {
    mixer.blend_channel(channel, mixer.pose.weight(channel) + value, share);
}

void Lips::add_to_both(Mixer& mixer, Channel left, Channel right, double value, double share) {
    add(mixer, left, value, share);
    add(mixer, right, value, share);
}

}  // namespace mien
MIEN_EXACT_END
