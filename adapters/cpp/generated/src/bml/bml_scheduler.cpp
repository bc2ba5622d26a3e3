// Generated from mien/bml/BmlScheduler.hx. Do not edit.
#include "mien/bml/bml_scheduler.hpp"

#include "mien/bml/bml_block.hpp"
#include "mien/bml/bml_document.hpp"
#include "mien/bml/bml_element.hpp"
#include "mien/bml/bml_outline.hpp"
#include "mien/bml/bml_span.hpp"
#include "mien/markup/problem.hpp"
#include "mien/markup/xml_attribute.hpp"

MIEN_EXACT_BEGIN
namespace mien {

BmlScheduler::BmlScheduler(const std::string& block_id, double start) : block_id_(block_id), start_(start) {}

void BmlScheduler::respect(const BmlBlock& block) {
    for (const BmlBehaviour& behaviour : block.behaviours) {
        const int first = references_.moments.size();
        for (int sync = 0; sync < behaviour.syncs.size(); sync++) {
            const BmlMoment moment{0, BmlNetwork::milliseconds(behaviour.times[sync] - start_)};
            references_.add(block.id, behaviour.id, behaviour.syncs[sync], moment);
        }
        if (behaviour.parts != 0 && !behaviour.has_failed && behaviour.end() > start_)
            claims_.push(claim_of(behaviour, -1, first));
    }
}

void BmlScheduler::schedule(Array<BmlBehaviour>& all, const BmlDocument& document, const BmlOutline& outline) {
    Array<int> firsts;
    for (BmlBehaviour& behaviour : all) {
        firsts.push(references_.moments.size());
        lay(behaviour);
    }
    for (int pass = 0; pass < 2; pass++) {
        const bool is_required = pass == 0;
        for (BmlBehaviour& behaviour : all) {
            if (behaviour.is_required == is_required)
                bind(behaviour, document.elements[behaviour.element]);
        }
        for (const int constraint : outline.constraints) {
            if (outline.required.contains(constraint) == is_required)
                constrain(document, constraint, is_required);
        }
    }

    // Gestures hang on speech, so speech is put in order first.
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < all.size(); i++) {
            if (all[i].parts != 0 && !all[i].has_failed && (all[i].parts <= BmlBehaviour::kLegs) == (pass == 0))
                make_room(all, claim_of(all[i], i, firsts[i]), document);
        }
    }
    for (int pass = 0; pass < 2; pass++) {
        for (const BmlBehaviour& behaviour : all)
            relax(behaviour, document.elements[behaviour.element], pass == 0);
    }
    for (BmlBehaviour& behaviour : all)
        settle(behaviour);
}

void BmlScheduler::lay(BmlBehaviour& behaviour) {
    behaviour.point = network_.add_point();
    is_anchor_.push(true);
    for (const BmlSpan& span : behaviour.spans) {
        const int point = network_.add_point();
        is_anchor_.push(false);
        network_.demand(point - 1, point, BmlNetwork::milliseconds(span.least));
        network_.demand(point, point - 1, -BmlNetwork::milliseconds(span.most));
    }
    for (int sync = 0; sync < behaviour.syncs.size(); sync++)
        references_.add(block_id_, behaviour.id, behaviour.syncs[sync], BmlMoment{behaviour.point + sync, 0.0});
    is_anchor_[is_anchor_.size() - 1] = true;
    network_.demand(is_anchor_.size() - 1, 0, -BmlNetwork::milliseconds(BmlSpan::kLongest));
}

void BmlScheduler::bind(BmlBehaviour& behaviour, const BmlElement& element) {
    network_.keep();
    for (const XmlAttribute& attribute : element.attributes) {
        const int sync = behaviour.syncs.index_of(attribute.key);
        if (sync < 0)
            continue;
        const BmlMoment moment = references_.resolve(block_id_, attribute.value);
        if (!equate(BmlMoment{behaviour.point + sync, 0.0}, moment)) {
            network_.undo();
            behaviour.fail(BmlWarning::kSchedule, element, why(attribute.key, attribute.value, moment));
            return;
        }
    }
}

void BmlScheduler::constrain(const BmlDocument& document, int index, bool is_required) {
    const BmlElement& element = document.elements[index];
    Array<std::string> refs;
    if (element.name != "synchronize" || element.value("ref", "") != "")
        refs.push(element.value("ref", ""));
    for (const int child : document.children(index))
        refs.push(document.elements[child].name == "sync" ? document.elements[child].value("ref", "") : "");
    network_.keep();
    BmlMoment pivot = BmlMoment::kUnknown;
    for (int i = 0; i < refs.size(); i++) {
        const BmlMoment moment = references_.resolve(block_id_, refs[i]);
        pivot = i == 0 ? moment : pivot;
        const bool holds = element.name == "before" ? order(moment, pivot) : element.name == "after"
            ? order(pivot, moment) : equate(pivot, moment);
        if (!holds) {
            network_.undo();
            warnings.push(BmlWarning{BmlWarning::kSchedule, element.located(why("ref", refs[i], moment))});
            failure_ = is_required ? warnings[warnings.size() - 1].text : failure_;
            return;
        }
    }
}

