/* actors.h: making actors, and giving them their turns. */
#pragma once

#include "games/cosmo/sim/actors/types.h"
#include "games/cosmo/sim/world.h"

/* How often a foot switch must be pressed before it works. */
enum { SWITCH_PRESSES = 4 };

/* What he says once in a level, by its cause. */
typedef enum {
    REMARK_PAIN,
    REMARK_SPRING,
    REMARK_HAMBURGER,
    REMARK_WALL,
    REMARK_SCOOTER,
    REMARK_PIPE,
    REMARK_TRANSPORTER,
    REMARK_TULIP,
    REMARK_BOSS,
    REMARK_PUSHER, /* From here on he grunts. */
    REMARK_MONUMENT,
    REMARK_TRAP,
} Remark;

/* Gathers the rows of every family by type. The rest of `defs` is left as it is. */
void cosmo_index_actor_defs(const ActorDef *defs[ACTOR_TYPE_COUNT]);

/* From the map, into the next slot. A type that does not exist takes none. */
void cosmo_place_actor(World *world, uint16_t type, Spot at);
/* During play, into the lowest free slot. That may be the slot of the actor whose turn it is, if it
 * has just been removed. */
void cosmo_add_actor(World *world, uint16_t type, Spot at);

void cosmo_add_bubble(World *world, ActorType type);
void cosmo_remark_once(World *world, Remark remark);
/* Shows 100 to 12800 points, without giving them. */
void cosmo_add_label(World *world, uint32_t points, Spot at);

void cosmo_run_actors(World *world);

/* How an actor looks while it is not taking a turn: in a level's first picture, or a whole map's.
 */
DrawItem cosmo_actor_at_rest(const Assets *assets, const Actor *actor);
void cosmo_show_actors_at_rest(World *world);
