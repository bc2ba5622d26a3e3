// Generated from mien/bml/BmlInvariants.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class ActController;
class BmlBehaviour;
class BmlController;
class BmlFeedback;
class BmlPlayer;
class BmlVoice;
class ClipsController;

/// What a snapshot must hold to, in BML that has been scheduled. Each returns the key at fault, or "".
class MIEN_CLASS_API BmlInvariants {
public:
    static std::string bml(const BmlController& it, const ActController& act, const ClipsController& clips);

private:
    friend class Snapshot;
    static std::string behaviour(const BmlBehaviour& it);
    static std::string feedback(const BmlFeedback& it);
    static std::string voice(const BmlVoice& it);
    static std::string player(const BmlPlayer& it);
};

}  // namespace mien
MIEN_EXACT_END
