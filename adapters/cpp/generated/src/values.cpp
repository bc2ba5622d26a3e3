// Generated from mien/generated/Values.hx. Do not edit.
#include "mien/values.hpp"

#include "mien/bml/bml_news.hpp"
#include "mien/control/event_queue.hpp"
#include "mien/gesture/hand.hpp"
#include "mien/gesture/hand_shape.hpp"
#include "mien/gesture/move.hpp"
#include "mien/script/record.hpp"
#include "mien/speech/viseme.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Values::buffer(Record& record, Array<double>& items) {
    for (int i = 0; i < items.size(); i++)
        items[i] = record.number(items[i]);
}

Vec3 Values::vec3(Record& record, Vec3 given) {
    const double x = record.number(given.x);
    const double y = record.number(given.y);
    const double z = record.number(given.z);
    return Vec3{x, y, z};
}

Placement Values::placement(Record& record, Placement given) {
    const Vec3 position = vec3(record, given.position);
    const Quat rotation = quat(record, given.rotation);
    return Placement{position, rotation};
}

Quat Values::quat(Record& record, Quat given) {
    const double x = record.number(given.x);
    const double y = record.number(given.y);
    const double z = record.number(given.z);
    const double w = record.number(given.w);
    return Quat{x, y, z, w};
}

Signal Values::signal(Record& record, Signal given) {
    record.limit(0.0, 2000000000.0);
    const int code = record.integer(given.code);
    record.limit();
    const double time = record.number(given.time);
    const int value = record.integer(given.value);
    return Signal{code, time, value};
}

Spot Values::spot(Record& record, Spot given) {
    const int index = record.integer(given.index);
    const Vec3 point = vec3(record, given.point);
    const bool is_direction = record.flag(given.is_direction);
    return Spot{index, point, is_direction};
}

Pronunciation Values::pronunciation(Record& record, Pronunciation given) {
    const std::string written = record.text(given.written);
    const std::string spoken = record.text(given.spoken);
    const std::string context = record.text(given.context);
    const int since = record.integer(given.since);
    return Pronunciation{written, spoken, context, since};
}

Stress Values::stress(Record& record, Stress given) {
    const double time = record.number(given.time);
    const double end = record.number(given.end);
    const double weight = record.number(given.weight);
    return Stress{time, end, weight};
}

Foot Values::foot(Record& record, Foot given) {
    const Vec3 ball = vec3(record, given.ball);
    const double heading = record.number(given.heading);
    const double pitch = record.number(given.pitch);
    const double toe_bend = record.number(given.toe_bend);
    return Foot{ball, heading, pitch, toe_bend};
}

Footing Values::footing(Record& record, Footing given) {
    const Vec3 slope = vec3(record, given.slope);
    const Vec3 shift = vec3(record, given.shift);
    return Footing{slope, shift};
}

Carriage Values::carriage(Record& record, Carriage given) {
    const double shift = record.number(given.shift);
    const double dip = record.number(given.dip);
    const double swing = record.number(given.swing);
    const double pace = record.number(given.pace);
    return Carriage{shift, dip, swing, pace};
}

Arc Values::arc(Record& record, Arc given) {
    const double early = record.number(given.early);
    const double late = record.number(given.late);
    const double start = record.number(given.start);
    const double end = record.number(given.end);
    return Arc{early, late, start, end};
}

Flight Values::flight(Record& record, Flight given) {
    const Vec3 foot = vec3(record, given.foot);
    const Vec3 span = vec3(record, given.span);
    const double width = record.number(given.width);
    record.limit(0.0, 1000.0);
    const int steps = record.integer(given.steps);
    record.limit();
    return Flight{foot, span, width, steps};
}

Obstacle Values::obstacle(Record& record, Obstacle given) {
    const Vec3 start = vec3(record, given.start);
    const Vec3 end = vec3(record, given.end);
    const double radius = record.number(given.radius);
    return Obstacle{start, end, radius};
}

Mover Values::mover(Record& record, Mover given) {
    const Vec3 position = vec3(record, given.position);
    const Vec3 velocity = vec3(record, given.velocity);
    const double sampled = record.number(given.sampled);
    return Mover{position, velocity, sampled};
}

Loan Values::loan(Record& record, Loan given) {
    record.limit(0.0, 1.0);
    const double before = record.number(given.before);
    record.limit();
    record.limit(0.0, 1.0);
    const double after = record.number(given.after);
    record.limit();
    const bool is_stepping = record.flag(given.is_stepping);
    const Placement moved = placement(record, given.moved);
    return Loan{before, after, is_stepping, moved};
}

BmlWarning Values::bml_warning(Record& record, BmlWarning given) {
    const std::string type = record.text(given.type);
    const std::string text = record.text(given.text);
    return BmlWarning{type, text};
}

