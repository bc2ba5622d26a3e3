// Generated from mien/behaviour/ConfidenceController.hx. Do not edit.
#include "mien/behaviour/confidence_controller.hpp"

#include "mien/behaviour/rewriter.hpp"
#include "mien/control/stage.hpp"
#include "mien/markup/script.hpp"
#include "mien/markup/script_word.hpp"
#include "mien/math/random_stream.hpp"
#include "mien/pose/mixer.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void ConfidenceController::rewrite(Script& script) const {
    bool is_coloured = false;
    for (const ScriptWord& word : script.words)
        is_coloured = is_coloured || doubt_of(word) + importance_of(word) + urgency_of(word) > 0.0;
    if (is_coloured) {
        // Wandering draws nothing, so it tells the seed and leaves the stream as it is.
        Rewriter rewriter;
        rewriter.rewrite(script, *this, detail::to_int(1000000000.0 * random_.wander(0, 0.0)));
    }
}

double ConfidenceController::doubt_of(const ScriptWord& word) const {
    return !enabled_ ? 0.0 : 1.0 - (word.confidence < 0.0 ? level_ : word.confidence);
}

double ConfidenceController::importance_of(const ScriptWord& word) const {
    return !enabled_ ? 0.0 : word.importance < 0.0 ? importance_ : word.importance;
}

double ConfidenceController::urgency_of(const ScriptWord& word) const {
    return !enabled_ ? 0.0 : word.urgency < 0.0 ? urgency_ : word.urgency;
}

void ConfidenceController::tick(Stage& /*stage*/) {}

void ConfidenceController::apply(const Stage& /*stage*/, Mixer& /*mixer*/) const {}

}  // namespace mien
MIEN_EXACT_END
