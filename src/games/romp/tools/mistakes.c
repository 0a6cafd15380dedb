#include "games/romp/tools/mistakes.h"

#include "games/romp/formats/grid.h"

/* A placement stands on the ground, and may be sunk in it a little. */
enum { CLEAR_HEIGHT = CELL / 5 };

static const char *what_goal_lacks(const RompLevel *level, const int32_t counts[PLACED_KIND_COUNT])
{
    Goal goal = (Goal)level->info->goal;
    bool has_zone = false;
    for (int32_t i = 0; i < level->zone_count; i++) {
        has_zone |= level->zones[i].kind == ZONE_GOAL;
    }
    if (goal == GOAL_STARS && counts[PLACED_STAR] == 0) {
        return "the goal is to collect stars, but there are none";
    }
    if (goal == GOAL_TOYS && counts[PLACED_TOY] == 0) {
        return "the goal is to put toys away, but there are none";
    }
    bool has_runaway = false;
    for (int32_t i = 0; i < level->placement_count; i++) {
        has_runaway |= placement_runs_away(&level->placements[i]);
    }
    if (goal == GOAL_CATCH && !has_runaway) {
        return "the goal is to catch someone, but no character has 'catches'";
    }
    if (goal == GOAL_LEVELS && counts[PLACED_LEVEL_DOOR] == 0) {
        return "the goal is to win other levels, but there is no door";
    }
    return (goal == GOAL_TOYS || goal == GOAL_REACH) && !has_zone ? "the goal needs a goal zone"
                                                                  : NULL;
}

/* Takes every level that can be entered as won, until that opens no more. */
static int32_t pieces_to_be_had(const RompLevel *level, int32_t star_count)
{
    int32_t per_piece = level->info->stars_per_piece;
    int32_t for_stars = per_piece > 0 ? star_count / per_piece : 0;
    int32_t pieces = for_stars;
    for (int32_t before = NONE; pieces > before;) {
        before = pieces;
        pieces = for_stars;
        for (int32_t i = 0; i < level->placement_count; i++) {
            if (level->placements[i].needs <= before) {
                pieces += level->placements[i].gives;
            }
        }
    }
    return pieces;
}

void romp_level_find_mistakes(const RompLevel *level,
                              void (*report)(void *context, const Mistake *mistake), void *context)
{
    int32_t counts[PLACED_KIND_COUNT] = {0};
    for (int32_t i = 0; i < level->placement_count; i++) {
        const Placement *placed = &level->placements[i];
        counts[placed->kind]++;
        bool must_be_reached = placed->kind == PLACED_START || placed->kind == PLACED_STAR ||
                               placed->kind == PLACED_TOY;
        if (must_be_reached &&
            romp_grid_query(level, vec_raised(placed->position, CLEAR_HEIGHT)).answer !=
                GRID_OPEN) {
            report(context,
                   &(Mistake){"in-the-ground", "it is inside the ground, or has none under it", i});
        }
        if (placement_runs_away(placed) && placed->waypoint_count < 2) {
            report(context,
                   &(Mistake){"nowhere-to-run", "to run away it needs two waypoints or more", i});
        }
        if (placed->kind == PLACED_LEVEL_DOOR && placed->level == 0) {
            report(context, &(Mistake){"door-to-nowhere", "a door needs the name of a level", i});
        }
    }
    int32_t pieces = pieces_to_be_had(level, counts[PLACED_STAR]);
    for (int32_t i = 0; i < level->placement_count; i++) {
        if (level->placements[i].needs > pieces) {
            report(context,
                   &(Mistake){"too-few-pieces", "it needs more puzzle pieces than can be had", i});
        }
    }
    if (counts[PLACED_START] == 0) {
        report(context, &(Mistake){"no-start", "the level has no start", NONE});
    }
    const char *lack = what_goal_lacks(level, counts);
    if (lack) {
        report(context, &(Mistake){"no-goal", lack, NONE});
    }
}
