// The arithmetic of the hand-written controllers. Like the core, it does not use the platform's trigonometry, whose
// last bits differ between machines.
#pragma once

#include <algorithm>
#include <cmath>

namespace by_hand {

constexpr double kPi = 3.141592653589793, kDegree = kPi / 180.0, kTick = 1.0 / 60.0, kLongAgo = -1000.0;

inline double mix(double a, double b, double t) { return a + (b - a) * t; }
inline double ramp(double x, double a, double b) { return x >= b ? 1.0 : x <= a ? 0.0 : (x - a) / (b - a); }
inline double smooth(double t) { return t * t * (3.0 - 2.0 * t); }
inline double clamp(double x, double low, double high) { return std::min(std::max(x, low), high); }

struct Wave { double sin, cos; };

inline Wave wave(double angle) {
    int quarters = 0;
    if (std::fabs(angle) >= 0.78) {
        quarters = static_cast<int>(std::floor(angle * (2.0 / kPi) + 0.5));
        angle = angle - quarters * 1.5707963267341256 - quarters * 6.077100506506192e-11;
    }
    const double x = angle * angle;
    const double sin_tail = 1.0 / 362880 - x * (1.0 / 39916800 - x * (1.0 / 6227020800));
    const double cos_tail = 1.0 / 40320 - x * (1.0 / 3628800 - x * (1.0 / 479001600));
    const double s = angle * (1.0 - x * (1.0 / 6 - x * (1.0 / 120 - x * (1.0 / 5040 - x * sin_tail))));
    const double c = 1.0 - x * (0.5 - x * (1.0 / 24 - x * (1.0 / 720 - x * cos_tail)));
    const Wave near = quarters & 1 ? Wave{c, -s} : Wave{s, c};
    return quarters & 2 ? Wave{-near.sin, -near.cos} : near;
}

inline double angle_of(double y, double x) {
    const double across = std::fabs(x), up = std::fabs(y);
    if (up == 0.0)
        return x < 0.0 ? kPi : 0.0;
    const double fraction = std::min(up, across) / std::max(up, across);
    const bool is_steep = fraction > 0.4142;
    const double turned = is_steep ? (fraction - 1.0) / (fraction + 1.0) : fraction;
    const double t = turned / (1.0 + std::sqrt(1.0 + turned * turned)), q = t * t;
    const double tail = 1.0 / 9 - q * (1.0 / 11 - q * (1.0 / 13 - q * (1.0 / 15)));
    double angle = 2.0 * t * (1.0 - q * (1.0 / 3 - q * (0.2 - q * (1.0 / 7 - q * tail))));
    if (is_steep)
        angle += 0.25 * kPi;
    if (up > across)
        angle = 0.5 * kPi - angle;
    return std::copysign(x < 0.0 ? kPi - angle : angle, y);
}

struct Vec {
    double x, y, z;

    Vec operator+(const Vec& v) const { return {x + v.x, y + v.y, z + v.z}; }
    Vec operator-(const Vec& v) const { return {x - v.x, y - v.y, z - v.z}; }
    Vec operator*(double k) const { return {x * k, y * k, z * k}; }
    double dot(const Vec& v) const { return x * v.x + y * v.y + z * v.z; }
    Vec cross(const Vec& v) const { return {y * v.z - z * v.y, z * v.x - x * v.z, x * v.y - y * v.x}; }
    double length() const { return std::sqrt(dot(*this)); }
    Vec unit() const { return length() > 1e-9 ? *this * (1.0 / length()) : Vec{0.0, 0.0, 1.0}; }
    double pitch() const { return angle_of(y, std::sqrt(x * x + z * z)); }
    double angle_to(const Vec& v) const { return angle_of(cross(v).length(), dot(v)); }

    bool is_within(const Vec& v, double angle) const {
        const double bound = 0.99 * angle * dot(v);
        return (bound > 0.0 && cross(v).dot(cross(v)) < bound * bound) || angle_to(v) <= angle;
    }
};

struct Turn {
    double x, y, z, w;

    static Turn toward(double yaw, double pitch) {
        const Wave a = wave(0.5 * yaw), b = wave(-0.5 * pitch);
        return {a.cos * b.sin, a.sin * b.cos, -a.sin * b.sin, a.cos * b.cos};
    }

    Turn operator*(const Turn& q) const {
        return {w * q.x + x * q.w + y * q.z - z * q.y, w * q.y - x * q.z + y * q.w + z * q.x,
            w * q.z + x * q.y - y * q.x + z * q.w, w * q.w - x * q.x - y * q.y - z * q.z};
    }

    Vec operator*(const Vec& v) const {
        const Vec axis{x, y, z}, twice = axis.cross(v) * 2.0;
        return v + twice * w + axis.cross(twice);
    }

    Turn inverse() const { return {-x, -y, -z, w}; }
    Vec forward() const { return {2.0 * (x * z + w * y), 2.0 * (y * z - w * x), 1.0 - 2.0 * (x * x + y * y)}; }
};

/// The clock, and what the controllers tell each other.
struct Clock {
    double now = 0.0, tick_start = 0.0, tick_end = 0.0, blend = 1.0, gaze_shift = 0.0;
    bool is_speaking = false;
};

/// The bones from the hips to the eyes, and the eyes' channels, in the core's order. The rest is the host's to set.
struct Face {
    enum { kHips, kSpine, kChest, kUpperChest, kNeck, kHead, kLeftEye, kRightEye, kBones };
    enum { kBlink, kLookDown, kLookIn, kLookOut, kLookUp, kSquint, kWide, kPerEye };

    Turn bones[kBones];
    double channels[2 * kPerEye];
    Vec offsets[kBones];
    Vec root_position{0.0, 0.0, 0.0}, head_position{0.0, 1.535, 0.0};
    Turn root{0.0, 0.0, 0.0, 1.0}, head = root, head_turn = root;
};

}  // namespace by_hand
