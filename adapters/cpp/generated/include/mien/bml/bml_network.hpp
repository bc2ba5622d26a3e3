// Generated from mien/bml/BmlNetwork.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// The earliest times that meet a set of rules, each that one point comes at least so long after another.
///
/// Point 0 is the start of the block. Times are whole milliseconds, so that sums round a cycle are exact.
class MIEN_CLASS_API BmlNetwork {
public:
    const Array<double>& times() const { return times_; }
    Array<double>& times() { return times_; }

    static double milliseconds(double seconds);

    int add_point();

    /// Puts `to` at least `gap` after `from`. If the other rules forbid that, it changes nothing and gives false.
    bool demand(int from, int to, double gap);

    /// As `demand`, for as much of the gap as the other rules allow.
    void prefer(int from, int to, double gap);

    /// Notes the state that `undo` goes back to.
    void keep();
    void undo();

private:
    Array<double> times_{0.0};

    /// Each point's newest rule, and each rule's next older one from the same point; or -1.
    Array<int> newest_{-1};
    Array<int> older_;
    Array<int> earlier_;
    Array<int> later_;
    Array<double> gaps_;
    Array<double> kept_times_;
    int kept_rules_ = 0;

    /// Delaying `to` delays what follows it. If that comes round to `from`, the gap is too long by that much.
    double shortfall(int from, int to, double gap);
    void delay(int first, double until);
};

}  // namespace mien
MIEN_EXACT_END
