// Generated from mien/speech/Outline.hx. Do not edit.
#pragma once

#include "mien/speech/vowel.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Piece;

/// What a script needs to know of its line's sounds.
class MIEN_CLASS_API Outline {
public:
    /// In order of time.
    Array<Vowel> vowels;

    /// When the first sound starts and the last one ends; both 0 if there are none.
    double start() const { return start_; }
    double end() const { return end_; }

    void clear();

    /// A piece that comes out of its turn adds no vowels.
    void add(const Piece& piece);

private:
    friend class Snapshot;

    double start_ = 0.0;
    double end_ = 0.0;
};

}  // namespace mien
MIEN_EXACT_END
