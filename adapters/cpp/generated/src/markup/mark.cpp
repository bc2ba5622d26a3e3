// Generated from mien/markup/Mark.hx. Do not edit.
#include "mien/markup/mark.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Mark Mark::copy() const {
    Mark mark;
    mark.kind = kind;
    mark.name = name;
    mark.word = word;
    mark.words = words;
    mark.early = early;
    mark.amount = amount;
    mark.seconds = seconds;
    mark.part = part;
    mark.date = date;
    mark.line = line;
    mark.column = column;
    mark.time = time;
    return mark;
}

bool Mark::is_state() const {
    return kind != MarkKind::Signal && kind != MarkKind::Gesture && kind != MarkKind::Clip && kind != MarkKind::Walk
        && kind != MarkKind::Turn;
}

}  // namespace mien
MIEN_EXACT_END
