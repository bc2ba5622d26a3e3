// Generated from mien/bml/BmlReader.hx. Do not edit.
#pragma once

#include "mien/bml/bml_kind.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class ActController;
class BehaviourController;
class BmlBehaviour;
class BmlDocument;
class BmlElement;
class WalkController;
class ClipsController;
class Stage;
class FaceController;
class GestureController;
class PointController;

/// What reading any behaviour takes: its kind, its target, and the kinds that have no class of their own.
class MIEN_CLASS_API BmlReader {
public:
    /// Sets the kind, and the target if that kind has one. An element that is not known fails.
    static void classify(BmlBehaviour& behaviour, const BmlDocument& document, const Stage& stage,
        const ActController& act, const BehaviourController& manners);

    /// Reads the rest of anything but a speech.
    static void read(BmlBehaviour& behaviour, const BmlDocument& document, const Stage& stage,
        const FaceController& face, const GestureController& gesture, const PointController& point,
        WalkController& walk, ClipsController& clips);

private:
    static constexpr const char* kTags = "wait speech face faceLexeme faceFacs faceShift gaze gazeShift gesture head pointing "
        "headDirectionShift locomotion posture postureShift";
    static constexpr Table<BmlKind,
        15> kKinds{{BmlKind::Wait, BmlKind::Speech, BmlKind::Face, BmlKind::Face, BmlKind::Face, BmlKind::Face,
        BmlKind::Gaze, BmlKind::Gaze, BmlKind::Gesture, BmlKind::Head, BmlKind::Pointing, BmlKind::HeadDirection,
        BmlKind::Locomotion, BmlKind::Clips, BmlKind::Clips}};

    /// With no duration, it lasts from whatever starts it to whatever ends it.
    static void read_wait(BmlBehaviour& behaviour, const BmlElement& element);

    /// A clip of the lexeme's name takes the place of a gesture that is built in.
    static void read_gesture(BmlBehaviour& behaviour, const BmlElement& element, const GestureController& gesture,
        ClipsController& clips);
    static void read_target(BmlBehaviour& behaviour, const BmlElement& element, const Stage& stage,
        const ActController& act, const BehaviourController& manners);
};

}  // namespace mien
MIEN_EXACT_END
