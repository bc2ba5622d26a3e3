// Generated from mien/bml/BmlBlock.hx. Do not edit.
#include "mien/bml/bml_block.hpp"

#include "mien/control/stage.hpp"

MIEN_EXACT_BEGIN
namespace mien {

bool BmlBlock::is_over(double now) const {
    return gone_at() + 2.0 * Stage::kTick < now || (is_replaced && start >= end);
}

double BmlBlock::gone_at() const {
    double gone = end;
    for (const BmlBehaviour& behaviour : behaviours)
        gone = behaviour.has_failed ? gone : detail::maximum(gone, behaviour.gone_at());
    return gone;
}

}  // namespace mien
MIEN_EXACT_END
