// Generated from mien/bml/BmlTurns.hx. Do not edit.
#include "mien/bml/bml_turns.hpp"

#include "mien/bml/bml_document.hpp"
#include "mien/bml/bml_element.hpp"
#include "mien/bml/bml_moment.hpp"
#include "mien/bml/bml_network.hpp"
#include "mien/bml/bml_rule.hpp"
#include "mien/bml/bml_warning.hpp"
#include "mien/markup/problem.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void BmlTurns::respect(BmlClaim claim) {
    claims_.push(claim);
    apart_.push(0);
}

void BmlTurns::make_room(BmlClaim claim, Array<BmlBehaviour>& all, const BmlDocument& document, BmlNetwork& network) {
    while (is_start_.size() < network.times.size())
        is_start_.push(false);
    apart_.push(claims_.size());
    place(claim, 0, claims_.size(), all, document, network);
    if (all[claim.index].has_failed) {
        apart_.pop();
    } else {
        claims_.push(claim);
        is_start_[claim.start.point] = true;
    }
}

void BmlTurns::place(BmlClaim claim, int first, int end, Array<BmlBehaviour>& all, const BmlDocument& document,
        BmlNetwork& network) {
    if (all[claim.index].has_failed || slot_in(claim, first, end, all, network))
        return;
    if (end - first == 1) {
        contest(claim, first, all, document, network);
    } else {
        place(claim, first, (first + end) >> 1, all, document, network);
        place(claim, (first + end) >> 1, end, all, document, network);
    }
}

bool BmlTurns::slot_in(BmlClaim claim, int first, int end, const Array<BmlBehaviour>& all, BmlNetwork& network) const {
    Array<int> leaders;
    Array<int> followers;
    double yields = network.time_of(claim.yields);
    for (int i = first; i < end; i++) {
        const BmlClaim other = claims_[i];
        if ((claim.parts & other.parts) == 0 || (other.index >= 0 && all[other.index].has_failed))
            continue;
        if (yields < network.time_of(other.start)) {
            followers.push(i);
        } else {
            leaders.push(i);
            yields = detail::maximum(yields, network.time_of(other.release));
        }
    }
    Array<BmlRule> wanted;
    for (const int i : nearest(leaders, true, network))
        wanted.push(BmlNetwork::between(claims_[i].release, claim.start));
    Array<int> next = nearest(followers, false, network);
    for (const int i : next)
        wanted.push(BmlNetwork::between(claim.release, claims_[i].start));
    network.keep();
    bool holds = network.demand_all(wanted);
    for (const int point : network.moved)
        holds = holds && !is_start_[point];
    for (const int i : next)
        holds = holds && network.time_of(claim.yields) < network.time_of(claims_[i].start);
    if (holds)
        network.anchor(wanted);
    else
        network.undo();
    return holds;
}

Array<int> BmlTurns::nearest(const Array<int>& rivals, bool is_latest, const BmlNetwork& network) const {
    Array<int> found;
    for (const int i : rivals) {
        const BmlClaim claim = claims_[i];
        bool is_needed = true;
        while (is_needed && found.size() > 0 && found[found.size() - 1] < apart_[i]) {
            const BmlClaim other = claims_[found[found.size() - 1]];
            const double lead = network.time_of(claim.start) - network.time_of(other.start);
            if ((claim.parts & other.parts) == 0 || lead == 0.0)
                break;
            is_needed = (lead > 0.0) == is_latest;
            if (is_needed)
                found.pop();
        }
        if (is_needed)
            found.push(i);
    }
    return found;
}

void BmlTurns::contest(BmlClaim claim, int rival, Array<BmlBehaviour>& all, const BmlDocument& document,
        BmlNetwork& network) {
    const BmlClaim other = claims_[rival];
    const bool is_ahead = network.time_of(claim.yields) < network.time_of(other.start);
    if (follow(is_ahead ? claim : other, is_ahead ? other : claim, rival, network))
        return;
    if (follow(is_ahead ? other : claim, is_ahead ? claim : other, rival, network))
        return;
    const bool wins = other.index >= 0 && all[claim.index].is_required && !all[other.index].is_required;
    const int loser = wins ? other.index : claim.index;
    const std::string winner = Problem::quote(wins ? claim.id : other.id);
    all[loser].fail(BmlWarning::kSchedule, document.elements[all[loser].element],
        "it needs the same part of the body as " + winner + ", at the same time");
}

bool BmlTurns::follow(BmlClaim leader, BmlClaim follower, int rival, BmlNetwork& network) {
    if (network.order(leader.release, follower.start))
        return true;
    if (!network.order(leader.yields, follower.start))
        return false;
    if (rival < apart_[claims_.size()])
        apart_[claims_.size()] = rival;
    return true;
}

}  // namespace mien
MIEN_EXACT_END
