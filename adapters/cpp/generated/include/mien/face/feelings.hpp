// Generated from mien/face/Feelings.hx. Do not edit.
#pragma once

#include "mien/pose/channel.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Mixer;

/// The faces of EVA's twelve expressions (Heudin's Evolutionary Virtual Agent), as ARKit channels tuned by eye.
///
/// They write straight to the mixer, because a mood comes from settings, which give no chance to allocate.
class MIEN_CLASS_API Feelings {
public:
    static constexpr Table<const char*,
        12> kNames{{"happy", "angry", "annoyed", "arrogant", "disappointed", "indifferent", "carefree", "interested",
        "surprised", "frightened", "tired", "sleeping"}};
    static constexpr int kCount = 12;

    /// Shows the one at that index of `kNames`.
    static void write(int index, double level, Mixer& mixer);

private:
    static constexpr int kHappiness = -1454826727;
    static constexpr int kSadness = -965902606;
    static constexpr int kAnger = 484177179;
    static constexpr int kSurprise = 1454573840;
    static constexpr Table<Channel,
        8> kLooks{{Channel::EyeLookDownLeft, Channel::EyeLookInLeft, Channel::EyeLookOutLeft, Channel::EyeLookUpLeft,
        Channel::EyeLookDownRight, Channel::EyeLookInRight, Channel::EyeLookOutRight, Channel::EyeLookUpRight}};

    static void brows(Mixer& mixer, double level, double inner_up, double outer_up, double down);
    static void lids(Mixer& mixer, double level, double wide, double squint, double shut);

    /// Outside the eyes, each right channel follows its left.
    static void pair(Mixer& mixer, Channel left, double amount);
    static void one(Mixer& mixer, Channel channel, double amount);
};

}  // namespace mien
MIEN_EXACT_END
