// Generated from mien/markup/LexiconFile.hx. Do not edit.
#include "mien/markup/lexicon_file.hpp"

#include "mien/markup/problem.hpp"
#include "mien/markup/pronunciation.hpp"
#include "mien/markup/writing.hpp"
#include "mien/script/json.hpp"
#include "mien/script/number_text.hpp"

MIEN_EXACT_BEGIN
namespace mien {

LexiconFile::LexiconFile(const std::string& contents) {
    const bool is_too_long = detail::text_length(contents) > kLongest;
    const std::string fault = is_too_long ? "it has over 4,000,000 characters" : read(contents);
    problem_ = fault;
}

std::string LexiconFile::read(std::string contents) {
    Json json;
    const int line = json.read(contents);
    if (line > 0)
        return Json::at(line) + "this is not a JSON object";
    for (const JsonLeaf& leaf : json.leaves) {
        is_newer_ = leaf.section == "version" && leaf.is_number && leaf.number > kVersion;
        if (is_newer_)
            return "it has version " + NumberText::format(leaf.number)
                + ", which is newer than this Mien; upgrade Mien";
    }
    bool has_contexts = false;
    for (const JsonLeaf& hollow : json.hollows) {
        const std::string fault = hollow.section == "contexts" && hollow.depth <= 2
            ? take_context(hollow.key) : hollow.depth == 0 ? "" : misplaced(hollow);
        if (fault != "")
            return Json::at(hollow.line) + fault;
        has_contexts = has_contexts || hollow.depth > 0;
    }
    int index = 0;
    while (index < json.leaves.size()) {
        const JsonLeaf leaf = json.leaves[index];
        const bool is_row = leaf.mark == '[' && leaf.list_depth == 1;
        const std::string fault = take(json.leaves, index, is_row);
        if (fault != "")
            return Json::at(leaf.line) + fault;
        has_contexts = has_contexts || leaf.section == "contexts";
        index += is_row ? 3 : 1;
    }
    return has_contexts ? "" : "this is not a lexicon: it has no \"contexts\"";
}

std::string LexiconFile::take(const Array<JsonLeaf>& leaves, int index, bool is_row) {
    const JsonLeaf leaf = leaves[index];
    if (leaf.section == "version" && leaf.depth == 1 && leaf.is_number && leaf.number == kVersion)
        return "";
    if (leaf.section != "contexts" || leaf.depth != 3)
        return misplaced(leaf);
    if (leaf.list_depth == 0 && (leaf.is_text || leaf.mark == '['))
        return leaf.is_text ? add(leaf, leaf.text, "") : "";
    if (!(is_row && is_field(leaves, index + 1) && is_field(leaves, index + 2))
            || (index + 3 < leaves.size() && leaves[index + 3].list_depth > 1)) {
        return misplaced(leaf);
    }
    return add(leaf, leaves[index + 2].text, leaves[index + 1].text);
}

bool LexiconFile::is_field(const Array<JsonLeaf>& leaves, int index) {
    return index < leaves.size() && leaves[index].is_text && leaves[index].list_depth == 2 && leaves[index].depth == 3;
}

std::string LexiconFile::misplaced(JsonLeaf leaf) {
    if (leaf.section == "version")
        return "\"version\": expected a whole number from 1";
    if (leaf.section != "contexts")
        return Problem::unknown("key", leaf.section, Array<std::string>{"version", "contexts"});
    if (leaf.depth >= 3)
        return Problem::quote(leaf.subkey) + ": " + kExpected;
    return "expected words within contexts, as in \"contexts\": {\"navy\": {\"RAN\": \"R A N\"}}";
}

std::string LexiconFile::add(JsonLeaf leaf, std::string spoken, std::string since) {
    const Pronunciation entry{leaf.subkey, Writing::tidy(spoken), leaf.key, Writing::day(since)};
    const std::string fault = Lexicon::judge(entry);
    if (fault != "")
        return fault;
    if (lexicon.add(entry))
        return Problem::quote(entry.written) + " is given twice for one context and day";
    return lexicon.excess();
}

std::string LexiconFile::take_context(std::string context) {
    const std::string fault = Lexicon::judge_context(context);
    if (fault != "")
        return fault;
    lexicon.add_context(context);
    return lexicon.excess();
}

}  // namespace mien
MIEN_EXACT_END
