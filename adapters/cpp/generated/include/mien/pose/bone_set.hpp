// Generated from mien/pose/BoneSet.hx. Do not edit.
#pragma once

#include "mien/pose/bone.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// A set of bones in one Int: a bit for each up to the wrists, and one for all the fingers of each hand.
class MIEN_CLASS_API BoneSet {
public:
    /// How many bones have a bit of their own.
    static constexpr int kSingles = 25;
    static constexpr int kAll = 0x7FFFFFF;

    static int of(Bone bone);

    /// The first of the bones that a bit stands for. They run up to the first of the next bit's.
    static int first(int bit);

private:
    static constexpr int kFingersPerHand = 15;
};

}  // namespace mien
MIEN_EXACT_END
