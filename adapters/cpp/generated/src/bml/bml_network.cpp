// Generated from mien/bml/BmlNetwork.hx. Do not edit.
#include "mien/bml/bml_network.hpp"

MIEN_EXACT_BEGIN
namespace mien {

double BmlNetwork::milliseconds(double seconds) {
    return std::floor(seconds * 1000.0 + 0.5);
}

int BmlNetwork::add_point() {
    times_.push(0.0);
    newest_.push(-1);
    demand(0, times_.size() - 1, 0.0);
    return times_.size() - 1;
}

bool BmlNetwork::demand(int from, int to, double gap) {
    return shortfall(from, to, gap) == 0.0;
}

void BmlNetwork::prefer(int from, int to, double gap) {
    const double missing = shortfall(from, to, gap);
    if (missing > 0.0)
        demand(from, to, gap - missing);
}

void BmlNetwork::keep() {
    kept_times_ = times_.copy();
    kept_rules_ = gaps_.size();
}

void BmlNetwork::undo() {
    times_ = kept_times_.copy();
    while (gaps_.size() > kept_rules_) {
        newest_[earlier_[gaps_.size() - 1]] = older_[gaps_.size() - 1];
        older_.pop();
        earlier_.pop();
        later_.pop();
        gaps_.pop();
    }
}

double BmlNetwork::shortfall(int from, int to, double gap) {
    if (times_[to] < times_[from] + gap) {
        Array<double> before = times_.copy();
        delay(to, times_[from] + gap);
        const double missing = times_[from] - before[from];
        if (missing > 0.0) {
            times_ = before.copy();
            return missing;
        }
    }
    older_.push(newest_[from]);
    newest_[from] = gaps_.size();
    earlier_.push(from);
    later_.push(to);
    gaps_.push(gap);
    return 0.0;
}

void BmlNetwork::delay(int first, double until) {
    times_[first] = until;
    Array<int> moved{first};
    int next = 0;
    while (next < moved.size()) {
        const int point = moved[next];
        next++;
        int rule = newest_[point];
        while (rule >= 0) {
            if (times_[later_[rule]] < times_[point] + gaps_[rule]) {
                times_[later_[rule]] = times_[point] + gaps_[rule];
                moved.push(later_[rule]);
            }
            rule = older_[rule];
        }
    }
}

}  // namespace mien
MIEN_EXACT_END
