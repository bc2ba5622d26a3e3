// Generated from mien/bml/BmlScheduler.hx. Do not edit.
#pragma once

#include "mien/bml/bml_behaviour.hpp"
#include "mien/bml/bml_claim.hpp"
#include "mien/bml/bml_network.hpp"
#include "mien/bml/bml_references.hpp"
#include "mien/bml/bml_rule.hpp"
#include "mien/bml/bml_tie.hpp"
#include "mien/bml/bml_turns.hpp"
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
    BmlTurns turns_;
    BmlReferences references_;
    std::string block_id_;
    double start_;

    void lay(BmlBehaviour& behaviour);
    BmlTie attributes_of(const BmlBehaviour& behaviour, int index, const BmlDocument& document);
    BmlTie constraint_at(const BmlDocument& document, int index, bool is_required);

    /// Takes the ties from `first` up to `end` in turn; or all at once, if none of them fails.
    void take(const Array<BmlTie>& ties, int first, int end, Array<BmlBehaviour>& all, const BmlDocument& document);

    /// `first` is the place of its start among the references.
    BmlClaim claim_of(const BmlBehaviour& behaviour, int index, int first) const;

    /// Wishes each stretch between anchors toward its natural length, from below or from above.
    void relax(const BmlBehaviour& behaviour, const BmlElement& element, bool is_growing, Array<BmlRule>& wishes) const;
    void settle(BmlBehaviour& behaviour) const;

    /// Times the sync points up to an anchor. The hold gives or takes the difference, unless little would be left.
    static void spread(BmlBehaviour& behaviour, int from, int to, double until);
};

}  // namespace mien
MIEN_EXACT_END
