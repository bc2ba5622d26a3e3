// Generated from mien/control/Guests.hx. Do not edit.
#pragma once

#include "mien/control/controller.hpp"
#include "mien/control/layer.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Stage;
class Mixer;

/// The controllers that a host has added to a character, written in its own language.
class MIEN_CLASS_API Guests {
public:
    void add(std::string name, Layer layer, std::shared_ptr<Controller> controller, int seed, const Stage& stage);
    bool any() const;
    void refit(const Stage& stage);
    void set_clocks(double time);
    void step(Stage& stage, Layer layer);
    void locate(const Stage& stage, Mixer& mixer) const;
    void mix(const Stage& stage, Mixer& mixer, Layer layer) const;

private:
    Array<std::shared_ptr<Controller>> controllers_;
    Array<Layer> layers_;
};

}  // namespace mien
MIEN_EXACT_END
