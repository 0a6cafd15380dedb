/* assets.h: a level made ready for play. These are Romp's assets, and never change. */
#pragma once

#include "games/romp/sim/rules.h"

/* Of the level as seen from above. */
enum { MAP_UNITS_PER_PIXEL = 32 };

/* What a placement looks like and is solid by, from the level itself or from the cast. */
typedef struct {
    const RompLevel *set; /* Holds its meshes and clips. */
    int32_t mesh;         /* Or NONE. */
    const Rig *rig;       /* Or NULL. Its feet are at the placement. */
    const Box *boxes;
    int32_t box_count;
    Box bounds;     /* Of the boxes. */
    int32_t radius; /* To their farthest corner. */
} Model;

typedef struct {
    const Placement *placed;
    Model model;
    int32_t thing, animator; /* Its places in the state, or NONE. */
    uint32_t level_key;      /* Of the level that it names. */
} Prop;

typedef struct {
    RompLevel level, cast;
    const LevelInfo *info;
    Rules rules;
    uint32_t key;
    const Prop *props; /* One for each placement. */
    int32_t prop_count;
    Model player;
    int32_t star_count;
    int32_t goal_count;  /* How many stars, toys, levels or catches the goal asks for. */
    int32_t piece_count; /* Of the whole puzzle: the most that anything needs. */
    bool is_golf;        /* It has a golf ball. */
} RompAssets;

static inline bool uses_float_controller(const RompAssets *assets)
{
    return assets->rules.controller == CONTROLLER_FLOAT;
}

/* Stands for a level's name in the state, whatever its case; never 0. */
uint32_t romp_level_key(const char *name);

/* Completes assets whose `level` and `cast` are set. */
bool romp_assets_prepare(RompAssets *assets, const char *name, const Options *options, Arena *arena,
                         Error *error);

/* For drawing: it has no bounds. It is empty if the cast lacks it. */
Model romp_stock_model(const RompAssets *assets, Stock stock);

/* The first zone of a kind that holds the point, or NONE. */
int32_t romp_zone_at(const RompAssets *assets, ZoneKind kind, Vec point);
