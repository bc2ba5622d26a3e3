// Generated from mien/speech/Reading.hx. Do not edit.
#include "mien/speech/reading.hpp"

#include "mien/speech/alphabet.hpp"
#include "mien/speech/phone.hpp"
#include "mien/text/languages.hpp"
#include "mien/text/pacing.hpp"
#include "mien/text/passage.hpp"
#include "mien/text/reader.hpp"
#include "mien/text/transcript.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Reading::Reading() {
    utterance.alphabet = Alphabet::Ipa;
}

Status Reading::read_timed(const Utterance& given) {
    const Array<Phone>& rows = given.phones;
    const bool are_words = given.alphabet == Alphabet::Words;
    Passage whole;
    for (int i = 0; i < rows.size(); i++) {
        if (!are_words || whole.letters.size() < Languages::kEnough)
            whole.append(are_words ? rows[i].symbol + " " : rows[i].symbol, i);
    }
    Reader reader = Reader(choose(given.language, whole));
    if (are_words) {
        const int end = rows.size();
        for (int i = 0; i < end; i++) {
            Transcript transcript;
            reader.read_text(rows[i].symbol, 0, transcript);
            const double end2 = i + 1 < rows.size() ? detail::minimum(rows[i].end, rows[i + 1].start) : rows[i].end;
            Pacing::fill(transcript, rows[i].start, end2, utterance.phones);
            if (utterance.phones.size() > Utterance::kMostPhones)
                break;
        }
    } else {
        Transcript transcript;
        reader.read(whole, transcript);
        Pacing::follow(transcript, rows, utterance.phones);
    }
    is_guess_ = reader.is_guess();
    return utterance.validate();
}

Status Reading::read_text(std::string text, double seconds, std::string language) {
    if (detail::text_length(text) > kLongestText)
        return Status::WrongLength;
    Passage passage;
    passage.append(text, 0);
    Reader reader = Reader(choose(language, passage));
    Transcript transcript;
    reader.read(passage, transcript);
    transcript.gap(0.0, 0);
    Pacing::fill(transcript, 0.0, seconds > 0.0 ? seconds : Pacing::natural_seconds(transcript), utterance.phones);
    is_guess_ = reader.is_guess();
    return utterance.validate();
}

Array<double> Reading::measure(const Array<std::string>& words, std::string language) {
    Passage whole;
    for (const std::string& word : words) {
        if (whole.letters.size() < Languages::kEnough)
            whole.append(word + " ", 0);
    }
    Reader reader = Reader(choose(language, whole));
    Array<double> lengths;
    int index = 0;
    while (index < words.size()) {
        const std::string word = words[index];
        index++;
        Transcript transcript;
        reader.read_text(word, 0, transcript);
        lengths.push(Pacing::natural_seconds(transcript));
    }
    return lengths;
}

std::string Reading::choose(std::string language, const Passage& passage) {
    utterance.language = language == "" ? Languages::detect(passage) : language;
    return utterance.language;
}

}  // namespace mien
MIEN_EXACT_END
