// Generated from mien/bml/BmlTie.hx. Do not edit.
#include "mien/bml/bml_tie.hpp"

#include "mien/bml/bml_network.hpp"
#include "mien/markup/problem.hpp"

MIEN_EXACT_BEGIN
namespace mien {

BmlTie::BmlTie(int behaviour_value, int element_value, bool is_required_value) : behaviour(behaviour_value),
    element(element_value), is_required(is_required_value) {}

void BmlTie::add(std::string key, std::string reference, BmlMoment earlier, BmlMoment later) {
    rules.push(BmlNetwork::between(earlier, later));
    keys_.push(key);
    references_.push(reference);
}

std::string BmlTie::blame(BmlNetwork& network) const {
    network.keep();
    int i = 0;
    while (network.order_all(Array<BmlRule>{rules[i]}))
        i++;
    network.undo();
    const bool is_unknown = rules[i].from < 0 || rules[i].to < 0;
    return keys_[i] + "=" + Problem::quote(references_[i])
        + (is_unknown ? " is neither a time nor a known sync point"
        : " cannot be met: it makes a cycle, or leaves a behaviour too little or too much time");
}

}  // namespace mien
MIEN_EXACT_END
