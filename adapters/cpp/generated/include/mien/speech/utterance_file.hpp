// Generated from mien/speech/UtteranceFile.hx. Do not edit.
#pragma once

#include "mien/script/json_leaf.hpp"
#include "mien/speech/phone.hpp"
#include "mien/speech/utterance.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// Reads a line that a game is given as text: a baked `.utterance`, or MaryTTS's REALISED_DURATIONS.
class MIEN_CLASS_API UtteranceFile {
public:
    explicit UtteranceFile(const std::string& contents);

    /// Version 2 added `markup` and `spoken`. A file without them is still written as version 1.
    static constexpr int kVersion = 2;

    /// The most characters that it reads.
    static constexpr int kLongest = 16000000;

    /// Why it cannot be spoken, or "".
    const std::string& problem() const { return problem_; }

    /// Empty if there is a problem.
    Utterance utterance;

    /// What it says, if the file tells.
    const std::string& text() const { return text_; }

    /// Each word as it is written, with its start and end, if the file tells.
    Array<Phone> words;

    /// The line's script and its words' times, for the character's `perform`; or "" and none.
    const std::string& markup() const { return markup_; }
    Array<Phone> spoken;

private:
    static constexpr Table<const char*, 3> kLists{{"phones", "words", "spoken"}};

    std::string problem_;
    std::string text_;
    std::string markup_;

    std::string read(std::string contents);
    std::string read_baked(std::string contents);
    std::string take(JsonLeaf leaf);

    /// The leaf at `index` opens a row.
    std::string take_row(const Array<JsonLeaf>& leaves, int index);

    /// Each row after a `#` is an end time, a colour and a phone.
    std::string read_durations(const Array<int>& codes, int first);

    static std::string append(Array<Phone>& rows, Phone row);
};

}  // namespace mien
MIEN_EXACT_END
