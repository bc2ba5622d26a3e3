// Generated from mien/markup/Mark.hx. Do not edit.
#pragma once

#include "mien/markup/mark_kind.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// A tag of a Script that makes something happen at a word.
class MIEN_CLASS_API Mark {
public:
    MarkKind kind = MarkKind::Signal;

    /// The mark, expression, emotion, gesture, shape, clip, place or context that it names.
    std::string name;

    /// How many written words come before it. Fillers are not counted, so inserting them moves no mark.
    int word = 0;

    /// How many written words it spans, or 0.
    int words = 0;

    /// The seconds of pause that lie between it and its word.
    double early = 0.0;

    /// Its strength, its size or a clip's speed.
    double amount = 1.0;

    /// How long it lasts; 0 is the length of its span, or its natural length.
    double seconds = 0.0;

    /// The hand or the clip's track that it names, or "".
    std::string part;

    /// The day that a context is read as of, such as "2010-06-30", or "".
    std::string date;

    /// Where its name is written, counted from 1.
    int line = 0;
    int column = 0;

    /// Seconds into the line, once it is timed.
    double time = 0.0;

    Mark copy() const;

private:
    friend class Director;
    friend class Script;

    /// Whether it holds for its span, so that giving it again shows no second start.
    bool is_state() const;
};

}  // namespace mien
MIEN_EXACT_END
