// Generated from mien/act/WordMatch.hx. Do not edit.
#include "mien/act/word_match.hpp"

#include "mien/act/word_times.hpp"
#include "mien/markup/script.hpp"
#include "mien/markup/script_word.hpp"
#include "mien/markup/writing.hpp"
#include "mien/math/scalar.hpp"
#include "mien/rig/words.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void WordMatch::time(Script& script, const Array<Phone>& rows) {
    if (is_one_each(script, rows))
        return;
    for (const ScriptWord& word2 : script.words) {
        spellings_.push(Writing::letters(word2.spoken));
        spellings_.push(Writing::letters(word2.written));
    }
    for (const Phone& row : rows)
        add_row(row);
    if (letters_.size() == 0) {
        const double end = detail::maximum(rows[0].start, rows[rows.size() - 1].end);
        WordTimes::spread(script, 0, WordTimes::guess(script, 0, script.words.size()), rows[0].start, end);
        return;
    }
    int word = 0;
    int letter = 0;
    while (word < script.words.size() && letter < letters_.size()) {
        const bool is_found = claim_near(script, word, letter);
        word = is_found ? waiting_ : word + 1;
        letter = is_found ? unclaimed_ : next_piece(letter);
    }
    share(script, script.words.size(), letters_.size());
}

bool WordMatch::is_one_each(Script& script, const Array<Phone>& rows) {
    if (rows.size() != script.words.size())
        return false;
    double reached = 0.0;
    for (int i = 0; i < rows.size(); i++) {
        const std::string text = rows[i].symbol;
        if (text != "" && text != script.words[i].spoken && text != script.words[i].written)
            return false;
        reached = detail::maximum(reached, rows[i].start);
        script.words[i].start = reached;
        script.words[i].end = detail::maximum(reached, rows[i].end);
    }
    return true;
}

void WordMatch::add_row(Phone row) {
    const int first = letters_.size();
    for (const std::string& piece : Words::split(row.symbol)) {
        const int opening = letters_.size();
        for (const int letter : Writing::letters(piece)) {
            begins_.push(letters_.size() == opening || letter >= 0x2E80);
            letters_.push(letter);
        }
    }
    const int count = letters_.size() - first;
    const double start = first == 0 ? row.start : detail::maximum(row.start, starts_[first - 1]);
    for (int i = 0; i < count; i++) {
        starts_.push(Scalar::lerp(start, detail::maximum(start, row.end), static_cast<double>(i) / count));
        ends_.push(Scalar::lerp(start, detail::maximum(start, row.end), static_cast<double>(i + 1) / count));
    }
}

bool WordMatch::claim_near(Script& script, int word, int letter) {
    Array<int> places{letter};
    for (int distance = 0; distance < kMostWordsSkipped + kMostPiecesSkipped; distance++) {
        for (int skipped = 0; skipped < kMostWordsSkipped + 1; skipped++) {
            if (skipped > distance || distance - skipped >= places.size() || word + skipped >= script.words.size())
                continue;
            const int from = places[distance - skipped];
            const int to = match_end(word + skipped, from);
            const bool is_in_step = word + skipped == waiting_ && from == unclaimed_;
            if (to > from && (is_in_step || to - from > kShort || is_followed(word + skipped, to))) {
                share(script, word + skipped, from);
                script.words[waiting_].start = starts_[from];
                script.words[waiting_].end = ends_[to - 1];
                waiting_++;
                unclaimed_ = to;
                return true;
            }
        }
        if (places.size() <= kMostPiecesSkipped)
            places.push(next_piece(places[places.size() - 1]));
    }
    return false;
}

bool WordMatch::is_followed(int word, int letter) const {
    return 2 * word + 2 == spellings_.size() ? letter == letters_.size() : match_end(word + 1, letter) > letter;
}

int WordMatch::match_end(int word, int from) const {
    for (int form = 2 * word; form < 2 * word + 2; form++) {
        const Array<int>& spelling = spellings_[form];
        int to = from;
        while (to - from < spelling.size() && to < letters_.size() && letters_[to] == spelling[to - from])
            to++;
        if (to > from && to - from == spelling.size() && (to == letters_.size() || begins_[to]))
            return to;
    }
    return from;
}

int WordMatch::next_piece(int letter) const {
    int next = letter < letters_.size() ? letter + 1 : letter;
    while (next < letters_.size() && !begins_[next])
        next++;
    return next;
}

void WordMatch::share(Script& script, int word, int letter) {
    int pieces = 0;
    for (int i = unclaimed_; i < letter; i++)
        pieces += begins_[i] ? 1 : 0;
    if (pieces == word - waiting_) {
        for (int i = waiting_; i < word; i++) {
            script.words[i].start = starts_[unclaimed_];
            unclaimed_ = next_piece(unclaimed_);
            script.words[i].end = ends_[unclaimed_ - 1];
        }
    } else if (word > waiting_) {
        const double after = pieces > 0 ? ends_[letter - 1] : letter < letters_.size()
            ? starts_[letter] : ends_[letter - 1];
        const double before = pieces > 0 ? starts_[unclaimed_] : letter > 0
            ? detail::minimum(ends_[letter - 1], after) : after;
        WordTimes::spread(script, waiting_, WordTimes::guess(script, waiting_, word), before,
            detail::maximum(before, after));
    }
    waiting_ = word;
}

}  // namespace mien
MIEN_EXACT_END
