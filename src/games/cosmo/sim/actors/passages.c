/* Pipes and transporters, which take him elsewhere unseen. */
#include "games/cosmo/sim/actors/behaviours.h"

enum { TRANSIT_TURNS = 15, ARRIVAL_MARGIN_X = 14, ARRIVAL_MARGIN_Y = 12 };

static bool is_at_pipe_mouth(const Player *player, const Actor *self)
{
    return player->at.y == wrap(self->at.y + 2) || player->at.y == wrap(self->at.y + 3);
}

static void inlet_tick(World *world, Actor *self)
{
    self->frame = is_odd_turn(self) ? 4 : 0;
    show_part(world, self, 1 + self->turns % 3, 0, 3);
}

static void inlet_touch(World *world, Actor *self)
{
    Player *player = world->player;
    if (self->at.x == player->at.x && is_at_pipe_mouth(player, self) &&
        (player->recoiling || (world->keys.jump && !player->falling))) {
        player->in_pipe = true;
    }
}

static void outlet_touch(World *world, Actor *self)
{
    Player *player = world->player;
    if (player->push.ticks_left > 0 && is_at_pipe_mouth(player, self)) {
        player->at.x = self->at.x;
        player->dizzy_pending = true;
        player->in_pipe = false;
        cosmo_end_push(player);
        cosmo_remark_once(world, REMARK_PIPE);
    }
}

static void corner_touch(World *world, Actor *self)
{
    if (world->player->in_pipe) {
        cosmo_pipe_player(world, self->heading);
    }
}

static void show_transporter(World *world, const Actor *self)
{
    bool is_white = world->level_state->transporter_timer > 0 && draw_below(world, 2) == 1;
    cosmo_show(world, self->sprite, 0, self->at, is_white ? LOOK_WHITE : LOOK_NORMAL);
    if (cosmo_draw_table(world) % 2 == 1) {
        show_part(world, self, (uint32_t)(1 + draw_below(world, 2)), 0, 0);
    }
    world->look = LOOK_UNSEEN;
}

static void dissolve_player(World *world)
{
    Spot at = world->player->at;
    cosmo_play(world, SOUND_TRANSPORTER);
    add_twinkle(world, offset(at, -1, 0), 1);
    add_twinkle(world, offset(at, 1, 0), 1);
    add_twinkle(world, offset(at, -1, -3), 2);
    add_twinkle(world, offset(at, 0, -2), 3);
    add_twinkle(world, offset(at, 1, -3), 3);
}

static uint16_t view_edge(uint16_t position, int32_t margin, int32_t last)
{
    return wrap(position < margin ? 0 : int_min(position - margin, wrap(last)));
}

static void receive_player(World *world, const Actor *self)
{
    Player *player = world->player;
    player->at = offset(self->at, 1, 0);
    player->transit = 0;
    player->recoiling = false; /* Quirk: what is left of the bounce stays. */
    world->level_state->view =
        (Spot){view_edge(player->at.x, ARRIVAL_MARGIN_X, world->map->width - VIEW_WIDTH),
               view_edge(player->at.y, ARRIVAL_MARGIN_Y, world->map->height - VIEW_HEIGHT - 1)};
    world->level_state->transporter_timer = 0;
    cosmo_remark_once(world, REMARK_TRANSPORTER);
}

/* Quirk: every transporter counts the same timer down, so more transporters make travel quicker. */
static void transporter_tick(World *world, Actor *self)
{
    uint8_t *timer = &world->level_state->transporter_timer;
    uint16_t origin = world->player->transit;
    show_transporter(world, self);
    if (*timer == TRANSIT_TURNS) {
        dissolve_player(world);
    }
    if (*timer > 1) {
        --*timer;
    } else if (origin == ACTOR_EXIT_TRANSPORTER) {
        world->level_won = true;
    } else if (origin && origin != self->type && self->type != ACTOR_EXIT_TRANSPORTER) {
        receive_player(world, self);
    }
}

static void transporter_touch(World *world, Actor *self)
{
    Player *player = world->player;
    if (world->level_state->transporter_timer > 0) {
        return;
    }
    player->near_transporter = self->at.x <= player->at.x &&
                               wrap(player->at.x + 2) <= wrap(self->at.x + 4) &&
                               self->at.y == player->at.y;
    if (player->near_transporter && world->keys.up) {
        player->transit = self->type;
        player->falling = false;
        world->level_state->transporter_timer = TRANSIT_TURNS;
    }
}

#define PIPE_END(number) LIKE(number, ACTOR_PIPE_INLET), .dx = -1, .dy = 2
#define CORNER(number, way)                                                                        \
    OWN(number), .heading = (way), .look = LOOK_UNSEEN, .touch = corner_touch
#define TRANSPORTER(number)                                                                        \
    LIKE(number, ACTOR_TRANSPORTER_B), .tick = transporter_tick, .touch = transporter_touch

static const ActorDef rows[] = {
    {PIPE_END(ACTOR_PIPE_INLET), .traits = SLEEPS, .tick = inlet_tick, .touch = inlet_touch},
    {PIPE_END(ACTOR_PIPE_OUTLET), .traits = AWAKE, .touch = outlet_touch},
    {CORNER(ACTOR_PIPE_UP, DIR_UP)},
    {CORNER(ACTOR_PIPE_DOWN, DIR_DOWN)},
    {CORNER(ACTOR_PIPE_LEFT, DIR_LEFT), .traits = SLEEPS},
    {CORNER(ACTOR_PIPE_RIGHT, DIR_RIGHT), .traits = SLEEPS},
    {TRANSPORTER(ACTOR_TRANSPORTER_A), .traits = AWAKE},
    {TRANSPORTER(ACTOR_TRANSPORTER_B), .traits = AWAKE},
    {TRANSPORTER(ACTOR_EXIT_TRANSPORTER), .traits = AWAKE | EXIT},
};

const ActorFamily cosmo_passages = ACTOR_FAMILY(rows);
