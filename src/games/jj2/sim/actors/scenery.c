/* scenery.c: Eva, and things that are only seen or heard. */
#include "games/jj2/sim/actors/motion.h"
#include "games/jj2/sim/draw_context.h"
#include "games/jj2/sim/effects.h"
#include "games/jj2/sim/player/modes.h"

/* Goes through its poses in turn. */
static void cycle_poses(World *world, Actor *self)
{
    (void)world;
    if (pose_is_over(self)) {
        set_pose(self, (self->pose + 1) % actor_def(self)->pose_count);
    }
}

enum { EVA_STANDS, EVA_WINKS, EVA_KISSES, EVA_STRAIGHTENS };

static const Pose eva_poses[] = {
    [EVA_STANDS] = {JJ2_SPRITE_EVA_STAND, 210, false},
    [EVA_WINKS] = {JJ2_SPRITE_EVA_WINK, 21, true},
    [EVA_KISSES] = {JJ2_SPRITE_EVA_BEND_TO_KISS, KISS_TICKS, true},
    [EVA_STRAIGHTENS] = {JJ2_SPRITE_EVA_STRAIGHTEN, 50, true},
};

static void eva_tick(World *world, Actor *self)
{
    static const uint8_t next[] = {EVA_WINKS, EVA_STANDS, EVA_STRAIGHTENS, EVA_STANDS};
    jj2_actor_rest(world, self);
    if (pose_is_over(self)) {
        set_pose(self, next[self->pose]);
    }
}

static void eva_touch(World *world, Actor *self, Player *player)
{
    (void)world;
    if (player->form == FORM_FROG && player->mode != MODE_MORPH && is_in_play(player)) {
        set_pose(self, EVA_KISSES);
        actor_face(self, player->x - self->x);
        jj2_await_kiss(player);
    }
}

const ActorDef jj2_eva = {
    .name = "Eva",
    .traits = TRAIT_STANDS | TRAIT_MEETS_BY_BOX,
    .body = {12, 20, 20},
    .hitbox = {20, 30, 20},
    POSES(eva_poses),
    .tick = eva_tick,
    .touch = eva_touch,
};

static const Pose cat_poses[] = {
    {JJ2_SPRITE_CHESHIRE_CAT_VISIBLE, SECONDS(3), false},
    {JJ2_SPRITE_CHESHIRE_CAT_FADE_OUT, 35, true},
    {JJ2_SPRITE_CHESHIRE_CAT_GRIN_ONLY, SECONDS(1), false},
    {JJ2_SPRITE_CHESHIRE_CAT_FADE_IN, 35, true},
};

const ActorDef jj2_cheshire_cat = {.name = "Cheshire cat", POSES(cat_poses), .tick = cycle_poses};

enum { MOTH_RESTS, MOTH_FLUTTERS };
enum { MOTH_FLIGHT_TICKS = 117, MOTH_FLIGHT_PIXELS = 40 };

static const Pose moth_poses[] = {
    [MOTH_RESTS] = {0}, [MOTH_FLUTTERS] = {.ticks = MOTH_FLIGHT_TICKS}};

static void moth_tick(World *world, Actor *self)
{
    if (self->pose == MOTH_FLUTTERS) {
        /* A loop that ends where it began. */
        int32_t angle = self->pose_ticks * ANGLE_HALF / MOTH_FLIGHT_TICKS;
        self->x =
            shifted(self->home_x, self->facing * trig_sin(2 * angle) * (MOTH_FLIGHT_PIXELS / 2));
        self->y = shifted(self->home_y, -trig_sin(angle) * MOTH_FLIGHT_PIXELS);
        cycle_poses(world, self);
    }
}

static void moth_touch(World *world, Actor *self, Player *player)
{
    if (self->pose == MOTH_RESTS) {
        set_pose(self, MOTH_FLUTTERS);
        actor_face(self, player->facing);
        jj2_sound(world, JJ2_SOUND_MOTH_FLUTTER, self->x, self->y);
    }
}

static void moth_draw(DrawContext *context, const Actor *self)
{
    static const Jj2Sprite kinds[] = {JJ2_SPRITE_MOTH_PINK, JJ2_SPRITE_MOTH_GREY,
                                      JJ2_SPRITE_MOTH_GREEN, JJ2_SPRITE_MOTH_PURPLE};
    Pose pose = {kinds[event_param(self->event, 0, 2)], self->pose == MOTH_RESTS ? 140 : 14, false};
    jj2_draw_actor_as(context, self, &pose);
}

const ActorDef jj2_moth = {
    .name = "moth",
    .body = {10, 10, 10},
    POSES(moth_poses),
    .tick = moth_tick,
    .touch = moth_touch,
    .draw = moth_draw,
};

static const Pose steam_poses[] = {{JJ2_SPRITE_STEAM_PUFF, 50, true}, {JJ2_SPRITE_NONE, 93, false}};

static void steam_tick(World *world, Actor *self)
{
    if (self->pose == 0 && self->pose_ticks == 1) {
        jj2_sound(world, JJ2_SOUND_STEAM_WHISTLE, self->x, self->y);
    }
    cycle_poses(world, self);
}

const ActorDef jj2_steam = {.name = "steam", POSES(steam_poses), .tick = steam_tick};

/* Its bubbles are a function of the tick, so they cost the state nothing. */
static void bubbles_draw(DrawContext *context, const Actor *self)
{
    enum { LIFE_TICKS = 92, BUBBLES_PER_RATE = 5 };
    int32_t count = (event_param(self->event, 0, 4) + 1) * BUBBLES_PER_RATE;
    int32_t water = fix_floor(context->world->state->water_y);
    for (int32_t i = 0; i < count; i++) {
        uint32_t time = draw_tick(context) + (uint32_t)(i * LIFE_TICKS / count);
        uint32_t noise = random_mix(time / LIFE_TICKS * 97 + (uint32_t)(i + context->x));
        int32_t age = (int32_t)(time % LIFE_TICKS);
        int32_t x = context->x + (int32_t)(noise % 25) - 12 + pixels_by(trig_sin(age * 24), 2);
        int32_t y = context->y - age * (int32_t)(8 + noise / 25 % 34) / 16;
        if (y > water || context->y < water) {
            jj2_draw_sprite(context, JJ2_SPRITE_SHARED_BUBBLE_2, x, y)->frame = noise >> 16;
        }
    }
}

const ActorDef jj2_bubble_source = {.name = "bubbles", .draw = bubbles_draw};

static void ambient_sound_tick(World *world, Actor *self)
{
    static const Jj2Sound sounds[] = {JJ2_SOUND_WIND_GUST_LOOP, JJ2_SOUND_SHARED_FIRE_LOOP,
                                      JJ2_SOUND_LABORATORY_BUBBLING};
    size_t sound = (size_t)event_param(self->event, 0, 8);
    SoundCue *cue =
        sound < COUNT_OF(sounds) ? jj2_sound_loop(world, sounds[sound], self->x, self->y) : NULL;
    if (cue) {
        cue->volume = (uint8_t)param_or(event_param(self->event, 8, 8), CUE_FULL_VOLUME);
    }
}

const ActorDef jj2_ambient_sound = {.name = "background sound", .tick = ambient_sound_tick};
