/* The C API from C99, under the sanitizers. It prints each expectation that fails, and then how many it tried. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "mien.h"

static int tried = 0;

#define EXPECT(truth) (tried++, (truth) ? 0 : printf("line %d: %s (%s)\n", __LINE__, #truth, mien_problem()))
#define OK(call) EXPECT((call) == MIEN_STATUS_OK)

static const mien_quat STRAIGHT = {0, 0, 0, 1};

static void refusals(mien_character* anna) {
    const mien_phone nameless = {NULL, 0, 1};
    const mien_vec3 point = {0, 0, 1};
    char json[3000] = "{\"do\": \"";
    mien_utterance* line;
    double speed;

    EXPECT(mien_walk_set_speed(anna, NAN) == MIEN_STATUS_OUT_OF_RANGE);
    EXPECT(strcmp(mien_problem(), "mien_walk_set_speed: A number is not finite, or lies outside its range.") == 0);
    OK(mien_walk_get_speed(anna, &speed));
    EXPECT(speed == 1.35);
    EXPECT(mien_host_set_bone(anna, MIEN_BONES, STRAIGHT) == MIEN_STATUS_OUT_OF_RANGE);
    EXPECT(mien_host_set_bone(anna, -1, STRAIGHT) == MIEN_STATUS_OUT_OF_RANGE);
    EXPECT(mien_walk_follow(anna, &point, -1) == MIEN_STATUS_WRONG_LENGTH);
    EXPECT(mien_walk_follow(anna, &point, INT32_MAX) == MIEN_STATUS_WRONG_LENGTH);
    EXPECT(mien_walk_follow(anna, NULL, 0) == MIEN_STATUS_WRONG_LENGTH);
    EXPECT(mien_character_restore(anna, "hello") == MIEN_STATUS_DAMAGED);
    EXPECT(mien_character_run(anna, "{\n\"do\": ") == MIEN_STATUS_MALFORMED && strstr(mien_problem(), "line 2"));
    memset(json + strlen(json), 'x', 2000);
    EXPECT(mien_character_run(anna, strcat(json, "\"}")) == MIEN_STATUS_UNKNOWN_NAME);

    OK(mien_utterance_create(&line));
    EXPECT(mien_utterance_set_phones(line, &nameless, 1) == MIEN_STATUS_NULL_ARGUMENT);
    EXPECT(mien_utterance_read(line, "{\"version\": 99}") == MIEN_STATUS_MALFORMED && strstr(mien_problem(), "newer"));
    OK(mien_utterance_destroy(line));
}

static void speech_and_events(mien_character* anna) {
    mien_utterance* line;
    const mien_pose* pose;
    mien_event event;
    mien_viseme nearest;
    const char* text;
    int32_t count;

    OK(mien_utterance_create(&line));
    OK(mien_utterance_read(line, "{\"version\": 1, \"phones\": [[\"m\", 0, 0.3], [\"§\", 0.3, 0.4]]}"));
    OK(mien_speech_say(anna, line));
    OK(mien_utterance_destroy(line));
    OK(mien_character_advance(anna, 0.15));
    OK(mien_character_pose(anna, &pose));
    EXPECT(pose->viseme == MIEN_VISEME_PP && pose->drives_channel[MIEN_CHANNEL_VISEME_PP]);
    OK(mien_viseme_nearest(MIEN_VISEME_O, 1 << MIEN_VISEME_SIL | 1 << MIEN_VISEME_AA, &nearest));
    EXPECT(nearest == MIEN_VISEME_AA);

    OK(mien_speech_get_unknown_phones_count(anna, &count));
    OK(mien_speech_get_unknown_phones_at(anna, 0, &text));
    EXPECT(count == 1 && strcmp(text, "§") == 0);
    EXPECT(mien_speech_get_unknown_phones_at(anna, 1, &text) == MIEN_STATUS_OUT_OF_RANGE);
    OK(mien_character_next_event(anna, &event));
    EXPECT(event.kind == MIEN_EVENT_SPEECH_START && event.value == 1 && strcmp(event.name, "speech.start") == 0);
}

typedef struct Puffer {
    mien_character* character;
    int ticks;
    double drawn;
} Puffer;

static void tick(void* user, const mien_stage* stage, mien_controller* controller) {
    Puffer* puffer = user;
    bool is_walking;
    mien_controller_random(controller, &puffer->drawn);
    if (puffer->ticks++ > 0)
        return;
    EXPECT(stage->now == stage->tick_end && stage->tick_end > stage->tick_start);
    EXPECT(mien_character_advance(puffer->character, 1) == MIEN_STATUS_BUSY);
    EXPECT(mien_character_destroy(puffer->character) == MIEN_STATUS_BUSY);
    OK(mien_walk_is_walking(puffer->character, &is_walking));
}

static void apply(void* user, const mien_stage* stage, mien_mixer* mixer) {
    const mien_quat turn = {0, 0.6, 0, 0.8};
    mien_placement head;
    (void)user;
    OK(mien_mixer_set_channel(mixer, MIEN_CHANNEL_CHEEK_PUFF, stage->now, 1));
    OK(mien_mixer_add_to_channel(mixer, MIEN_CHANNEL_TONGUE_OUT, 0.25));
    OK(mien_mixer_set_rotation(mixer, MIEN_BONE_JAW, turn, 1));
    OK(mien_mixer_rotate(mixer, MIEN_BONE_JAW, turn));
    OK(mien_mixer_move_hips(mixer, (mien_vec3){0, 1, 0}));
    OK(mien_mixer_placement(mixer, MIEN_BONE_HEAD, &head));
    EXPECT(head.position.y > 1.8);
    EXPECT(mien_mixer_set_channel(mixer, MIEN_CHANNELS, 1, 1) == MIEN_STATUS_OUT_OF_RANGE);
    EXPECT(mien_mixer_rotate(mixer, MIEN_BONE_HEAD, (mien_quat){0, 0, 0, 0}) == MIEN_STATUS_OUT_OF_RANGE);
}

static void own_controller(mien_character* anna) {
    Puffer puffer = {anna, 0, 0};
    mien_controller* controller;
    const mien_pose* pose;

    EXPECT(mien_character_add(anna, "puffer", 4, tick, apply, &puffer, &controller) == MIEN_STATUS_OUT_OF_RANGE);
    OK(mien_character_add(anna, "puffer", MIEN_LAYER_GESTURE, tick, apply, &puffer, &controller));
    OK(mien_character_advance_to(anna, 0.5));
    OK(mien_character_pose(anna, &pose));
    EXPECT(puffer.ticks == 30 && puffer.drawn > 0 && puffer.drawn < 1);
    EXPECT(pose->face[MIEN_CHANNEL_CHEEK_PUFF] == 0.5 && pose->face[MIEN_CHANNEL_TONGUE_OUT] == 0.25);
    EXPECT(fabs(pose->rotations[MIEN_BONE_JAW].y - 0.96) < 1e-12);

    OK(mien_controller_set_weight(controller, 0.5));
    OK(mien_controller_set_mask(controller, MIEN_PART_ALL - MIEN_PART_MOUTH));
    OK(mien_character_pose(anna, &pose));
    EXPECT(pose->face[MIEN_CHANNEL_CHEEK_PUFF] == 0.25 && pose->face[MIEN_CHANNEL_TONGUE_OUT] == 0);
    OK(mien_controller_set_enabled(controller, false));
    OK(mien_character_advance_to(anna, 1));
    OK(mien_character_pose(anna, &pose));
    EXPECT(pose->face[MIEN_CHANNEL_CHEEK_PUFF] == 0);
}

static void an_overlay_outlives_its_rig(mien_character* anna) {
    const mien_placement nowhere = {{0, 0, 0}, {0, 0, 0, 1}};
    mien_avatar* avatar;
    mien_rig* rig = NULL;
    mien_overlay* overlay;
    const mien_solution* solution;
    int32_t jaw, puff;

    OK(mien_avatar_create(&avatar));
    EXPECT(mien_rig_create(avatar, "", &rig) == MIEN_STATUS_MALFORMED && strstr(mien_problem(), "not a humanoid"));
    OK(mien_avatar_add_node(avatar, "a", -1, (mien_vec3){0, 1.5, 0}, STRAIGHT, (mien_vec3){1, 1, 1}, true));
    OK(mien_avatar_assign_bone(avatar, MIEN_BONE_HEAD, 0));
    OK(mien_avatar_limit_eyes(avatar, 20, 20, 20));
    OK(mien_avatar_set_eyes_are_shapes(avatar, true));
    OK(mien_avatar_add_shape(avatar, "jawOpen", &jaw));
    OK(mien_avatar_add_shape(avatar, "cheekPuff", &puff));
    EXPECT(mien_rig_create(avatar, "{", &rig) == MIEN_STATUS_MALFORMED && rig == NULL);
    OK(mien_rig_create(avatar, "", &rig));
    OK(mien_avatar_destroy(avatar));
    OK(mien_character_fit(anna, rig));
    OK(mien_overlay_create(rig, &overlay));
    OK(mien_rig_destroy(rig));

    EXPECT(mien_overlay_set_shape(overlay, 2, 1) == MIEN_STATUS_OUT_OF_RANGE);
    EXPECT(mien_overlay_set_node(overlay, 1, nowhere) == MIEN_STATUS_OUT_OF_RANGE);
    OK(mien_overlay_set_node(overlay, 0, (mien_placement){{0, 1.5, 0}, {0, 0.6, 0, 0.8}}));
    OK(mien_overlay_set_shape(overlay, puff, 0.75));
    OK(mien_overlay_solve(overlay, anna, &solution));
    EXPECT(solution->weights[puff] == 0.75 && solution->weights[jaw] == 0);
    EXPECT(fabs(solution->nodes[0].rotation.y - 0.6) < 0.05);
    OK(mien_overlay_destroy(overlay));
}

static void a_clip_outlives_its_handle(mien_character* anna) {
    mien_character* ben;
    mien_clip* clip = NULL;
    const mien_pose* pose;
    const char* saved;
    double seconds;

    EXPECT(mien_clip_create("mien.clip 1\ntail 0", &clip) == MIEN_STATUS_MALFORMED && strstr(mien_problem(), "line 2"));
    EXPECT(mien_clips_add(anna, "lift", clip) == MIEN_STATUS_NULL_ARGUMENT);
    OK(mien_clip_create("mien.clip 1 rate 1 leftHand 0 0 0 1, 0 0 0.6 0.8", &clip));
    OK(mien_clip_duration(clip, &seconds));
    OK(mien_clips_add(anna, "lift", clip));
    OK(mien_clips_play(anna, "lift", MIEN_CLIP_TRACK_LEFT_ARM, false, 1, 1, 0.3, false));
    OK(mien_character_snapshot(anna, &saved));
    OK(mien_character_create(1, &ben));
    EXPECT(mien_character_restore(ben, saved) == MIEN_STATUS_MISSING_CLIP);
    OK(mien_clips_add(ben, "another name", clip));
    OK(mien_clip_destroy(clip));
    OK(mien_character_restore(ben, saved));
    OK(mien_character_advance(ben, seconds));
    OK(mien_character_pose(ben, &pose));
    EXPECT(fabs(pose->rotations[MIEN_BONE_LEFT_HAND].z - 0.6) < 1e-9);
    OK(mien_character_destroy(ben));
}

static void take_jaw(void* user, int32_t index, mien_character* character) {
    const mien_pose* pose;
    if (mien_character_pose(character, &pose) == MIEN_STATUS_OK)
        ((double*)user)[index] = pose->face[MIEN_CHANNEL_JAW_OPEN];
}

static void a_crowd_moves_each_as_it_would_alone(mien_character* anna) {
    enum { COUNT = 40 };
    mien_character* cast[COUNT];
    double jaws[COUNT], alone;
    mien_crowd* crowd;
    int same = 0;

    for (int i = 0; i < COUNT; i++) {
        mien_character_create(7, &cast[i]);
        mien_face_express(cast[i], "surprise", 1, 0.3, 2, 0.6);
    }
    mien_face_express(anna, "surprise", 1, 0.3, 2, 0.6);
    mien_character_advance(anna, 0.2);
    take_jaw(&alone, 0, anna);
    EXPECT(mien_crowd_create(-1, &crowd) == MIEN_STATUS_OUT_OF_RANGE);
    OK(mien_crowd_create(3, &crowd));
    EXPECT(mien_crowd_advance(crowd, cast, COUNT, -1, take_jaw, jaws) == MIEN_STATUS_TIME_REVERSED);
    OK(mien_crowd_advance(crowd, cast, COUNT, 0.2, take_jaw, jaws));
    OK(mien_crowd_destroy(crowd));
    for (int i = 0; i < COUNT; i++) {
        same += jaws[i] == alone;
        mien_character_destroy(cast[i]);
    }
    EXPECT(alone > 0 && same == COUNT);
}

int main(void) {
    void (*const parts[])(mien_character*) = {
        refusals, speech_and_events, own_controller, an_overlay_outlives_its_rig, a_clip_outlives_its_handle,
        a_crowd_moves_each_as_it_would_alone};
    const char* report;
    bool passes;

    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        mien_character* anna;
        OK(mien_character_create(7, &anna));
        parts[i](anna);
        OK(mien_character_destroy(anna));
    }
    OK(mien_self_test(&passes, &report));
    EXPECT(passes && strstr(report, "passed"));
    printf("tried %d\n", tried);
    return 0;
}
