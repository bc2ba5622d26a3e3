// Generated from mien/bml/BmlReader.hx. Do not edit.
#include "mien/bml/bml_reader.hpp"

#include "mien/act/act_controller.hpp"
#include "mien/act/spot.hpp"
#include "mien/act/spots.hpp"
#include "mien/behaviour/behaviour_controller.hpp"
#include "mien/bml/bml_attributes.hpp"
#include "mien/bml/bml_behaviour.hpp"
#include "mien/bml/bml_document.hpp"
#include "mien/bml/bml_element.hpp"
#include "mien/bml/bml_faces.hpp"
#include "mien/bml/bml_feedback.hpp"
#include "mien/bml/bml_gazes.hpp"
#include "mien/bml/bml_gestures.hpp"
#include "mien/bml/bml_postures.hpp"
#include "mien/bml/bml_span.hpp"
#include "mien/bml/bml_walks.hpp"
#include "mien/bml/bml_warning.hpp"
#include "mien/body/walk_controller.hpp"
#include "mien/clips/clips_controller.hpp"
#include "mien/control/stage.hpp"
#include "mien/face/face_controller.hpp"
#include "mien/gesture/gesture_controller.hpp"
#include "mien/gesture/hand.hpp"
#include "mien/gesture/point_controller.hpp"
#include "mien/markup/mark.hpp"
#include "mien/markup/mark_kind.hpp"
#include "mien/markup/problem.hpp"
#include "mien/markup/xml_attribute.hpp"
#include "mien/math/vec3.hpp"
#include "mien/rig/words.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void BmlReader::classify(BmlBehaviour& behaviour, const BmlDocument& document, const Stage& stage,
        const ActController& act, const BehaviourController& manners) {
    const BmlElement& element = document.elements[behaviour.element];
    Array<std::string> tags = Words::split(kTags);
    const int index = tags.index_of(element.name);
    behaviour.tag = element.name;
    if (index < 0) {
        behaviour.fail(element.prefix == "" ? BmlWarning::kBehaviour : BmlWarning::kCustomBehaviour, element,
            Problem::unknown("behaviour", element.name, tags));
        BmlGestures::add_phases(behaviour, 0.0, 0.0, 0.0);
        return;
    }
    const BmlKind kind = kKinds[index];
    behaviour.kind = kind;
    behaviour.is_shift = Array<std::string>{"faceShift", "gazeShift", "headDirectionShift",
        "postureShift"}.contains(element.name);
    for (const XmlAttribute& attribute : element.attributes) {
        if (Array<std::string>{"lexeme", "target", "au"}.contains(attribute.key))
            behaviour.echo += BmlFeedback::text(attribute.key, attribute.value);
    }
    if (Array<BmlKind>{BmlKind::Gaze, BmlKind::Pointing, BmlKind::HeadDirection, BmlKind::Locomotion}.contains(kind))
        read_target(behaviour, element, stage, act, manners);
    if (kind != BmlKind::Speech && kind != BmlKind::Face && kind != BmlKind::Clips) {
        for (const int child : document.children(behaviour.element))
            BmlAttributes::leave_out(behaviour, document.elements[child]);
    }
}

void BmlReader::read(BmlBehaviour& behaviour, const BmlDocument& document, const Stage& stage,
        const FaceController& face, const GestureController& gesture, const PointController& point,
        WalkController& walk, ClipsController& clips) {
    const BmlElement& element = document.elements[behaviour.element];
    switch (behaviour.kind) {
        case BmlKind::Face: BmlFaces::read(behaviour, document, face); break;
        case BmlKind::Gaze: BmlGazes::read_gaze(behaviour, element); break;
        case BmlKind::Gesture: read_gesture(behaviour, element, gesture, clips); break;
        case BmlKind::Head: BmlGestures::read_head(behaviour, element); break;
        case BmlKind::Pointing:
            BmlGestures::read_pointing(behaviour, element,
                point.nearer(stage, behaviour.target, gesture.left_handed()));
            break;
        case BmlKind::HeadDirection: BmlGazes::read_head_direction(behaviour, element); break;
        case BmlKind::Locomotion: BmlWalks::read(behaviour, element, stage, walk); break;
        case BmlKind::Clips: BmlPostures::read_posture(behaviour, document, clips); break;
        default:
            if (!behaviour.has_failed)
                read_wait(behaviour, element);
            break;
    }
}

void BmlReader::read_wait(BmlBehaviour& behaviour, const BmlElement& element) {
    const double seconds = BmlAttributes::number(behaviour, element, "duration", 0.0, 0.0, BmlSpan::kLongest);
    behaviour.add_sync("end", seconds, seconds, element.value("duration", "") == "" ? BmlSpan::kLongest : seconds);
    BmlAttributes::expect(behaviour, element, "duration");
}

void BmlReader::read_gesture(BmlBehaviour& behaviour, const BmlElement& element, const GestureController& gesture,
        ClipsController& clips) {
    Array<std::string> names = clips.names();
    const int count = names.size();
    const int clip = BmlAttributes::find(element.value("lexeme", ""), names);
    for (const std::string& name : Words::split(BmlGestures::kLexemes))
        names.push(name);
    if (clip >= 0) {
        BmlPostures::read_clip(behaviour, element, names[clip], clips);
    } else {
        const int index = BmlAttributes::choice(behaviour, element, "lexeme", names, -1);
        BmlGestures::read_gesture(behaviour, element, index < count ? 0 : index - count, gesture);
    }
}

void BmlReader::read_target(BmlBehaviour& behaviour, const BmlElement& element, const Stage& stage,
        const ActController& act, const BehaviourController& manners) {
    Mark mark;
    mark.name = element.value("target", "");
    mark.kind = behaviour.kind == BmlKind::Locomotion ? MarkKind::Walk : MarkKind::Gaze;
    behaviour.spot = act.spots_.read().find(mark);
    behaviour.target = act.spots_.read().locate(behaviour.spot, stage, manners);
    if (mark.name == "") {
        behaviour.fail(BmlWarning::kTarget, element, "<" + element.name + "> needs a target");
    } else if (!behaviour.spot.is_known()) {
        Problem problem;
        act.spots_.read().explain(mark, problem);
        behaviour.fail(BmlWarning::kTarget, element, problem.cause());
    }
}

}  // namespace mien
MIEN_EXACT_END
