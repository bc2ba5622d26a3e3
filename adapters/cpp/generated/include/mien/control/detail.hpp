// Generated from mien/control/Detail.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// The level of detail from which each thing is left out.
class Detail {
public:
    static constexpr int kEyes = 1;
    static constexpr int kFingers = 1;
    static constexpr int kFace = 2;
    static constexpr int kIdle = 3;
    static constexpr int kNever = 4;

    /// For each Layer.
    static constexpr Table<int, 9> kLayers{{kNever, kIdle, kNever, kNever, kNever, kNever, kFace, kFace, kEyes}};
};

}  // namespace mien
MIEN_EXACT_END
