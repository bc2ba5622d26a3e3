// Generated from mien/body/Ground.hx. Do not edit.
#include "mien/body/ground.hpp"

#include "mien/body/height.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Ground::use(double height) {
    if (!is_in_use_)
        floor = height;
    is_in_use_ = true;
}

void Ground::clear(double height) {
    flights.clear();
    grid.write().clear();
    probes.switch_off();
    floor = height;
}

bool Ground::is_known() const {
    return !(probes.is_on() && probes.is_asking());
}

double Ground::height_at(Vec3 point) const {
    if (probes.is_on())
        return probes.height_at(point);
    const double built = built_height(point);
    if (!grid.read().is_empty())
        return built != Height::kNowhere ? built : grid.read().height_at(point);
    return built != Height::kNowhere ? built : floor;
}

double Ground::under(Vec3 point) const {
    const double height = height_at(point.scaled(size));
    return height == Height::kNowhere ? Height::kNowhere : height / size;
}

bool Ground::is_level() const {
    return flights.size() == 0 && grid.read().is_empty() && !probes.is_on();
}

void Ground::stand_at(Vec3 point) {
    if (built_height(point) == Height::kNowhere)
        floor = point.y;
}

double Ground::built_height(Vec3 point) const {
    double height = Height::kNowhere;
    for (const Flight& flight : flights)
        height = detail::maximum(height, flight.height_at(point));
    return height;
}

}  // namespace mien
MIEN_EXACT_END
