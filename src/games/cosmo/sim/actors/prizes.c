/* What he collects, and the bombs and shield that come of it. */
#include "games/cosmo/sim/actors/behaviours.h"
#include "games/cosmo/sim/flow/screens.h"

enum {
    STAR_POINTS = 200,
    SUPPLY_POINTS = 100,
    TOP_POINTS = 12800,
    GLINT_ODDS = 64,
    SPRITE_WIDE_GEM = 194,
    BOMB_CHAIN_TURNS = 2,
    FUSE_FRAME_TURNS = 5,
    FUSE_LAST_FRAME = 3,
    FUSE_TURNS = 25,
    SHIELD_FADING_TURN = 200,
    SHIELD_TURNS = 240,
};

static void collect(World *world, Actor *self, uint32_t points, Sound sound)
{
    vanish(world, self);
    add_twinkle(world, self->at, 3);
    give_labelled(world, points, self->at);
    cosmo_play(world, sound);
}

static void prize_touch(World *world, Actor *self)
{
    collect(world, self, def_of(world, self)->variant, SOUND_PRIZE);
}

static void gem_tick(World *world, Actor *self)
{
    if (draw_below(world, GLINT_ODDS) == 0) {
        int32_t dy = draw_below(world, 2);
        int32_t dx = draw_below(world, self->sprite == SPRITE_WIDE_GEM ? 3 : 2);
        add_glint(world, offset(self->at, dx, dy));
    }
}

static void star_touch(World *world, Actor *self)
{
    vanish(world, self);
    add_glint(world, self->at);
    world->state->progress.stars++;
    give_labelled(world, STAR_POINTS, self->at);
    cosmo_play(world, SOUND_BIG_PRIZE);
}

static void health_touch(World *world, Actor *self)
{
    Progress *progress = &world->state->progress;
    bool heals = progress->health <= progress->health_cells;
    if (heals) {
        progress->health++;
    }
    collect(world, self, heals ? SUPPLY_POINTS : TOP_POINTS, SOUND_BIG_PRIZE);
    cosmo_offer_tip(world, TIP_HEALTH);
}

static void hamburger_touch(World *world, Actor *self)
{
    Progress *progress = &world->state->progress;
    collect(world, self, TOP_POINTS, SOUND_PRIZE);
    if (progress->health_cells < MAX_HEALTH_CELLS) {
        progress->health_cells++;
    }
    cosmo_remark_once(world, REMARK_HAMBURGER);
}

/* timer: turns until a blast that reached it sets it off. */
static void bomb_tick(World *world, Actor *self)
{
    if (!count_down(&self->timer)) {
        self->timer = is_blasted(world, self) ? BOMB_CHAIN_TURNS : 0;
    } else if (self->timer == 0) {
        cosmo_add_explosion(world, offset(self->at, -2, 0));
        remove_actor(self);
    }
}

static void bomb_touch(World *world, Actor *self)
{
    if (world->state->progress.bombs < MAX_BOMBS) {
        world->state->progress.bombs++;
        collect(world, self, SUPPLY_POINTS, SOUND_PRIZE);
        cosmo_retire_tip(world, TIP_BOMBS);
    }
}

static void lit_bomb_tick(World *world, Actor *self)
{
    if (self->frame >= FUSE_LAST_FRAME) {
        world->look = is_odd_turn(self) ? LOOK_NORMAL : LOOK_WHITE;
    } else if (self->turns % FUSE_FRAME_TURNS == 0) {
        self->frame++;
    }
    if (self->turns == FUSE_TURNS) {
        vanish(world, self);
        cosmo_add_burst(world, offset(self->at, -2, 2));
        cosmo_add_explosion(world, offset(self->at, -2, 0));
    }
    if (!is_free_at(world, self, DIR_DOWN, self->at)) {
        self->at.y--;
    }
}

static Spot around_player(const World *world)
{
    return offset(world->player->at, -1, 1);
}

/* Quirk: its label shows 12,800 points, but the score does not change. */
static void cube_touch(World *world, Actor *self)
{
    Spot at = self->at;
    vanish(world, self);
    cosmo_add_actor(world, ACTOR_SHIELD, around_player(world));
    add_glint(world, at);
    cosmo_add_label(world, TOP_POINTS, at);
    cosmo_play(world, SOUND_BIG_PRIZE);
}

