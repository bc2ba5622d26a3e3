// Generated from mien/markup/Lexicon.hx. Do not edit.
#include "mien/markup/lexicon.hpp"

#include "mien/markup/problem.hpp"
#include "mien/markup/writing.hpp"
#include "mien/rig/words.hpp"

MIEN_EXACT_BEGIN
namespace mien {

std::string Lexicon::judge(Pronunciation entry) {
    Array<int> codes = detail::code_points(entry.written);
    if (codes.size() > kLongestText || detail::text_length(entry.spoken) > kLongestText)
        return "a word and its pronunciation may each have 200 characters at most";
    if (codes.size() == 0 || !Writing::is_letter(codes[0]) || Writing::tidy(entry.written) != entry.written
            || codes.contains(' ')) {
        return Problem::quote(entry.written) + " must be one word, and begin with a letter or a digit";
    }
    return entry.since < 0 ? "a revision's date must be a day such as 2010-06-30" : judge_context(entry.context);
}

std::string Lexicon::judge_context(const std::string& context) {
    Array<std::string> steps = Words::split(context, '.');
    const bool is_path = steps.size() <= 16 && !steps.contains("") && Writing::tidy(context) == context;
    if (context == "" || (is_path && detail::text_length(context) <= kLongestText))
        return "";
    return Problem::quote(context) + " is no context; write up to 16 names with dots between, as in gov.military";
}

void Lexicon::clear() {
    contexts.clear();
    entries.clear();
    heads_.clear();
    links_.clear();
}

std::string Lexicon::excess(int more_entries, int more_contexts) const {
    if (entries.size() + more_entries <= kMostEntries && contexts.size() + more_contexts <= kMostContexts)
        return "";
    return "a lexicon may have 20,000 pronunciations and 1,000 contexts at most";
}

std::string Lexicon::merge(const Lexicon& other) {
    int new_entries = 0;
    int new_contexts = 0;
    for (const Pronunciation& entry : other.entries)
        new_entries += index_of(entry) < 0 ? 1 : 0;
    for (const std::string& context : other.contexts)
        new_contexts += has_context(context) ? 0 : 1;
    if (excess(new_entries, new_contexts) != "")
        return excess(new_entries, new_contexts);
    const Array<std::string>& items = other.contexts;
    int index = 0;
    while (index < items.size()) {
        const std::string context = items[index];
        index++;
        add_context(context);
    }
    const Array<Pronunciation>& items2 = other.entries;
    int index2 = 0;
    while (index2 < items2.size()) {
        const Pronunciation entry = items2[index2];
        index2++;
        add(entry);
    }
    return "";
}

bool Lexicon::has_context(const std::string& context) const {
    return context == "" || contexts.contains(context);
}

void Lexicon::add_context(std::string context) {
    if (!has_context(context)) {
        contexts.push(context);
        add_context(parent_of(context));
    }
}

bool Lexicon::add(Pronunciation entry) {
    add_context(entry.context);
    while (heads_.size() < kBuckets)
        heads_.push(-1);
    const int same = index_of(entry);
    if (same >= 0) {
        entries[same] = entry;
        return true;
    }
    const int bucket = bucket_of(entry.written, entry.context);
    links_.push(heads_[bucket]);
    heads_[bucket] = entries.size();
    entries.push(entry);
    return false;
}

std::string Lexicon::look_up(const std::string& written, const std::string& context, int day) const {
    int index = find(written, context, day);
    if (index < 0)
        index = find(Writing::small_value(written), context, day);
    if (index >= 0 && entries[index].spoken != "")
        return entries[index].spoken;
    return context == "" ? "" : look_up(written, parent_of(context), day);
}

int Lexicon::index_of(Pronunciation entry) const {
    const int index = find(entry.written, entry.context, entry.since);
    return index >= 0 && entries[index].since == entry.since ? index : -1;
}

int Lexicon::find(const std::string& written, const std::string& context, int day) const {
    int found = -1;
    int index = heads_.size() == 0 ? -1 : heads_[bucket_of(written, context)];
    while (index >= 0) {
        const Pronunciation entry = entries[index];
        if (entry.since <= day && entry.written == written && entry.context == context
                && (found < 0 || entry.since > entries[found].since)) {
            found = index;
        }
        index = links_[index];
    }
    return found;
}

std::string Lexicon::parent_of(const std::string& context) {
    Array<int> codes = detail::code_points(context);
    int end = codes.size() - 1;
    while (end > 0 && codes[end] != '.')
        end--;
    return Writing::part(codes, 0, end);
}

int Lexicon::bucket_of(const std::string& written, const std::string& context) {
    int hash = 0;
    for (const int code : detail::code_points(written + context))
        hash = detail::wrapping_add(detail::wrapping_mul(hash, 31), code);
    return hash & (kBuckets - 1);
}

}  // namespace mien
MIEN_EXACT_END
