// Generated from mien/behaviour/Accents.hx. Do not edit.
#include "mien/behaviour/accents.hpp"

#include "mien/act/act_controller.hpp"
#include "mien/behaviour/moment.hpp"
#include "mien/speech/feed.hpp"
#include "mien/speech/hearing.hpp"
#include "mien/speech/speech_controller.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Accents::rewind() {
    next_ = 0;
    searched_ = 0.0;
}

bool Accents::choose(const Moment& moment, const ActController& act, const SpeechController& speech, double time,
        double gap) {
    if (!stresses.are_timed(moment, speech))
        return listen(moment, speech, time, gap);
    const int count = stresses.count(moment, act, speech);
    while (next_ < count) {
        const Stress stress = stresses.at(next_, moment, act, speech);
        const double wait = stress.time - moment.position();
        if (wait > kNotice)
            return false;
        next_++;
        const double rest = time + wait - chosen_time_;
        const bool is_due = rest >= gap
            && stress.weight >= (detail::minimum(rest, stress.time) > gap + kLull ? 0.3 : 0.5);
        const bool is_asked = stress.weight > Stress::kHeaviest && rest > 0.25;
        if (wait > -0.05 && (is_asked || (is_due && !is_outweighed(stress, gap, moment, act, speech)))) {
            chosen_ = stress;
            chosen_time_ = time + wait;
            return true;
        }
    }
    return false;
}

bool Accents::is_outweighed(Stress stress, double gap, const Moment& moment, const ActController& act,
        const SpeechController& speech) const {
    const int count = stresses.count(moment, act, speech);
    for (int i = next_; i < (next_ + 16 < count ? next_ + 16 : count); i++) {
        const Stress later = stresses.at(i, moment, act, speech);
        if (later.time < stress.time + gap && later.weight > stress.weight + 0.1)
            return true;
    }
    return false;
}

bool Accents::listen(const Moment& moment, const SpeechController& speech, double time, double gap) {
    const double horizon = detail::minimum(moment.position() + kNotice, speech.duration());
    searched_ = detail::maximum(searched_, detail::minimum(moment.position(), horizon) - 0.1);
    while (searched_ < horizon) {
        const double from = searched_;
        searched_ = detail::minimum(from + 0.02, horizon);
        const double sounds = time + searched_ - moment.position();
        if (sounds - chosen_time_ >= gap && speech.feed_.hearing.read().has_stress(from, searched_)) {
            chosen_ = Stress{searched_, searched_ + 0.2, 0.85};
            chosen_time_ = sounds;
            return true;
        }
    }
    return false;
}

}  // namespace mien
MIEN_EXACT_END
