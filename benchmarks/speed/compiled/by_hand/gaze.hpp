// The core's gaze as one would write it for a single game: it tracks a target, at full weight, straight into the face.
#pragma once

#include "maths.hpp"

namespace by_hand {

class Gaze {
public:
    double reaction_time = 0.18, alignment = 0.0, range = 54.0 * kDegree, full_look = 35.0 * kDegree;

    explicit Gaze(const Face& face)
        : centre_((face.offsets[Face::kLeftEye] + face.offsets[Face::kRightEye]) * 0.5),
          aside_(face.offsets[Face::kLeftEye] - centre_),
          radius_(1.22 * centre_.length()),
          nearest_(3.0 * aside_.length() + 0.004) {}

    void track(const Vec& point, double now) {
        const double elapsed = now - sampled_, most = 2.0 * kPursuit * std::max(elapsed, 0.002);
        if (elapsed > 0.5 || !(point - viewpoint_).is_within(target_ - viewpoint_, most)) {
            velocity_ = {};
            schedule(now + reaction_time);
        } else if (elapsed >= 0.001) {
            velocity_ = (point - target_) * (1.0 / elapsed);
            overdue_ = 1.5 * elapsed + 2.0 * kTick;
        }
        target_ = point;
        sampled_ = now;
        is_looking_ = true;
    }

    void tick(Clock& clock, const Face& face) {
        const double now = clock.tick_start, elapsed = clock.tick_end - sampled_;
        const Vec pivot = face.root_position + face.root * face.head_position;
        const Turn base = face.root * face.head;
        const Turn turned = base * Turn::toward(yaw_.value + twist_.value, pitch_.value + bend_.value);
        viewpoint_ = pivot + turned * centre_;

        const double lead = std::min(elapsed, overdue_) * (1.0 - ramp(elapsed, overdue_, 2.0 * overdue_));
        const Vec point = target_ + velocity_ * lead, line = point - pivot;
        const double radius = is_on_target_ ? radius_ : 1.1 * radius_;
        const bool is_visible = is_looking_ && line.dot(line) > radius * radius;
        const auto ahead = [&] { return pivot + base * (centre_ + Vec{0.0, 0.0, 100.0}); };
        const auto seen = [&](const Vec& at) { return angles(base.inverse() * (at - pivot) - Vec{0, centre_.y, 0}); };
        const Vec wanted = is_visible ? point : ahead();
        Angles look = kept(seen(wanted), side_);
        if (is_visible != is_on_target_ || std::fabs(look.yaw - side_) > kPi)
            schedule(now);

        fixation_before_ = fixation_;
        hold_before_ = hold_;
        clock.gaze_shift = 0.0;
        bool has_arrived = false;
        if (is_jump_due_ && now >= jump_time_ && now >= jump_end_) {
            is_jump_due_ = false;
            has_arrived = is_visible || hold_ > 0.0;
            if (has_arrived) {
                jump(clock, pivot, turned, wanted, look.yaw);
                is_on_target_ = is_visible;
            }
        } else if (!is_on_target_) {
            fixation_ = ahead();
            hold_ = now > jump_start_ + 0.8 ? std::max(0.0, hold_ - 2.0 * kTick) : hold_;
        } else if (!is_jump_due_) {
            has_arrived = pursue(now, wanted);
        }
        if (!has_arrived)
            look = kept(seen(fixation_), side_);
        side_ = look.yaw;
        turn_head(clock, face, is_on_target_ ? calmed(look) : Angles{});
    }

