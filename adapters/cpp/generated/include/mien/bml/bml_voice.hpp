// Generated from mien/bml/BmlVoice.hx. Do not edit.
#pragma once

#include "mien/control/status.hpp"
#include "mien/speech/alphabet.hpp"
#include "mien/speech/phone.hpp"
#include "mien/speech/utterance.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// A host's timed line for one `speech` element.
class MIEN_CLASS_API BmlVoice {
public:
    /// Which of the request's speeches it is for, from 0; and which `voice` command gave it, from 1.
    int index = 0;
    int number = 0;
    Utterance line;
    Utterance words;

    /// With no phones, the mouth follows the words.
    Status take(const Array<Phone>& phones, const Array<Phone>& rows, Alphabet alphabet, std::string language,
        double seconds);
};

}  // namespace mien
MIEN_EXACT_END
