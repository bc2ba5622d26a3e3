// Generated from mien/behaviour/BehaviourController.hx. Do not edit.
#include "mien/behaviour/behaviour_controller.hpp"

#include "mien/behaviour/parse.hpp"
#include "mien/behaviour/token.hpp"
#include "mien/control/stage.hpp"
#include "mien/markup/script.hpp"
#include "mien/markup/script_word.hpp"
#include "mien/pose/mixer.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Status BehaviourController::address(Vec3 point) const {
    if (!point.is_place())
        return Status::OutOfRange;
    return Status::Ok;
}

void BehaviourController::study(Script& script) {
    Parse parse = Parse(script);
    for (int i = 0; i < parse.tokens.size(); i++) {
        const double content = parse.content(i);
        const bool is_new = content > 0.0 && history_.add(parse.tokens[i].stem());
        script.words[parse.places[i]].novelty = content * (parse.is_rheme(i) ? 1.0 : 0.45) * (is_new ? 1.0 : 0.25);
    }
}

void BehaviourController::tick(Stage& /*stage*/) {}

void BehaviourController::apply(const Stage& /*stage*/, Mixer& /*mixer*/) const {}

}  // namespace mien
MIEN_EXACT_END
