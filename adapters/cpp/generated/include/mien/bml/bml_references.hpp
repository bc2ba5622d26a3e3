// Generated from mien/bml/BmlReferences.hx. Do not edit.
#pragma once

#include "mien/bml/bml_moment.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// The sync points that a block may refer to.
class MIEN_CLASS_API BmlReferences {
public:
    Array<BmlMoment> moments;

    void add(std::string block, std::string behaviour, std::string sync, BmlMoment moment);

    /// Reads `seconds`, or `[block:]behaviour:sync` with any offset after it.
    BmlMoment resolve(const std::string& own_block, const std::string& reference) const;

private:
    /// Each as block:behaviour:sync.
    Array<std::string> names_;

    /// From the end, since a planner may use a block's id again.
    int latest(const std::string& name, const std::string& own_name) const;
};

}  // namespace mien
MIEN_EXACT_END
