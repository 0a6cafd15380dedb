#include "games/romp/sim/assets.h"

#include "base/random.h"

uint32_t romp_level_key(const char *name)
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
    model->bounds = model->box_count > 0 ? model->boxes[0] : romp_box_around(VEC_ZERO, 0);
    for (int32_t i = 0; i < 8 * model->box_count; i++) {
        Vec corner = romp_box_corner(model->boxes[i / 8], i % 8);
        model->bounds = romp_box_including(model->bounds, corner);
        model->radius = int_max(model->radius, romp_vec_length(corner));
    }
}

static Model model_of(const RompLevel *set, const Placement *placed)
{
    return (Model){.set = set,
                   .mesh = placed->mesh,
                   .rig = placed->rig == NONE ? NULL : &set->rigs[placed->rig],
                   .boxes = set->boxes + placed->first_box,
                   .box_count = placed->box_count};
}

static bool has_stock(const RompAssets *assets, int32_t stock)
{
    return stock - STOCK_CHILD < assets->cast.placement_count;
}

Model romp_stock_model(const RompAssets *assets, Stock stock)
{
    if (!has_stock(assets, (int32_t)stock)) {
        return (Model){.set = &assets->cast, .mesh = NONE};
    }
    return model_of(&assets->cast, &assets->cast.placements[stock - STOCK_CHILD]);
}

/* False when out of memory. */
static bool find_model(const RompAssets *assets, const Placement *placed, Arena *arena,
                       Model *model)
{
    *model = placed->stock == STOCK_NONE ? model_of(&assets->level, placed)
                                         : romp_stock_model(assets, (Stock)placed->stock);
    if (model->rig && model->box_count == 0) {
        Box body = romp_box_moved(model->rig->body, vec_raised(VEC_ZERO, model->rig->root_height));
        model->boxes = arena_copy(arena, &body, sizeof body);
        model->box_count = 1;
    }
    if (model->boxes) {
        measure(model);
    }
    return model->boxes != NULL;
}

static bool counts_for_goal(const RompAssets *assets, const Prop *prop)
{
    switch (assets->info->goal) {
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

static bool prepare_props(RompAssets *assets, Arena *arena)
{
    assets->prop_count = assets->level.placement_count;
    Prop *props = ARENA_NEW(arena, Prop, (size_t)assets->prop_count + 1);
    assets->props = props;
    int32_t things = 0;
    int32_t animators = 0;
    for (int32_t i = 0; props && i < assets->prop_count; i++) {
        const Placement *placed = &assets->level.placements[i];
        Prop *prop = &props[i];
        if (!find_model(assets, placed, arena, &prop->model)) {
            return false;
        }
        bool animated =
            prop->model.rig && placed->kind == PLACED_CHARACTER && animators < ANIMATED_MAX;
        prop->placed = placed;
        prop->thing = placement_changes(placed) ? things++ : NONE;
        prop->animator = animated ? animators++ : NONE;
        prop->level_key = romp_level_key(level_text(&assets->level, placed->level));
        if (placed->kind == PLACED_STAR) {
            assets->star_count++;
        }
        if (counts_for_goal(assets, prop)) {
            assets->goal_count++;
        } else if (assets->info->goal == GOAL_CATCH && placement_runs_away(placed)) {
            assets->goal_count += placed->catches;
        }
        assets->piece_count = int_max(assets->piece_count, placed->needs);
        assets->is_golf |= placement_is_golf_ball(placed);
    }
    return props != NULL;
}

bool romp_assets_prepare(RompAssets *assets, const char *name, const Options *options, Arena *arena,
                         Error *error)
{
    assets->info = assets->level.info;
    assets->rules = romp_rules_for_level(options, assets->info);
    assets->key = romp_level_key(name);
    /* An older cast, copied beside older levels, has all that those use. */
    bool has_models = has_stock(assets, STOCK_CHILD) && assets->cast.placements[0].rig != NONE;
    for (int32_t i = 0; has_models && i < assets->level.placement_count; i++) {
        has_models = has_stock(assets, assets->level.placements[i].stock);
    }
    if (!has_models) {
        return error_fail(error, ROMP_CAST_FILE " lacks some of the stock models");
    }
    Placement player = {.mesh = NONE, .rig = assets->info->player_rig};
    player.stock = player.rig == NONE ? STOCK_CHILD : STOCK_NONE;
    if (!find_model(assets, &player, arena, &assets->player) || !prepare_props(assets, arena)) {
        return error_fail(error, "out of memory");
    }
    for (int32_t i = 0; i < assets->prop_count; i++) {
        if (assets->props[i].placed->kind == PLACED_START) {
            return true;
        }
    }
    return error_fail(error, "the level has no start");
}

int32_t romp_zone_at(const RompAssets *assets, ZoneKind kind, Vec point)
{
    for (int32_t i = 0; i < assets->level.zone_count; i++) {
        const Zone *zone = &assets->level.zones[i];
        if (zone->kind == (int32_t)kind && romp_box_holds(zone->box, point)) {
            return i;
        }
    }
    return NONE;
}
