#include "games/jj2/sim/flow/starts.h"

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
    bool is_teams =
        world->assets->match_rules.teams &&
        event_param(start, 0, 2) == (int32_t)team_of(player_index(world->state, player));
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
    const Jj2Assets *assets = world->assets;
    if (assets->scenario && (game_mode_of(world) == GAME_MODE_COOP || assets->starts.count == 0)) {
        player->checkpoint.x = assets->scenario->start_x;
        player->checkpoint.y = assets->scenario->start_y;
        return;
    }
    TilePos chosen = {1, 1};
    int32_t best_merit = -1;
    int32_t equals = 0;
    for (size_t i = 0; i < assets->starts.count; i++) {
        TilePos spot = assets->starts.items[i];
        Rank rank = rank_of_start(world, player, jj2_event_at(assets, spot.column, spot.row));
        int32_t merit = 2 * (int32_t)rank + is_free(world, player, spot);
        if (merit > best_merit) {
            best_merit = merit;
            equals = 0;
        }
        if (merit == best_merit && (++equals == 1 || jj2_random(world, 1, equals) == 1)) {
            chosen = spot;
        }
    }
    player->checkpoint.x = tile_centre(chosen.column);
    player->checkpoint.y = tile_centre(chosen.row);
}
