// Generated from mien/markup/Script.hx. Do not edit.
#include "mien/markup/script.hpp"

#include "mien/markup/ending.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Status Script::read(std::string text) {
    words.clear();
    Array<int> letters;
    int sentence = 0;
    for (const int code : detail::code_points(text + " ")) {
        if (code > ' ') {
            letters.push(code);
        } else if (letters.size() > 0) {
            ScriptWord word;
            const int sign = detail::code_points(",.?!").index_of(letters[letters.size() - 1]);
            word.written = detail::from_code_points(letters);
            word.spoken = word.written;
            word.ending = static_cast<Ending>(sign + 1);
            word.sentence = sentence;
            sentence += sign > 0 ? 1 : 0;
            words.push(std::move(word));
            letters.clear();
        }
    }
    return Status::Ok;
}

std::string Script::write() const {
    std::string text;
    for (const ScriptWord& word : words)
        text += (text == "" ? "" : " ") + word.spoken;
    return text;
}

}  // namespace mien
MIEN_EXACT_END
