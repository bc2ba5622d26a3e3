// Generated from mien/bml/BmlNetwork.hx. Do not edit.
#pragma once

#include "mien/bml/bml_moment.hpp"
#include "mien/bml/bml_rule.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// The earliest times that meet a set of rules, each that one point comes at least so long after another.
///
/// Point 0 is the start of the block. Times are whole milliseconds, so that sums round a cycle are exact. Taken one by
/// one, each rule may move all that comes after it; many are solved together for little more than the cost of one.
class MIEN_CLASS_API BmlNetwork {
public:
    Array<double> times{0.0};

    /// Whether anything refers to a point. The others are spaced out between those afterwards.
    Array<bool> is_anchor{true};

    /// The point of each move since `keep`, and the time and the parent that it had.
    Array<int> moved;

    static double milliseconds(double seconds);

    int add_point(bool is_anchored);
    double time_of(BmlMoment moment) const;

    /// Puts `to` at least `gap` after `from`. If the other rules forbid that, it changes nothing and gives false.
    bool demand(int from, int to, double gap);

    /// Puts one moment no later than another, and anchors both; or changes nothing and gives false.
    bool order(BmlMoment earlier, BmlMoment later);

    static BmlRule between(BmlMoment earlier, BmlMoment later);

    /// Takes every rule and anchors its points; or changes nothing and gives false.
    bool order_all(const Array<BmlRule>& wanted);

    /// Takes every rule; or changes nothing and gives false. A point may be unknown.
    bool demand_all(const Array<BmlRule>& wanted);
    void anchor(const Array<BmlRule>& taken);

    /// Takes the wishes from `first` up to `end` in turn, each for as much of its gap as the other rules allow.
    void prefer(const Array<BmlRule>& wishes, int first, int end);

    /// Notes the state that `undo` goes back to.
    void keep();
    void undo();

private:
    static constexpr int kUnmoved = -1;
    static constexpr int kOvertaken = -2;

    Array<double> moved_from_;
    Array<int> former_parents_;
    Array<BmlRule> rules_;

    /// Each point's newest rule, and each rule's next older one from the same point; or -1.
    Array<int> newest_{-1};
    Array<int> older_;

    /// The point that gave each its time.
    Array<int> parents_{0};

    /// While solving, the rule that last moved each point.
    Array<int> movers_{kUnmoved};
    int solved_rules_ = 0;
    int kept_rules_ = 0;

    /// Adds a rule that `solve` has yet to meet. One from point 0 that holds already says nothing new.
    void suppose(BmlRule rule);

    /// Meets the new rules and gives 0. If a delay comes round to where it began, or to point 0, it withdraws them and
    /// gives by how much that cycle is too long. This is Bellman and Ford's method, with Tarjan's subtree disassembly.
    double solve();
    void move(int mover, double delay, Array<int>& due);

    /// Finds a cycle before a point with many rules has moved them all. It looks back one step for each of them.
    bool is_near_ancestor(int point, int source) const;

    /// What a point has moved will move again with it, and waits till then. True if `source` is among that.
    bool overtake(int first, int source);
    void rewind(int move_count, int rule_count);
};

}  // namespace mien
MIEN_EXACT_END
