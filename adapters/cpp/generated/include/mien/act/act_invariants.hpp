// Generated from mien/act/ActInvariants.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class ActController;
class Deed;
class Spots;
class Take;
class ClipsController;
class FaceController;
class Lexicon;

/// What a snapshot must hold to, in scripts and the lexicon. Each returns the key at fault, or "".
class MIEN_CLASS_API ActInvariants {
public:
    static std::string act(const ActController& it, const FaceController& face, const ClipsController& clips);

private:
    friend class Snapshot;
    static std::string take(const Take& it);
    static std::string spots(const Spots& it);
    static std::string lexicon(const Lexicon& it);

    /// A look-up recurses once for each of a context's steps.
    static bool is_short(const std::string& context);

    /// Whether what it would fire is there.
    static bool is_bound(const Deed& deed, const FaceController& face, const ClipsController& clips, int tracks);
};

}  // namespace mien
MIEN_EXACT_END
