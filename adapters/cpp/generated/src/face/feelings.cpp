// Generated from mien/face/Feelings.hx. Do not edit.
#include "mien/face/feelings.hpp"

#include "mien/math/quat.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/mixer.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Feelings::write(int index, double level, Mixer& mixer) {
    switch (index) {
        case 0:
            // Happy: a wide, open smile that reaches the eyes.
            brows(mixer, level, 0.15, 0.3, 0.0);
            lids(mixer, level, 0.0, 0.25, 0.0);
            pair(mixer, Channel::MouthSmileLeft, level);
            pair(mixer, Channel::CheekSquintLeft, 0.7 * level);
            pair(mixer, Channel::MouthUpperUpLeft, 0.2 * level);
            one(mixer, Channel::JawOpen, 0.26 * level);
            mixer.show_expression(kHappiness, level);
            break;
        case 1:
            // Angry: a glare, with the teeth bared.
            brows(mixer, level, 0.0, 0.0, 1.0);
            lids(mixer, level, 0.45, 0.4, 0.0);
            pair(mixer, Channel::NoseSneerLeft, 0.6 * level);
            pair(mixer, Channel::MouthUpperUpLeft, 0.5 * level);
            pair(mixer, Channel::MouthLowerDownLeft, 0.55 * level);
            pair(mixer, Channel::MouthFrownLeft, 0.55 * level);
            one(mixer, Channel::JawOpen, 0.06 * level);
            mixer.show_expression(kAnger, level);
            break;
        case 2:
            // Annoyed: narrowed eyes, and tight lips pulled to one side.
            brows(mixer, level, 0.0, 0.0, 0.7);
            lids(mixer, level, 0.0, 0.5, 0.15);
            pair(mixer, Channel::MouthPressLeft, 0.8 * level);
            pair(mixer, Channel::MouthFrownLeft, 0.45 * level);
            one(mixer, Channel::MouthRight, 0.4 * level);
            one(mixer, Channel::MouthDimpleRight, 0.5 * level);
            mixer.show_expression(kAnger, 0.55 * level);
            break;
        case 3:
            // Arrogant: one brow up, lids low, and a smirk.
            lids(mixer, level, 0.0, 0.1, 0.15);
            one(mixer, Channel::BrowOuterUpLeft, 0.9 * level);
            one(mixer, Channel::BrowDownRight, 0.4 * level);
            one(mixer, Channel::MouthSmileLeft, 0.65 * level);
            one(mixer, Channel::MouthDimpleLeft, 0.5 * level);
            one(mixer, Channel::NoseSneerLeft, 0.35 * level);
            one(mixer, Channel::MouthFrownRight, 0.25 * level);
            one(mixer, Channel::MouthShrugLower, 0.25 * level);
            mixer.show_expression(kHappiness, 0.25 * level);
            mixer.show_expression(kAnger, 0.3 * level);
            break;
        case 4:
            // Disappointed: slanted brows, and a mouth turned down over a raised chin.
            brows(mixer, level, 1.0, 0.0, 0.3);
            lids(mixer, level, 0.0, 0.0, 0.1);
            pair(mixer, Channel::MouthFrownLeft, 0.95 * level);
            pair(mixer, Channel::MouthPressLeft, 0.3 * level);
            one(mixer, Channel::MouthShrugLower, 0.5 * level);
            mixer.show_expression(kSadness, 0.9 * level);
            break;
        case 5:
            // Indifferent: the face's own shrug, under half-lowered lids.
            brows(mixer, level, 0.15, 0.5, 0.0);
            lids(mixer, level, 0.0, 0.0, 0.33);
            pair(mixer, Channel::MouthPressLeft, 0.4 * level);
            pair(mixer, Channel::MouthFrownLeft, 0.2 * level);
            one(mixer, Channel::MouthShrugLower, 0.45 * level);
            one(mixer, Channel::MouthLeft, 0.2 * level);
            break;
        case 6:
            // Carefree: an easy, closed smile.
            brows(mixer, level, 0.4, 0.45, 0.0);
            lids(mixer, level, 0.0, 0.1, 0.2);
            pair(mixer, Channel::MouthSmileLeft, 0.7 * level);
            pair(mixer, Channel::CheekSquintLeft, 0.3 * level);
            mixer.show_expression(kHappiness, 0.55 * level);
            break;
        case 7:
            // Interested: bright eyes, and the start of a smile.
            brows(mixer, level, 0.45, 0.6, 0.0);
            lids(mixer, level, 0.3, 0.0, 0.0);
            pair(mixer, Channel::MouthSmileLeft, 0.3 * level);
            one(mixer, Channel::JawOpen, 0.08 * level);
            mixer.show_expression(kSurprise, 0.3 * level);
            mixer.show_expression(kHappiness, 0.15 * level);
            break;
        case 8:
            // Surprised: everything opens.
            brows(mixer, level, 0.85, 1.0, 0.0);
            lids(mixer, level, 1.0, 0.0, 0.0);
            one(mixer, Channel::JawOpen, 0.5 * level);
            one(mixer, Channel::MouthFunnel, 0.4 * level);
            one(mixer, Channel::MouthPucker, 0.25 * level);
            mixer.show_expression(kSurprise, level);
            break;
        case 9:
            // Frightened: staring, with the brows drawn together and the lips pulled back.
            brows(mixer, level, 1.0, 0.15, 0.35);
            lids(mixer, level, 1.0, 0.0, 0.0);
            pair(mixer, Channel::MouthStretchLeft, 0.9 * level);
            pair(mixer, Channel::MouthLowerDownLeft, 0.5 * level);
            pair(mixer, Channel::MouthFrownLeft, 0.45 * level);
            one(mixer, Channel::JawOpen, 0.24 * level);
            mixer.show_expression(kSadness, 0.6 * level);
            mixer.show_expression(kSurprise, 0.5 * level);
            break;
        case 10:
            // Tired: brows that strain to lift heavy lids, and a slack mouth.
            brows(mixer, level, 0.55, 0.0, 0.0);
            lids(mixer, level, 0.0, 0.1, 0.55);
            pair(mixer, Channel::MouthFrownLeft, 0.3 * level);
            one(mixer, Channel::JawOpen, 0.12 * level);
            mixer.show_expression(kSadness, 0.3 * level);
            break;
        default:
            // Sleeping. The eyes come to rest, or looking up at a target would lift the lids.
            lids(mixer, level, 0.0, 0.0, 1.0);
            one(mixer, Channel::JawOpen, 0.06 * level);
            mixer.set_rotation(Bone::LeftEye, Quat::kIdentity, level);
            mixer.set_rotation(Bone::RightEye, Quat::kIdentity, level);
            for (const Channel channel : kLooks)
                mixer.set_channel(channel, 0.0, level);
            break;
    }
}

void Feelings::brows(Mixer& mixer, double level, double inner_up, double outer_up, double down) {
    one(mixer, Channel::BrowInnerUp, inner_up * level);
    pair(mixer, Channel::BrowOuterUpLeft, outer_up * level);
    pair(mixer, Channel::BrowDownLeft, down * level);
}

void Feelings::lids(Mixer& mixer, double level, double wide, double squint, double shut) {
    one(mixer, Channel::EyeWideLeft, wide * level);
    one(mixer, Channel::EyeWideRight, wide * level);
    one(mixer, Channel::EyeSquintLeft, squint * level);
    one(mixer, Channel::EyeSquintRight, squint * level);
    one(mixer, Channel::EyeBlinkLeft, shut * level);
    one(mixer, Channel::EyeBlinkRight, shut * level);
}

void Feelings::pair(Mixer& mixer, Channel left, double amount) {
    one(mixer, left, amount);
    one(mixer, static_cast<Channel>(static_cast<int>(left) + 1), amount);
}

void Feelings::one(Mixer& mixer, Channel channel, double amount) {
    if (amount > 0.0)
        mixer.set_channel(channel, 1.0, amount);
}

}  // namespace mien
MIEN_EXACT_END
