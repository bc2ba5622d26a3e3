typedef struct mien_character mien_character;
typedef struct mien_clip mien_clip;
typedef struct mien_avatar mien_avatar;
typedef struct mien_rig mien_rig;
typedef struct mien_rig_pose mien_rig_pose;
typedef struct mien_overlay mien_overlay;
typedef struct mien_controller mien_controller;
typedef struct mien_mixer mien_mixer;
typedef struct mien_crowd mien_crowd;

typedef struct mien_vec3 { double x, y, z; } mien_vec3;
typedef struct mien_quat { double x, y, z, w; } mien_quat;
typedef struct mien_placement { mien_vec3 position; mien_quat rotation; } mien_placement;
typedef struct mien_phone { const char* symbol; double start, end; } mien_phone;

/* Why this thread's latest refused call was refused, in words. */
const char* mien_problem(void);

/* Plays a built-in scene. It passes if this build gives the same bits as Python. `report` is a line for a log. */
mien_status mien_self_test(bool* passes, const char** report);

/* ---- A character. Each frame: advance it, give commands, read its pose, and take its events. */

typedef struct mien_event {
    mien_event_kind kind;
    int32_t value; /* Which line or which walk it belongs to, counted from 1. */
    double time;
    const char* name; /* Such as "walk.arrival". It lasts for ever. */
} mien_event;

typedef struct mien_pose {
    double time;
    mien_placement root; /* The point on the floor under it, and the way it faces. */
    mien_vec3 hips_position; /* Relative to the root. */
    const double* face; /* A weight from 0 to 1 for each mien_channel. */
    const mien_quat* rotations; /* Each mien_bone, relative to its parent. All are the identity in the T-pose. */
    const mien_placement* world; /* Each mien_bone in the world. */
    const bool* drives_channel; /* False for what no layer touched. Leave that to your engine. */
    const bool* drives_bone;
    mien_viseme viseme; /* The one mouth to show on a face of sprites or textures. */
    bool lids_shut;
} mien_pose;

/* The same seed gives the same blinks and sway in every language. */
mien_status mien_character_create(int32_t seed, mien_character** made);
mien_status mien_character_destroy(mien_character* character);

/* Moves on to a time, up to an hour ahead. One step or many, the result is the same to the bit. */
mien_status mien_character_advance_to(mien_character* character, double seconds);
mien_status mien_character_advance(mien_character* character, double seconds);
mien_status mien_character_time(const mien_character* character, double* seconds);
mien_status mien_character_pose(mien_character* character, const mien_pose** pose);

/* Takes the oldest event not yet taken, or one of the kind MIEN_EVENT_NOTHING. */
mien_status mien_character_next_event(mien_character* character, mien_event* event);

/* Runs a command as a scenario writes it: {"do": "gaze.look_at", "point": [0, 1.6, 2]}. What it leaves out takes
   its usual value. */
mien_status mien_character_run(mien_character* character, const char* json);

/* Its whole state as text, which can be restored in any language. Controllers that you added are left out. */
mien_status mien_character_snapshot(mien_character* character, const char** text);
mien_status mien_character_restore(mien_character* character, const char* text);

/* Records its state now, and from here on each command and change of a setting. Stopping gives the text of a scenario,
   which `mien run` plays, or "" if there was no recording. */
mien_status mien_character_start_recording(mien_character* character);
mien_status mien_character_stop_recording(mien_character* character, const char** text);

/* Takes on an avatar's proportions, eye range and expressions. Any walk ends. */
mien_status mien_character_fit(mien_character* character, const mien_rig* rig);

/* Fills an utterance from the text of a baked `.utterance` file, or of MaryTTS's REALISED_DURATIONS. */
mien_status mien_utterance_read(mien_utterance* utterance, const char* text);

/* Reads the text of a `.clip` file. If it is refused, mien_problem says why. Any number of characters and threads may
   share a clip, and a character keeps those that it is given, so the handle may be destroyed at once. */
mien_status mien_clip_create(const char* text, mien_clip** made);
mien_status mien_clip_destroy(mien_clip* clip);
mien_status mien_clip_duration(const mien_clip* clip, double* seconds);

/* The likest viseme among those drawn, where bit `1 << viseme` of `available` is set for each. */
mien_status mien_viseme_nearest(mien_viseme wanted, int32_t available, mien_viseme* nearest);

/* ---- A crowd is threads that share out a list of characters. Each gets the same bits as it would alone. */

/* Runs on the thread that has just advanced the character. Give commands and take the pose here, and touch no other
   character. */
typedef void (*mien_each)(void* user, int32_t index, mien_character* character);

/* `threads`, up to 256, counts the caller's own. At 0 there is one for each processor. */
mien_status mien_crowd_create(int32_t threads, mien_crowd** made);
mien_status mien_crowd_destroy(mien_crowd* crowd);

/* Returns when all are done. None may be listed twice. One that refuses the step is left out, and the first such
   refusal is returned. `user` may be NULL. */
mien_status mien_crowd_advance(mien_crowd* crowd, mien_character* const* characters, int32_t character_count,
    double seconds, mien_each each, void* user);

/* ---- An avatar is a model's nodes at rest and its shapes' names, in glTF's axes. A rig carries poses over to it. */

typedef struct mien_rig_facts {
    int32_t node_count;
    int32_t shape_count;
    const int32_t* nodes; /* The avatar's nodes that it drives. "The rig's node k" is nodes[k]. */
    const int32_t* order; /* Each k, after those of its ancestors. */
    const bool* moves_node; /* For each k, whether it takes a position as well as a rotation. */
    const bool* drives_shape; /* For each of the avatar's shapes. */
    double metres_per_unit;
    const char* summary; /* What was bound, approximated and dropped. */
    const char* map; /* The rig map as JSON, to edit and give back. */
} mien_rig_facts;

