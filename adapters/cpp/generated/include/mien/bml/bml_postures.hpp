// Generated from mien/bml/BmlPostures.hx. Do not edit.
#pragma once

#include "mien/bml/bml_block.hpp"
#include "mien/clips/clip_track.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class BmlBehaviour;
class BmlDocument;
class BmlElement;
class ClipsController;

/// Reads `posture`, `postureShift` and a gesture that is a clip, and keeps the clips' tracks in step with them.
class MIEN_CLASS_API BmlPostures {
public:
    static void read_posture(BmlBehaviour& behaviour, const BmlDocument& document, ClipsController& clips);

    /// A clip has no marked stroke, so its middle counts as one. It is played faster or slower to fit.
    static void read_clip(BmlBehaviour& behaviour, const BmlElement& element, std::string name, ClipsController& clips);

    /// Makes room, once.
    void open();

    /// Fades each track to the latest passing behaviour that wants it, or else to the shift.
    void assume(const Array<BmlBlock>& blocks, double fade, ClipsController& clips);

private:
    friend class BmlInvariants;
    friend class Snapshot;

    /// In a behaviour's `clips`: it leaves the track alone, or it wants nothing on it.
    static constexpr int kAny = -2;
    static constexpr int kNeutral = -1;
    static constexpr Table<ClipTrack,
        4> kTracks{{ClipTrack::Body, ClipTrack::LeftArm, ClipTrack::RightArm, ClipTrack::Head}};

    /// Each part or mode, and its tracks as bits.
    static constexpr const char* kParts = "WHOLEBODY LEGS LEFT_LEG RIGHT_LEG ARMS LEFT_ARM RIGHT_ARM HEAD";
    static constexpr Table<int, 8> kPartTracks{{1, 1, 1, 1, 6, 2, 4, 8}};
    static constexpr const char* kModes = "UNSPECIFIED LEFT_HAND RIGHT_HAND BOTH_HANDS";
    static constexpr Table<int, 4> kModeTracks{{1, 2, 4, 6}};
    static constexpr const char* kNeutrals = "STANDING ARMS_NEUTRAL LEGS_NEUTRAL";

    /// What it has put on each track, and when that began.
    Array<int> shown_;
    Array<double> ranks_;

    static void put(BmlBehaviour& behaviour, int tracks, int clip);
};

}  // namespace mien
MIEN_EXACT_END
