// Generated from mien/bml/BmlScheduler.hx. Do not edit.
#pragma once

#include "mien/bml/bml_behaviour.hpp"
#include "mien/bml/bml_claim.hpp"
#include "mien/bml/bml_moment.hpp"
#include "mien/bml/bml_network.hpp"
#include "mien/bml/bml_references.hpp"
#include "mien/bml/bml_warning.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class BmlBlock;
class BmlDocument;
class BmlElement;
class BmlOutline;

/// Times one block's behaviours. It takes the constraints in turn, the required ones first; then keeps behaviours off
/// each other's parts; then gives each as natural a length as is left. Everything comes as early as it can.
///
/// Earlier blocks never move.
class MIEN_CLASS_API BmlScheduler {
public:
    BmlScheduler(const std::string& block_id, double start);

    /// What is wrong with the block's `constraint` elements.
    Array<BmlWarning> warnings;

    /// Why a required constraint could not be met, or "".
    const std::string& failure() const { return failure_; }

    /// Takes note of a block that is playing or waiting.
    void respect(const BmlBlock& block);
    void schedule(Array<BmlBehaviour>& all, const BmlDocument& document, const BmlOutline& outline);

private:
    std::string failure_;
    BmlNetwork network_;

    /// Whether anything refers to a point. The others are spaced out between those afterwards.
    Array<bool> is_anchor_{true};

    /// The parts that behaviours have been given so far, in this block and in earlier ones.
    Array<BmlClaim> claims_;
    BmlReferences references_;
    std::string block_id_;
    double start_;

    void lay(BmlBehaviour& behaviour);

    /// Takes a behaviour's own sync attributes: all of them, or none.
    void bind(BmlBehaviour& behaviour, const BmlElement& element);

    /// Takes one `synchronize`, `before` or `after`.
    void constrain(const BmlDocument& document, int index, bool is_required);

    static std::string why(const std::string& key, const std::string& reference, BmlMoment moment);

    bool order(BmlMoment earlier, BmlMoment later);
    bool equate(BmlMoment one, BmlMoment other);

    /// `first` is the place of its start among the references.
    BmlClaim claim_of(const BmlBehaviour& behaviour, int index, int first) const;

    /// Puts a behaviour before or after each other one that needs the same part. If it cannot, one of them fails.
    void make_room(Array<BmlBehaviour>& all, BmlClaim claim, const BmlDocument& document);

    /// Starts one behaviour once another has let go; or failing that, once it may be taken over from.
    bool follow(BmlClaim leader, BmlClaim follower);
    double time_of(BmlMoment moment) const;

    /// Brings each stretch between anchors toward its natural length, from below or from above.
    void relax(const BmlBehaviour& behaviour, const BmlElement& element, bool is_growing);
    void settle(BmlBehaviour& behaviour) const;

    /// Times the sync points up to an anchor. The hold gives or takes the difference, unless little would be left.
    static void spread(BmlBehaviour& behaviour, int from, int to, double until);
};

}  // namespace mien
MIEN_EXACT_END
