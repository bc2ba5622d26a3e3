// Generated from mien/act/WordMatch.hx. Do not edit.
#pragma once

#include "mien/speech/phone.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Script;

/// Times a Script's words by a voice's or an aligner's rows, which may split, join, respell, add or drop words.
///
/// It compares letters alone. Words that it finds take their letters' times, and the rest share the time between.
class MIEN_CLASS_API WordMatch {
public:
    /// `rows` are not empty, and their times are finite.
    void time(Script& script, const Array<Phone>& rows);

private:
    /// How far it looks to get back in step, which keeps the work linear.
    static constexpr int kMostWordsSkipped = 8;
    static constexpr int kMostPiecesSkipped = 24;

    /// A word this short is found by chance too easily, so the next must follow it.
    static constexpr int kShort = 3;

    /// The rows' letters, with their times, and whether each begins a piece: a row, or a word within one.
    Array<int> letters_;
    Array<double> starts_;
    Array<double> ends_;
    Array<bool> begins_;

    /// Each word's letters, as spoken and then as written.
    Array<Array<int>> spellings_;

    /// The first word that has no time yet, and the first letter that no word has.
    int waiting_ = 0;
    int unclaimed_ = 0;

    /// Takes the rows outright if each is its word's, or has no text.
    static bool is_one_each(Script& script, const Array<Phone>& rows);

    void add_row(Phone row);

    /// Claims the match that skips the fewest words and pieces, if there is one.
    bool claim_near(Script& script, int word, int letter);
    bool is_followed(int word, int letter) const;

    /// Where a word ends if it stands at `from`, in either spelling; or else `from`.
    int match_end(int word, int from) const;
    int next_piece(int letter) const;

    /// The words before `word` get the pieces before `letter`: one each if they are as many, or else a share.
    void share(Script& script, int word, int letter);
};

}  // namespace mien
MIEN_EXACT_END
