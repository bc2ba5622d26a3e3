// Generated from mien/speech/LineQueue.hx. Do not edit.
#pragma once

#include "mien/speech/cue.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Track;

/// The lines that wait their turn. Taking one allocates nothing, as that happens within a frame.
class MIEN_CLASS_API LineQueue {
public:
    /// So that stopping them all loses no event.
    static constexpr int kMostLines = 30;

    void add(const Array<Cue>& line, Track& track);
    void clear();

    /// Lays the first line on an empty track.
    void move_first_to(Track& track);
    int length() const;

private:
    friend class Snapshot;
    friend class SpeechInvariants;

    /// Their cues in a row, and how many each has.
    Array<Cue> cues_;
    Array<int> counts_;
};

}  // namespace mien
MIEN_EXACT_END
