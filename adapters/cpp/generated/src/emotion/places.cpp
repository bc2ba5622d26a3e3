// Generated from mien/emotion/Places.hx. Do not edit.
#include "mien/emotion/places.hpp"

#include "mien/face/feelings.hpp"

MIEN_EXACT_BEGIN
namespace mien {

int Places::index_of(const std::string& name) {
    return kOthers.contains(name) ? Feelings::kCount + kOthers.index_of(name) : Feelings::kNames.index_of(name);
}

}  // namespace mien
MIEN_EXACT_END