    void apply(const Clock& clock, Face& face) const {
        const double t = clock.blend, twist = twist_.at(t), bend = bend_.at(t), yaw = yaw_.at(t), pitch = pitch_.at(t);
        Turn* bones = face.bones;
        if (twist != 0.0 || bend != 0.0) {
            const Turn third = Turn::toward(twist * (1.0 / 3), bend * (1.0 / 3));
            for (int bone = Face::kSpine; bone <= Face::kUpperChest; bone++)
                bones[bone] = third * bones[bone];
        }
        if (yaw != 0.0 || pitch != 0.0) {
            const Turn neck = Turn::toward(0.4 * yaw, 0.4 * pitch);
            bones[Face::kNeck] = neck * bones[Face::kNeck];
            bones[Face::kHead] = neck.inverse() * Turn::toward(yaw, pitch) * bones[Face::kHead];
        }
        const double held = mix(hold_before_, hold_, t);
        if (held == 0.0)
            return;

        Vec pivot = face.root_position;
        Turn head = face.root;
        for (int bone = Face::kHips; bone <= Face::kHead; bone++) {
            pivot = pivot + head * face.offsets[bone];
            head = head * bones[bone];
        }
        const auto beneath = [&] { return angles(bones[Face::kLeftEye].forward() + bones[Face::kRightEye].forward()); };
        const Vec sight = in_head(pivot, head, fixation_before_ + (fixation_ - fixation_before_) * t);
        Angles gaze = eye_angles(sight, side_);
        if (held < 1.0)
            gaze = between(beneath(), gaze, smooth(held));
        double near = held / std::max(sight.length(), nearest_);
        if (clock.now < jump_start_ + 0.35) {
            const Vec origin = in_head(pivot, head, origin_);
            if (clock.now < jump_end_)
                gaze = between(between(beneath(), eye_angles(origin, origin_side_), origin_hold_), gaze, jumped(clock));
            const double left = 1.0 - ramp(clock.now, jump_start_, jump_start_ + 0.35);
            near = mix(near, origin_hold_ / std::max(origin.length(), nearest_), left * left * left);
        }

        const Wave across = wave(gaze.yaw), up = wave(gaze.pitch);
        const Vec direction{up.cos * across.sin, up.sin, up.cos * across.cos};
        const double scale = 1.0 / full_look;
        for (int eye = 0; eye < 2; eye++) {
            const double outward = eye == 0 ? 1.0 : -1.0;
            const Angles aim = within(angles(direction - aside_ * (outward * near)));
            bones[Face::kLeftEye + eye] = Turn::toward(aim.yaw, aim.pitch);
            double* channels = face.channels + Face::kPerEye * eye;
            channels[Face::kLookOut] = clamp(outward * aim.yaw * scale, 0.0, 1.0);
            channels[Face::kLookIn] = clamp(-outward * aim.yaw * scale, 0.0, 1.0);
            channels[Face::kLookUp] = clamp(aim.pitch * scale, 0.0, 1.0);
            channels[Face::kLookDown] = clamp(-aim.pitch * scale, 0.0, 1.0);
        }
    }

private:
    struct Angles { double yaw = 0.0, pitch = 0.0; };

    template <int Rate>
    struct Spring {
        double value = 0.0, previous = 0.0, velocity = 0.0;

        double at(double blend) const { return mix(previous, value, blend); }

        void chase(double goal, double carried = 0.0) {
            constexpr double x = Rate * kTick, decay = 1.0 / (1.0 + x * (1.0 + x * (0.5 + x / 6.0)));
            const double gap = value + carried - goal, push = (velocity + Rate * gap) * kTick;
            previous = value;
            value = goal + (gap + push) * decay;
            velocity = (velocity - Rate * push) * decay;
            if (std::fabs(value - goal) + std::fabs(velocity) < 1e-9)
                value = goal, velocity = 0.0;
        }
    };

    static constexpr double kPursuit = 100.0 * kDegree, kCatchUp = 2.5 * kDegree;

    Vec centre_, aside_;
    double radius_, nearest_;
    Vec viewpoint_{0.0, 1.605, 0.08}, target_{}, velocity_{}, fixation_{}, fixation_before_{}, origin_{};
    double sampled_ = kLongAgo, overdue_ = 2.0 * kTick, side_ = 0.0, hold_ = 0.0, hold_before_ = 0.0;
    double jump_time_ = 0.0, jump_start_ = kLongAgo, jump_end_ = kLongAgo, origin_side_ = 0.0, origin_hold_ = 0.0;
    double neck_start_ = kLongAgo, torso_start_ = kLongAgo;
    Angles goal_, torso_goal_;
    Spring<10> yaw_, pitch_;
    Spring<5> twist_, bend_;
    bool is_looking_ = false, is_jump_due_ = false, is_on_target_ = false;

    static Angles angles(const Vec& v) { return {angle_of(v.x, v.z), v.pitch()}; }
    static Angles between(Angles a, Angles b, double t) { return {mix(a.yaw, b.yaw, t), mix(a.pitch, b.pitch, t)}; }

    static double squared_gap(Angles a, Angles b) {
        return (a.yaw - b.yaw) * (a.yaw - b.yaw) + (a.pitch - b.pitch) * (a.pitch - b.pitch);
    }

    static Angles kept(Angles a, double side) {
        const bool crosses = std::fabs(a.yaw) > 155.0 * kDegree && a.yaw * side < 0.0;
        return crosses ? Angles{a.yaw + std::copysign(2.0 * kPi, side), a.pitch} : a;
    }

    static Angles calmed(Angles a) {
        return {a.yaw * (1.0 - smooth(ramp(std::fabs(a.pitch), 68.0 * kDegree, 85.0 * kDegree))), a.pitch};
    }

    Angles within(Angles a) const {
        const double tall = a.pitch * (a.pitch > 0.0 ? 1.0 / 0.7 : 1.0 / 0.85), square = a.yaw * a.yaw + tall * tall;
        return square > range * range ? between({}, a, range / std::sqrt(square)) : a;
    }

