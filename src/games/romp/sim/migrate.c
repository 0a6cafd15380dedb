#include "games/romp/sim/migrate.h"

#include "base/reader.h"
#include "base/text.h"
#include "games/romp/formats/grid.h"
#include "games/romp/sim/play.h"
#include "games/romp/sim/players.h"
#include "games/romp/sim/puzzle.h"
#include "games/romp/sim/things.h"

/* A prop that a state can refer to: its indices, then what tells it from the others. */
typedef struct {
    int32_t prop, thing, animator;
    int32_t kind;
    Vec position;
    uint32_t level_key; /* Of a level door, which is the same door wherever it stands; else 0. */
} Anchor;

typedef struct {
    Anchor items[PLACEMENTS_MAX];
    size_t count;
    int32_t props_now[PLACEMENTS_MAX]; /* For each stored index, today's; or NONE. */
} Anchors;

static bool needs_anchor(const Prop *prop)
{
    return prop->thing != NONE || prop->placed->kind == PLACED_LEVEL_DOOR;
}

static Anchor anchor_of_prop(const RompAssets *assets, int32_t index)
{
    const Prop *prop = &assets->props[index];
    const Placement *placed = prop->placed;
    return (Anchor){
        index,        prop->thing,      prop->animator,
        placed->kind, placed->position, placed->kind == PLACED_LEVEL_DOOR ? prop->level_key : 0};
}

void romp_write_anchors(const void *assets, const void *state, Writer *out)
{
    const RompAssets *level = assets;
    (void)state;
    for (int32_t i = 0; i < level->prop_count; i++) {
        if (!needs_anchor(&level->props[i])) {
            continue;
        }
        Anchor a = anchor_of_prop(level, i);
        const int32_t values[] = {a.prop,       a.thing,      a.animator,  a.kind,
                                  a.position.x, a.position.y, a.position.z};
        for (size_t j = 0; j < COUNT_OF(values); j++) {
            writer_zigzag(out, values[j]);
        }
        writer_varint(out, a.level_key);
    }
}

static bool read_anchors(Bytes stored, Anchors *anchors)
{
    Reader in = reader_open(stored);
    while (reader_remaining(&in) > 0) {
        Anchor a;
        int32_t *const values[] = {&a.prop,       &a.thing,      &a.animator,  &a.kind,
                                   &a.position.x, &a.position.y, &a.position.z};
        for (size_t j = 0; j < COUNT_OF(values); j++) {
            *values[j] = (int32_t)reader_zigzag(&in);
        }
        a.level_key = (uint32_t)reader_varint(&in);
        if (in.failed || anchors->count == PLACEMENTS_MAX || a.prop < 0 ||
            a.prop >= PLACEMENTS_MAX || a.thing < NONE || a.thing >= THINGS_MAX ||
            a.animator < NONE || a.animator >= ANIMATED_MAX) {
            return false;
        }
        anchors->items[anchors->count++] = a;
    }
    return true;
}

static void list_first_release_anchors(const char *level, Anchors *anchors)
{
    const struct {
        const char *name;
        const Anchor *props;
        size_t count;
    } levels[] = {
#define LEVEL(name, ...)                                                                           \
    {name, (const Anchor[]){__VA_ARGS__}, COUNT_OF(((const Anchor[]){__VA_ARGS__}))},
#include "games/romp/sim/first_release.def"
#undef LEVEL
    };
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        if (!text_equal_nocase(levels[i].name, level)) {
            continue;
        }
        for (size_t j = 0; j < levels[i].count; j++) {
            anchors->items[anchors->count++] = levels[i].props[j];
        }
    }
}

static bool find_anchors(const RompAssets *assets, const StoredState *stored, Anchors *anchors,
                         Error *error)
{
    if (stored->has_anchors) {
        return read_anchors(stored->anchors, anchors) ||
               error_fail(error, "its list of props is damaged");
    }
    if (stored->is_of_first_release) {
        list_first_release_anchors(stored->level, anchors);
    }
    for (int32_t i = 0; stored->level_file_is_same && i < assets->prop_count; i++) {
        if (needs_anchor(&assets->props[i])) {
            anchors->items[anchors->count++] = anchor_of_prop(assets, i);
        }
    }
    return true;
}

static bool is_same_prop(const Anchor *a, const Anchor *b)
{
    if (a->kind != b->kind) {
        return false;
    }
    if (a->kind == PLACED_LEVEL_DOOR) {
        return a->level_key == b->level_key;
    }
    return a->position.x == b->position.x && a->position.y == b->position.y &&
           a->position.z == b->position.z;
}

