#include "games/romp/sim/animator.h"

#include "games/romp/sim/world.h"

enum { FIDGET_AFTER_TIME = 1200, THROW_RATE = 2, MOST_FRAMES_A_STEP = 16 };

/* Stands in for a clip that the rig lacks, so that whatever waits for its end goes on. */
static const ClipFrame blank_frame = {.duration = 3 * FRAME_TIME,
                                      .events = EVENT_RELEASE | EVENT_GRAB};

static const Clip *clip_of(const Model *model, int32_t pose, int track)
{
    int32_t index = pose == NONE ? NONE : model->rig->clips[pose][track];
    return index == NONE ? NULL : &model->set->clips[index];
}

static int32_t frame_count(const Model *model, int32_t pose, int track)
{
    const Clip *clip = clip_of(model, pose, track);
    if (!clip) {
        return 1;
    }
    bool swings = (model->rig->pose_flags[pose] & POSE_SWINGS) && clip->frame_count > 1;
    return swings ? 2 * clip->frame_count - 2 : clip->frame_count;
}

static const ClipFrame *frame_of(const Model *model, const Playhead *head, int track)
{
    const Clip *clip = clip_of(model, head->pose, track);
    if (!clip) {
        return &blank_frame;
    }
    int32_t last = clip->frame_count - 1;
    bool coming_back = (model->rig->pose_flags[head->pose] & POSE_SWINGS) && head->frame > last;
    int32_t index = coming_back ? 2 * last - head->frame : head->frame;
    return &model->set->frames[clip->first_frame + int_clamp(index, 0, last)];
}

static const Playhead *playhead_of(const Animator *animator, const Model *model, int track)
{
    return track > 0 && clip_of(model, animator->upper.pose, track) ? &animator->upper
                                                                    : &animator->base;
}

/* The track whose clip gives a playhead its durations and events. */
static int leading_track(const Animator *animator, const Playhead *head)
{
    return head == &animator->upper ? 1 : 0;
}

static Quat blend_start(const Animator *animator, int32_t channel)
{
    const int16_t *q = &animator->blend_from[channel * QUAT_PARTS];
    return (Quat){q[0], q[1], q[2], q[3]};
}

/* Also tells which channels the upper body's own pose keys, a bit for each. */
static uint32_t blend_tracks(const Animator *animator, const Model *model,
                             Quat rotations[RIG_CHANNELS])
{
    uint32_t upper_channels = 0;
    for (int32_t channel = 0; channel < RIG_CHANNELS; channel++) {
        rotations[channel] = blend_start(animator, channel);
    }
    for (int track = 0; track < RIG_TRACKS; track++) {
        const Playhead *head = playhead_of(animator, model, track);
        bool is_upper = head == &animator->upper;
        int32_t duration = frame_of(model, head, leading_track(animator, head))->duration;
        int32_t gone = int_max(duration - head->time_left, 0) * UNIT / duration;
        const ClipFrame *frame = frame_of(model, head, track);
        for (int32_t i = 0; i < frame->key_count; i++) {
            const ClipKey *key = &model->set->keys[frame->first_key + i];
            rotations[key->channel] =
                romp_quat_blend(blend_start(animator, key->channel), key->rotation, gone);
            if (is_upper) {
                upper_channels |= 1U << key->channel;
            }
        }
    }
    return upper_channels;
}

void romp_animator_rotations(const Animator *animator, const Model *model,
                             Quat rotations[RIG_CHANNELS])
{
    blend_tracks(animator, model, rotations);
}

