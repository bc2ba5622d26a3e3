// Generated from mien/clips/Deck.hx. Do not edit.
#include "mien/clips/deck.hpp"

#include "mien/clips/clip_draft.hpp"
#include "mien/clips/lanes.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/channel.hpp"
#include "mien/pose/figure.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/pose/part.hpp"
#include "mien/pose/pose.hpp"
#include "mien/pose/skeleton.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Deck::open() {
    while (plays_.size() < kCapacity)
        plays_.push(Playing());
}

int Deck::vacancy(double time) {
    int found = 0;
    double least = 2.0;
    for (int i = 0; i < kCapacity; i++) {
        const double level = plays_[i].index_ < 0 ? -1.0 : plays_[i].is_live_ ? 2.0 : plays_[i].level(time);
        if (level < least) {
            least = level;
            found = i;
        }
    }
    count_ = found < count_ ? count_ : found + 1;
    return found;
}

void Deck::fade_out(int i, double time, double seconds) {
    if (2 * count_ <= kCapacity || plays_[i].goal_ > 0.0 || plays_[i].fade_end_ > time + seconds)
        plays_[i].fade_to(0.0, time, seconds);
}

void Deck::sweep(double time) {
    for (int i = 0; i < count_; i++) {
        if (plays_[i].is_over(time))
            plays_[i].index_ = -1;
    }
    while (count_ > 0 && plays_[count_ - 1].index_ < 0)
        count_--;
}

bool Deck::uses(int index) const {
    for (int i = 0; i < count_; i++) {
        if (plays_[i].index_ == index)
            return true;
    }
    return false;
}

double Deck::cover(const Array<std::shared_ptr<const Clip>>& library, double time) const {
    double sum = 0.0;
    for (int i = 0; i < count_; i++) {
        if (plays_[i].index_ >= 0 && plays_[i].lane_ == Lanes::kBody && library[plays_[i].index_]->frame_count() > 1)
            sum += plays_[i].level(time);
    }
    return detail::minimum(sum, 1.0);
}

void Deck::mix(const Array<std::shared_ptr<const Clip>>& library, Mixer& mixer, double time, double lag,
        double shown) const {
    for (int lane = 0; lane < Lanes::kCount; lane++) {
        for (int i = 0; i < count_; i++) {
            if (plays_[i].index_ >= 0 && plays_[i].lane_ == lane && plays_[i].level(time) > 0.0)
                show(library, mixer, i, time, lane % Lanes::kAdding == Lanes::kAmbient ? time - lag : time, shown);
        }
    }
}

void Deck::show(const Array<std::shared_ptr<const Clip>>& library, Mixer& mixer, int i, double time, double clock,
        double shown) const {
    const Playing& play = plays_[i];
    const std::shared_ptr<const Clip> clip = library[play.index_];
    const int parts = Lanes::parts_of(play.lane_);
    const double level = play.level(time);
    const double seconds = play.position(clip, clock);
    const double closed = play.closing(clip, seconds);
    const bool adds = play.is_additive();
    for (const Bone bone : Skeleton::kBones) {
        if (!clip->drives(bone) || (parts != Part::kAll && (parts & Part::of_bone(bone)) == 0))
            continue;
        const Quat turn = play.rotation(clip, bone, seconds, closed);
        if (adds) {
            mixer.set_rotation(bone, mixer.pose.local_rotation(bone).times(Quat::kIdentity.blend(turn, level)));
        } else {
            const double amount = share(library, i, static_cast<int>(bone), level, time, shown);
            mixer.bend(bone, turn, amount);
            // A walk still swings the arms of the ambient clip.
            if (play.lane_ != Lanes::kAmbient && (bone == Bone::LeftUpperArm || bone == Bone::RightUpperArm))
                mixer.claim(bone, amount);
        }
    }
    if ((parts & clip->parts_ & Part::kLegs) != 0)
        mixer.claim(Bone::Hips, share(library, i, kLegs, level, time, shown));
    if ((parts & Part::kLegs) != 0 && clip->moves_hips()) {
        const Vec3 shift = play.shift(clip, seconds).scaled(mixer.pose.figure.size);
        const Vec3 moved = mixer.pose.hips_position().minus(mixer.pose.figure.offsets[static_cast<int>(Bone::Hips)]);
        const double amount = share(library, i, ClipDraft::kPosition, level, time, shown);
        mixer.move_hips(adds ? shift.scaled(level) : shift.minus(moved).scaled(amount));
    }
    for (int code = 0; code < ((parts & Part::kHead) != 0 && clip->has_face_ ? Pose::kChannelCount : 0); code++) {
        const Channel channel = static_cast<Channel>(code);
        if (!clip->drives_channel(channel))
            continue;
        const double value = play.weight(clip, channel, seconds, closed);
        if (adds)
            mixer.add_to_channel(channel, level * value);
        else
            mixer.set_channel(channel, value, share(library, i, ClipDraft::kFace + code, level, time, shown));
    }
}

double Deck::share(const Array<std::shared_ptr<const Clip>>& library, int i, int curve, double level, double time,
        double shown) const {
    double later = 0.0;
    for (int j = i + 1; j < count_; j++) {
        if (plays_[j].index_ >= 0 && plays_[j].lane_ == plays_[i].lane_ && has(library[plays_[j].index_], curve))
            later += plays_[j].level(time);
    }
    return level / detail::maximum(1.0 - later * shown, level);
}

bool Deck::has(const std::shared_ptr<const Clip>& clip, int curve) {
    return curve == kLegs ? (clip->parts_ & Part::kLegs) != 0 : clip->starts_[curve] >= 0;
}

}  // namespace mien
MIEN_EXACT_END
