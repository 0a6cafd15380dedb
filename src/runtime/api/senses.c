/* senses.c: the public API's questions about a player and what is around him. */
#include "runtime/api/embedding.h"

#include <math.h>
#include <string.h>

/* Keeps a sum of three squares within 64 bits. */
enum { GREATEST_REACH = 1 << 30 };

/* NULL if the game has none, or no such player. */
static const GameSenses *senses_for(const Warren *warren, int player)
{
    return api_is_player(warren, player) ? session_game(warren)->senses : NULL;
}

WarrenMotion warren_motion(const Warren *warren, int player)
{
    const GameSenses *senses = senses_for(warren, player);
    if (!senses) {
        return (WarrenMotion){.action = ""};
    }
    WarrenMotion motion = warren->embedding->players[player].motion;
    if (!senses->has_speeds) {
        WarrenMotion before = {0};
        senses->motion(session_previous_state(warren), (uint8_t)player, &before);
        motion.speed_x = motion.x - before.x;
        motion.speed_y = motion.y - before.y;
        motion.speed_z = motion.z - before.z;
    }
    return motion;
}

size_t warren_inventory(const Warren *warren, int player, WarrenItem *items, size_t capacity)
{
    const GameSenses *senses = senses_for(warren, player);
    size_t count = senses ? senses->item_count : 0;
    for (size_t i = 0; i < count && i < capacity; i++) {
        items[i] = (WarrenItem){warren->embedding->players[player].items[i], senses->item_names[i]};
    }
    return count;
}

static WarrenObject player_as_object(const Warren *warren, int player)
{
    const SensedPlayer *sensed = &warren->embedding->players[player];
    return (WarrenObject){.role = WARREN_OBJECT_PLAYER,
                          .kind = player,
                          .dx = (int32_t)floor(sensed->motion.x),
                          .dy = (int32_t)floor(sensed->motion.y),
                          .dz = (int32_t)floor(sensed->motion.z),
                          .health = sensed->items[ITEM_HEALTH],
                          .name = "player"};
}

size_t warren_objects(const Warren *warren, int player, int32_t reach, WarrenObject *objects,
                      size_t capacity)
{
    const GameSenses *senses = senses_for(warren, player);
    NearestObjects nearest = {
        .reach = int_clamp(reach, 0, GREATEST_REACH), .objects = objects, .capacity = capacity};
    if (senses) {
        WarrenObject self = player_as_object(warren, player);
        nearest.x = self.dx;
        nearest.y = self.dy;
        nearest.z = self.dz;
        for (int other = 0; other < warren->source.setup.player_count; other++) {
            if (other != player) {
                nearest_objects_offer(&nearest, player_as_object(warren, other));
            }
        }
        senses->objects(session_level(warren)->assets, session_state(warren), &nearest);
    }
    for (size_t i = nearest.count; i < capacity; i++) {
        objects[i] = (WarrenObject){.name = ""};
    }
    return nearest.count;
}

int32_t warren_tile_size(const Warren *warren)
{
    const GameSenses *senses = session_game(warren)->senses;
    return senses ? senses->tile_size : 0;
}

bool warren_tiles(const Warren *warren, int player, uint8_t *tiles, int columns, int rows)
{
    const GameSenses *senses = senses_for(warren, player);
    if (!senses || !tiles || int_min(columns, rows) < 1 ||
        int_max(columns, rows) > WARREN_MAX_TILES_ACROSS) {
        return false;
    }
    TileWindow window = {.columns = columns, .rows = rows};
    window.tiles = tiles;
    senses->tiles(session_level(warren)->assets, session_state(warren), (uint8_t)player, window);
    return true;
}

int warren_player_count(const Warren *warren)
{
    return warren->source.setup.player_count;
}
