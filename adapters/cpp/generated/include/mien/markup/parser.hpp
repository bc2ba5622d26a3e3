// Generated from mien/markup/Parser.hx. Do not edit.
#pragma once

#include "mien/markup/span.hpp"
#include "mien/markup/tag.hpp"
#include "mien/markup/wording.hpp"
#include "mien/markup/xml_tokens.hpp"
#include "mien/rig/words.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Script;

/// Reads markup or SSML into a Script. It goes on past each problem, leaving out the tag that has it.
class MIEN_CLASS_API Parser {
public:
    explicit Parser(const std::string& text);

    /// The tag in hand, which also keeps the first problem.
    Tag tag;

    /// Unless it `goes_on`, it stops at the first problem.
    void read(Script& script, bool goes_on);

private:
    static constexpr int kDeepest = 32;
    static constexpr const char* kSsml = "speak break prosody emphasis say-as sub mark p s";
    static constexpr const char* kOurs = "pause confidence word";

    /// Their text is one word.
    static constexpr const char* kWholes = "sub say-as word";

    /// SSML that is passed over. The text within the last two is not spoken.
    static constexpr const char* kIgnored = "voice lang phoneme audio lexicon lookup token w meta bookmark metadata desc";

    XmlTokens tokens_;
    Wording wording_;
    Array<Span> spans_;
    Array<std::string> known_;
    Array<std::string> ssml_ = Words::split(kSsml);
    Array<std::string> ignored_ = Words::split(kIgnored);
    Array<std::string> wholes_ = Words::split(kWholes);
    Array<int> gathered_;

    /// What that tag asks for.
    std::string alias_;
    std::string interpretation_;
    std::string format_;

    /// The depth of the open tag whose text is one word, or is not spoken; or -1.
    int gathering_ = -1;
    int ending_ = -1;
    bool is_english_ = true;

    /// SSML's own tags may have any prefix. Any other tag with one is a vendor's, and keeps it.
    std::string name_in_hand() const;
    bool is_prose(const std::string& name) const;
    void add_text(Script& script);
    void open(std::string name, Script& script);
    void begin(Script& script);
    void begin_whole(Script& script);
    void end_whole(const Span& span, Script& script);
    void close(std::string name, Script& script);

    /// A mark that is never closed counts as an empty tag, which is nearly always what was meant.
    void abandon(Script& script);
    void end(Script& script);
    void note(std::string cause);
};

}  // namespace mien
MIEN_EXACT_END
