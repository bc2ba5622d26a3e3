// Generated from mien/act/Repertoire.hx. Do not edit.
#pragma once

#include "mien/clips/clips_controller.hpp"
#include "mien/emotion/emotion_controller.hpp"
#include "mien/face/face_controller.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Spots;
class Lexicon;
class Mark;
class Problem;
class Script;

/// Checks the names in a Script against what a character has. It changes nothing in the character.
class MIEN_CLASS_API Repertoire {
public:
    Repertoire(const FaceController& face, const EmotionController& emotion, const ClipsController& clips);

    /// The moves in the order of Move, and then the shapes that a raised hand shows.
    static Array<std::string> gestures();
    static Array<std::string> shapes();
    static Array<std::string> tracks();

    /// The place of a built-in name in any spelling, or -1.
    static int index_in(const Array<std::string>& names, const std::string& name);

    /// Notes each mark with an unknown name, and takes it out.
    void check_value(Script& script, const Spots& spots, const Lexicon& lexicon, Problem& problem) const;

private:
    Array<std::string> expressions_;
    Array<std::string> emotions_;
    Array<std::string> clip_names_;

    void judge(const Mark& mark, const Spots& spots, const Lexicon& lexicon, Problem& problem) const;

    static void expect(const Mark& mark, std::string what, const Array<std::string>& known, Problem& problem);
};

}  // namespace mien
MIEN_EXACT_END
