// Generated from mien/act/ActController.hx. Do not edit.
#pragma once

#include "mien/control/controller.hpp"
#include "mien/control/status.hpp"
#include "mien/markup/script.hpp"
#include "mien/speech/phone.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Stage;
class Mixer;
class SpeechController;

/// Performs a line's script: it follows the speech, and fires each tag at its word.
class MIEN_CLASS_API ActController final : public Controller {
public:
    /// True while a line that has a script plays.
    bool is_performing() const { return is_performing_; }

    /// Seconds into that line.
    double position() const { return position_; }

    /// The markup that `prepare` left.
    const std::string& prepared() const { return prepared_; }

private:
    friend class BehaviourController;
    friend class ConfidenceController;
    friend class Moment;
    friend class Stresses;
    friend class Character;
    friend class Snapshot;

    /// A word has begun. The value is its index in the script's words.
    static constexpr int kWord = 0;

    /// A tag has been reached. The value is its index in the script's marks.
    static constexpr int kMark = 1;

    bool is_performing_ = false;
    double position_ = 0.0;
    std::string prepared_;

    /// Counts the scripts that have begun to play.
    int serial_ = 0;
    Array<Script> scripts_;
    int speech_line_ = 0;
    int next_word_ = 0;

    /// Makes markup ready for a voice, and leaves it in `prepared`.
    Status prepare(std::string text);

    /// Gives the line just given to `speech` its script. `words` are their times; with none, they are estimated.
    Status perform(const SpeechController& speech, std::string text, const Array<Phone>& words);

    /// Speaks and performs markup with no voice, over `seconds`, or at a natural pace if that is 0.
    Status say(SpeechController& speech, std::string text, double seconds = 0.0, std::string language = "");

    /// The playing line's script. Read it only while `is_performing`.
    const Script& script() const;
    void direct(const SpeechController& speech);
    void tick(Stage& stage) override;
    void apply(const Stage& stage, Mixer& mixer) const override;
};

}  // namespace mien
MIEN_EXACT_END