BmlSpan Values::bml_span(Record& record, BmlSpan given) {
    const double least = record.number(given.least);
    const double natural = record.number(given.natural);
    const double most = record.number(given.most);
    return BmlSpan{least, natural, most};
}

Cue Values::cue(Record& record, Cue given) {
    const Sound sound_value = sound(record, given.sound);
    const double start = record.number(given.start);
    const double end = record.number(given.end);
    record.limit(0.0, 2000000000.0);
    const int index = record.integer(given.index);
    record.limit();
    const int count = record.integer(given.count);
    return Cue{sound_value, start, end, index, count};
}

Sound Values::sound(Record& record, Sound given) {
    const Viseme viseme = static_cast<Viseme>(record.choice(static_cast<int>(given.viseme), 15));
    const double strength = record.number(given.strength);
    return Sound{viseme, strength};
}

BmlMessage Values::bml_message(Record& record, BmlMessage given) {
    const BmlNews code = static_cast<BmlNews>(record.choice(static_cast<int>(given.code), 6));
    const int value = record.integer(given.value);
    const double time = record.number(given.time);
    const std::string xml = record.text(given.xml);
    const int ticket = record.integer(given.ticket);
    return BmlMessage{code, value, time, xml, ticket};
}

Phone Values::phone(Record& record, Phone given) {
    const std::string symbol = record.text(given.symbol);
    const double start = record.number(given.start);
    const double end = record.number(given.end);
    return Phone{symbol, start, end};
}

GesturePlan Values::gesture_plan(Record& record, GesturePlan given) {
    const Move move = static_cast<Move>(record.choice(static_cast<int>(given.move), 7));
    const Hand hand = static_cast<Hand>(record.choice(static_cast<int>(given.hand), 4));
    const HandShape shape = static_cast<HandShape>(record.choice(static_cast<int>(given.shape), 9));
    const bool is_explicit = record.flag(given.is_explicit);
    const double amount = record.number(given.amount);
    const double stroke = record.number(given.stroke);
    record.limit(-1000000000000000.0, EventQueue::kNever);
    const double hold = record.number(given.hold);
    record.limit();
    return GesturePlan{move, hand, shape, is_explicit, amount, stroke, hold};
}

Angles Values::angles(Record& record, Angles given) {
    const double yaw = record.number(given.yaw);
    const double pitch = record.number(given.pitch);
    return Angles{yaw, pitch};
}

Saccade Values::saccade(Record& record, Saccade given) {
    const double start = record.number(given.start);
    const double amplitude = record.number(given.amplitude);
    const Vec3 origin = vec3(record, given.origin);
    const double origin_side = record.number(given.origin_side);
    const double origin_hold = record.number(given.origin_hold);
    return Saccade{start, amplitude, origin, origin_side, origin_hold};
}

PointPlan Values::point_plan(Record& record, PointPlan given) {
    const Vec3 target = vec3(record, given.target);
    const Hand hand = static_cast<Hand>(record.choice(static_cast<int>(given.hand), 4));
    const bool reaches = record.flag(given.reaches);
    const double stroke = record.number(given.stroke);
    record.limit(-1000000000000000.0, EventQueue::kNever);
    const double release = record.number(given.release);
    record.limit();
    return PointPlan{target, hand, reaches, stroke, release};
}

Ingredient Values::ingredient(Record& record, Ingredient given) {
    const std::string expression = record.text(given.expression);
    const Channel channel = static_cast<Channel>(record.choice(static_cast<int>(given.channel), 67));
    const double weight = record.number(given.weight);
    return Ingredient{expression, channel, weight};
}

MapEntry Values::map_entry(Record& record, MapEntry given) {
    const std::string language = record.text(given.language);
    const std::string phone = record.text(given.phone);
    const Sound sound_value = sound(record, given.sound);
    const Viseme glide = static_cast<Viseme>(record.choice(static_cast<int>(given.glide), 15));
    return MapEntry{language, phone, sound_value, glide};
}

Segment Values::segment(Record& record, Segment given) {
    const Sound sound_value = sound(record, given.sound);
    const double start = record.number(given.start);
    const double end = record.number(given.end);
    const double lips_free = record.number(given.lips_free);
    return Segment{sound_value, start, end, lips_free};
}

Vowel Values::vowel(Record& record, Vowel given) {
    const double time = record.number(given.time);
    const double weight = record.number(given.weight);
    return Vowel{time, weight};
}

Lid Values::lid(Record& record, Lid given) {
    const double start = record.number(given.start);
    const double initial = record.number(given.initial);
    const double depth = record.number(given.depth);
    const double closing = record.number(given.closing);
    const double holding = record.number(given.holding);
    const double opening = record.number(given.opening);
    return Lid{start, initial, depth, closing, holding, opening};
}

