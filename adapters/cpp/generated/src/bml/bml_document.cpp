// Generated from mien/bml/BmlDocument.hx. Do not edit.
#include "mien/bml/bml_document.hpp"

#include "mien/markup/xml_attribute.hpp"
#include "mien/markup/xml_tokens.hpp"
#include "mien/speech/letters.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void BmlDocument::read(std::string text) {
    if (detail::text_length(text) > kMostCharacters) {
        problem_ = "line 1, column 1: it is longer than the limit of 250000 characters";
        return;
    }
    XmlTokens tokens = XmlTokens(text);
    XmlToken token = tokens.next();
    while (token != XmlToken::End && problem_ == "") {
        take(token, tokens);
        token = tokens.next();
    }
    if (problem_ == "" && unclosed_.size() > 0) {
        const BmlElement& last = elements[unclosed_[unclosed_.size() - 1]];
        problem_ = last.located("<" + last.name + "> is never closed");
    }
    int index = 0;
    while (problem_ == "" && index < elements.size()) {
        if (elements[index].name == "bml")
            blocks.push(index);
        index = elements[index].name == "bml" ? elements[index].after : index + 1;
    }
    if (problem_ == "" && blocks.size() == 0)
        problem_ = "line 1, column 1: there is no <bml> element";
}

Array<int> BmlDocument::children(int parent) const {
    Array<int> found;
    int index = parent + 1;
    while (index < elements[parent].after) {
        if (elements[index].name != "" || Letters::folded(elements[index].text, "") != "")
            found.push(index);
        index = elements[index].after;
    }
    return found;
}

void BmlDocument::take(XmlToken token, const XmlTokens& tokens) {
    BmlElement element;
    element.name = tokens.name();
    element.prefix = tokens.prefix();
    element.text = token == XmlToken::Text ? tokens.text() : "";
    element.line = tokens.line();
    element.column = tokens.column();
    element.after = elements.size() + 1;
    for (const XmlAttribute& attribute : tokens.attributes) {
        element.attributes.push(attribute);
        if (detail::text_length(attribute.value) > kLongestValue)
            problem_ = element.located("the value of " + attribute.key + " is longer than 200 characters");
    }
    if (token == XmlToken::Fault) {
        problem_ = element.located(tokens.problem());
    } else if (token == XmlToken::Close) {
        close(element);
    } else if (token == XmlToken::Open && unclosed_.size() == kDeepest) {
        problem_ = element.located("elements may nest 32 deep at most");
    } else {
        if (token == XmlToken::Open && !tokens.is_empty())
            unclosed_.push(elements.size());
        elements.push(std::move(element));
    }
}

void BmlDocument::close(const BmlElement& tag) {
    if (unclosed_.size() == 0) {
        problem_ = tag.located("</" + tag.name + "> closes nothing");
        return;
    }
    const int index = unclosed_[unclosed_.size() - 1];
    unclosed_.pop();
    elements[index].after = elements.size();
    if (elements[index].name != tag.name || elements[index].prefix != tag.prefix)
        problem_ = tag.located("expected </" + elements[index].name + ">, not </" + tag.name + ">");
}

}  // namespace mien
MIEN_EXACT_END
