// Generated from mien/bml/BmlBlock.hx. Do not edit.
#pragma once

#include "mien/bml/bml_behaviour.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// A block that has been asked for.
class MIEN_CLASS_API BmlBlock {
public:
    std::string id;
    std::string character_id;

    /// Counts the blocks from 1.
    int number = 0;

    /// The character's times.
    double start = 0.0;
    double end = 0.0;
    Array<BmlBehaviour> behaviours;

    /// Whether a later block has taken its place. What is left of it is only fading.
    bool is_replaced = false;

    /// Whether it can be forgotten: its last tick has run, or it was replaced before its first.
    bool is_over(double now) const;

    /// When nothing of it shows any more.
    double gone_at() const;
};

}  // namespace mien
MIEN_EXACT_END
