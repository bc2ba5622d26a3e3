// Generated from mien/act/Tone.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class EmotionController;
class Mark;
class Script;
class ScriptWord;

/// Colours a Script's voice by the character's emotion, and from each emotion tag on by that tag's.
class MIEN_CLASS_API Tone {
public:
    void apply(Script& script, const EmotionController& emotion);

private:
    double rate_ = 1.0;
    double pitch_ = 1.0;
    double volume_ = 1.0;

    /// The written word before which a tag's emotion ends, or -1.
    int end_ = -1;

    /// Asks a stand-in, since the character must not feel it yet.
    void foresee(const Mark& mark, const EmotionController& emotion);
    void take(const EmotionController& emotion);
    void colour(ScriptWord& word) const;
};

}  // namespace mien
MIEN_EXACT_END
