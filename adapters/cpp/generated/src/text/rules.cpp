// Generated from mien/text/Rules.hx. Do not edit.
#include "mien/text/rules.hpp"

#include "mien/rig/words.hpp"
#include "mien/text/passage.hpp"
#include "mien/text/spelt.hpp"
#include "mien/text/transcript.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Rules::Rules(const std::string& own) {
    for (const std::string& text : Words::split(own == "" ? kCommon : own + " " + kCommon)) {
        Rule rule = Rule(text);
        const int initial = rule.letters[0];
        if (!initials_.contains(initial)) {
            initials_.push(initial);
            groups_.push(Array<Rule>{});
        }
        groups_[initials_.index_of(initial)].push(std::move(rule));
    }
    initials_.shrink();
    groups_.shrink();
}

void Rules::read(const Passage& passage, int from, int to, Transcript& transcript) const {
    Spelt word = Spelt(passage.part(from, to));
    int index = from;
    while (index < to) {
        const int group = initials_.index_of(passage.letters[index]);
        const int count = group < 0 ? 0 : groups_[group].size();
        int tried = 0;
        while (tried < count && !groups_[group][tried].fits(word, index - from))
            tried++;
        if (tried < count) {
            transcript.add(groups_[group][tried].ipa(), passage.places[index]);
            index += groups_[group][tried].letters.size();
        } else {
            transcript.add_letter(passage.letters[index], passage.places[index]);
            index++;
        }
    }
}

}  // namespace mien
MIEN_EXACT_END
