// Generated from mien/bml/BmlVoice.hx. Do not edit.
#include "mien/bml/bml_voice.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Status BmlVoice::take(const Array<Phone>& phones, const Array<Phone>& rows, Alphabet alphabet, std::string language,
        double seconds) {
    int index_value = 0;
    while (index_value < phones.size()) {
        const Phone phone = phones[index_value];
        index_value++;
        line.phones.push(phone);
    }
    int index2 = 0;
    while (index2 < rows.size()) {
        const Phone row = rows[index2];
        index2++;
        words.phones.push(row);
        if (phones.size() == 0)
            line.phones.push(row);
    }
    line.alphabet = phones.size() == 0 ? Alphabet::Words : alphabet;
    line.language = language;
    line.audio_seconds = seconds;
    const Status status = line.validate();
    return status == Status::Ok ? words.validate() : status;
}

}  // namespace mien
MIEN_EXACT_END
