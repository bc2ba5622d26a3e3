// Generated from mien/bml/BmlTie.hx. Do not edit.
#pragma once

#include "mien/bml/bml_moment.hpp"
#include "mien/bml/bml_rule.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class BmlNetwork;

/// What must hold as a whole or not at all: a behaviour's sync attributes, or a `synchronize`, `before` or `after`.
class MIEN_CLASS_API BmlTie {
public:
    BmlTie(int behaviour_value, int element_value, bool is_required_value);

    /// Its behaviour's place in the block, or -1 for a constraint.
    int behaviour;
    int element;
    bool is_required;
    Array<BmlRule> rules;

    void add(std::string key, std::string reference, BmlMoment earlier, BmlMoment later);

    /// Of one that cannot hold, says which rule is the first to fail. Those before it still anchor their points.
    std::string blame(BmlNetwork& network) const;

private:
    /// The attribute that each rule comes from.
    Array<std::string> keys_;
    Array<std::string> references_;
};

}  // namespace mien
MIEN_EXACT_END
