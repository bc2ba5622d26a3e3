// Generated from mien/bml/BmlDocument.hx. Do not edit.
#pragma once

#include "mien/bml/bml_element.hpp"
#include "mien/markup/xml_token.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class XmlTokens;

/// Well-formed XML that holds BML blocks, as a list of its elements in the order in which they open.
class MIEN_CLASS_API BmlDocument {
public:
    Array<BmlElement> elements;

    /// Where its `bml` elements are. They may follow each other, or lie in a planner's own wrapper.
    Array<int> blocks;

    /// Why it cannot be used, or "".
    const std::string& problem() const { return problem_; }

    void read(std::string text);

    /// What lies directly in an element, but for white space.
    Array<int> children(int parent) const;

private:
    static constexpr int kMostCharacters = 250000;
    static constexpr int kDeepest = 32;
    static constexpr int kLongestValue = 200;

    std::string problem_;

    /// The elements that have opened and not yet closed.
    Array<int> unclosed_;

    void take(XmlToken token, const XmlTokens& tokens);
    void close(const BmlElement& tag);
};

}  // namespace mien
MIEN_EXACT_END
