// Generated from mien/speech/Outline.hx. Do not edit.
#include "mien/speech/outline.hpp"

#include "mien/speech/cue.hpp"
#include "mien/speech/piece.hpp"
#include "mien/speech/sound.hpp"
#include "mien/speech/viseme.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Outline::clear() {
    vowels.clear();
    start_ = 0.0;
    end_ = 0.0;
}

void Outline::add(const Piece& piece) {
    for (const Vowel& vowel : piece.vowels) {
        if (vowels.size() == 0 || vowel.time >= vowels[vowels.size() - 1].time)
            vowels.push(vowel);
    }
    for (const Cue& cue : piece.cues) {
        if (cue.sound.viseme != Viseme::Sil && (end_ == 0.0 || cue.start < start_))
            start_ = cue.start;
        if (cue.sound.viseme != Viseme::Sil && cue.end > end_)
            end_ = cue.end;
    }
}

}  // namespace mien
MIEN_EXACT_END