    Vec in_head(const Vec& pivot, const Turn& head, const Vec& at) const {
        return head.inverse() * (at - pivot) - centre_;
    }

    Angles eye_angles(const Vec& sight, double side) const { return within(calmed(kept(angles(sight), side))); }

    double jumped(const Clock& clock) const {
        const double t = ramp(clock.now, jump_start_, jump_end_), edge = std::min(t, 1.0 - t);
        const double covered = (edge < 0.24 ? edge * edge * (0.5 / 0.24) : edge - 0.12) * (1.0 / 0.76);
        return t < 0.5 ? covered : 1.0 - covered;
    }

    void schedule(double at) {
        jump_time_ = is_jump_due_ ? jump_time_ : at;
        is_jump_due_ = true;
    }

    void jump(Clock& clock, const Vec& pivot, const Turn& head, const Vec& wanted, double wanted_side) {
        const double now = clock.tick_start;
        const Angles start = between({}, eye_angles(in_head(pivot, head, fixation_), side_), hold_);
        const double amplitude = std::sqrt(squared_gap(start, eye_angles(in_head(pivot, head, wanted), wanted_side)));
        clock.gaze_shift = (hold_ > 0.0 ? fixation_ - viewpoint_ : head.forward()).angle_to(wanted - viewpoint_);
        jump_start_ = now;
        jump_end_ = now + 0.021 + amplitude * (0.0022 / kDegree);
        origin_ = fixation_, origin_side_ = side_, origin_hold_ = hold_;
        if (amplitude > 2.0 * kCatchUp && now >= torso_start_) {
            neck_start_ = now + mix(0.139, 0.05, ramp(amplitude, 10.0 * kDegree, 40.0 * kDegree));
            torso_start_ = neck_start_ + 0.12;
        }
        fixation_ = fixation_before_ = wanted;
        hold_ = hold_before_ = 1.0;
    }

    bool pursue(double now, const Vec& wanted) {
        constexpr double step = kPursuit * kTick;
        const Vec sight = fixation_ - viewpoint_, line = wanted - viewpoint_;
        if (sight.is_within(line, step)) {
            fixation_ = wanted;
            return true;
        }
        const double error = sight.angle_to(line);
        const Vec from = sight.unit();
        fixation_ = viewpoint_ + (from + (line.unit() - from) * (step / error)).unit() * line.length();
        if (error - step > kCatchUp && now > jump_end_ + 0.1)
            schedule(now);
        return false;
    }

    double share(double angle, double threshold, double most) const {
        const double size = std::fabs(angle);
        const double by_eyes = 0.8 * std::min(size, threshold) + 0.1 * std::max(0.0, size - threshold);
        return std::copysign(size - std::min(by_eyes, most) * (1.0 - alignment), angle);
    }

    static double spare(double whole, double torso, double used, double limit) {
        const double turn = whole - torso;
        return turn * whole <= 0.0 ? 0.0 : clamp(turn, std::min(0.0, -limit - used), std::max(0.0, limit - used));
    }

    static double excess(double turn, double limit) {
        return std::copysign(clamp(0.5 * (std::fabs(turn) - 35.0 * kDegree), 0.0, limit), turn);
    }

    void turn_head(const Clock& clock, const Face& face, Angles look) {
        const Angles used = angles(face.head_turn.forward());
        const auto neck_goal = [&] {
            return Angles{spare(goal_.yaw, twist_.value, used.yaw, 70.0 * kDegree),
                spare(goal_.pitch, bend_.value, used.pitch, 45.0 * kDegree)};
        };
        const Angles before = neck_goal();
        const double reach = std::max(0.0, range - 5.0 * kDegree);
        if (clock.tick_end > neck_start_)
            goal_ = {share(look.yaw, 20.0 * kDegree, 0.5 * reach), share(look.pitch, 10.0 * kDegree, 0.3 * reach)};
        if (clock.tick_end > torso_start_)
            torso_goal_ = {excess(goal_.yaw, 40.0 * kDegree), excess(goal_.pitch, 15.0 * kDegree)};
        const Angles after = neck_goal();
        const bool is_smooth = clock.tick_start > torso_start_ && squared_gap(before, after) < 64.0 * kDegree * kDegree;
        const double carry = is_smooth ? 0.5 : 0.0;
        yaw_.chase(after.yaw, carry * (after.yaw - before.yaw));
        pitch_.chase(after.pitch, carry * (after.pitch - before.pitch));
        twist_.chase(torso_goal_.yaw);
        bend_.chase(torso_goal_.pitch);
    }
};

}  // namespace by_hand