/* Quirk: left out of view it takes no turns, so it stops ageing. */
static void shield_tick(World *world, Actor *self)
{
    static const uint8_t frames[] = {0, 1, 2, 1};
    world->player->shielded = self->turns < SHIELD_TURNS;
    if (!world->player->shielded) {
        vanish(world, self);
        return;
    }
    self->at = around_player(world);
    self->frame = frames[self->turns % COUNT_OF(frames)];
    if (self->turns > SHIELD_FADING_TURN && is_odd_turn(self)) {
        world->look = LOOK_UNSEEN;
    }
}

#define WORTH(points) .variant = (points), .touch = prize_touch
#define LOOSE(number, points) OWN(number), .traits = AWAKE | HEAVY, WORTH(points)
#define FLOATING(number, sprite, points) LIKE(number, sprite), WORTH(points)
#define GEM .look = LOOK_FLIPPED, .tick = gem_tick

static const ActorDef rows[] = {
    /* Fruit. */
    {LOOSE(32, 200)},
    {LOOSE(34, 200)},
    {LOOSE(36, 200)},
    {LOOSE(38, 200)},
    {FLOATING(159, 32, 200)},
    {FLOATING(160, 34, 200)},
    {FLOATING(161, 36, 200)},
    {OWN(85), WORTH(800), .dy = 2},
    {OWN(141), WORTH(800), .dy = 2},
    {OWN(146), WORTH(800), .dy = 2, .traits = AWAKE},
    {OWN(223), WORTH(800), .dy = 1},

    /* Other food. */
    {LOOSE(134, 400)},
    {LOOSE(135, 400)},
    {LOOSE(136, 400)},
    {LOOSE(137, 400)},
    {LOOSE(138, 400)},
    {LOOSE(139, 400)},
    {LOOSE(140, 400)},
    {LOOSE(147, 400)},
    {LOOSE(168, 400)},
    {LOOSE(170, 400)},
    {LOOSE(172, 400)},
    {LOOSE(226, 400)},
    {LOOSE(229, 400)},
    {LOOSE(232, 400)},
    {FLOATING(225, 226, 400)},
    {FLOATING(228, 229, 400)},
    {FLOATING(231, 232, 400)},
    {LOOSE(94, 400), .cycle = 2, .cycles_slowly = true},

    /* Headphones, gems and crystals. */
    {LOOSE(220, 800)},
    {FLOATING(219, 220, 800)},
    {LOOSE(194, 800), GEM},
    {LOOSE(196, 800), GEM},
    {LOOSE(198, 800), GEM},
    {LOOSE(200, 800), GEM},
    {FLOATING(213, 194, 800), GEM},
    {FLOATING(214, 196, 800), GEM},
    {FLOATING(215, 198, 800), GEM},
    {FLOATING(216, 200, 800), GEM},
    {LOOSE(154, 1600), .cycle = 5},
    {LOOSE(155, 1600), .cycle = 6},
    {FLOATING(252, 155, 1600), .cycle = 6, .dy = 1, .look = LOOK_FLIPPED},
    {LOOSE(153, 3200), .cycle = 4},
    {LOOSE(174, 3200), .cycle = 5},
    {LOOSE(176, 3200), .cycle = 4},

    {OWN(ACTOR_STAR), .cycle = 4, .touch = star_touch},
    {LIKE(ACTOR_FALLING_STAR, ACTOR_STAR), .traits = SLEEPS | HEAVY, .cycle = 4,
     .touch = star_touch},
    {OWN(ACTOR_HEALTH), .traits = AWAKE | HEAVY, .cycle = 6, .cycles_slowly = true,
     .touch = health_touch},
    {LIKE(ACTOR_FALLING_HEALTH, ACTOR_HEALTH), .traits = SLEEPS | HEAVY, .cycle = 6,
     .cycles_slowly = true, .touch = health_touch},
    {OWN(ACTOR_HAMBURGER), .traits = AWAKE | HEAVY, .touch = hamburger_touch},
    {OWN(ACTOR_BOMB), .traits = AWAKE | HEAVY, .tick = bomb_tick, .touch = bomb_touch},
    {OWN(ACTOR_LIT_BOMB), .traits = AWAKE | HEAVY | BOLD, .tick = lit_bomb_tick},
    {OWN(ACTOR_SHIELD_CUBE), .cycle = 4, .touch = cube_touch},
    {OWN(ACTOR_SHIELD), .tick = shield_tick},
};

const ActorFamily cosmo_prizes = ACTOR_FAMILY(rows);
