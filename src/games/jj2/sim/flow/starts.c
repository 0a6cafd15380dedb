#include "games/jj2/sim/flow/starts.h"

#include "games/jj2/map/event_walk.h"
#include "games/jj2/sim/match/match.h"

enum { ELBOW_ROOM_PIXELS = 4 * TILE };

typedef enum { RANK_POOR, RANK_OTHERS, RANK_JAZZ, RANK_OWN, RANK_CONTEST, RANK_TEAM } Rank;

static Rank rank_of_start(const World *world, const Player *player, Event start)
{
    static const uint8_t own[CHARACTER_COUNT] = {EVENT_START_JAZZ, EVENT_START_SPAZ,
                                                 EVENT_START_LORI};
    uint8_t event = event_number(start);
    if (event == own[player->inventory.character]) {
        return RANK_OWN;
    }
    if (event != EVENT_START_MULTIPLAYER) {
        return event == EVENT_START_JAZZ ? RANK_JAZZ : RANK_OTHERS;
    }
    if (game_mode_of(world) == GAME_MODE_COOP) {
        return RANK_POOR;
    }
    bool is_teams = world->assets->match_rules.teams &&
                    event_param(start, 0, 2) ==
                        (int32_t)team_of(world->state, player_index(world->state, player));
    return is_teams ? RANK_TEAM : RANK_CONTEST;
}

static bool is_free(const World *world, const Player *player, TilePos spot)
{
    FOR_EACH_PLAYER (other, world->state) {
        if (other != player && is_in_play(other) &&
            within_pixels(other->x - tile_centre(spot.column), other->y - tile_centre(spot.row),
                          ELBOW_ROOM_PIXELS)) {
            return false;
        }
    }
    return true;
}

void jj2_choose_start(World *world, Player *player)
{
    const ExactStart *exact = &world->assets->extras.start;
    bool wants_event = !exact->is_given || game_mode_of(world) != GAME_MODE_COOP;
    /* With no start he drops in from the top of the fifth column, by the Jazz2Online wiki. */
    TilePos chosen = {(int16_t)int_min(4, world->assets->map.columns - 1), 0};
    int32_t best_merit = -1;
    int32_t equals = 0;
    EventWalk walk = jj2_walk_events(&world->terrain, &world->assets->arrivals);
    while (wants_event && jj2_next_event(&walk)) {
        if (!event_is_start(event_number(walk.event))) {
            continue;
        }
        /* The rank decides, and room to stand breaks a tie. */
        int32_t merit = 2 * (int32_t)rank_of_start(world, player, walk.event);
        if (is_free(world, player, walk.cell)) {
            merit++;
        }
        if (merit > best_merit) {
            best_merit = merit;
            equals = 0;
        }
        if (merit == best_merit && (++equals == 1 || jj2_random(world, 1, equals) == 1)) {
            chosen = walk.cell;
        }
    }
    bool is_exact = exact->is_given && equals == 0;
    player->checkpoint.x = is_exact ? exact->x : tile_centre(chosen.column);
    player->checkpoint.y = is_exact ? exact->y : tile_centre(chosen.row);
}
