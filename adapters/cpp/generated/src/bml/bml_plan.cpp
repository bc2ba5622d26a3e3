// Generated from mien/bml/BmlPlan.hx. Do not edit.
#include "mien/bml/bml_plan.hpp"

#include "mien/bml/bml_behaviour.hpp"
#include "mien/bml/bml_document.hpp"
#include "mien/bml/bml_news.hpp"
#include "mien/bml/bml_outline.hpp"
#include "mien/bml/bml_scheduler.hpp"
#include "mien/bml/bml_warning.hpp"
#include "mien/math/placement.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/vec3.hpp"

MIEN_EXACT_BEGIN
namespace mien {

BmlBlock BmlPlan::open(std::string id, std::string character_id) {
    count_++;
    feedback.trim();
    BmlBlock block;
    block.id = id;
    block.character_id = character_id;
    block.number = count_;
    return block;
}

bool BmlPlan::admit(const BmlBlock& block, const BmlOutline& outline, double now) {
    int live = 0;
    int total = outline.behaviours.size();
    const int end = blocks.size();
    for (int i = 0; i < end; i++) {
        if (blocks[i].number != 0 && blocks[i].is_over(now))
            blocks[i] = BmlBlock();
        live += blocks[i].number == 0 ? 0 : 1;
        total += blocks[i].behaviours.size();
    }
    for (const BmlWarning& warning : outline.warnings)
        feedback.warn(block, block.id, warning);
    const bool fits = outline.replaces() || (live < kMostBlocks && total <= kMostBehaviours);
    if (!fits)
        drop(block, "256 blocks or 2048 behaviours may wait at most");
    return fits && !outline.has_failed();
}

bool BmlPlan::schedule(BmlBlock& block, const BmlDocument& document, const BmlOutline& outline) {
    BmlScheduler scheduler = BmlScheduler(block.id, block.start);
    for (const BmlBlock& earlier : blocks) {
        if (!earlier.is_replaced)
            scheduler.respect(earlier);
    }
    scheduler.schedule(block.behaviours, document, outline);
    for (const BmlWarning& warning : scheduler.warnings)
        feedback.warn(block, block.id, warning);
    std::string missing = scheduler.failure();
    block.end = block.start;
    for (const BmlBehaviour& behaviour : block.behaviours) {
        for (const BmlWarning& warning : behaviour.warnings)
            feedback.warn(block, block.id + ":" + behaviour.id, warning);
        if (!behaviour.has_failed)
            block.end = detail::maximum(block.end, behaviour.end());
        else if (behaviour.is_required && missing == "")
            missing = behaviour.failure;
    }
    if (missing != "")
        drop(block, "it requires what fails at " + missing);
    return missing == "";
}

void BmlPlan::add(BmlBlock block) {
    feedback.announce(block);
    end_ = detail::maximum(end_, block.end);
    gone_ = detail::maximum(gone_, block.gone_at());
    int place = 0;
    while (place < blocks.size() && blocks[place].number != 0)
        place++;
    if (place == blocks.size())
        blocks.push(BmlBlock());
    blocks[place] = std::move(block);
}

void BmlPlan::replace(double now, double until) {
    Array<bool> is_unbegun;
    for (const BmlBlock& block : blocks)
        is_unbegun.push(feedback.is_pending(BmlNews::BlockStart, block));
    Array<bool> is_unended;
    for (const BmlBlock& block : blocks)
        is_unended.push(feedback.is_pending(BmlNews::BlockEnd, block));
    feedback.drop_untold();
    for (int i = 0; i < blocks.size(); i++) {
        if (is_unbegun[i])
            feedback.progress(BmlNews::BlockStart, blocks[i], now, BmlFeedback::kAtOnce);
        if (is_unended[i])
            feedback.progress(BmlNews::BlockEnd, blocks[i], now, BmlFeedback::kAtOnce);
        blocks[i].is_replaced = true;
        blocks[i].end = detail::minimum(blocks[i].end, now);
        for (BmlBehaviour& behaviour : blocks[i].behaviours) {
            behaviour.cut(now, until);
            behaviour.has_failed = behaviour.has_failed || behaviour.reached == 0;
        }
    }
    end_ = detail::minimum(end_, now);
    find_gone();
}

void BmlPlan::cut_shifts(BmlKind kind, double from, double until) {
    for (BmlBlock& block : blocks) {
        for (BmlBehaviour& behaviour : block.behaviours) {
            if (behaviour.is_shift && behaviour.kind == kind && behaviour.reached > 0)
                behaviour.cut(from, until);
        }
    }
    find_gone();
}

void BmlPlan::place_walk(BmlBehaviour& walk, const BmlBlock& block, const Stage& stage) const {
    walk.origin = stage.root.position;
    walk.yaw = stage.root.rotation.forward().yaw();
    double latest = stage.now();
    for (const BmlBlock& earlier : blocks) {
        for (const BmlBehaviour& other : earlier.behaviours) {
            if (!earlier.is_replaced && other.end() > latest && continue_walk(walk, other))
                latest = other.end();
        }
    }
    for (const BmlBehaviour& other : block.behaviours)
        continue_walk(walk, other);
}

bool BmlPlan::continue_walk(BmlBehaviour& walk, const BmlBehaviour& other) {
    if (other.kind != BmlKind::Locomotion || other.has_failed)
        return false;
    walk.origin = other.target.with_y(walk.origin.y);
    walk.yaw = other.target.minus(other.origin).yaw();
    return true;
}

void BmlPlan::drop(const BmlBlock& block, std::string cause) {
    feedback.warn(block, block.id, BmlWarning{BmlWarning::kSchedule, "the block is dropped: " + cause});
}

void BmlPlan::find_gone() {
    gone_ = Stage::kLongAgo;
    for (const BmlBlock& block : blocks)
        gone_ = detail::maximum(gone_, block.gone_at());
}

}  // namespace mien
MIEN_EXACT_END
