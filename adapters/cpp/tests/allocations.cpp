// Prints how many allocations set-up makes, then how many 600 busy frames and their host samples make.
#include <cstdio>
#include <cstdlib>
#include <new>

#include "mien/mien.hpp"

static int allocations = 0;

void* operator new(std::size_t size) {
    allocations++;
    return std::malloc(size);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }

int main() {
    mien::Utterance line;
    for (int i = 0; i < 50; i++)
        line.add(i % 2 ? "m" : "u", 0.1 * i, 0.1 * (i + 1));
    mien::Avatar avatar;
    avatar.add_node("Head", -1, mien::Vec3::kZero, mien::Quat::kIdentity, {1.0, 1.0, 1.0}, true);
    for (const char* shape : {"viseme_aa", "vrm:happy"})
        avatar.add_shape(shape);
    const mien::Rig rig(avatar, mien::Binder::bind(avatar));
    mien::RigPose output(rig);

    mien::Character original(1);
    original.fit(rig);
    original.face.express("happiness");
    original.face.express("arrogant");
    original.face.define("tired", mien::Channel::CheekPuff, 0.5);
    original.speech.say(line);
    original.walk.to({1.0, 0.0, 4.0});
    const auto clip = mien::Clip::read("mien.clip 1 rate 1 position 0 1 0 leftFoot 0 0 0 1 0.6 0 0 0.8 jawOpen 0 1");
    original.clips.add("tap", clip);
    original.clips.play("tap", mien::ClipTrack::Body, true);
    const long holders = clip.use_count();
    mien::Character anna = original;  // A character is a plain value.
    if (clip.use_count() == holders)  // Its copy holds the very same clip.
        return 1;
    for (int i = 50; i < 500; i++)
        line.add("a", 0.1 * i, 0.1 * (i + 1));
    anna.speech.queue(line);  // A longer one, which starts within the frames.
    mien::Character bert(2);
    bert.say("<expression name='happy'/><emotion name='angry'/><gaze at='up'/>"
             "Look <point at='left'/>at <brows/>this, <nod/>and <clip name='hands_clasped' seconds='1'/>"
             "<hand shape='fist'/>come <walk to='ahead'/>here.<mark name='m'/>");
    mien::Character cleo(3);
    cleo.realize("<bml id='a_block_with_a_long_name'><speech start='1'><text>Look <sync id='m'/>there.</text></speech>"
                 "<gesture lexeme='WAVE'/><pointing target='left'/><gazeShift target='up'/><head lexeme='NOD'/>"
                 "<faceShift><lexeme lexeme='happy'/></faceShift><headDirectionShift target='right' start='2'/>"
                 "<posture start='4'><pose part='ARMS' lexeme='ARMS_CROSSED'/></posture>"
                 "<locomotion target='ahead'/></bml>");
    if (!cleo.bml.problem().empty())
        return 1;
    mien::Character dora(4);  // Nods, beats and glances by itself, and shows its doubt.
    dora.behaviour.address({0.0, 1.6, 1.5});
    dora.confidence.set_level(0.3);
    dora.say("The convoy is not leaving Darwin today. Will you wait for it, or go on alone?");
    mien::Character cy(3);
    cy.walk.add_obstacle({0.0, 0.0, 2.0}, 0.3);
    cy.walk.hit({0.0, 0.0, 0.0});
    cy.walk.avoid(0, {1.0, 0.0, 4.0});
    std::printf("%d ", allocations);

    allocations = 0;
    int events = 0;
    for (int frame = 0; frame < 600; frame++) {
        const double time = frame / 60.0;
        anna.advance_to(time);
        anna.gaze.track({time - 5.0, 1.6, 2.0});
        anna.speech.sync(time);
        anna.emotion.set_mood_arousal(-0.5);  // Part tired and part sleeping.
        anna.host.set_bone(mien::Bone::Chest, mien::Quat::about_y(0.02 * time));
        anna.host.set_hips({0.0, 0.95, 0.0});
        anna.host.set_channel(mien::Channel::CheekPuff, 0.5);
        if (frame > 500)
            anna.host.set_root({time, 0.0, 0.0}, mien::Quat::kIdentity);
        rig.apply(anna.pose(), output);
        while (anna.next_event().kind != mien::EventKind::Nothing)
            events++;
        cy.advance_to(time);
        while (cy.walk.is_probing())
            cy.walk.hit({0.0, cy.walk.probe_start().z > 3.0 ? 0.15 : 0.0, 0.0});
        cy.walk.avoid(frame % 20, {1.0 * (frame % 20), 0.0, 4.0});
        cy.walk.pursue({0.0, 0.0, 3.0 + time});
        bert.advance_to(time);
        bert.pose();
        dora.lod.set_level(frame / 50 % 4);
        dora.advance_to(time);
        dora.pose();
        cleo.advance_to(time);
        cleo.pose();
        events += bert.next_event().kind == mien::EventKind::ActMark;
    }
    std::printf("%d %d\n", allocations, events);
}
