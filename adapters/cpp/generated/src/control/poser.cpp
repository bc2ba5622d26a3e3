// Generated from mien/control/Poser.hx. Do not edit.
#include "mien/control/poser.hpp"

#include "mien/control/stage.hpp"
#include "mien/character.hpp"
#include "mien/pose/figure.hpp"
#include "mien/pose/pose.hpp"

MIEN_EXACT_BEGIN
namespace mien {

const Pose& Poser::pose(const Character& character) {
    mix(character);
    mixer_.pose.solve();
    return mixer_.pose;
}

const Pose& Poser::local_pose(const Character& character) {
    mix(character);
    return mixer_.pose;
}

void Poser::mix(const Character& character) {
    if (character.fingerprint_ != build_)
        mixer_.take_build(character.stage_.figure);
    build_ = character.fingerprint_;
    character.mix_layers(mixer_);
}

}  // namespace mien
MIEN_EXACT_END
