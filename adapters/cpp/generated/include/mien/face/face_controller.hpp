// Generated from mien/face/FaceController.hx. Do not edit.
#pragma once

#include "mien/control/controller.hpp"
#include "mien/control/stage.hpp"
#include "mien/control/status.hpp"
#include "mien/face/ingredient.hpp"
#include "mien/face/look.hpp"
#include "mien/face/mood_face.hpp"
#include "mien/pose/channel.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Mixer;

/// Shows expressions, up to 16 at once. Each takes its channels part of the remaining way to 1, so none passes it.
///
/// Built in are happiness, sadness, surprise, fear, anger, disgust and contempt, and the emotion controller's twelve. A
/// fitted avatar adds its own, such as MB-Lab's fe_ shapes and a VRM's custom expressions, and `define` adds more.
/// Either takes the place of one of the twelve that has its name.
class MIEN_CLASS_API FaceController final : public Controller {
public:
    static constexpr int kMostIngredients = 4096;

    /// Rises to a strength, holds it, and decays. Given again, it goes on from where it is.
    Status express(std::string name, double strength = 1.0, double rise = 0.3, double sustain = 2.0,
        double decay = 0.6);

    /// Lets every expression decay now.
    Status relax(double seconds = 0.5);

    /// Sets one channel of an expression, new or built in, for when it is next shown. It keeps up to 4,096.
    Status define(std::string name, Channel channel, double weight);

    /// Every name that `express` takes.
    Array<std::string> expressions() const;

private:
    friend class ActController;
    friend class ActInvariants;
    friend class Director;
    friend class BehaviourController;
    friend class BmlFaces;
    friend class BmlWalks;
    friend class Guests;
    friend class EmotionController;
    friend class Character;
    friend class Snapshot;

    Array<Look> looks_;
    Array<Ingredient> ingredients_;
    Array<std::string> avatars_own_;
    MoodFace mood_;

    /// After this time, no look is one of the twelve, which turn the head.
    double feelings_end_ = Stage::kLongAgo;

    /// A handle for `show`, which stays good, to the expression as it is now defined; or -1 if there is none.
    int prepare(std::string name);
    void describe(std::string name, Look& look) const;

    /// As `express`, without allocating. One more than the face can show takes over from the one that ends first.
    void show(int handle, double strength, double rise, double sustain, double decay);

    /// Whether the user or the avatar has given this name a face.
    bool is_own(const std::string& name) const;
    void replace_feelings();
    void refit(const Stage& stage) override;
    void tick(Stage& stage) override;
    void apply(const Stage& stage, Mixer& mixer) const override;

    friend struct detail::Prefetcher;

    // Copies of Controller's, in which no call is virtual.
    friend class Character;
    void step(Stage& stage);
    void mix(const Stage& stage, Mixer& mixer) const;
};

}  // namespace mien
MIEN_EXACT_END
