// Generated from mien/clips/RetargetFace.hx. Do not edit.
#include "mien/clips/retarget_face.hpp"

#include "mien/clips/clip_draft.hpp"
#include "mien/face/emotions.hpp"
#include "mien/face/look.hpp"
#include "mien/names.hpp"
#include "mien/math/scalar.hpp"
#include "mien/pose/channel.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/pose/pose.hpp"
#include "mien/rig/avatar.hpp"
#include "mien/rig/link.hpp"
#include "mien/rig/rig_map.hpp"
#include "mien/speech/lips.hpp"
#include "mien/speech/mouth.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void RetargetFace::bind(const Avatar& avatar, const RigMap& map) {
    const Array<std::string>& items = avatar.shape_names;
    int index = 0;
    while (index < items.size()) {
        index++;
        weights_.push(0.0);
    }
    Mixer mixer;
    for (const Link& link : map.face) {
        const int channel = Names::kChannel.index_of(link.ours);
        mixer.begin(0.0);
        if (channel < kChannels) {
            mixer.set_channel(static_cast<Channel>(channel), 1.0);
        } else {
            Mouth mouth;
            mouth.shapes[channel - kChannels] = 1.0;
            Lips::write(mouth, 1.0, mixer);
        }
        keep(mixer, avatar.shape_names.index_of(link.theirs));
    }
    for (const Link& link : map.expressions) {
        if (!Emotions::kNames.contains(link.ours))
            continue;
        Look look;
        Emotions::describe(Emotions::kNames.index_of(link.ours), look);
        mixer.begin(0.0);
        look.write(1.0, mixer);
        keep(mixer, avatar.shape_names.index_of(link.theirs));
    }
}

void RetargetFace::set(int shape, double weight) {
    if (shape >= 0 && shape < weights_.size())
        weights_[shape] = weight > 0.0 ? detail::minimum(weight, 1.0) : 0.0;
}

void RetargetFace::add_frame() {
    const int first = frames_.size();
    for (int item = 0; item < kChannels; item++)
        frames_.push(0.0);
    for (const Drive& drive : drives_)
        frames_[first + drive.source] += drive.weight * weights_[drive.shape];
}

void RetargetFace::write(ClipDraft& draft) const {
    const int count = detail::to_int(static_cast<double>(frames_.size()) / kChannels);
    for (int channel = 0; channel < kChannels; channel++) {
        double most = 0.0;
        for (int frame = 0; frame < count; frame++)
            most = detail::maximum(most, frames_[frame * kChannels + channel]);
        for (int frame = 0; frame < (most > 0.0 ? count : 0); frame++)
            draft.add_weight(static_cast<Channel>(channel),
                Scalar::clamp(frames_[frame * kChannels + channel], 0.0, 1.0));
    }
}

void RetargetFace::keep(const Mixer& mixer, int shape) {
    for (int index = 0; index < kChannels; index++) {
        const Channel channel = static_cast<Channel>(index);
        if (mixer.pose.weight(channel) > 0.0)
            drives_.push(Drive{index, shape, mixer.pose.weight(channel), false, false});
    }
}

}  // namespace mien
MIEN_EXACT_END
