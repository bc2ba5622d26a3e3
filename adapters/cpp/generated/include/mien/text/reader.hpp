// Generated from mien/text/Reader.hx. Do not edit.
#pragma once

#include "mien/text/languages.hpp"
#include "mien/text/numerals.hpp"
#include "mien/text/rules.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Passage;
class Transcript;

/// Turns text into a Transcript: words by a language's rules, numbers spelt out, and punctuation as pauses.
class MIEN_CLASS_API Reader {
public:
    /// `language` is a code such as "es-MX".
    explicit Reader(const std::string& language);

    /// Whether anything read so far was in a language or a script that has no rules here.
    bool is_guess() const { return is_guess_; }

    void read_text(std::string text, int place, Transcript& transcript);

    /// It stops early once there are more sounds than any line may hold.
    void read(const Passage& passage, Transcript& transcript);

private:
    Rules rules_;
    Numerals numerals_;
    bool is_guess_ = false;
    bool has_rules_ = false;

    /// A sign among other signs, as in a comic's swearing, is not said.
    static bool is_spoken_sign(const Passage& passage, int index);

    int read_word(const Passage& passage, int from, Transcript& transcript);

    static bool continues(const Passage& passage, int index, bool is_latin);

    int read_number(const Passage& passage, int from, Transcript& transcript);
};

}  // namespace mien
MIEN_EXACT_END
