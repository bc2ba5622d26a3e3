// Generated from mien/face/MoodFace.hx. Do not edit.
#pragma once

#include "mien/face/feelings.hpp"
#include "mien/face/ingredient.hpp"
#include "mien/face/look.hpp"
#include "mien/pose/part.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Mixer;

/// The blend of the twelve expressions that the emotion controller keeps on the face.
class MIEN_CLASS_API MoodFace {
public:
    bool is_showing() const { return is_showing_; }

    /// The parts that it may move.
    int mask() const { return mask_; }

    /// Takes the next tick's levels.
    void step(const Array<double>& shares, double amount, int parts);
    void forget_replacements();
    void replace(std::string name, const Array<Ingredient>& ingredients);
    void write(double blend, Mixer& mixer) const;

private:
    friend class FaceInvariants;
    friend class Snapshot;

    /// The level of each, at the two ends of the tick.
    Array<double> levels_ = Array<double>::zeros(Feelings::kCount);
    Array<double> levels_before_ = Array<double>::zeros(Feelings::kCount);

    /// The faces that the user or the avatar has for some of them, and which each one stands for.
    Array<Look> replacements_;
    Array<int> replaced_;
    int mask_ = Part::kAll;
    bool is_showing_ = false;
};

}  // namespace mien
MIEN_EXACT_END