/* The next blend of a playhead's channels starts from how they look now. */
static void keep_shown(Animator *animator, const Model *model, const Playhead *head)
{
    Quat rotations[RIG_CHANNELS];
    uint32_t upper_channels = blend_tracks(animator, model, rotations);
    for (int32_t channel = 0; channel < RIG_CHANNELS; channel++) {
        bool is_upper = upper_channels >> channel & 1;
        if (is_upper != (head == &animator->upper)) {
            continue;
        }
        Quat q = rotations[channel];
        const int32_t parts[QUAT_PARTS] = {q.x, q.y, q.z, q.w};
        for (int i = 0; i < QUAT_PARTS; i++) {
            animator->blend_from[channel * QUAT_PARTS + i] =
                (int16_t)int_clamp(parts[i], -KEY_MAX_COMPONENT, KEY_MAX_COMPONENT);
        }
    }
}

void romp_animator_place(Animator *animator, const Model *model, Playhead base, Playhead upper)
{
    *animator = (Animator){.base = {.pose = base.pose, .frame = int_max(base.frame - 1, 0)},
                           .upper = {.pose = upper.pose, .frame = int_max(upper.frame - 1, 0)}};
    keep_shown(animator, model, &animator->base);
    keep_shown(animator, model, &animator->upper);
    animator->base = base;
    animator->upper = upper;
}

static void enter_frame(Animator *animator, const Model *model, Playhead *head, int32_t pose,
                        int32_t frame)
{
    int track = leading_track(animator, head);
    keep_shown(animator, model, head);
    head->last_duration = frame_of(model, head, track)->duration;
    head->pose = pose;
    head->frame = frame;
    head->time_left = frame_of(model, head, track)->duration;
    if (head == &animator->base) {
        if (frame == 0) {
            animator->root = (Vec){0, animator->root.y, 0};
        }
        animator->root_at_frame_start = animator->root;
    }
}

void romp_animator_start(Animator *animator, const Model *model)
{
    *animator = (Animator){.base.pose = POSE_IDLE, .upper.pose = NONE, .request = NONE};
    for (int32_t channel = 0; channel < RIG_CHANNELS; channel++) {
        animator->blend_from[channel * QUAT_PARTS + 3] = UNIT;
    }
    enter_frame(animator, model, &animator->base, POSE_IDLE, 0);
}

void romp_animator_request(Animator *animator, Pose pose)
{
    animator->request = (int32_t)pose;
}

void romp_animator_keep(Animator *animator, Pose pose)
{
    int32_t now = animator->request == NONE ? animator->base.pose : animator->request;
    bool in_stride = (pose == POSE_WALK || pose == POSE_RUN) && now == (int32_t)pose + 1;
    bool fidgeting = pose == POSE_IDLE && (now == POSE_FIDGET || now == POSE_FIDGET + 1);
    if (now != (int32_t)pose && !in_stride && !fidgeting) {
        romp_animator_request(animator, pose);
    }
}

void romp_animator_set_upper(Animator *animator, const Model *model, int32_t pose)
{
    enter_frame(animator, model, &animator->upper, pose, 0);
}

static int32_t pose_after(Animator *animator, const Model *model, const Playhead *head)
{
    int32_t flags = model->rig->pose_flags[head->pose];
    if (flags & (POSE_SWINGS | POSE_LOOPS)) {
        return head->pose;
    }
    if (head == &animator->upper) {
        return NONE;
    }
    if (head->pose == POSE_WALK + 1 || head->pose == POSE_RUN + 1) {
        return head->pose - 1;
    }
    if (flags & POSE_GOES_ON) {
        return (head->pose + 1) % POSE_COUNT;
    }
    int32_t fidget = POSE_FIDGET + animator->fidgets;
    if (head->pose == POSE_IDLE && animator->idle_time >= FIDGET_AFTER_TIME &&
        clip_of(model, fidget, 0)) {
        animator->fidgets ^= 1;
        return fidget;
    }
    return POSE_IDLE;
}

