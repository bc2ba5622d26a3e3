// Generated from mien/bml/BmlPlan.hx. Do not edit.
#pragma once

#include "mien/bml/bml_block.hpp"
#include "mien/bml/bml_feedback.hpp"
#include "mien/bml/bml_kind.hpp"
#include "mien/control/stage.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class BmlBehaviour;
class BmlDocument;
class BmlOutline;

/// The blocks that are playing or waiting, and their feedback.
class MIEN_CLASS_API BmlPlan {
public:
    /// In no order: one that is over gives its place to a new one.
    Array<BmlBlock> blocks;
    BmlFeedback feedback;

    /// When the last block ends, and when nothing of any block shows.
    double end() const { return end_; }
    double gone() const { return gone_; }

    /// Numbers a new block, which may be one that cannot be read.
    BmlBlock open(std::string id, std::string character_id);

    /// Forgets what is over, gives the outline's warnings, and says whether the block may go on.
    bool admit(const BmlBlock& block, const BmlOutline& outline, double now);

    /// Times a block, and gives its warnings. False if something that it requires has failed.
    bool schedule(BmlBlock& block, const BmlDocument& document, const BmlOutline& outline);
    void add(BmlBlock block);

    /// Ends every block now. What has begun fades out by `until`, and the rest never begins.
    void replace(double now, double until);

    /// Fades the shifts of a kind out, as a new one comes in.
    void cut_shifts(BmlKind kind, double from, double until);

    /// Starts a walk from where the last one planned will end, facing the way that one went; or else from here.
    void place_walk(BmlBehaviour& walk, const BmlBlock& block, const Stage& stage) const;

private:
    friend class Snapshot;

    static constexpr int kMostBlocks = 256;
    static constexpr int kMostBehaviours = 2048;

    double end_ = Stage::kLongAgo;
    double gone_ = Stage::kLongAgo;
    int count_ = 0;

    static bool continue_walk(BmlBehaviour& walk, const BmlBehaviour& other);

    void drop(const BmlBlock& block, std::string cause);
    void find_gone();
};

}  // namespace mien
MIEN_EXACT_END
