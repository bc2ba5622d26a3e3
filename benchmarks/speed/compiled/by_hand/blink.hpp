// The core's blink as one would write it for a single game: at full weight, straight into the face's channels.
#pragma once

#include "maths.hpp"
#include "mien/math/exponential.hpp"
#include "mien/math/random_stream.hpp"

namespace by_hand {

class Blink {
public:
    double per_minute = 17.0, speaking_factor = 1.53, partial_share = 0.53, shift_chance = 0.7, lid_follow = 1.0;

    explicit Blink(int seed) {
        random_.restart(seed, "blink");
        wait_ = random_.between(0.1, 1.0);
    }

    void tick(const Clock& clock) {
        wait_ -= per_minute * (clock.is_speaking ? speaking_factor : 1.0) * (kTick / 60.0);
        if (clock.tick_start < end_) {
            wait_ = std::max(wait_, -0.5);
            return;
        }
        const double chance = shift_chance * ramp(clock.gaze_shift, 15.0 * kDegree, 33.0 * kDegree);
        if (chance > 0.0 && random_.uniform() < chance) {
            begin(clock.tick_start, 1.0);
            wait_ = next_interval();
        } else if (wait_ <= 0.0) {
            begin(clock.tick_start, random_.uniform() < partial_share ? random_.between(0.65, 0.88) : 1.0);
            wait_ += next_interval();
        }
    }

    void apply(const Clock& clock, Face& face) const {
        const double shut = clock.now < end_ ? closure(clock.now - start_) : 0.0;
        for (int eye = 0; eye < 2; eye++) {
            const double lift = lid_follow * (3.0 / kPi) * face.bones[Face::kLeftEye + eye].forward().pitch();
            double* channels = face.channels + Face::kPerEye * eye;
            double& moved = channels[lift > 0.0 ? Face::kWide : Face::kBlink];
            moved = mix(moved, 1.0, std::min(std::fabs(lift), 1.0));
            if (shut > 0.0) {
                channels[Face::kBlink] = mix(channels[Face::kBlink], 1.0, shut);
                channels[Face::kWide] *= 1.0 - shut;
            }
        }
    }

private:
    static constexpr double kClosing = 0.066;

    mien::RandomStream random_;  // Drawn from a few times a blink, so its speed does not matter.
    double wait_, start_ = kLongAgo, end_ = kLongAgo, depth_ = 0.0, holding_ = 0.0, opening_ = 0.1;

    double next_interval() { return mien::Exponential::exp(0.7 * (random_.normal() - 0.35)); }

    void begin(double start, double depth) {
        start_ = start;
        depth_ = depth;
        holding_ = depth < 1.0 ? 0.008 : 0.044;
        opening_ = random_.between(0.16, 0.22);
        end_ = start + kClosing + holding_ + opening_;
    }

    double closure(double elapsed) const {
        if (elapsed < kClosing)
            return depth_ * smooth(elapsed * (1.0 / kClosing));
        const double left = 1.0 - ramp(elapsed - kClosing - holding_, 0.0, opening_);
        return depth_ * left * left * left * (4.0 - 3.0 * left);
    }
};

}  // namespace by_hand
