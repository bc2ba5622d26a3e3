// Generated from mien/audio/Shaper.hx. Do not edit.
#pragma once

#include "mien/speech/mouth.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// Turns the network's odds into motion: shapes that glide, seals that are all or nothing, and events.
class MIEN_CLASS_API Shaper {
public:
    /// A frame holds a weight for each viseme, and then these. All are 0 to 1.
    static constexpr int kSeal = 15;
    static constexpr int kVoice = 16;
    static constexpr int kStress = 17;

    void start();

    /// Replaces the network's outputs with a frame.
    void shape(Array<double>& values);

private:
    friend class Snapshot;

    /// The share of the way to the newest shapes that each frame goes. The network was trained with it.
    static constexpr double kFollowing = 0.4;

    /// Above 1, a doubt between shapes leans to the likeliest, where their mean would mumble.
    static constexpr double kDecisiveness = 1.3;

    /// Lips seal above this chance, which finds 70% of closures in `tools.hearing check`, and part under the next.
    static constexpr double kSealing = 0.3;
    static constexpr double kParting = 0.25;

    /// Six frames span 50 ms, which is over `Stage.kShortestHold`.
    static constexpr int kSealFrames = 6;

    /// A voice lasts through a gap of this many frames.
    static constexpr int kVoiceFrames = 25;
    static constexpr int kStressGapFrames = 20;

    Array<double> shapes_ = Array<double>::zeros(Mouth::kVisemeCount);
    double seal_ = 0.0;
    double speech_ = 0.0;
    double stress_ = 0.0;
    int seal_left_ = 0;
    int voice_left_ = 0;
    int stress_left_ = 0;
    bool is_stressed_ = false;

    void follow_voice(double chance);
    void follow_seal(double chance);
    bool notices_stress(double chance);
};

}  // namespace mien
MIEN_EXACT_END