void Values::list_of_vec3(Record& record, Array<Vec3>& items) {
    if (record.is_reading())
        items.clear();
    for (int i = 0; i < items.size(); i++)
        vec3(record, items[i]);
    while (record.is_reading() && record.has_more())
        items.push(vec3(record, Vec3{0.0, 0.0, 0.0}));
}

void Values::list_of_string(Record& record, Array<std::string>& items) {
    if (record.is_reading())
        items.clear();
    const int end = items.size();
    for (int i = 0; i < end; i++)
        record.text(items[i]);
    while (record.is_reading() && record.has_more())
        items.push(record.text(""));
}

void Values::list_of_signal(Record& record, Array<Signal>& items) {
    if (record.is_reading())
        items.clear();
    for (int i = 0; i < items.size(); i++)
        signal(record, items[i]);
    while (record.is_reading() && record.has_more())
        items.push(signal(record, Signal{0, 0.0, 0}));
}

void Values::list_of_pronunciation(Record& record, Array<Pronunciation>& items) {
    if (record.is_reading())
        items.clear();
    for (int i = 0; i < items.size(); i++)
        pronunciation(record, items[i]);
    while (record.is_reading() && record.has_more())
        items.push(pronunciation(record, Pronunciation{"", "", "", 0}));
}

void Values::list_of_int(Record& record, Array<int>& items) {
    if (record.is_reading())
        items.clear();
    for (int i = 0; i < items.size(); i++)
        record.integer(items[i]);
    while (record.is_reading() && record.has_more())
        items.push(record.integer(0));
}

void Values::list_of_float(Record& record, Array<double>& items) {
    if (record.is_reading())
        items.clear();
    const int end = items.size();
    for (int i = 0; i < end; i++)
        record.number(items[i]);
    while (record.is_reading() && record.has_more())
        items.push(record.number(0.0));
}

void Values::list_of_quat(Record& record, Array<Quat>& items) {
    if (record.is_reading())
        items.clear();
    for (int i = 0; i < items.size(); i++)
        quat(record, items[i]);
    while (record.is_reading() && record.has_more())
        items.push(quat(record, Quat{0.0, 0.0, 0.0, 0.0}));
}

void Values::list_of_bool(Record& record, Array<bool>& items) {
    if (record.is_reading())
        items.clear();
    for (int i = 0; i < items.size(); i++)
        record.flag(items[i]);
    while (record.is_reading() && record.has_more())
        items.push(record.flag(false));
}

void Values::list_of_stress(Record& record, Array<Stress>& items) {
    if (record.is_reading())
        items.clear();
    for (int i = 0; i < items.size(); i++)
        stress(record, items[i]);
    while (record.is_reading() && record.has_more())
        items.push(stress(record, Stress{0.0, 0.0, 0.0}));
}

void Values::list_of_clip(Record& record, Array<std::shared_ptr<const Clip>>& items) {
    if (record.is_reading())
        items.clear();
    const int end = items.size();
    for (int i = 0; i < end; i++)
        record.clip(items[i]);
    while (record.is_reading() && record.has_more())
        items.push(record.clip(Clip::read("")));
}

void Values::list_of_placement(Record& record, Array<Placement>& items) {
    if (record.is_reading())
        items.clear();
    for (int i = 0; i < items.size(); i++)
        placement(record, items[i]);
    while (record.is_reading() && record.has_more())
        items.push(placement(record, Placement{Vec3{0.0, 0.0, 0.0}, Quat{0.0, 0.0, 0.0, 0.0}}));
}

void Values::list_of_foot(Record& record, Array<Foot>& items) {
    if (record.is_reading())
        items.clear();
    for (int i = 0; i < items.size(); i++)
        foot(record, items[i]);
    while (record.is_reading() && record.has_more())
        items.push(foot(record, Foot{Vec3{0.0, 0.0, 0.0}, 0.0, 0.0, 0.0}));
}

void Values::list_of_flight(Record& record, Array<Flight>& items) {
    if (record.is_reading())
        items.clear();
    for (int i = 0; i < items.size(); i++)
        flight(record, items[i]);
    while (record.is_reading() && record.has_more())
        items.push(flight(record, Flight{Vec3{0.0, 0.0, 0.0}, Vec3{0.0, 0.0, 0.0}, 0.0, 0}));
}

void Values::list_of_obstacle(Record& record, Array<Obstacle>& items) {
    if (record.is_reading())
        items.clear();
    for (int i = 0; i < items.size(); i++)
        obstacle(record, items[i]);
    while (record.is_reading() && record.has_more())
        items.push(obstacle(record, Obstacle{Vec3{0.0, 0.0, 0.0}, Vec3{0.0, 0.0, 0.0}, 0.0}));
}

