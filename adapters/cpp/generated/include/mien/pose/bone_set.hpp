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

    /// For each bit, the set of those that hang straight from it.
    static constexpr Table<int, 27> kChildren{{0x2202, 0x4, 0x8, 0x220010, 0x20, 0x1C0, 0, 0, 0, 0x400, 0x800, 0x1000,
        0, 0x4000, 0x8000, 0x10000, 0, 0x40000, 0x80000, 0x100000, 0x2000000, 0x400000, 0x800000, 0x1000000, 0x4000000,
        0, 0}};

    static int of(Bone bone);

    /// The first of the bones that a bit stands for. They run up to the first of the next bit's.
    static int first(int bit);

private:
    static constexpr int kFingersPerHand = 15;
};

}  // namespace mien
MIEN_EXACT_END
