// Generated from mien/bml/BmlTurns.hx. Do not edit.
#pragma once

#include "mien/bml/bml_behaviour.hpp"
#include "mien/bml/bml_claim.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class BmlDocument;
class BmlNetwork;

/// Makes behaviours that need the same part of the body take turns.
class MIEN_CLASS_API BmlTurns {
public:
    /// Takes note of a claim of an earlier block, which never moves.
    void respect(BmlClaim claim);

    /// Puts a behaviour before or after each other one that needs the same part. If it cannot, one of them fails.
    void make_room(BmlClaim claim, Array<BmlBehaviour>& all, const BmlDocument& document, BmlNetwork& network);

private:
    /// The parts that behaviours have been given so far, in earlier blocks and then in this one.
    Array<BmlClaim> claims_;

    /// For each claim, how many of the first are kept wholly apart from it by the rules, if they share a part.
    Array<int> apart_;

    /// Whether each point of the network is the start of a claim.
    Array<bool> is_start_;

    /// Settles with the claims from `first` up to `end` in turn; or all at once, where that comes to the same.
    void place(BmlClaim claim, int first, int end, Array<BmlBehaviour>& all, const BmlDocument& document,
        BmlNetwork& network);

    /// Foresees each `contest`, supposing that no rival moves or is overlapped. If not so, it changes nothing.
    bool slot_in(BmlClaim claim, int first, int end, const Array<BmlBehaviour>& all, BmlNetwork& network) const;

    /// Leaves out claims that the rules keep before a later one, or else after an earlier one: they need no more.
    Array<int> nearest(const Array<int>& rivals, bool is_latest, const BmlNetwork& network) const;
    void contest(BmlClaim claim, int rival, Array<BmlBehaviour>& all, const BmlDocument& document, BmlNetwork& network);

    /// Starts one behaviour once another has let go; or failing that, once it may be taken over from.
    bool follow(BmlClaim leader, BmlClaim follower, int rival, BmlNetwork& network);
};

}  // namespace mien
MIEN_EXACT_END