void Values::list_of_mover(Record& record, Array<Mover>& items) {
    if (record.is_reading())
        items.clear();
    for (int i = 0; i < items.size(); i++)
        mover(record, items[i]);
    while (record.is_reading() && record.has_more())
        items.push(mover(record, Mover{Vec3{0.0, 0.0, 0.0}, Vec3{0.0, 0.0, 0.0}, 0.0}));
}

void Values::list_of_bml_warning(Record& record, Array<BmlWarning>& items) {
    if (record.is_reading())
        items.clear();
    for (int i = 0; i < items.size(); i++)
        bml_warning(record, items[i]);
    while (record.is_reading() && record.has_more())
        items.push(bml_warning(record, BmlWarning{"", ""}));
}

void Values::list_of_bml_span(Record& record, Array<BmlSpan>& items) {
    if (record.is_reading())
        items.clear();
    for (int i = 0; i < items.size(); i++)
        bml_span(record, items[i]);
    while (record.is_reading() && record.has_more())
        items.push(bml_span(record, BmlSpan{0.0, 0.0, 0.0}));
}

void Values::list_of_channel(Record& record, Array<Channel>& items) {
    if (record.is_reading())
        items.clear();
    for (int i = 0; i < items.size(); i++)
        record.choice(static_cast<int>(items[i]), 67);
    while (record.is_reading() && record.has_more())
        items.push(static_cast<Channel>(record.choice(static_cast<int>(Channel::EyeBlinkLeft), 67)));
}

void Values::list_of_cue(Record& record, Array<Cue>& items) {
    if (record.is_reading())
        items.clear();
    for (int i = 0; i < items.size(); i++)
        cue(record, items[i]);
    while (record.is_reading() && record.has_more())
        items.push(cue(record, Cue{Sound{Viseme::Sil, 0.0}, 0.0, 0.0, 0, 0}));
}

void Values::list_of_bml_message(Record& record, Array<BmlMessage>& items) {
    if (record.is_reading())
        items.clear();
    for (int i = 0; i < items.size(); i++)
        bml_message(record, items[i]);
    while (record.is_reading() && record.has_more())
        items.push(bml_message(record, BmlMessage{BmlNews::Prediction, 0, 0.0, "", 0}));
}

void Values::list_of_phone(Record& record, Array<Phone>& items) {
    if (record.is_reading())
        items.clear();
    for (int i = 0; i < items.size(); i++)
        phone(record, items[i]);
    while (record.is_reading() && record.has_more())
        items.push(phone(record, Phone{"", 0.0, 0.0}));
}

void Values::list_of_gesture_plan(Record& record, Array<GesturePlan>& items) {
    if (record.is_reading())
        items.clear();
    for (int i = 0; i < items.size(); i++)
        gesture_plan(record, items[i]);
    while (record.is_reading() && record.has_more())
        items.push(gesture_plan(record, GesturePlan{Move::Wave, Hand::Auto, HandShape::Relaxed, false, 0.0, 0.0, 0.0}));
}

void Values::list_of_point_plan(Record& record, Array<PointPlan>& items) {
    if (record.is_reading())
        items.clear();
    for (int i = 0; i < items.size(); i++)
        point_plan(record, items[i]);
    while (record.is_reading() && record.has_more())
        items.push(point_plan(record, PointPlan{Vec3{0.0, 0.0, 0.0}, Hand::Auto, false, 0.0, 0.0}));
}

void Values::list_of_ingredient(Record& record, Array<Ingredient>& items) {
    if (record.is_reading())
        items.clear();
    for (int i = 0; i < items.size(); i++)
        ingredient(record, items[i]);
    while (record.is_reading() && record.has_more())
        items.push(ingredient(record, Ingredient{"", Channel::EyeBlinkLeft, 0.0}));
}

void Values::list_of_map_entry(Record& record, Array<MapEntry>& items) {
    if (record.is_reading())
        items.clear();
    for (int i = 0; i < items.size(); i++)
        map_entry(record, items[i]);
    while (record.is_reading() && record.has_more())
        items.push(map_entry(record, MapEntry{"", "", Sound{Viseme::Sil, 0.0}, Viseme::Sil}));
}

void Values::list_of_segment(Record& record, Array<Segment>& items) {
    if (record.is_reading())
        items.clear();
    for (int i = 0; i < items.size(); i++)
        segment(record, items[i]);
    while (record.is_reading() && record.has_more())
        items.push(segment(record, Segment{Sound{Viseme::Sil, 0.0}, 0.0, 0.0, 0.0}));
}

void Values::list_of_vowel(Record& record, Array<Vowel>& items) {
    if (record.is_reading())
        items.clear();
    for (int i = 0; i < items.size(); i++)
        vowel(record, items[i]);
    while (record.is_reading() && record.has_more())
        items.push(vowel(record, Vowel{0.0, 0.0}));
}

}  // namespace mien
MIEN_EXACT_END
