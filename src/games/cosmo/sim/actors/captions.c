/* Score labels and speech bubbles. They take slots as any actor does, and so affect play. */
#include "games/cosmo/sim/actors/behaviours.h"

enum {
    SMALLEST_LABEL_POINTS = 100,
    LABEL_HOP_TURNS = 3,
    LABEL_DRIFT_TURN = 32,
    LABEL_TURNS = 100,
    BUBBLE_TURNS = 20,
    BONUS_POINTS = 50000,
};

static Spot over_player(const World *world)
{
    return offset(world->player->at, -1, -PLAYER_HEIGHT);
}

void cosmo_add_bubble(World *world, ActorType type)
{
    cosmo_add_actor(world, (uint16_t)type, over_player(world));
}

void cosmo_remark_once(World *world, Remark remark)
{
    uint16_t bit = (uint16_t)(1U << remark);
    if (world->level_state->remarks_made & bit) {
        return;
    }
    world->level_state->remarks_made |= bit;
    if (remark == REMARK_PAIN) {
        cosmo_add_bubble(world, ACTOR_PAIN_BUBBLE);
    } else if (remark < REMARK_PUSHER) {
        cosmo_add_bubble(world, ACTOR_SURPRISE_BUBBLE);
    } else {
        cosmo_add_bubble(world, ACTOR_GRUNT_BUBBLE);
    }
}

void cosmo_add_label(World *world, uint32_t points, Spot at)
{
    uint16_t type = ACTOR_LABEL_100;
    for (uint32_t shown = SMALLEST_LABEL_POINTS; shown < points; shown *= 2) {
        type++;
    }
    cosmo_add_actor(world, type, at);
}

static void label_tick(World *world, Actor *self)
{
    static const int16_t sway[] = {-2, -1, 0, 1, 2, 2, 1, 0, -1, -2};
    flip_frame(self);
    if (self->turns >= LABEL_DRIFT_TURN) {
        shift(&self->at, sway[(self->turns - LABEL_DRIFT_TURN) % COUNT_OF(sway)], -1);
    } else if (self->turns <= LABEL_HOP_TURNS) {
        self->at.y--;
    }
    if (self->turns == LABEL_TURNS || !is_seen_as(world, self, self->frame)) {
        vanish(world, self);
    }
}

/* The actor stays where it was made; only its picture follows him. */
static void bubble_tick(World *world, Actor *self)
{
    if (self->turns == 1) {
        cosmo_play(world, SOUND_BUBBLE);
        add_score(world, def_of(world, self)->variant);
    }
    if (self->turns == BUBBLE_TURNS) {
        remove_actor(self);
    } else {
        cosmo_show(world, self->sprite, 0, over_player(world), LOOK_ON_TOP);
    }
}

#define LABEL(doublings)                                                                           \
    OWN(ACTOR_LABEL_100 + (doublings)), .traits = SLEEPS, .look = LOOK_ON_TOP, .tick = label_tick
#define BUBBLE(number) OWN(number), .traits = AWAKE, .look = LOOK_UNSEEN, .tick = bubble_tick

static const ActorDef rows[] = {
    {LABEL(0)},
    {LABEL(1)},
    {LABEL(2)},
    {LABEL(3)},
    {LABEL(4)},
    {LABEL(5)},
    {LABEL(6)},
    {LABEL(7)},
    {BUBBLE(ACTOR_PAIN_BUBBLE)},
    {BUBBLE(ACTOR_SURPRISE_BUBBLE)},
    {BUBBLE(ACTOR_GRUNT_BUBBLE)},
    {BUBBLE(ACTOR_BONUS_BUBBLE), .variant = BONUS_POINTS},
};

const ActorFamily cosmo_captions = ACTOR_FAMILY(rows);
