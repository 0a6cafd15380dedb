#include "games/romp/world/stage.h"

#include "base/random.h"

uint32_t stage_key(const char *name)
{
    uint32_t key = 0;
    for (; *name; name++) {
        uint32_t byte = (unsigned char)*name;
        key = random_mix(key + (byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte));
    }
    return key | 1;
}

static void measure(Model *model)
{
    model->bounds = model->box_count > 0 ? model->boxes[0] : box_around(VEC_ZERO, 0);
    for (int32_t i = 0; i < 8 * model->box_count; i++) {
        Vec corner = box_corner(model->boxes[i / 8], i % 8);
        model->bounds = box_including(model->bounds, corner);
        model->radius = int_max(model->radius, vec_length(corner));
    }
}

/* False when out of memory. */
static bool find_model(const Stage *stage, const Placement *placed, Arena *arena, Model *model)
{
    const Playset *set = &stage->level;
    if (placed->stock != STOCK_NONE) {
        set = &stage->cast;
        placed = &set->placements[placed->stock - STOCK_CHILD];
    }
    *model = (Model){.set = set,
                     .mesh = placed->mesh,
                     .rig = placed->rig == NONE ? NULL : &set->rigs[placed->rig],
                     .boxes = set->boxes + placed->first_box,
                     .box_count = placed->box_count};
    if (model->rig && model->box_count == 0) {
        Box body = box_moved(model->rig->body, vec_raised(VEC_ZERO, model->rig->root_height));
        model->boxes = arena_copy(arena, &body, sizeof body);
        model->box_count = 1;
    }
    if (model->boxes) {
        measure(model);
    }
    return model->boxes != NULL;
}

static bool counts_for_goal(const Stage *stage, const Prop *prop)
{
    switch (stage->about->goal) {
    case GOAL_STARS:
        return prop->placed->kind == PLACED_STAR;
    case GOAL_TOYS:
        return prop->placed->kind == PLACED_TOY;
    case GOAL_LEVELS:
        return prop->placed->kind == PLACED_LEVEL_DOOR;
    default:
        return false;
    }
}

static bool prepare_props(Stage *stage, Arena *arena)
{
    stage->prop_count = stage->level.placement_count;
    Prop *props = ARENA_NEW(arena, Prop, (size_t)stage->prop_count + 1);
    stage->props = props;
    int32_t things = 0;
    int32_t animators = 0;
    for (int32_t i = 0; props && i < stage->prop_count; i++) {
        const Placement *placed = &stage->level.placements[i];
        Prop *prop = &props[i];
        if (!find_model(stage, placed, arena, &prop->model)) {
            return false;
        }
        bool animated =
            prop->model.rig && placed->kind == PLACED_CHARACTER && animators < ANIMATED_MAX;
        prop->placed = placed;
        prop->thing = placement_changes(placed) ? things++ : NONE;
        prop->animator = animated ? animators++ : NONE;
        prop->level_key = stage_key(playset_text(&stage->level, placed->level));
        stage->star_count += placed->kind == PLACED_STAR;
        stage->goal_count += counts_for_goal(stage, prop);
    }
    return props != NULL;
}

bool stage_prepare(Stage *stage, const char *name, const Options *options, Arena *arena,
                   Error *error)
{
    stage->about = stage->level.about;
    stage->rules = rules_for_level(options, stage->about);
    stage->key = stage_key(name);
    if (stage->cast.placement_count < STOCK_COUNT - STOCK_CHILD ||
        stage->cast.placements[0].rig == NONE) {
        return error_fail(error, PLAYSET_CAST_FILE " lacks some of the stock models");
    }
    Placement player = {.mesh = NONE, .rig = stage->about->player_rig};
    player.stock = player.rig == NONE ? STOCK_CHILD : STOCK_NONE;
    if (!find_model(stage, &player, arena, &stage->player) || !prepare_props(stage, arena)) {
        return error_fail(error, "out of memory");
    }
    for (int32_t i = 0; i < stage->prop_count; i++) {
        if (stage->props[i].placed->kind == PLACED_START) {
            return true;
        }
    }
    return error_fail(error, "the level has no start");
}

int32_t stage_zone_at(const Stage *stage, ZoneKind kind, Vec point)
{
    for (int32_t i = 0; i < stage->level.zone_count; i++) {
        const Zone *zone = &stage->level.zones[i];
        if (zone->kind == (int32_t)kind && box_holds(zone->box, point)) {
            return i;
        }
    }
    return NONE;
}
