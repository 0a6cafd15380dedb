/* bilsy.c: the demon who appears, hurls a homing flame and vanishes. */
#include "base/trig.h"
#include "games/jj2/sim/bosses/boss.h"

enum { APPEAR = BOSS_AT_REST + 1, GLARE, HURL, VANISH };

enum {
    ARRIVAL_TICKS = 71,
    APPEAR_TICKS = 60,
    LEAST_GLARE_TICKS = 32,
    GLARE_ENDS_ONE_IN = 16, /* Guess */
    HURL_TICKS = 54,
    IGNITE_TICK = 15, /* Guess */
    RELEASE_TICK = 42,
    VANISH_TICKS = 51,
    SIGHT_PIXELS = 362,
    ROAM_STEP = FIX(10),
    ROAM_STEPS = 16,
    ROAM_DOWN_PIXELS = 240, /* How far below his home the ground may be. */
    SPOT_TRIES = 16,
    FLAME_FIRST_SPEED = FIX(2),
    FLAME_LEAST_SPEED = FIX(1),
    FLAME_TICKS = 141,
};

static bool is_festive(const Actor *self)
{
    return self->kind == EVENT_XMAS_BILSY;
}

/* The Christmas set has the same sounds in the same order. */
static Jj2Sound voice(const Actor *self, Jj2Sound plain)
{
    return is_festive(self) ? plain - JJ2_SOUND_BILSY_ARRIVE + JJ2_SOUND_XMAS_BILSY_ARRIVE : plain;
}

/* A player shut in by a scroll limit could not get at him beyond it. */
static bool is_within_limits(const Player *foe, Fix x)
{
    return !foe || foe->limit_width == 0 ||
           (tile_of(x) > foe->limit_left && tile_of(x) < foe->limit_left + foe->limit_width - 1);
}

/* He stays where he was if no try finds ground with room above it. */
static void find_a_spot(World *world, Actor *self)
{
    for (int tries = 0; tries < SPOT_TRIES; tries++) {
        Actor spot = *self;
        spot.x = shifted(self->home_x, jj2_random(world, 1 - ROAM_STEPS, ROAM_STEPS) * ROAM_STEP);
        spot.y = shifted(self->home_y, -fix_from_int(actor_def(self)->body.below));
        spot.grounded = false;
        jj2_actor_settle(&world->terrain, &spot, ROAM_DOWN_PIXELS);
        Box room = actor_body(&spot);
        room.bottom -= actor_def(self)->body.half_width; /* For a slope. */
        if (spot.grounded && !jj2_terrain_blocks(&world->terrain, room) &&
            is_within_limits(boss_foe(world, self), spot.x)) {
            *self = spot;
            return;
        }
    }
}

static void appear(World *world, Actor *self)
{
    find_a_spot(world, self);
    face_player(self, boss_foe(world, self));
    set_pose(self, APPEAR);
    actor_sound(world, self, voice(self, JJ2_SOUND_BILSY_ARRIVE));
}

static void vanish(World *world, Actor *self)
{
    set_pose(self, VANISH);
    actor_sound(world, self, voice(self, JJ2_SOUND_BILSY_ZIP));
}

static void glare(World *world, Actor *self)
{
    if (self->pose_ticks < LEAST_GLARE_TICKS || jj2_random(world, 1, GLARE_ENDS_ONE_IN) != 1) {
        return;
    }
    const Player *foe = player_near(world, self, SIGHT_PIXELS);
    if (foe) {
        face_player(self, foe);
        set_pose(self, HURL);
    } else {
        vanish(world, self);
    }
}

static void hurl(World *world, Actor *self)
{
    if (self->pose_ticks == IGNITE_TICK) {
        actor_sound(world, self, voice(self, JJ2_SOUND_BILSY_IGNITE));
    } else if (self->pose_ticks == RELEASE_TICK) {
        jj2_throw(world, self,
                  &(Throw){.kind = is_festive(self) ? KIND_XMAS_BILSY_FLAME : KIND_BILSY_FLAME,
                           .ahead = 26,
                           .down = -20,
                           .xs = FLAME_FIRST_SPEED,
                           .life_ticks = FLAME_TICKS,
                           .sound = voice(self, JJ2_SOUND_BILSY_HURL)});
    }
    if (pose_is_over(self)) {
        vanish(world, self);
    }
}

static void bilsy_tick(World *world, Actor *self)
{
    if (self->pose == GLARE) {
        glare(world, self);
    } else if (self->pose == HURL) {
        hurl(world, self);
    } else if (self->pose == APPEAR) {
        pose_leads_to(self, GLARE);
    } else if (self->pose == VANISH) {
        if (fight_is_on(world) && pose_is_over(self)) {
            appear(world, self);
        }
    } else if (jj2_boss_is_due(world, self, ARRIVAL_TICKS)) {
        appear(world, self);
    }
}

static void bilsy_touch(World *world, Actor *self, Player *player)
{
    bool is_fading = self->pose == APPEAR || self->pose == VANISH;
    if (!is_fading || world->state->difficulty == DIFFICULTY_HARD) {
        jj2_boss_touch(world, self, player);
    }
}

#define BILSY_POSES(set)                                                                           \
    [BOSS_AT_REST] = {set##_HOVER_STILL, 0, false},                                                \
    [APPEAR] = {set##_MATERIALISE, APPEAR_TICKS, true}, [GLARE] = {set##_HOVER_STILL, 0, false},   \
    [HURL] = {set##_HURL, HURL_TICKS, true}, [VANISH] = {set##_DEMATERIALISE, VANISH_TICKS, true}

static const Pose poses[] = {BILSY_POSES(JJ2_SPRITE_BILSY)};
static const Pose xmas_poses[] = {BILSY_POSES(JJ2_SPRITE_XMAS_BILSY)};

#define BILSY                                                                                      \
    .traits = TRAITS_OF_BOSS | TRAIT_STANDS, .health = 120, .score = 3000, .body = {10, 30, 30},   \
    .hitbox = {16, 30, 30}, .tick = bilsy_tick, .touch = bilsy_touch, .hit = jj2_tough_boss_hit,   \
    .die = jj2_boss_explode, .draw = jj2_hidden_boss_draw

const ActorDef jj2_bilsy = {.name = "Bilsy", BILSY, POSES(poses)};
const ActorDef jj2_xmas_bilsy = {.name = "Christmas Bilsy", BILSY, POSES(xmas_poses)};

static void flame_tick(World *world, Actor *self)
{
    if (trig_length(self->xs, self->ys) < FLAME_LEAST_SPEED) {
        jj2_actor_aim(self, shifted(self->x, self->xs), shifted(self->y, self->ys),
                      FLAME_LEAST_SPEED);
    }
    jj2_homing_missile_tick(world, self);
}

#define FLAME(set)                                                                                 \
    .speed = FIX(3.4), .body = {8, 8, 8}, ONE_POSE(.sprite = set##_HOMING_FLAME),                  \
    MISSILE(flame_tick), .draw = jj2_flame_draw

const ActorDef jj2_bilsy_flame = {.name = "Bilsy's flame", FLAME(JJ2_SPRITE_BILSY)};
const ActorDef jj2_xmas_bilsy_flame = {.name = "Christmas Bilsy's flame",
                                       FLAME(JJ2_SPRITE_XMAS_BILSY)};
