// Generated from mien/bml/BmlFaces.hx. Do not edit.
#pragma once

#include "mien/pose/channel.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class BmlBehaviour;
class BmlDocument;
class BmlElement;
class FaceController;
class Look;

/// Reads `face`, `faceLexeme`, `faceFacs` and `faceShift`.
class MIEN_CLASS_API BmlFaces {
public:
    static void read(BmlBehaviour& behaviour, const BmlDocument& document, const FaceController& face);

private:
    static constexpr int kMostLooks = 32;

    /// The standard's lexemes; then for each its action unit, and its place in SIDES.
    static constexpr const char* kLexemes = "OBLIQUE_BROWS RAISE_BROWS RAISE_LEFT_BROW RAISE_RIGHT_BROW LOWER_BROWS LOWER_LEFT_BROW "
        "LOWER_RIGHT_BROW LOWER_MOUTH_CORNERS LOWER_LEFT_MOUTH_CORNER LOWER_RIGHT_MOUTH_CORNER RAISE_MOUTH_CORNERS "
        "RAISE_LEFT_MOUTH_CORNER RAISE_RIGHT_MOUTH_CORNER OPEN_MOUTH OPEN_LIPS WIDEN_EYES CLOSE_EYES";
    static constexpr Table<int, 17> kLexemeUnits{{1, 2, 2, 2, 4, 4, 4, 15, 15, 15, 12, 12, 12, 27, 25, 5, 43}};
    static constexpr Table<int, 17> kLexemeSides{{0, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 0, 0, 0}};
    static constexpr const char* kSides = "BOTH LEFT RIGHT";

    /// Rows of an action unit, and the channel nearest to it on the left.
    static constexpr Table<int, 28> kUnits{{1, 2, 4, 5, 6, 7, 9, 10, 12, 14, 15, 16, 17, 18, 19, 20, 22, 24, 25, 25, 26,
        27, 28, 28, 29, 34, 43, 45}};
    static constexpr Table<Channel,
        28> kLeft{{Channel::BrowInnerUp, Channel::BrowOuterUpLeft, Channel::BrowDownLeft, Channel::EyeWideLeft,
        Channel::CheekSquintLeft, Channel::EyeSquintLeft, Channel::NoseSneerLeft, Channel::MouthUpperUpLeft,
        Channel::MouthSmileLeft, Channel::MouthDimpleLeft, Channel::MouthFrownLeft, Channel::MouthLowerDownLeft,
        Channel::MouthShrugLower, Channel::MouthPucker, Channel::TongueOut, Channel::MouthStretchLeft,
        Channel::MouthFunnel, Channel::MouthPressLeft, Channel::MouthUpperUpLeft, Channel::MouthLowerDownLeft,
        Channel::JawOpen, Channel::JawOpen, Channel::MouthRollUpper, Channel::MouthRollLower, Channel::JawForward,
        Channel::CheekPuff, Channel::EyeBlinkLeft, Channel::EyeBlinkLeft}};

    /// The action units whose channel has no left and right.
    static constexpr Table<int, 10> kCentral{{1, 17, 18, 19, 22, 26, 27, 28, 29, 34}};

    static void add_part(BmlBehaviour& behaviour, const BmlElement& element, const FaceController& face);
    static void set_unit(Look& look, int unit, int side);

    /// The eyes' channels come in two runs, and the other pairs side by side.
    static Channel right_of(Channel left);
};

}  // namespace mien
MIEN_EXACT_END
