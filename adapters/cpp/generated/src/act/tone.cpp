// Generated from mien/act/Tone.hx. Do not edit.
#include "mien/act/tone.hpp"

#include "mien/control/controller.hpp"
#include "mien/emotion/emotion_controller.hpp"
#include "mien/markup/mark.hpp"
#include "mien/markup/mark_kind.hpp"
#include "mien/markup/script.hpp"
#include "mien/markup/script_word.hpp"
#include "mien/markup/style_tags.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Tone::apply(Script& script, const EmotionController& emotion) {
    take(emotion);
    int count = 0;
    int next = 0;
    for (ScriptWord& word : script.words) {
        if (count == end_)
            take(emotion);
        while (next < script.marks.size() && script.marks[next].word <= count) {
            if (script.marks[next].kind == MarkKind::Emotion)
                foresee(script.marks[next], emotion);
            next++;
        }
        colour(word);
        count += word.written == "" ? 0 : 1;
    }
}

void Tone::foresee(const Mark& mark, const EmotionController& emotion) {
    EmotionController stand_in;
    stand_in.enabled_ = emotion.enabled();
    stand_in.weight_ = emotion.weight();
    stand_in.threshold_ = emotion.threshold();
    stand_in.voice_amount_ = emotion.voice_amount();
    stand_in.stir(emotion.index_of(mark.name), mark.amount);
    take(stand_in);
    end_ = mark.words > 0 ? mark.word + mark.words : -1;
}

void Tone::take(const EmotionController& emotion) {
    rate_ = emotion.voice_rate();
    pitch_ = emotion.voice_pitch();
    volume_ = emotion.voice_volume();
}

void Tone::colour(ScriptWord& word) const {
    word.rate *= rate_;
    word.pitch *= pitch_;
    word.volume *= volume_;
    StyleTags::limit(word);
}

}  // namespace mien
MIEN_EXACT_END
