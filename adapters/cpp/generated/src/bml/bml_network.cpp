// Generated from mien/bml/BmlNetwork.hx. Do not edit.
#include "mien/bml/bml_network.hpp"

MIEN_EXACT_BEGIN
namespace mien {

double BmlNetwork::milliseconds(double seconds) {
    return std::floor(seconds * 1000.0 + 0.5);
}

int BmlNetwork::add_point(bool is_anchored) {
    times.push(0.0);
    is_anchor.push(is_anchored);
    newest_.push(-1);
    parents_.push(0);
    movers_.push(kUnmoved);
    return times.size() - 1;
}

double BmlNetwork::time_of(BmlMoment moment) const {
    return times[moment.point] + moment.offset;
}

bool BmlNetwork::demand(int from, int to, double gap) {
    suppose(BmlRule{from, to, gap});
    return solve() == 0.0;
}

bool BmlNetwork::order(BmlMoment earlier, BmlMoment later) {
    return order_all(Array<BmlRule>{between(earlier, later)});
}

BmlRule BmlNetwork::between(BmlMoment earlier, BmlMoment later) {
    return BmlRule{earlier.point, later.point, earlier.offset - later.offset};
}

bool BmlNetwork::order_all(const Array<BmlRule>& wanted) {
    if (!demand_all(wanted))
        return false;
    anchor(wanted);
    return true;
}

bool BmlNetwork::demand_all(const Array<BmlRule>& wanted) {
    for (const BmlRule& rule : wanted) {
        if (rule.from < 0 || rule.to < 0)
            return false;
    }
    int index = 0;
    while (index < wanted.size()) {
        const BmlRule rule = wanted[index];
        index++;
        suppose(rule);
    }
    return solve() == 0.0;
}

void BmlNetwork::anchor(const Array<BmlRule>& taken) {
    for (const BmlRule& rule : taken) {
        is_anchor[rule.from] = true;
        is_anchor[rule.to] = true;
    }
}

void BmlNetwork::prefer(const Array<BmlRule>& wishes, int first, int end) {
    keep();
    for (int i = first; i < end; i++)
        suppose(wishes[i]);
    double excess = solve();
    if (excess > 0.0 && end - first > 1) {
        prefer(wishes, first, (first + end) >> 1);
        prefer(wishes, (first + end) >> 1, end);
        return;
    }
    double missing = 0.0;
    while (excess > 0.0) {
        missing += excess;
        suppose(BmlRule{wishes[first].from, wishes[first].to, wishes[first].gap - missing});
        excess = solve();
    }
}

void BmlNetwork::keep() {
    moved.clear();
    moved_from_.clear();
    former_parents_.clear();
    kept_rules_ = rules_.size();
}

void BmlNetwork::undo() {
    rewind(0, kept_rules_);
}

void BmlNetwork::suppose(BmlRule rule) {
    if (rule.from == 0 && times[rule.to] >= rule.gap)
        return;
    older_.push(newest_[rule.from]);
    newest_[rule.from] = rules_.size();
    rules_.push(rule);
}

double BmlNetwork::solve() {
    const int first_move = moved.size();
    Array<int> due;
    for (int index = solved_rules_; index < rules_.size(); index++)
        due.push(index);
    double excess = 0.0;
    int next = 0;
    while (excess == 0.0 && next < due.size()) {
        const BmlRule rule = rules_[due[next]];
        const double delay = times[rule.from] + rule.gap - times[rule.to];
        if (delay > 0.0 && movers_[rule.from] != kOvertaken) {
            if (rule.to == 0 || is_near_ancestor(rule.to, rule.from) || overtake(rule.to, rule.from))
                excess = delay;
            else
                move(due[next], delay, due);
        }
        next++;
    }
    for (int i = first_move; i < moved.size(); i++)
        movers_[moved[i]] = kUnmoved;
    if (excess > 0.0)
        rewind(first_move, solved_rules_);
    solved_rules_ = rules_.size();
    return excess;
}

void BmlNetwork::move(int mover, double delay, Array<int>& due) {
    const int point = rules_[mover].to;
    moved.push(point);
    moved_from_.push(times[point]);
    former_parents_.push(parents_[point]);
    times[point] += delay;
    parents_[point] = rules_[mover].from;
    movers_[point] = mover;
    int index = newest_[point];
    while (index >= 0) {
        due.push(index);
        index = older_[index];
    }
}

bool BmlNetwork::is_near_ancestor(int point, int source) const {
    int ancestor = source;
    int index = newest_[point];
    while (index >= 0 && ancestor != point && ancestor != 0) {
        ancestor = parents_[ancestor];
        index = older_[index];
    }
    return ancestor == point;
}

bool BmlNetwork::overtake(int first, int source) {
    Array<int> points{first};
    int next = 0;
    while (next < points.size() && points[next] != source) {
        int index = newest_[points[next]];
        while (index >= 0) {
            if (movers_[rules_[index].to] == index) {
                movers_[rules_[index].to] = kOvertaken;
                points.push(rules_[index].to);
            }
            index = older_[index];
        }
        next++;
    }
    return next < points.size();
}

void BmlNetwork::rewind(int move_count, int rule_count) {
    while (moved.size() > move_count) {
        times[moved[moved.size() - 1]] = moved_from_[moved.size() - 1];
        parents_[moved[moved.size() - 1]] = former_parents_[moved.size() - 1];
        moved.pop();
        moved_from_.pop();
        former_parents_.pop();
    }
    while (rules_.size() > rule_count) {
        newest_[rules_[rules_.size() - 1].from] = older_[rules_.size() - 1];
        older_.pop();
        rules_.pop();
    }
    solved_rules_ = rule_count;
}

}  // namespace mien
MIEN_EXACT_END
