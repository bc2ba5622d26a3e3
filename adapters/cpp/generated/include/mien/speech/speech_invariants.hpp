// Generated from mien/speech/SpeechInvariants.hx. Do not edit.
#pragma once

#include "mien/speech/cue.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Bands;
class Frames;
class Feed;
class LineQueue;

/// What a snapshot must hold to, in speech and in hearing. Each returns the key at fault, or "".
class MIEN_CLASS_API SpeechInvariants {
public:
    /// Whether each is one of its phone's sounds.
    static bool are_sound(const Array<Cue>& cues);

    /// Whether runs of these lengths make up a list.
    static bool add_up_to(const Array<int>& counts, int length);

private:
    friend class Snapshot;
    static std::string feed(const Feed& it);
    static std::string bands(const Bands& it);
    static std::string frames(const Frames& it);
    static std::string queue(const LineQueue& it);
};

}  // namespace mien
MIEN_EXACT_END
