// Generated from mien/speech/Lips.hx. Do not edit.
#include "mien/speech/lips.hpp"

#include "mien/math/scalar.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/pose/pose.hpp"
#include "mien/speech/mouth.hpp"
#include "mien/speech/viseme.hpp"

MIEN_EXACT_BEGIN
namespace mien {

MIEN_HOT void Lips::write(const Mouth& mouth, double articulation, Mixer& mixer) {
    mixer.begin_speech();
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
        mixer.set_channel(channel, mixer.pose.weight(channel) * (1.0 - contact) + weight);
        if (weight == 0.0)
            continue;
        jaw += weight * kJaw[viseme];
        funnel += weight * kFunnel[viseme];
        pucker += weight * kPucker[viseme];
        stretch += weight * kStretch[viseme];
        smile += weight * kSmile[viseme];
        lower_down += weight * kLowerDown[viseme];
        upper_up += weight * kUpperUp[viseme];
    }

    const double spread = 1.0 - mouth.rounding;
    mixer.add_to_channel(Channel::JawOpen, jaw);
    mixer.add_to_channel(Channel::MouthFunnel, funnel);
    mixer.add_to_channel(Channel::MouthPucker,
        detail::maximum(pucker, 0.7 * articulation * mouth.rounding * (1.0 - 0.5 * contact)));
    mixer.add_to_channel(Channel::MouthRollLower,
        0.75 * mouth.shapes[static_cast<int>(Viseme::FF)] + 0.15 * mouth.shapes[static_cast<int>(Viseme::PP)]);
    mixer.add_to_channel(Channel::MouthRollUpper, 0.15 * mouth.shapes[static_cast<int>(Viseme::PP)]);
    mixer.add_to_channel(Channel::TongueOut, 0.3 * mouth.shapes[static_cast<int>(Viseme::TH)]);
    add_to_both(mixer, Channel::MouthStretchLeft, Channel::MouthStretchRight, stretch * spread);
    add_to_both(mixer, Channel::MouthSmileLeft, Channel::MouthSmileRight, smile * spread);
    add_to_both(mixer, Channel::MouthLowerDownLeft, Channel::MouthLowerDownRight, lower_down);
    add_to_both(mixer, Channel::MouthUpperUpLeft, Channel::MouthUpperUpRight, upper_up);
    add_to_both(mixer, Channel::MouthPressLeft, Channel::MouthPressRight,
        0.35 * mouth.shapes[static_cast<int>(Viseme::PP)]);
    touch(mouth, mixer);
}

void Lips::touch(const Mouth& mouth, Mixer& mixer) {
    const double closing = detail::maximum(mouth.clench, detail::maximum(mouth.seal, mouth.tuck));
    mixer.set_channel(Channel::JawOpen, detail::minimum(mixer.pose.weight(Channel::JawOpen), kJawAtContact), closing);
    mixer.set_channel(Channel::MouthClose, mixer.pose.weight(Channel::JawOpen),
        Scalar::smoothstep(mouth.seal, 0.0, 1.0));
    mixer.hush(Channel::JawOpen, closing);
    mixer.hush(Channel::MouthClose, closing);
    if (mouth.seal + mouth.tuck == 0.0)
        return;
    mixer.set_channel(Channel::MouthLowerDownLeft, 0.0, mouth.tuck);
    mixer.set_channel(Channel::MouthLowerDownRight, 0.0, mouth.tuck);
    for (const Channel channel : kParting) {
        mixer.set_channel(channel, 0.0, mouth.seal);
        mixer.hush(channel, detail::maximum(mouth.seal, mouth.tuck));
    }
}

void Lips::add_to_both(Mixer& mixer, Channel left, Channel right, double value) {
    mixer.add_to_channel(left, value);
    mixer.add_to_channel(right, value);
}

}  // namespace mien
MIEN_EXACT_END
