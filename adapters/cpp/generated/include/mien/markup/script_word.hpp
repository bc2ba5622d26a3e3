// Generated from mien/markup/ScriptWord.hx. Do not edit.
#pragma once

#include "mien/markup/ending.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// A word of a Script, and how it is to be said.
class MIEN_CLASS_API ScriptWord {
public:
    /// As captions show it, with its punctuation; "" for an inserted filler.
    std::string written;

    /// What the voice is given, with its punctuation. It may be several words.
    std::string spoken;

    /// Which sentence it is in, counted from 0.
    int sentence = 0;
    Ending ending = Ending::None;

    /// 0 is none, 0.5 moderate and 1 strong.
    double emphasis = 0.0;

    /// Seconds of silence before it.
    double pause = 0.0;

    /// Factors on the voice's own; 1 changes nothing.
    double rate = 1.0;
    double pitch = 1.0;
    double volume = 1.0;

    /// From 0 to 1, or -1 where no tag sets them.
    double confidence = -1.0;
    double importance = -1.0;
    double urgency = -1.0;

    /// Whether it was inserted, as "um" is.
    bool is_filler = false;

    /// Whether its pause is a silent hesitation.
    bool is_hesitation = false;

    /// Seconds into the line, once it is timed.
    double start = 0.0;
    double end = 0.0;

    /// When its stressed syllable sounds.
    double stress = 0.0;

    /// How new it is to the listener, from 0 to 1.
    double novelty = 0.0;

    ScriptWord copy() const;
    void copy_from(const ScriptWord& other);
};

}  // namespace mien
MIEN_EXACT_END