static void move_root(Animator *animator, const Model *model, Animated *result)
{
    const Playhead *head = &animator->base;
    const ClipFrame *frame = frame_of(model, head, 0);
    Vec move = frame->root_move;
    if (head->frame == 0) {
        /* A clip's first frame gives the height to reach, where the others give a move. */
        move.y -= animator->root_at_frame_start.y;
    }
    Vec share = vec_scale(move, int_max(frame->duration - head->time_left, 0), frame->duration);
    Vec root = romp_vec_clamp(vec_add(animator->root_at_frame_start, share),
                              romp_box_around(VEC_ZERO, 16 * CELL));
    if (model->rig->pose_flags[head->pose] & POSE_TRAVELS) {
        result->travel = vec_add(result->travel, vec_level(vec_sub(root, animator->root)));
    }
    animator->root = root;
}

static void advance(Animator *animator, const Model *model, Playhead *head, Animated *result)
{
    bool is_upper = head == &animator->upper;
    int32_t time = head->pose == POSE_THROW ? THROW_RATE * FRAME_TIME : FRAME_TIME;
    int track = leading_track(animator, head);
    int32_t duration = frame_of(model, head, track)->duration;
    /* Quirk: a first frame that is longer than the one before runs fast. */
    if (head->frame == 0 && head->last_duration > 0 && head->last_duration < duration) {
        time += duration / head->last_duration;
    }
    for (int i = 0; i < MOST_FRAMES_A_STEP && head->pose != NONE && head->time_left > 0 && time > 0;
         i++) {
        int32_t spent = int_min(time, head->time_left);
        time -= spent;
        head->time_left -= spent;
        if (!is_upper) {
            move_root(animator, model, result);
        }
        if (head->time_left > 0) {
            return;
        }
        result->events |= frame_of(model, head, track)->events;
        if (head->frame + 1 < frame_count(model, head->pose, track)) {
            enter_frame(animator, model, head, head->pose, head->frame + 1);
            continue;
        }
        if (!is_upper) {
            result->ended = head->pose;
        }
        int32_t how = model->rig->pose_flags[head->pose] &
                      (POSE_GOES_ON | POSE_LOOPS | POSE_SWINGS | POSE_HOLDS);
        if (how != POSE_HOLDS) {
            enter_frame(animator, model, head, pose_after(animator, model, head), 0);
        }
    }
}

Animated romp_animator_step(Animator *animator, const Model *model)
{
    int32_t pose = animator->request;
    if (pose != NONE) {
        bool upper_only = !clip_of(model, pose, 0) && clip_of(model, pose, 1);
        enter_frame(animator, model, upper_only ? &animator->upper : &animator->base, pose, 0);
        animator->request = NONE;
    }
    if (animator->base.pose == POSE_IDLE) {
        timer_add(&animator->idle_time, FRAME_TIME);
    } else {
        animator->idle_time = 0;
    }
    Animated result = {.ended = NONE};
    advance(animator, model, &animator->base, &result);
    advance(animator, model, &animator->upper, &result);
    return result;
}

Vec romp_animator_pose_reach(const Model *model, int32_t pose)
{
    const Clip *clip = clip_of(model, pose, 0);
    Vec reach = VEC_ZERO;
    for (int32_t i = 0; clip && i < clip->frame_count; i++) {
        reach = vec_add(reach, model->set->frames[clip->first_frame + i].root_move);
    }
    return reach;
}

void romp_animator_joints(const Model *model, const Quat rotations[RIG_CHANNELS],
                          Joint joints[RIG_MAX_PARTS])
{
    for (int32_t i = 0; i < model->rig->part_count; i++) {
        const RigPart *part = &model->set->parts[model->rig->first_part + i];
        Matrix own =
            romp_matrix_of_quat(part->channel == NONE ? QUAT_IDENTITY : rotations[part->channel]);
        if (part->parent == NONE) {
            joints[i] = (Joint){VEC_ZERO, own};
            continue;
        }
        const Joint *parent = &joints[part->parent];
        joints[i] =
            (Joint){vec_add(parent->position, romp_matrix_apply(&parent->rotation, part->offset)),
                    romp_matrix_multiply(&parent->rotation, &own)};
    }
}