/* Things that are new, or have been moved, keep the start that `world` has given them. */
static void move_things(World *world, const RompState *old, Anchors *anchors)
{
    bool is_taken[PLACEMENTS_MAX] = {false};
    for (int32_t i = 0; i < PLACEMENTS_MAX; i++) {
        anchors->props_now[i] = NONE;
    }
    for (const Anchor *was = anchors->items; was < anchors->items + anchors->count; was++) {
        for (int32_t i = 0; i < world->assets->prop_count; i++) {
            Anchor now = anchor_of_prop(world->assets, i);
            if (is_taken[i] || !is_same_prop(was, &now)) {
                continue;
            }
            is_taken[i] = true;
            anchors->props_now[was->prop] = i;
            if (was->thing != NONE && now.thing != NONE) {
                world->state->things[now.thing] = old->things[was->thing];
            }
            if (was->animator != NONE && now.animator != NONE) {
                world->state->animators[now.animator] = old->animators[was->animator];
            }
            break;
        }
    }
}

static int32_t prop_now(const Anchors *anchors, int32_t prop)
{
    return prop == NONE ? NONE : anchors->props_now[prop];
}

static bool is_open(const RompAssets *assets, Vec hips)
{
    return romp_grid_query(&assets->level, hips).answer == GRID_OPEN;
}

/* `player` stands at the level's start. Fixtures and surfaces have no anchors: his next step finds
 * again whichever he touches. */
static Resumption move_player(World *world, Player *player, const Player *old,
                              const Anchors *anchors, bool may_stay)
{
    const RompAssets *assets = world->assets;
    Player at_start = *player;
    *player = *old;
    player->hurt_by = prop_now(anchors, old->hurt_by);
    player->standing_on = prop_now(anchors, old->standing_on);
    player->carrying = prop_now(anchors, old->carrying);
    player->toddler.touching = prop_now(anchors, old->toddler.touching);
    player->toddler.reaching_for = prop_now(anchors, old->toddler.reaching_for);
    if (player->surface >= assets->level.surface_count) {
        player->surface = 0;
    }
    bool has_checkpoint =
        is_open(assets, vec_raised(old->checkpoint, assets->player.rig->root_height));
    if (!has_checkpoint) {
        player->checkpoint = at_start.checkpoint;
        player->checkpoint_heading = at_start.checkpoint_heading;
    }
    Resumption resumption = RESUMED_IN_PLACE;
    if (!may_stay || !is_open(assets, old->position)) {
        romp_player_go_to_checkpoint(world, player);
        resumption = has_checkpoint ? RESUMED_AT_CHECKPOINT : RESUMED_AT_START;
    }
    player->room = romp_zone_at(assets, ZONE_ROOM, player->position);
    if (player->room != NONE && assets->level.zones[player->room].text != 0) {
        world->state->music = assets->level.zones[player->room].text;
    }
    return resumption;
}

/* A text is known by where it lies in the file, so a card that was open is chosen again. */
static void move_progress(World *world, const RompState *old, const Anchors *anchors)
{
    RompState *state = world->state;
    state->phase = old->phase;
    state->phase_parts = old->phase_parts;
    state->frame_parts = old->frame_parts;
    state->frames = old->frames;
    state->menu_item = MENU_CONTINUE;
    state->exit_door = prop_now(anchors, old->exit_door);
    state->stars = old->stars;
    state->goal_progress = old->goal_progress;
    state->stars_banked = old->stars_banked;
    state->carry = old->carry;
    romp_puzzle_count(world);
    /* A hub that has gained levels since is no longer won. */
    bool is_reopened = old->goal_met && world->assets->info->goal == GOAL_LEVELS &&
                       old->goal_progress < world->assets->goal_count;
    state->goal_met = old->goal_met && !is_reopened;
    state->card =
        state->goal_met ? world->assets->info->winning_card : world->assets->info->opening_card;
    bool lost_its_door = old->exit_door != NONE && state->exit_door == NONE;
    if (lost_its_door || is_reopened || (old->phase == PHASE_CARD && !old->goal_met) ||
        old->phase == PHASE_SWEEP) {
        world_set_phase(world, PHASE_PLAY);
    }
}

bool romp_migrate(const void *assets, const StoredState *stored, void *state,
                  Resumption *resumption, Error *error)
{
    const RompState *old = stored_state_load(stored, &romp_state_fields, sizeof(RompState), error);
    if (!old) {
        return false;
    }
    if (!stored->files_changed) {
        *(RompState *)state = *old;
        return true;
    }
    Anchors *anchors = ARENA_NEW(stored->scratch, Anchors, 1);
    if (!anchors) {
        return error_fail(error, "out of memory");
    }
    if (!find_anchors(assets, stored, anchors, error)) {
        return false;
    }
    StepOutput unheard = {0};
    World world = {assets, state, &unheard};
    romp_play_start(assets, stored->setup, NULL, state);
    move_things(&world, old, anchors);
    move_progress(&world, old, anchors);
    for (int32_t i = 0; i < world.state->player_count; i++) {
        Resumption his = move_player(&world, &world.state->players[i], &old->players[i], anchors,
                                     stored_state_has_known_indices(stored));
        if (his > *resumption) {
            *resumption = his;
        }
    }
    return true;
}
