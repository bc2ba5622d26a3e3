// Generated from mien/act/Deed.hx. Do not edit.
#pragma once

#include "mien/act/spot.hpp"
#include "mien/gesture/hand.hpp"
#include "mien/markup/mark_kind.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// A Mark with its names looked up and its times worked out, so that doing it allocates nothing.
class Deed {
public:
    MarkKind kind = MarkKind::Signal;

    /// The expression, emotion, move or clip, as its controller numbers them; for a signal, its event's value.
    int handle = 0;

    /// A hand's shape, or a clip's track.
    int detail_value = 0;
    Hand hand = Hand::Auto;
    Spot spot = Spot::kNowhere;
    double amount = 1.0;

    /// Seconds into the line at which it shows, and how long before that it must begin.
    double time = 0.0;
    double lead = 0.0;

    /// How long it holds from `time`, or 0 for its natural length.
    double seconds = 0.0;

    /// Whether a seek into the middle of it takes it up.
    bool is_state = false;
    bool is_done = false;
};

}  // namespace mien
MIEN_EXACT_END
