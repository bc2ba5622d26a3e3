// Generated from mien/markup/ScriptWord.hx. Do not edit.
#include "mien/markup/script_word.hpp"

MIEN_EXACT_BEGIN
namespace mien {

ScriptWord ScriptWord::copy() const {
    ScriptWord word;
    word.copy_from(*this);
    return word;
}

void ScriptWord::copy_from(const ScriptWord& other) {
    written = other.written;
    spoken = other.spoken;
    sentence = other.sentence;
    ending = other.ending;
    emphasis = other.emphasis;
    pause = other.pause;
    rate = other.rate;
    pitch = other.pitch;
    volume = other.volume;
    confidence = other.confidence;
    importance = other.importance;
    urgency = other.urgency;
    is_filler = other.is_filler;
    is_hesitation = other.is_hesitation;
    start = other.start;
    end = other.end;
    stress = other.stress;
    novelty = other.novelty;
}

}  // namespace mien
MIEN_EXACT_END
