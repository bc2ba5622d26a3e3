// Generated from mien/bml/BmlSpeech.hx. Do not edit.
#include "mien/bml/bml_speech.hpp"

#include "mien/act/word_match.hpp"
#include "mien/act/word_times.hpp"
#include "mien/bml/bml_attributes.hpp"
#include "mien/bml/bml_behaviour.hpp"
#include "mien/bml/bml_document.hpp"
#include "mien/bml/bml_element.hpp"
#include "mien/bml/bml_network.hpp"
#include "mien/bml/bml_voice.hpp"
#include "mien/bml/bml_warning.hpp"
#include "mien/control/status.hpp"
#include "mien/markup/mark.hpp"
#include "mien/markup/problem.hpp"
#include "mien/markup/script.hpp"
#include "mien/markup/script_word.hpp"
#include "mien/markup/writing.hpp"
#include "mien/speech/cue.hpp"
#include "mien/speech/phone.hpp"
#include "mien/speech/phone_map.hpp"
#include "mien/speech/piece.hpp"
#include "mien/speech/speech_controller.hpp"
#include "mien/speech/speech_source.hpp"
#include "mien/speech/track.hpp"
#include "mien/speech/utterance.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Array<int> BmlSpeech::all(const BmlDocument& document) {
    Array<int> found;
    for (const int block : document.blocks) {
        for (int index = block; index < document.elements[block].after; index++) {
            if (document.elements[index].name == "speech")
                found.push(index);
        }
    }
    return found;
}

std::string BmlSpeech::text_at(const BmlDocument& document, int index) {
    BmlBehaviour behaviour;
    behaviour.element = index;
    read_text(behaviour, document);
    std::string text;
    for (const std::string& run : behaviour.runs)
        text += run;
    return Writing::tidy(text);
}

void BmlSpeech::read(BmlBehaviour& behaviour, const BmlDocument& document, const BmlVoice& voice,
        SpeechController& speech) {
    const BmlElement& element = document.elements[behaviour.element];
    Array<std::string> marks = read_text(behaviour, document);
    std::string markup;
    for (int i = 0; i < behaviour.runs.size(); i++)
        markup += (i == 0 ? "" : "<mark name=\"sync\"/>") + Script::escape(behaviour.runs[i]);
    Script script;
    Piece piece;
    if (script.read(markup) != Status::Ok)
        behaviour.fail(BmlWarning::kCreation, element, script.problem());
    else if (script.words.size() == 0)
        behaviour.fail(BmlWarning::kCreation, element, "<speech> needs a <text> with words in it");
    else if (!voice_line(piece, script, voice, element.value("xml:lang", ""), speech))
        behaviour.fail(BmlWarning::kCreation, element, "its line is too long, or has too many different phones");
    else if (piece.unknown.size() > 0)
        behaviour.warn(BmlWarning::kAttribute, element,
            "the phone " + Problem::quote(piece.unknown[0]) + " is unknown");
    else if (piece.source() == SpeechSource::Guess)
        behaviour.warn(BmlWarning::kAttribute, element, "its language has no spelling rules, so the mouth is a guess");

    double length = 0.0;
    for (const Cue& cue : piece.cues) {
        behaviour.cues.push(cue);
        length = detail::maximum(length, cue.end);
    }
    speech.track_.reserve(piece.cues.size());
    behaviour.parts = BmlBehaviour::kMouth;
    behaviour.voice = voice.number;

    // Whole milliseconds, so that rounding cannot add up from mark to mark.
    double reached = 0.0;
    for (int i = 0; i < marks.size() + 1; i++) {
        const double seconds = i < script.marks.size() ? time_of(script, script.marks[i].word) : length;
        const double next = detail::maximum(reached, BmlNetwork::milliseconds(detail::minimum(seconds, length)));
        const double span = (next - reached) / 1000.0;
        behaviour.add_sync(i < marks.size() ? marks[i] : "end", span, span, span);
        reached = next;
    }
    BmlAttributes::expect(behaviour, element, "xml:lang");
}

void BmlSpeech::say(BmlBehaviour& behaviour, SpeechController& speech) {
    speech.begin_line();
    speech.track_.lay(behaviour.cues, 0, behaviour.cues.size());
    behaviour.serial = speech.lines_;
}

bool BmlSpeech::is_saying(const BmlBehaviour& behaviour, const SpeechController& speech) {
    return speech.is_speaking() && speech.current() == behaviour.serial;
}

double BmlSpeech::time_of(const Script& script, int word) {
    if (word < script.words.size())
        return script.words[word].start;
    return word > 0 ? script.words[script.words.size() - 1].end : 0.0;
}

bool BmlSpeech::voice_line(Piece& piece, Script& script, const BmlVoice& voice, std::string language,
        const SpeechController& speech) {
    const Array<Phone>& phones = voice.line.phones;
    if (voice.words.phones.size() > 0) {
        WordMatch match;
        match.time(script, voice.words.phones);
    } else {
        const double seconds = phones.size() > 0 ? phones[phones.size() - 1].end : voice.line.audio_seconds;
        Utterance spelt = WordTimes::mouth(script, seconds, voice.line.language == "" ? language : voice.line.language);
        if (phones.size() == 0)
            return piece.read(spelt, speech.map_) == Status::Ok;
    }
    return piece.read(voice.line, speech.map_) == Status::Ok;
}

Array<std::string> BmlSpeech::read_text(BmlBehaviour& behaviour, const BmlDocument& document) {
    Array<std::string> marks;
    std::string run;
    for (const int child : document.children(behaviour.element)) {
        if (document.elements[child].name != "text") {
            BmlAttributes::leave_out(behaviour, document.elements[child]);
            continue;
        }
        BmlAttributes::expect(behaviour, document.elements[child], "");
        for (int index = child + 1; index < document.elements[child].after; index++) {
            const BmlElement& element = document.elements[index];
            const std::string id = element.value("id", "");
            if (element.name == "") {
                run += element.text;
            } else if (element.name != "sync") {
                behaviour.warn(BmlWarning::kCustomBehaviour, element,
                    "<" + element.name + "> is not supported in <text>");
            } else if (Array<std::string>{"", "id", "start", "end"}.contains(id) || marks.contains(id)) {
                behaviour.fail(BmlWarning::kCreation, element,
                    "<sync> needs an id of its own, not " + Problem::quote(id));
            } else {
                BmlAttributes::expect(behaviour, element, "");
                marks.push(id);
                behaviour.runs.push(run);
                run = "";
            }
        }
    }
    behaviour.runs.push(run);
    return marks;
}

}  // namespace mien
MIEN_EXACT_END
