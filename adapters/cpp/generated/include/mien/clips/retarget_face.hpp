// Generated from mien/clips/RetargetFace.hx. Do not edit.
#pragma once

#include "mien/rig/drive.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class ClipDraft;
class Mixer;
class Avatar;
class RigMap;

/// Reads a source's shapes as ARKit channels, which every avatar can show. Visemes and emotions are spelt in them.
class MIEN_CLASS_API RetargetFace {
public:
    void bind(const Avatar& avatar, const RigMap& map);
    void set(int shape, double weight);
    void add_frame();

    /// A channel that never leaves 0 is left undriven.
    void write(ClipDraft& draft) const;

private:
    static constexpr int kChannels = 52;

    Array<Drive> drives_;
    Array<double> weights_;

    /// Every channel, frame after frame.
    Array<double> frames_;

    /// Takes the face in the mixer as what a shape means.
    void keep(const Mixer& mixer, int shape);
};

}  // namespace mien
MIEN_EXACT_END
