// Generated from mien/bml/BmlScheduler.hx. Do not edit.
#include "mien/bml/bml_scheduler.hpp"

#include "mien/bml/bml_block.hpp"
#include "mien/bml/bml_document.hpp"
#include "mien/bml/bml_element.hpp"
#include "mien/bml/bml_moment.hpp"
#include "mien/bml/bml_outline.hpp"
#include "mien/bml/bml_span.hpp"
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
            turns_.respect(claim_of(behaviour, -1, first));
    }
}

void BmlScheduler::schedule(Array<BmlBehaviour>& all, const BmlDocument& document, const BmlOutline& outline) {
    Array<int> firsts;
    for (BmlBehaviour& behaviour : all) {
        firsts.push(references_.moments.size());
        lay(behaviour);
    }
    Array<BmlTie> ties;
    for (int pass = 0; pass < 2; pass++) {
        const bool is_required = pass == 0;
        for (int i = 0; i < all.size(); i++) {
            if (all[i].is_required == is_required)
                ties.push(attributes_of(all[i], i, document));
        }
        for (const int constraint : outline.constraints) {
            if (outline.required.contains(constraint) == is_required)
                ties.push(constraint_at(document, constraint, is_required));
        }
    }
    take(ties, 0, ties.size(), all, document);

    // Gestures hang on speech, so speech is put in order first.
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < all.size(); i++) {
            if (all[i].parts != 0 && !all[i].has_failed && (all[i].parts <= BmlBehaviour::kLegs) == (pass == 0))
                turns_.make_room(claim_of(all[i], i, firsts[i]), all, document, network_);
        }
    }
    for (int pass = 0; pass < 2; pass++) {
        Array<BmlRule> wishes;
        for (const BmlBehaviour& behaviour : all)
            relax(behaviour, document.elements[behaviour.element], pass == 0, wishes);
        network_.prefer(wishes, 0, wishes.size());
    }
    for (BmlBehaviour& behaviour : all)
        settle(behaviour);
}

void BmlScheduler::lay(BmlBehaviour& behaviour) {
    behaviour.point = network_.add_point(true);
    for (int i = 0; i < behaviour.spans.size(); i++) {
        const BmlSpan span = behaviour.spans[i];
        const int point = network_.add_point(i == behaviour.spans.size() - 1);
        network_.demand(point - 1, point, BmlNetwork::milliseconds(span.least));
        network_.demand(point, point - 1, -BmlNetwork::milliseconds(span.most));
    }
    for (int sync = 0; sync < behaviour.syncs.size(); sync++)
        references_.add(block_id_, behaviour.id, behaviour.syncs[sync], BmlMoment{behaviour.point + sync, 0.0});
    network_.demand(behaviour.point + behaviour.spans.size(), 0, -BmlNetwork::milliseconds(BmlSpan::kLongest));
}

BmlTie BmlScheduler::attributes_of(const BmlBehaviour& behaviour, int index, const BmlDocument& document) {
    BmlTie tie = BmlTie(index, behaviour.element, behaviour.is_required);
    for (const XmlAttribute& attribute : document.elements[behaviour.element].attributes) {
        const int sync = behaviour.syncs.index_of(attribute.key);
        if (sync < 0)
            continue;
        const BmlMoment own{behaviour.point + sync, 0.0};
        const BmlMoment moment = references_.resolve(block_id_, attribute.value);
        tie.add(attribute.key, attribute.value, own, moment);
        tie.add(attribute.key, attribute.value, moment, own);
    }
    return tie;
}

BmlTie BmlScheduler::constraint_at(const BmlDocument& document, int index, bool is_required) {
    const BmlElement& element = document.elements[index];
    Array<std::string> refs;
    if (element.name != "synchronize" || element.value("ref", "") != "")
        refs.push(element.value("ref", ""));
    for (const int child : document.children(index))
        refs.push(document.elements[child].name == "sync" ? document.elements[child].value("ref", "") : "");
    BmlTie tie = BmlTie(-1, index, is_required);
    BmlMoment pivot = BmlMoment::kUnknown;
    for (int i = 0; i < refs.size(); i++) {
        const BmlMoment moment = references_.resolve(block_id_, refs[i]);
        pivot = i == 0 ? moment : pivot;
        if (element.name != "before")
            tie.add("ref", refs[i], pivot, moment);
        if (element.name != "after")
            tie.add("ref", refs[i], moment, pivot);
    }
    return tie;
}

void BmlScheduler::take(const Array<BmlTie>& ties, int first, int end, Array<BmlBehaviour>& all,
        const BmlDocument& document) {
    Array<BmlRule> rules;
    for (int i = first; i < end; i++) {
        for (const BmlRule& rule : ties[i].rules)
            rules.push(rule);
    }
    if (network_.order_all(rules))
        return;
    if (end - first > 1) {
        take(ties, first, (first + end) >> 1, all, document);
        take(ties, (first + end) >> 1, end, all, document);
        return;
    }
    const BmlTie& tie = ties[first];
    const std::string cause = tie.blame(network_);
    if (tie.behaviour >= 0) {
        all[tie.behaviour].fail(BmlWarning::kSchedule, document.elements[tie.element], cause);
    } else {
        warnings.push(BmlWarning{BmlWarning::kSchedule, document.elements[tie.element].located(cause)});
        failure_ = tie.is_required ? warnings[warnings.size() - 1].text : failure_;
    }
}

BmlClaim BmlScheduler::claim_of(const BmlBehaviour& behaviour, int index, int first) const {
    // Another may take over after a gesture's stroke or a gaze's ready, but only at the end of a speech or a walk.
    const int last = behaviour.syncs.size() - 1;
    const int yields = behaviour.parts <= BmlBehaviour::kLegs ? last : last >> 1;
    const Array<BmlMoment>& moments = references_.moments;
    return BmlClaim{behaviour.id, index, behaviour.parts, moments[first], moments[first + yields],
        moments[first + behaviour.release_point()]};
}

void BmlScheduler::relax(const BmlBehaviour& behaviour, const BmlElement& element, bool is_growing,
        Array<BmlRule>& wishes) const {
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
        if (network_.is_anchor[to]) {
            wishes.push(is_growing ? BmlRule{from, to, natural} : BmlRule{to, from, -natural});
            from = to;
            natural = 0.0;
        }
    }
}

void BmlScheduler::settle(BmlBehaviour& behaviour) const {
    int from = 0;
    behaviour.times.push(start_ + network_.times[behaviour.point] / 1000.0);
    for (int to = 1; to < behaviour.syncs.size(); to++) {
        if (network_.is_anchor[behaviour.point + to]) {
            spread(behaviour, from, to, start_ + network_.times[behaviour.point + to] / 1000.0);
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
