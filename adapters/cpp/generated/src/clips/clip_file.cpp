// Generated from mien/clips/ClipFile.hx. Do not edit.
#include "mien/clips/clip_file.hpp"

#include "mien/clips/clip_check.hpp"
#include "mien/clips/clip_draft.hpp"
#include "mien/script/json.hpp"
#include "mien/script/number_text.hpp"

MIEN_EXACT_BEGIN
namespace mien {

ClipFile::ClipFile() {
    for (int curve = 0; curve < ClipDraft::kCurveCount; curve++)
        names_.push(folded(ClipCheck::name_of(curve)));
    names_.shrink();
}

ClipDraft ClipFile::read(const std::string& text) {
    ClipDraft draft;
    if (detail::text_length(text) > kLongest) {
        draft.problem_ = "it has over 32,000,000 characters";
        return draft;
    }
    ClipFile file;
    const std::string fault = file.read_words(detail::code_points(text), draft);
    draft.problem_ = fault == "" ? "" : Json::at(file.line_) + fault;
    return draft;
}

std::string ClipFile::write(const ClipDraft& draft) {
    const std::string head = "mien.clip " + NumberText::format(static_cast<double>(kVersion)) + "\nrate "
        + NumberText::format(draft.rate);
    Array<int> codes = detail::code_points(head);
    for (int curve = 0; curve < ClipDraft::kCurveCount; curve++) {
        for (int i = 0; i < draft.curves_[curve].size(); i++) {
            const std::string gap = i == 0 ? "\n" + ClipCheck::name_of(curve) + " " : i % 12 == 0 ? "\n " : " ";
            for (const int code : detail::code_points(gap + NumberText::format(draft.curves_[curve][i])))
                codes.push(code);
        }
    }
    codes.push(0xA);
    return detail::from_code_points(codes);
}

std::string ClipFile::read_words(const Array<int>& codes, ClipDraft& draft) {
    int start = 0;
    bool is_comment = false;
    const int end = codes.size() + 1;
    for (int at = 0; at < end; at++) {
        const int code = at < codes.size() ? codes[at] : ' ';
        if (!is_comment && code > ' ' && code != ',' && code != '#' && code != 0xFEFF)
            continue;
        if (at > start) {
            const std::string fault = read_word(codes, start, at, draft);
            if (fault != "")
                return fault;
        }
        start = at + 1;
        const bool is_before_feed = start < codes.size() && codes[start] == 0xA;
        const bool ends_line = code == 0xA || (code == 0xD && !is_before_feed);
        is_comment = (is_comment || code == '#') && !ends_line;
        line_ += ends_line && start < codes.size() ? 1 : 0;
    }
    return !has_version_ ? kNotAClip : target_ == kForRate ? "rate needs a number" : "";
}

std::string ClipFile::read_word(const Array<int>& codes, int start, int end, ClipDraft& draft) {
    if (end - start > 64)
        return has_version_ ? "a word has over 64 characters" : kNotAClip;
    const double number = codes[start] <= '9' ? number_in(codes, start, end) : kNoNumber;
    if (number == kNoNumber)
        return read_name(text_in(codes, start, end), draft);
    if (target_ >= 0) {
        draft.curves_[target_].push(number);
        return "";
    }
    const int wanted = target_;
    target_ = kForNothing;
    if (wanted == kForRate) {
        draft.rate = number;
        return ClipCheck::is_rate(number) ? "" : "the rate must be from 1 to 240";
    }
    if (wanted == kForNothing)
        return has_version_ ? "expected the name of a curve before this number" : kNotAClip;
    has_version_ = number == kVersion;
    if (number > kVersion)
        return "it has version " + NumberText::format(number) + ", which is newer than this Mien; upgrade Mien";
    return has_version_ ? "" : kNotAClip;
}

std::string ClipFile::read_name(const std::string& name, ClipDraft& draft) {
    if (!has_version_) {
        const bool is_first = target_ == kForNothing;
        target_ = kForVersion;
        return is_first && folded(name) == "mien.clip" ? "" : kNotAClip;
    }
    if (target_ == kForRate)
        return "rate needs a number";
    target_ = folded(name) == "rate" ? kForRate : names_.index_of(folded(name));
    if (target_ == kForRate)
        return "";
    if (target_ < 0)
        return Json::quoted(name) + " is not a number, a bone, a face channel, \"position\" or \"rate\"";
    const bool is_repeated = draft.lines_[target_] > 0;
    draft.lines_[target_] = line_;
    return is_repeated ? name + " is given twice" : "";
}

std::string ClipFile::folded(const std::string& name) {
    Array<int> letters;
    for (const int code : detail::code_points(name)) {
        if (code != '_')
            letters.push(code >= 'A' && code <= 'Z' ? code + 32 : code);
    }
    return detail::from_code_points(letters);
}

std::string ClipFile::text_in(const Array<int>& codes, int start, int end) {
    Array<int> word;
    for (int i = start; i < end; i++)
        word.push(codes[i]);
    return detail::from_code_points(word);
}

double ClipFile::number_in(const Array<int>& codes, int start, int end) {
    const int first = codes[start] == '-' ? start + 1 : start;
    double digits = 0.0;
    double scale = 0.0;
    for (int at = first; at < end; at++) {
        const int digit = codes[at] - '0';
        if (digit >= 0 && digit <= 9 && at - first < 15) {
            digits = 10.0 * digits + digit;
            scale *= 10.0;
        } else if (codes[at] == '.' && scale == 0.0 && end - first > 1) {
            scale = 1.0;
        } else {
            return NumberText::parse_decimal(text_in(codes, start, end), kNoNumber);
        }
    }
    return first == end ? kNoNumber : (first > start ? -digits : digits) / detail::maximum(scale, 1.0);
}

}  // namespace mien
MIEN_EXACT_END
