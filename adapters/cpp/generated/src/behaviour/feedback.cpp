// Generated from mien/behaviour/Feedback.hx. Do not edit.
#include "mien/behaviour/feedback.hpp"

#include "mien/control/status.hpp"
#include "mien/gesture/gesture_controller.hpp"
#include "mien/gesture/hand.hpp"
#include "mien/gesture/move.hpp"
#include "mien/math/random_stream.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Feedback::wait(double time, RandomStream& random) {
    next_ = time + random.between(2.5, 6.5);
}

bool Feedback::tick(bool is_listening, double size, double time, GestureController& gesture, RandomStream& random) {
    const double lead = GestureController::lead_of(Move::Nod);
    const bool is_prompted = time < paused_at + 0.05;
    if (size > 0.0 && time >= answered_ + kSpacing
            && (is_prompted || (is_listening && time >= next_ && time > paused_at + kPatience))) {
        const double depth = size * random.between(0.5, 0.8);
        gesture.suggest(Move::Nod, Hand::Auto, depth, time + lead);
        echo_ = random.uniform() < 0.4 ? 0.7 * depth : 0.0;
        answered_ = time;
        wait(time, random);
    } else if (echo_ > 0.0 && time >= answered_ + kEcho) {
        if (time < answered_ + 2.0 * kEcho)
            gesture.suggest(Move::Nod, Hand::Auto, echo_, time + lead);
        echo_ = 0.0;
    }
    return is_prompted && answered_ == time;
}

}  // namespace mien
MIEN_EXACT_END
