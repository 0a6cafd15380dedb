#include "compiler/rigs.h"

#include "compiler/build.h"
#include "compiler/modeller.h"

enum { TIME_PER_FRAME = 10, POSE_MAX_KEYS = 32 };

/* The first channel of each track: legs, chest and arms, head, and what flops. */
static const int32_t track_starts[RIG_TRACKS + 1] = {0, 8, 18, 24, 26};

typedef struct {
    ClipFrame frame;
    Quat rotations[RIG_CHANNELS];
} Key;

static Rig rig; /* Keeps the poses from one skeleton to the next. */
static bool has_poses;
static int32_t parent_part = NONE;
static Key keys[POSE_MAX_KEYS];
static int32_t key_count;
static Vec root;

static void verb_rig(const Call *call)
{
    if (!modeller.thing || !has_poses) {
        build_fail("a rig belongs inside a thing, after the poses");
    }
    int32_t half_width = call_whole(call, 1, 0);
    rig.first_part = BUILDER_COUNT(&builder, parts);
    rig.root_height = call_whole(call, 0, 0);
    rig.body = (Box){{-half_width, -call_whole(call, 2, 0), -half_width},
                     {half_width, rig.root_height, half_width}};
    script_run(call->statement->body);
    rig.part_count = BUILDER_COUNT(&builder, parts) - rig.first_part;
    modeller.thing->rig = BUILDER_ADD(&builder, rigs, rig);
}

static void verb_joint(const Call *call)
{
    RigPart part = {parent_part, call_whole(call, 0, 0), modeller_place(call_point(call, 1)), NONE};
    int32_t index = BUILDER_ADD(&builder, parts, part);
    parent_part = index - rig.first_part;
    int32_t mesh = modeller_run_model(call, modeller);
    parent_part = part.parent;
    if (!builder.tables.parts.failed) {
        builder.tables.parts.items[index].mesh = mesh;
    }
}

static int32_t add_clip(int track)
{
    Clip clip = {BUILDER_COUNT(&builder, frames), key_count};
    for (const Key *key = keys; key < keys + key_count; key++) {
        ClipFrame frame = key->frame;
        frame.first_key = BUILDER_COUNT(&builder, keys);
        frame.key_count = track_starts[track + 1] - track_starts[track];
        for (int32_t channel = track_starts[track]; channel < track_starts[track + 1]; channel++) {
            ClipKey clip_key = {channel, key->rotations[channel]};
            BUILDER_ADD(&builder, keys, clip_key);
        }
        BUILDER_ADD(&builder, frames, frame);
    }
    return BUILDER_ADD(&builder, clips, clip);
}

static void verb_pose(const Call *call)
{
    for (int32_t i = 0; !has_poses && i < POSE_COUNT * RIG_TRACKS; i++) {
        rig.clips[i / RIG_TRACKS][i % RIG_TRACKS] = NONE;
    }
    has_poses = true;
    key_count = 0;
    root = VEC_ZERO;
    script_run(call->statement->body);
    int32_t pose = call_whole(call, 0, 0);
    if (pose < 0 || pose >= POSE_COUNT || key_count == 0) {
        build_fail("a pose needs a number under %d, and a key", POSE_COUNT);
    }
    rig.pose_flags[pose] = call_whole(call, 1, 0);
    for (int track = 0; track < RIG_TRACKS; track++) {
        bool wanted = track == 1 || !(rig.pose_flags[pose] & POSE_UPPER_BODY);
        rig.clips[pose][track] = wanted ? add_clip(track) : NONE;
    }
}

/* Scripts give the root's place, sunk and forward; frames hold its moves. */
static void verb_key(const Call *call)
{
    if (key_count == POSE_MAX_KEYS) {
        build_fail("a pose has at most %d keys", POSE_MAX_KEYS);
    }
    Vec place = {0, call_whole(call, 1, 0), call_whole(call, 3, root.z)};
    Key *key = &keys[key_count++];
    key->frame = (ClipFrame){.duration = whole_of(call->numbers[0] * TIME_PER_FRAME),
                             .events = call_whole(call, 2, 0),
                             .root_move = vec_sub(place, root)};
    root = place;
    for (int i = 0; i < RIG_CHANNELS; i++) {
        key->rotations[i] = QUAT_IDENTITY;
    }
    script_run(call->statement->body);
}

static Quat about_axis(int axis, double degrees)
{
    int32_t half = whole_of(degrees * HALF_TURN / 360);
    Vec part = vec_on_axis(axis, romp_angle_sin(half));
    return (Quat){part.x, part.y, part.z, romp_angle_cos(half)};
}

/* A hanging limb swings forward, twists to the right, and swings out to the left. */
static void verb_bend(const Call *call)
{
    int32_t channel = call_whole(call, 0, 0);
    if (key_count == 0 || channel < 0 || channel >= track_starts[RIG_TRACKS]) {
        build_fail("a bend belongs inside a key, and needs a channel under %d",
                   track_starts[RIG_TRACKS]);
    }
    Quat swing =
        romp_quat_multiply(about_axis(0, call->numbers[1]), about_axis(2, call_number(call, 3, 0)));
    keys[key_count - 1].rotations[channel] =
        romp_quat_multiply(about_axis(1, call_number(call, 2, 0)), swing);
}

void rigs_register_verbs(void)
{
    static const Verb verbs[] = {
        {"rig", verb_rig, 3, 3, VERB_BLOCK, 0, 0},   {"joint", verb_joint, 4, 4, VERB_BLOCK, 0, 0},
        {"pose", verb_pose, 1, 2, VERB_BLOCK, 0, 0}, {"key", verb_key, 1, 4, VERB_BLOCK, 0, 0},
        {"bend", verb_bend, 2, 4, VERB_PLAIN, 0, 0},
    };
    script_register_verbs(verbs, COUNT_OF(verbs));
    script_set("goes_on", POSE_GOES_ON);
    script_set("loops", POSE_LOOPS);
    script_set("swings", POSE_SWINGS);
    script_set("holds", POSE_HOLDS);
    script_set("travels", POSE_TRAVELS);
    script_set("upper_body", POSE_UPPER_BODY);
    script_set("release", EVENT_RELEASE);
    script_set("footstep", EVENT_FOOTSTEP);
    script_set("grab", EVENT_GRAB);
}
