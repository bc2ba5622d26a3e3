// Generated from mien/control/Guests.hx. Do not edit.
#include "mien/control/guests.hpp"

#include "mien/control/event_queue.hpp"
#include "mien/control/stage.hpp"
#include "mien/math/random_stream.hpp"
#include "mien/pose/mixer.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Guests::add(std::string name, Layer layer, std::shared_ptr<Controller> controller, int seed, const Stage& stage) {
    controller->random_.restart(seed, name);
    controller->events_.open();
    controller->enabled_ = true;
    controller->time_ = stage.now();
    controller->refit(stage);
    layers_.push(layer);
    controllers_.push(std::move(controller));
}

bool Guests::any() const {
    return layers_.size() > 0;
}

void Guests::refit(const Stage& stage) {
    for (Controller& controller : detail::pointees(controllers_))
        controller.refit(stage);
}

void Guests::set_clocks(double time) {
    for (Controller& controller : detail::pointees(controllers_))
        controller.time_ = time;
}

void Guests::step(Stage& stage, Layer layer) {
    for (int i = 0; i < layers_.size(); i++) {
        if (layers_[i] == layer)
            controllers_[i]->step(stage);
    }
}

void Guests::locate(const Stage& stage, Mixer& mixer) const {
    mixer.legs_in_demand_ = true;
    for (Controller& controller : detail::pointees(controllers_))
        controller.locate(stage, mixer);
}

void Guests::mix(const Stage& stage, Mixer& mixer, Layer layer) const {
    for (int i = 0; i < layers_.size(); i++) {
        if (layers_[i] == layer)
            controllers_[i]->mix(stage, mixer);
    }
}

}  // namespace mien
MIEN_EXACT_END
