/* The ways in which a level, or an episode, is won. */
#include "games/cosmo/sim/actors/behaviours.h"
#include "games/cosmo/sim/flow/screens.h"

enum { PLANT_SHUT_TURNS = 30, MOUTH_SHUT_TURNS = 10, MOUTH_SWALLOW_TOUCHES = 5 };

static void sign_touch(World *world, Actor *self)
{
    (void)self;
    world->level_won = true;
}

/* Quirk: these invisible lines end the level even for a player who is dying. */
static void exit_column_tick(World *world, Actor *self)
{
    world->level_won |= self->at.x <= wrap(world->player->at.x + PLAYER_WIDTH);
}

static void exit_row_tick(World *world, Actor *self)
{
    world->level_won |= self->at.y <= world->player->at.y;
}

static void ending_row_tick(World *world, Actor *self)
{
    world->episode_won |= self->at.y >= world->player->at.y;
}

static void story_line_tick(World *world, Actor *self)
{
    uint16_t player_y = world->player->at.y;
    if (!world->assets->rules.has_story_lines || self->marked || self->at.y > player_y ||
        self->at.y < wrap(player_y - 4)) {
        return;
    }
    self->marked = true;
    if (self->type == ACTOR_LAST_STORY_LINE) {
        world->episode_won = true;
    } else {
        bool is_first = self->type == ACTOR_FIRST_STORY_LINE;
        cosmo_open_screen(world, SCREEN_SPEECH, is_first ? SPEECH_FALLING : SPEECH_STILL_FALLING);
    }
}

static void start_swallowing(World *world)
{
    lock_player(world->player, true);
    cosmo_play(world, SOUND_SWALLOW);
}

static void plant_create(World *world, Actor *self)
{
    (void)world;
    self->timer = PLANT_SHUT_TURNS;
}

/* timer: turns until it opens. marked: it is swallowing. count: turns of that. */
static void plant_tick(World *world, Actor *self)
{
    static const uint8_t gulp[] = {1, 1, 1, 1, 1, 1, 1, 2, 3, 4, 1, 1, 1, 1, 1, 1};
    if (count_down(&self->timer)) {
        self->frame = self->timer > 0 ? 1 : 0;
        if (self->timer > 0) {
            return;
        }
    }
    if (self->marked) {
        self->frame = gulp[self->count++ % COUNT_OF(gulp)];
        world->level_won |= self->count >= COUNT_OF(gulp);
    } else {
        show_part(world, self, 5 + self->turns % 4, 2, -3);
    }
    if (!is_seen_as(world, self, 1)) {
        self->timer = PLANT_SHUT_TURNS;
        self->frame = 1;
        self->marked = false;
        self->count = 0;
    }
}

static void plant_touch(World *world, Actor *self)
{
    const Player *player = world->player;
    Spot at = self->at;
    if (self->frame == 0 && player->falling && at.x < player->at.x &&
        player->at.x < wrap(at.x + 5) && wrap(at.y - 5) < player->at.y &&
        player->at.y < wrap(at.y - 2)) {
        self->marked = true;
        self->frame = 1;
        start_swallowing(world);
    }
}

/* count: turns for which it has been shut. timer: touches until he is swallowed. */
static void sideways_mouth_tick(World *world, Actor *self)
{
    static const uint8_t tongue[] = {2, 3, 4, 3};
    if (self->count < MOUTH_SHUT_TURNS && ++self->count == MOUTH_SHUT_TURNS) {
        self->frame = 1;
        cosmo_play(world, SOUND_MOUTH_OPEN);
    }
    if (!is_seen_as(world, self, 1)) {
        self->frame = 0;
        self->count = 0;
    }
    bool gapes = self->frame == 1;
    if (gapes) {
        show_part(world, self, tongue[self->turns % COUNT_OF(tongue)], 2, -3);
    }
    show_part(world, self, 1, 0, 0);
    show_part(world, self, 0, 0, gapes ? -5 : -1);
    world->look = LOOK_UNSEEN;
}

static void sideways_mouth_touch(World *world, Actor *self)
{
    Spot player = world->player->at;
    if (count_down(&self->timer)) {
        world->level_won |= self->timer == 0;
    } else if (self->count >= MOUTH_SHUT_TURNS && self->at.y == player.y &&
               self->at.x <= player.x) {
        self->frame = 0;
        self->timer = MOUTH_SWALLOW_TOUCHES;
        start_swallowing(world);
    }
}

/* count: its touches. */
static void upward_mouth_touch(World *world, Actor *self)
{
    if (!world->assets->rules.has_hero) {
        return;
    }
    lock_player(world->player, true);
    if (++self->count >= 2) {
        world->player->at.y = self->at.y;
        world->player->falling = false;
    }
    if (self->count == 3) {
        self->frame = 1;
        /* This mouth is silent. It holds the speaker all the same, for the tick until the level is
         * won, because the speaker is part of the state that stored recordings are checked by. */
        Sound heard = world->sound;
        cosmo_play(world, SOUND_SWALLOW);
        world->sound = heard;
    }
    world->level_won |= self->count >= 4;
}

#define LINE(behaviour, exit) .traits = AWAKE | (exit), .look = LOOK_UNSEEN, .tick = (behaviour)

static const ActorDef rows[] = {
    {OWN(ACTOR_EXIT_SIGN), .traits = EXIT, .touch = sign_touch},
    {OWN(ACTOR_EXIT_COLUMN), LINE(exit_column_tick, EXIT)},
    {OWN(ACTOR_EXIT_ROW), LINE(exit_row_tick, EXIT)},
    {OWN(ACTOR_ENDING_ROW), LINE(ending_row_tick, EXIT), .dy = 3},
    {OWN(ACTOR_FIRST_STORY_LINE), LINE(story_line_tick, 0)},
    {LIKE(ACTOR_SECOND_STORY_LINE, ACTOR_FIRST_STORY_LINE), LINE(story_line_tick, 0)},
    {LIKE(ACTOR_LAST_STORY_LINE, ACTOR_FIRST_STORY_LINE), LINE(story_line_tick, EXIT)},
    {OWN(ACTOR_EXIT_PLANT), .traits = SLEEPS | EXIT, .create = plant_create, .tick = plant_tick,
     .touch = plant_touch},
    {OWN(ACTOR_SIDEWAYS_MOUTH), .dx = -4, .traits = SLEEPS | EXIT, .tick = sideways_mouth_tick,
     .touch = sideways_mouth_touch},
    {OWN(ACTOR_UPWARD_MOUTH), .traits = EXIT, .touch = upward_mouth_touch},
};

const ActorFamily cosmo_exits = ACTOR_FAMILY(rows);
