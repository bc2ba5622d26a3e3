// Generated from mien/bml/BmlOutline.hx. Do not edit.
#pragma once

#include "mien/bml/bml_warning.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class BmlDocument;
class BmlElement;

/// Which elements of a block are its behaviours and its constraints, and how it joins earlier blocks.
class MIEN_CLASS_API BmlOutline {
public:
    Array<int> behaviours;

    /// One for each behaviour. One that has none is given its element's name and its number.
    Array<std::string> ids;

    /// The `synchronize`, `before` and `after` elements.
    Array<int> constraints;

    /// Those of both that lie in a `required`.
    Array<int> required;
    Array<BmlWarning> warnings;
    bool has_failed() const { return has_failed_; }
    bool appends() const { return appends_; }
    bool replaces() const { return replaces_; }

    void read(const BmlDocument& document, int index);

private:
    static constexpr int kMostBehaviours = 256;
    static constexpr int kMostSyncs = 1024;
    static constexpr int kMostWalks = 16;
    static constexpr const char* kCompositions = "MERGE APPEND REPLACE";

    bool has_failed_ = false;
    bool appends_ = false;
    bool replaces_ = false;

    void gather(const BmlDocument& document, int parent, bool is_required);
    void add(int index, bool is_constraint, bool is_required);
    void reject(const BmlElement& element, std::string cause, bool is_fatal);
    void fail(const BmlElement& element, std::string cause);
};

}  // namespace mien
MIEN_EXACT_END
