// Generated from mien/markup/Lexicon.hx. Do not edit.
#pragma once

#include "mien/markup/pronunciation.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// Pronunciations by context and by day. A context is a path such as "gov.military", under the root "".
class MIEN_CLASS_API Lexicon {
public:
    /// Later than any day.
    static constexpr int kLatest = 100000000;

    /// Every one that has been named, with its ancestors, but not the root.
    Array<std::string> contexts;
    Array<Pronunciation> entries;

    /// Why an entry cannot be added, or "".
    static std::string judge(Pronunciation entry);
    static std::string judge_context(const std::string& context);

    void clear();

    /// Why it is too large, or would be with another's entries; or "".
    std::string excess(int more_entries = 0, int more_contexts = 0) const;

    /// Takes in all of another, or else nothing; and returns why not, or "".
    std::string merge(const Lexicon& other);
    bool has_context(const std::string& context) const;
    void add_context(std::string context);

    /// It takes the place of one with the same word, context and day, and returns whether there was one.
    bool add(Pronunciation entry);

    /// What the nearest context said of a word on that day, or "". An entry in small letters fits capitals too.
    std::string look_up(const std::string& written, const std::string& context, int day) const;

private:
    friend class ActInvariants;
    friend class Snapshot;

    static constexpr int kMostEntries = 20000;
    static constexpr int kMostContexts = 1000;
    static constexpr int kLongestText = 200;
    static constexpr int kBuckets = 1024;

    /// A hash table: each bucket's latest entry, and for each entry the one before it, or -1.
    Array<int> heads_;
    Array<int> links_;

    int index_of(Pronunciation entry) const;

    /// The latest revision in that very context that is no later than the day, or -1.
    int find(const std::string& written, const std::string& context, int day) const;

    static std::string parent_of(const std::string& context);
    static int bucket_of(const std::string& written, const std::string& context);
};

}  // namespace mien
MIEN_EXACT_END
