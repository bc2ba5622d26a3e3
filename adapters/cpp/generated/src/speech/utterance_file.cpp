// Generated from mien/speech/UtteranceFile.hx. Do not edit.
#include "mien/speech/utterance_file.hpp"

#include "mien/control/status.hpp"
#include "mien/names.hpp"
#include "mien/script/json.hpp"
#include "mien/script/number_text.hpp"
#include "mien/speech/alphabet.hpp"

MIEN_EXACT_BEGIN
namespace mien {

UtteranceFile::UtteranceFile(const std::string& contents) {
    const std::string fault = detail::text_length(contents) > kLongest
        ? "it has over 16,000,000 characters" : read(contents);
    problem_ = fault;
    if (problem_ != "") {
        utterance.phones.clear();
        words.clear();
        spoken.clear();
        markup_ = "";
    }
}

std::string UtteranceFile::read(std::string contents) {
    Array<int> codes = detail::code_points(contents);
    int first = 0;
    while (first < codes.size() && (codes[first] <= ' ' || codes[first] == 0xFEFF))
        first++;
    return first < codes.size() && codes[first] == '{' ? read_baked(contents) : read_durations(codes, first);
}

std::string UtteranceFile::read_baked(std::string contents) {
    Json json;
    const int line = json.read(contents);
    if (line > 0)
        return Json::at(line) + "this is not a JSON object";
    bool has_phones = false;
    for (const JsonLeaf& leaf : json.leaves) {
        if (leaf.section == "version" && leaf.is_number && leaf.number > kVersion)
            return "it has version " + NumberText::format(leaf.number)
                + ", which is newer than this Mien; upgrade Mien";
        has_phones = has_phones || leaf.section == "phones";
    }
    if (!has_phones)
        return "this is not an utterance: it has no \"phones\"";
    int index = 0;
    while (index < json.leaves.size()) {
        const JsonLeaf leaf = json.leaves[index];
        const bool is_row = leaf.list_depth > 0 && kLists.contains(leaf.section);
        const std::string fault = is_row ? take_row(json.leaves, index) : take(leaf);
        if (fault != "")
            return Json::at(leaf.line) + Json::quoted(leaf.section) + ": " + fault;
        index += is_row ? 4 : 1;
    }
    return "";
}

std::string UtteranceFile::take(JsonLeaf leaf) {
    const bool is_text = leaf.depth == 1 && leaf.is_text;
    if (leaf.section == "alphabet") {
        if (!(is_text && Names::kAlphabet.contains(leaf.text)))
            return "expected the name of an alphabet, such as \"ipa\"";
        utterance.alphabet = static_cast<Alphabet>(Names::kAlphabet.index_of(leaf.text));
    } else if (leaf.section == "language") {
        utterance.language = leaf.text;
    } else if (leaf.section == "markup") {
        markup_ = leaf.text;
    } else if (leaf.section == "text") {
        text_ = leaf.text;
    } else if (leaf.section == "version") {
        const bool is_known = leaf.number == 1.0 || leaf.number == kVersion;
        return leaf.depth == 1 && is_known ? "" : "expected a whole number from 1";
    } else if (leaf.section == "phones" || leaf.section == "spoken" || leaf.section == "words") {
        return leaf.depth == 1 && leaf.mark == '[' ? "" : "expected a list";
    } else {
        return std::string("unknown key; an utterance has version, alphabet, language, text, phones, words, ")
            + "markup and spoken";
    }
    return is_text ? "" : "expected text";
}

std::string UtteranceFile::take_row(const Array<JsonLeaf>& leaves, int index) {
    int length = 0;
    while (index + length + 1 < leaves.size() && leaves[index + length + 1].list_depth > 1)
        length++;
    if (length != 3 || leaves[index].mark != '[' || leaves[index + 1].depth != 1
            || !(leaves[index + 1].is_text && leaves[index + 2].is_number && leaves[index + 3].is_number)) {
        return "expected [text, start, end]";
    }
    const Phone row{leaves[index + 1].text, leaves[index + 2].number, leaves[index + 3].number};
    if (leaves[index].section == "spoken")
        return append(spoken, row);
    return leaves[index].section == "words" ? append(words, row) : append(utterance.phones, row);
}

std::string UtteranceFile::read_durations(const Array<int>& codes, int first) {
    if (first == codes.size() || codes[first] != '#')
        return "this is neither a baked utterance nor MaryTTS's durations";
    utterance.alphabet = Alphabet::Sampa;
    Array<int> field;
    Array<std::string> fields;
    int line = 1;
    double start = 0.0;
    for (int index = 0; index < codes.size() + 1; index++) {
        const int code = index < codes.size() ? codes[index] : 0xA;
        if (code > ' ' && index > first) {
            field.push(code);
        } else if (field.size() > 0) {
            fields.push(detail::from_code_points(field));
            field.clear();
        }
        if ((code == 0xA || code == 0xD) && fields.size() > 0) {
            const double end = NumberText::parse_decimal(fields[0], -1.0);
            const std::string fault = fields.size() != 3 || end < 0.0
                ? "expected an end time, a number and a phone" : append(utterance.phones, Phone{fields[2], start, end});
            if (fault != "")
                return Json::at(line) + fault;
            start = end;
            fields.clear();
        }
        line += code == 0xA ? 1 : 0;
    }
    return "";
}

std::string UtteranceFile::append(Array<Phone>& rows, Phone row) {
    if (rows.size() == Utterance::kMostPhones)
        return "there are over 200,000";
    const Status status = Utterance::judge(row, rows.size() > 0 ? rows[rows.size() - 1].start : 0.0);
    if (status != Status::Ok)
        return Json::quoted(row.symbol)
            + (status == Status::OutOfOrder ? " is out of order" : " is not within 0 to 14400 s");
    rows.push(row);
    return "";
}

}  // namespace mien
MIEN_EXACT_END