std::string BmlScheduler::why(const std::string& key, const std::string& reference, BmlMoment moment) {
    return key + "=" + Problem::quote(reference)
        + (moment.point < 0 ? " is neither a time nor a known sync point"
        : " cannot be met: it makes a cycle, or leaves a behaviour too little or too much time");
}

bool BmlScheduler::order(BmlMoment earlier, BmlMoment later) {
    if (earlier.point < 0 || later.point < 0
            || !network_.demand(earlier.point, later.point, earlier.offset - later.offset)) {
        return false;
    }
    is_anchor_[earlier.point] = true;
    is_anchor_[later.point] = true;
    return true;
}

bool BmlScheduler::equate(BmlMoment one, BmlMoment other) {
    if (!order(one, other))
        return false;
    return order(other, one);
}

BmlClaim BmlScheduler::claim_of(const BmlBehaviour& behaviour, int index, int first) const {
    // Another may take over after a gesture's stroke or a gaze's ready, but only at the end of a speech or a walk.
    const int last = behaviour.syncs.size() - 1;
    const int yields = behaviour.parts <= BmlBehaviour::kLegs ? last : last >> 1;
    const Array<BmlMoment>& moments = references_.moments;
    return BmlClaim{behaviour.id, index, behaviour.parts, moments[first], moments[first + yields],
        moments[first + behaviour.release_point()]};
}

void BmlScheduler::make_room(Array<BmlBehaviour>& all, BmlClaim claim, const BmlDocument& document) {
    for (int i = 0; i < claims_.size(); i++) {
        const BmlClaim other = claims_[i];
        if ((claim.parts & other.parts) == 0 || (other.index >= 0 && all[other.index].has_failed))
            continue;
        const bool is_ahead = time_of(claim.yields) < time_of(other.start);
        if (follow(is_ahead ? claim : other, is_ahead ? other : claim))
            continue;
        if (follow(is_ahead ? other : claim, is_ahead ? claim : other))
            continue;
        const bool wins = other.index >= 0 && all[claim.index].is_required && !all[other.index].is_required;
        const int loser = wins ? other.index : claim.index;
        const std::string winner = Problem::quote(wins ? claim.id : other.id);
        all[loser].fail(BmlWarning::kSchedule, document.elements[all[loser].element],
            "it needs the same part of the body as " + winner + ", at the same time");
        if (!wins)
            return;
    }
    claims_.push(claim);
}

bool BmlScheduler::follow(BmlClaim leader, BmlClaim follower) {
    if (order(leader.release, follower.start))
        return true;
    return order(leader.yields, follower.start);
}

double BmlScheduler::time_of(BmlMoment moment) const {
    return network_.times()[moment.point] + moment.offset;
}

void BmlScheduler::relax(const BmlBehaviour& behaviour, const BmlElement& element, bool is_growing) {
    // A smile that is told to end with a short line must not delay the line, to be held for longer.
    bool is_hold_given = false;
    for (const XmlAttribute& attribute : element.attributes)
        is_hold_given = is_hold_given || behaviour.syncs.index_of(attribute.key) > behaviour.hold;
    int from = behaviour.point;
    double natural = 0.0;
    for (int i = 0; i < behaviour.spans.size(); i++) {
        const int to = behaviour.point + i + 1;
        if (!(is_growing && is_hold_given && i == behaviour.hold))
            natural += BmlNetwork::milliseconds(behaviour.spans[i].natural);
        if (is_anchor_[to]) {
            network_.prefer(is_growing ? from : to, is_growing ? to : from, is_growing ? natural : -natural);
            from = to;
            natural = 0.0;
        }
    }
}

void BmlScheduler::settle(BmlBehaviour& behaviour) const {
    int from = 0;
    behaviour.times.push(start_ + network_.times()[behaviour.point] / 1000.0);
    for (int to = 1; to < behaviour.syncs.size(); to++) {
        if (is_anchor_[behaviour.point + to]) {
            spread(behaviour, from, to, start_ + network_.times()[behaviour.point + to] / 1000.0);
            from = to;
        }
    }
}

void BmlScheduler::spread(BmlBehaviour& behaviour, int from, int to, double until) {
    double spare = until - behaviour.times[from];
    for (int i = from; i < to; i++)
        spare -= behaviour.spans[i].natural;
    const bool is_holding = behaviour.hold >= from && behaviour.hold < to;
    const bool is_hold_enough = is_holding && spare > -0.7 * behaviour.spans[behaviour.hold].natural;
    Array<double> shares;
    double total = 0.0;
    for (int i = from; i < to; i++) {
        const BmlSpan span = behaviour.spans[i];
        const double growth = !is_holding ? span.natural : i == behaviour.hold ? 1.0 : 0.0;
        shares.push(spare < 0.0 && !is_hold_enough ? span.natural - span.least : growth);
        total += shares[i - from];
    }
    for (int i = from; i < to - 1; i++) {
        const double length = behaviour.spans[i].natural + (total > 0.0 ? spare * shares[i - from] / total : 0.0);
        behaviour.times.push(detail::minimum(behaviour.times[i] + detail::maximum(length, 0.0), until));
    }
    behaviour.times.push(until);
}

}  // namespace mien
MIEN_EXACT_END
