// Generated from mien/act/Spots.hx. Do not edit.
#include "mien/act/spots.hpp"

#include "mien/act/repertoire.hpp"
#include "mien/behaviour/attention.hpp"
#include "mien/behaviour/behaviour_controller.hpp"
#include "mien/control/stage.hpp"
#include "mien/markup/mark.hpp"
#include "mien/markup/mark_kind.hpp"
#include "mien/markup/problem.hpp"
#include "mien/markup/tag.hpp"
#include "mien/markup/writing.hpp"
#include "mien/math/placement.hpp"
#include "mien/math/trig.hpp"
#include "mien/rig/words.hpp"

MIEN_EXACT_BEGIN
namespace mien {

bool Spots::put(std::string name, Vec3 point) {
    const int index = names_.index_of(name);
    if (index >= 0) {
        points_[index] = point;
    } else if (names_.size() < kMostNames) {
        names_.push(name);
        points_.push(point);
    }
    return names_.contains(name);
}

Spot Spots::find(const Mark& mark) const {
    if (names_.contains(mark.name))
        return Spot{names_.index_of(mark.name), Vec3::kZero, false};
    const int index = Repertoire::index_in(Words::split(kDirections), mark.name);
    if (index >= 0) {
        // A walk or a turn goes the whole way to the side, which a look or an arm would strain for.
        const bool is_on_foot = mark.kind == MarkKind::Walk || mark.kind == MarkKind::Turn;
        const double yaw = (is_on_foot ? 90.0 : kAside) * kLefts[index] * Trig::kDegree;
        const double level = kDistance * Trig::cos(kElevations[index] * Trig::kDegree);
        const double height = kDistance * Trig::sin(kElevations[index] * Trig::kDegree);
        const Vec3 way = index == kLefts.size() - 1
            ? Vec3{0.0, 0.0, -kDistance} : Vec3{level * Trig::sin(yaw), height, level * Trig::cos(yaw)};
        return Spot{index == 0 ? Spot::kViewer : Spot::kUnnamed, way, true};
    }
    Array<double> numbers = numbers_in(mark.name);
    if (numbers.size() != 3)
        return Spot::kNowhere;
    const Vec3 point{numbers[0], numbers[1], numbers[2]};
    return point.is_place() ? Spot{Spot::kUnnamed, point, false} : Spot::kNowhere;
}

void Spots::explain(const Mark& mark, Problem& problem) const {
    Array<std::string> known = names_.copy();
    for (const std::string& name : Words::split(kDirections))
        known.push(name);
    if (std::fabs(numbers_in(mark.name)[0]) < 1e299)
        problem.add(mark.line, mark.column, Problem::quote(mark.name) + " is no place; write x y z in metres");
    else
        problem.add_unknown(mark.line, mark.column, "place", mark.name, known);
}

Vec3 Spots::locate(Spot spot, const Stage& stage, const BehaviourController& behaviour) const {
    if (spot.index >= 0)
        return points_[spot.index];
    if (spot.index == Spot::kViewer && behaviour.attention_.has_partner)
        return behaviour.attention_.partner;
    return spot.is_direction ? stage.root.to_world(stage.head.position.plus(spot.point)) : spot.point;
}

Array<double> Spots::numbers_in(const std::string& text) {
    Array<int> separators = detail::code_points(",()[]");
    Array<int> spaced;
    for (const int code : detail::code_points(text))
        spaced.push(separators.contains(code) ? ' ' : code);
    Array<double> items;
    for (const std::string& field : Words::split(Writing::tidy(detail::from_code_points(spaced))))
        items.push(Tag::number_in(field));
    return items;
}

}  // namespace mien
MIEN_EXACT_END
