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
    BmlMoment resolve(const std::string& own_block, const std::string& reference);

private:
    static constexpr int kBuckets = 1024;

    /// Each as block:behaviour:sync.
    Array<std::string> names_;

    /// A hash table: each bucket's latest name, and for each name the one before it, or -1.
    Array<int> heads_;
    Array<int> links_;

    /// The last of either name, since a planner may use a block's id again; or -1.
    int latest(const std::string& name, const std::string& own_name);
    int find(const std::string& name) const;

    static int bucket_of(const std::string& name);
};

}  // namespace mien
MIEN_EXACT_END
