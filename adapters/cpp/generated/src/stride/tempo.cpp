// Generated from mien/stride/Tempo.hx. Do not edit.
#include "mien/stride/tempo.hpp"

#include "mien/math/scalar.hpp"
#include "mien/stride/cycle.hpp"
#include "mien/stride/excerpt.hpp"

MIEN_EXACT_BEGIN
namespace mien {

double Tempo::covering(const Cycle& cycle, double speed) {
    const double natural = cycle.length() / cycle.excerpt.seconds();
    const double longest = cycle.turn() != 0.0 ? 1.3 : Scalar::clamp(1.55 / cycle.length(), 1.0, 1.6);
    return speed / (cycle.length() * Scalar::clamp(std::sqrt(speed / natural), 0.01, longest));
}

double Tempo::rate(const Cycle& walk, const Cycle& cycle, double speed, double turning) {
    const double round = cycle.turn() != 0.0 ? covering(cycle, turning) : turning / kPlainTurn;
    const double slowest = detail::minimum(kSlowest,
        speed > 0.0 ? detail::maximum(0.5, 1.0 / walk.excerpt.seconds()) : kSlowest);
    return Scalar::clamp(detail::maximum(covering(walk, speed), round), slowest, kFastest);
}

}  // namespace mien
MIEN_EXACT_END
