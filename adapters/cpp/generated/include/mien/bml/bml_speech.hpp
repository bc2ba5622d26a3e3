// Generated from mien/bml/BmlSpeech.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class BmlBehaviour;
class BmlDocument;
class BmlVoice;
class Script;
class Piece;
class SpeechController;

/// Reads `speech`: its text, its marks, and the line that the mouth will follow.
class MIEN_CLASS_API BmlSpeech {
public:
    /// Where each `speech` element of the blocks is, in the order that `voice` counts them.
    static Array<int> all(const BmlDocument& document);

    /// What a voice is to say for the element at `index`.
    static std::string text_at(const BmlDocument& document, int index);

    /// `voice` has no phones and no words if the host gave none.
    static void read(BmlBehaviour& behaviour, const BmlDocument& document, const BmlVoice& voice,
        SpeechController& speech);
    static void say(BmlBehaviour& behaviour, SpeechController& speech);
    static bool is_saying(const BmlBehaviour& behaviour, const SpeechController& speech);

private:
    /// A mark comes at the start of the next word, or at the end of the last.
    static double time_of(const Script& script, int word);

    /// Times the script's words, and fills in the piece.
    static bool voice_line(Piece& piece, Script& script, const BmlVoice& voice, std::string language,
        const SpeechController& speech);

    /// Fills in `runs`, and returns the names of the marks between them.
    static Array<std::string> read_text(BmlBehaviour& behaviour, const BmlDocument& document);
};

}  // namespace mien
MIEN_EXACT_END