typedef struct mien_solution {
    const mien_placement* nodes; /* For each of the rig's nodes. */
    const double* weights; /* From 0 to 1, for each of the avatar's shapes. */
    mien_placement object; /* From an overlay: where the object is in the host's world, */
    bool moves_object; /* and whether walking has moved it there. */
    mien_viseme viseme;
    bool lids_shut;
} mien_solution;

mien_status mien_avatar_create(mien_avatar** made);
mien_status mien_avatar_destroy(mien_avatar* avatar);

/* Nodes are numbered in the order given. `parent` is -1 at the top, and may be a node given later. */
mien_status mien_avatar_add_node(mien_avatar* avatar, const char* name, int32_t parent, mien_vec3 translation,
    mien_quat rotation, mien_vec3 scale, bool is_joint);

/* Meshes that share a name share a shape. */
mien_status mien_avatar_add_shape(mien_avatar* avatar, const char* name, int32_t* index);

/* Says which node is a bone, where the file or the engine knows. */
mien_status mien_avatar_assign_bone(mien_avatar* avatar, mien_bone bone, int32_t node);

/* The most degrees that its eye bones may turn each way; and whether gaze is to use shapes even so. */
mien_status mien_avatar_limit_eyes(mien_avatar* avatar, double sideways, double up, double down);
mien_status mien_avatar_set_eyes_are_shapes(mien_avatar* avatar, bool eyes_are_shapes);

/* `map` is a rig map's JSON, or "" to bind by names and shape. If the avatar is refused, mien_problem says why. */
mien_status mien_rig_create(const mien_avatar* avatar, const char* map, mien_rig** made);
mien_status mien_rig_destroy(mien_rig* rig);
mien_status mien_rig_describe(const mien_rig* rig, const mien_rig_facts** facts);

/* For a model that Mien alone moves. Each node is given relative to its parent, in the avatar's units. */
mien_status mien_rig_pose_create(const mien_rig* rig, mien_rig_pose** made);
mien_status mien_rig_pose_destroy(mien_rig_pose* rig_pose);
mien_status mien_rig_pose_solve(mien_rig_pose* rig_pose, mien_character* character, const mien_solution** solution);

/* ---- An overlay is for a model that the host moves and animates too. The object is the host's transform that carries
   the model. Nodes are in model space: the object's position and rotation, at the world's scale. */

mien_status mien_overlay_create(const mien_rig* rig, mien_overlay** made);
mien_status mien_overlay_destroy(mien_overlay* overlay);

/* Says where the object is. If the host has moved it, the character goes with it, and any walk is interrupted. */
mien_status mien_overlay_place(mien_overlay* overlay, mien_character* character, mien_placement object);

/* Give the rig's node k, and the avatar's shapes, as the host's animation left them. They last for one solve. */
mien_status mien_overlay_set_node(mien_overlay* overlay, int32_t k, mien_placement node);
mien_status mien_overlay_set_shape(mien_overlay* overlay, int32_t shape, double weight);

/* A point of the host's world, as the character's commands take it. */
mien_status mien_overlay_point(mien_overlay* overlay, mien_vec3 world, mien_vec3* point);
mien_status mien_overlay_solve(mien_overlay* overlay, mien_character* character, const mien_solution** solution);

/* ---- A controller of your own. What a callback is given lasts until it returns. */

typedef struct mien_stage {
    double now; /* The time of the pose; in a tick, its end. */
    double tick_start, tick_end; /* The latest tick. */
    double blend; /* How far `now` is through it, from 0 to 1. */
    mien_placement root;
    double gaze_shift; /* The size in radians of a gaze shift that begins on this tick, or 0. */
    bool is_speaking;
} mien_stage;

/* Moves your state on to the end of a tick of 1/60 s. */
typedef void (*mien_tick)(void* user, const mien_stage* stage, mien_controller* controller);

/* Writes your layer for `stage->now`. It must change no state, or the motion will depend on the frame rate. */
typedef void (*mien_apply)(void* user, const mien_stage* stage, mien_mixer* mixer);

/* It acts last in its layer, and `name` seeds its random stream. `user` may be NULL; it stays yours, and must last
   as long as the character does. The character owns what is made. */
mien_status mien_character_add(mien_character* character, const char* name, mien_layer layer, mien_tick tick,
    mien_apply apply, void* user, mien_controller** made);
mien_status mien_controller_set_enabled(mien_controller* controller, bool enabled);
mien_status mien_controller_set_weight(mien_controller* controller, double weight);
mien_status mien_controller_set_mask(mien_controller* controller, int32_t mask);

/* The next number of its own stream, from 0 to 1. Draw in `tick`, and never in `apply`. */
mien_status mien_controller_random(mien_controller* controller, double* value);

/* Each of these goes through the controller's weight and mask. `amount` is how far to go, from 0 to 1. */
mien_status mien_mixer_set_channel(mien_mixer* mixer, mien_channel channel, double value, double amount);
mien_status mien_mixer_add_to_channel(mien_mixer* mixer, mien_channel channel, double value);
mien_status mien_mixer_set_rotation(mien_mixer* mixer, mien_bone bone, mien_quat rotation, double amount);
mien_status mien_mixer_rotate(mien_mixer* mixer, mien_bone bone, mien_quat turn);
mien_status mien_mixer_move_hips(mien_mixer* mixer, mien_vec3 offset);

/* Where the layers so far have put a bone, in the world. */
mien_status mien_mixer_placement(mien_mixer* mixer, mien_bone bone, mien_placement* placement);
