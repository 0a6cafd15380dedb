/* kinds.c: the table of every kind of actor, gathered from the families' lists. */
#include "games/jj2/sim/bosses/kinds.h"
#include "games/jj2/sim/actors/actor.h"
#include "games/jj2/sim/enemies/kinds.h"

#define ACTOR(kind, def) extern const ActorDef def;
#include "games/jj2/sim/actors/kinds.def"
#undef ACTOR

const ActorDef *const jj2_actor_defs[KIND_COUNT] = {
#define ACTOR(kind, def) [kind] = &def,
#include "games/jj2/sim/actors/kinds.def"
#undef ACTOR
};
