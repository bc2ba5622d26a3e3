// Generated from mien/generated/Values.hx. Do not edit.
#pragma once

#include "mien/act/spot.hpp"
#include "mien/behaviour/stress.hpp"
#include "mien/bml/bml_message.hpp"
#include "mien/bml/bml_span.hpp"
#include "mien/bml/bml_warning.hpp"
#include "mien/body/arc.hpp"
#include "mien/body/carriage.hpp"
#include "mien/body/flight.hpp"
#include "mien/body/foot.hpp"
#include "mien/body/footing.hpp"
#include "mien/body/loan.hpp"
#include "mien/body/mover.hpp"
#include "mien/body/obstacle.hpp"
#include "mien/clips/clip.hpp"
#include "mien/control/signal.hpp"
#include "mien/face/ingredient.hpp"
#include "mien/face/lid.hpp"
#include "mien/gaze/angles.hpp"
#include "mien/gaze/saccade.hpp"
#include "mien/gesture/gesture_plan.hpp"
#include "mien/gesture/point_plan.hpp"
#include "mien/markup/pronunciation.hpp"
#include "mien/math/placement.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/channel.hpp"
#include "mien/speech/cue.hpp"
#include "mien/speech/map_entry.hpp"
#include "mien/speech/phone.hpp"
#include "mien/speech/segment.hpp"
#include "mien/speech/sound.hpp"
#include "mien/speech/vowel.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Record;

/// Stores plain values and lists of them in a Record, or reads them back.
class MIEN_CLASS_API Values {
public:
    static void buffer(Record& record, Array<double>& items);
    static Vec3 vec3(Record& record, Vec3 given);
    static Placement placement(Record& record, Placement given);
    static Quat quat(Record& record, Quat given);
    static Signal signal(Record& record, Signal given);
    static Spot spot(Record& record, Spot given);
    static Pronunciation pronunciation(Record& record, Pronunciation given);
    static Stress stress(Record& record, Stress given);
    static Foot foot(Record& record, Foot given);
    static Footing footing(Record& record, Footing given);
    static Carriage carriage(Record& record, Carriage given);
    static Arc arc(Record& record, Arc given);
    static Flight flight(Record& record, Flight given);
    static Obstacle obstacle(Record& record, Obstacle given);
    static Mover mover(Record& record, Mover given);
    static Loan loan(Record& record, Loan given);
    static BmlWarning bml_warning(Record& record, BmlWarning given);
    static BmlSpan bml_span(Record& record, BmlSpan given);
    static Cue cue(Record& record, Cue given);
    static Sound sound(Record& record, Sound given);
    static BmlMessage bml_message(Record& record, BmlMessage given);
    static Phone phone(Record& record, Phone given);
    static GesturePlan gesture_plan(Record& record, GesturePlan given);
    static Angles angles(Record& record, Angles given);
    static Saccade saccade(Record& record, Saccade given);
    static PointPlan point_plan(Record& record, PointPlan given);
    static Ingredient ingredient(Record& record, Ingredient given);
    static MapEntry map_entry(Record& record, MapEntry given);
    static Segment segment(Record& record, Segment given);
    static Vowel vowel(Record& record, Vowel given);
    static Lid lid(Record& record, Lid given);
    static void list_of_vec3(Record& record, Array<Vec3>& items);
    static void list_of_string(Record& record, Array<std::string>& items);
    static void list_of_signal(Record& record, Array<Signal>& items);
    static void list_of_pronunciation(Record& record, Array<Pronunciation>& items);
    static void list_of_int(Record& record, Array<int>& items);
    static void list_of_float(Record& record, Array<double>& items);
    static void list_of_quat(Record& record, Array<Quat>& items);
    static void list_of_bool(Record& record, Array<bool>& items);
    static void list_of_stress(Record& record, Array<Stress>& items);
    static void list_of_clip(Record& record, Array<std::shared_ptr<const Clip>>& items);
    static void list_of_placement(Record& record, Array<Placement>& items);
    static void list_of_foot(Record& record, Array<Foot>& items);
    static void list_of_flight(Record& record, Array<Flight>& items);
    static void list_of_obstacle(Record& record, Array<Obstacle>& items);
    static void list_of_mover(Record& record, Array<Mover>& items);
    static void list_of_bml_warning(Record& record, Array<BmlWarning>& items);
    static void list_of_bml_span(Record& record, Array<BmlSpan>& items);
    static void list_of_channel(Record& record, Array<Channel>& items);
    static void list_of_cue(Record& record, Array<Cue>& items);
    static void list_of_bml_message(Record& record, Array<BmlMessage>& items);
    static void list_of_phone(Record& record, Array<Phone>& items);
    static void list_of_gesture_plan(Record& record, Array<GesturePlan>& items);
    static void list_of_point_plan(Record& record, Array<PointPlan>& items);
    static void list_of_ingredient(Record& record, Array<Ingredient>& items);
    static void list_of_map_entry(Record& record, Array<MapEntry>& items);
    static void list_of_segment(Record& record, Array<Segment>& items);
    static void list_of_vowel(Record& record, Array<Vowel>& items);
};

}  // namespace mien
MIEN_EXACT_END
