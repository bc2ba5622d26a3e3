// Generated from mien/bml/BmlBehaviour.hx. Do not edit.
#include "mien/bml/bml_behaviour.hpp"

#include "mien/bml/bml_element.hpp"
#include "mien/math/scalar.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void BmlBehaviour::add_sync(std::string name, double least, double natural, double most) {
    syncs.push(name);
    spans.push(BmlSpan{least, natural, most});
}

void BmlBehaviour::add_envelope(std::string peak, double rise, double sustain, double fall, double quickest) {
    add_sync(is_shift ? "end" : peak, quickest, rise);
    if (!is_shift) {
        hold = 1;
        add_sync("relax", 0.0, sustain);
        add_sync("end", quickest, fall);
    }
}

void BmlBehaviour::warn(std::string type, const BmlElement& at, std::string cause) {
    warnings.push(BmlWarning{type, at.located(cause)});
}

void BmlBehaviour::fail(std::string type, const BmlElement& at, std::string cause) {
    warn(type, at, cause);
    has_failed = true;
    failure = at.located(cause);
}

bool BmlBehaviour::is_gesture() const {
    return kind == BmlKind::Gesture || kind == BmlKind::Head || kind == BmlKind::Pointing;
}

double BmlBehaviour::start() const {
    return times[0];
}

double BmlBehaviour::end() const {
    return times[times.size() - 1];
}

bool BmlBehaviour::is_held() const {
    return reached > 0 && !has_failed && cut_start == EventQueue::kNever && (is_shift || reached < release_point() + 1);
}

int BmlBehaviour::release_point() const {
    return syncs.size() - (kind == BmlKind::Speech || syncs.size() == 2 ? 1 : 2);
}

double BmlBehaviour::gone_at() const {
    return is_shift ? cut_end : detail::minimum(end(), cut_end);
}

double BmlBehaviour::level(double time) const {
    const double fallen = is_shift ? 0.0 : Scalar::smoothstep(time, times[2], times[3]);
    return Scalar::smoothstep(time, times[0], times[1]) * (1.0 - fallen)
        * (1.0 - Scalar::smoothstep(time, cut_start, cut_end));
}

void BmlBehaviour::cut(double from, double until) {
    if (cut_start == EventQueue::kNever) {
        cut_start = from;
        cut_end = until;
    }
}

}  // namespace mien
MIEN_EXACT_END
