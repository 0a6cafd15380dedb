/* crab_boss.c: a floating machine ringed with spikes, which answers shots with crabs while it is
 * shut. */
#include "base/trig.h"
#include "games/jj2/sim/bosses/boss.h"

enum { SHUT = BOSS_AT_REST + 1, UNCLAMP, OPEN, CLAMP };

enum {
    HOVER_HEIGHT = FIX(100),
    CYCLE_TICKS = 512,
    OPEN_TICK = 160,
    SHUT_TICK = 488,
    CLAMP_TICKS = CYCLE_TICKS - SHUT_TICK, /* That opening takes as long is a guess. */
    CRAB_DELAY_TICKS = 70,
    CRAB_EVERY_TICKS = 140,
    ORBIT_PIXELS = 64,
    SHUT_TURN = 2, /* Of the ring of spikes, in 1024ths of a circle each tick. */
    OPEN_TURN = 8,
    SPIKE_DOWN_TICKS = 140,
    SPIKE_RETURN_TICKS = 64,
};

enum { SPIKE_ORBIT, SPIKE_DOWN, SPIKE_RETURN };

/* Memory. Its timer runs from the shot that provokes a crab until another can. */
enum { PHASE, RING_ANGLE };

static int32_t spike_count(const World *world)
{
    static const int32_t counts[DIFFICULTY_COUNT] = {4, 6, 8};
    return counts[world->state->difficulty];
}

static bool is_bare(const World *world, const Actor *self)
{
    FOR_EACH_ACTOR (spike, world->state) {
        if (spike->kind == KIND_ORBITING_SPIKE &&
            jj2_boss_of_part(world, spike, EVENT_CRAB_BOSS) == self) {
            return false;
        }
    }
    return true;
}

static void hover(World *world, Actor *self, bool bare)
{
    static const Fix shares[DIFFICULTY_COUNT] = {FIX(0.8), FIX(1), FIX(1.1)};
    static const Sway circle = {.across = 60, .down = 60, .ticks = 367};
    const Player *foe = boss_foe(world, self);
    if (foe) {
        /* It is the middle of its circle that follows him. */
        int32_t angle = int_wrap(self->memory[PHASE], circle.ticks) * ANGLE_TURN / circle.ticks;
        jj2_fly_to(self, shifted(foe->x, circle.across * trig_sin(angle)),
                   shifted(foe->y, -HOVER_HEIGHT - circle.down * trig_cos(angle)),
                   fix_mul(bare ? FIX(1.7) : FIX(0.69), shares[world->state->difficulty]));
    }
    jj2_sway(self, &circle, &self->memory[PHASE]);
}

static void drop_crab(World *world, const Actor *self)
{
    if (jj2_terrain_blocks(&world->terrain, actor_body(self))) {
        return;
    }
    Actor *crab = jj2_actor_spawn(world, EVENT_CRAB, 0, self->x, self->y);
    if (crab) {
        crab->y = self->y;
        crab->grounded = false;
        jj2_sound_among(world, JJ2_SOUND_CRAB_BOSS_SNIP_1, 8, self->x, self->y);
    }
}

static void follow_cycle(World *world, Actor *self)
{
    if (self->pose == SHUT && self->pose_ticks >= OPEN_TICK - CLAMP_TICKS) {
        set_pose(self, UNCLAMP);
        actor_sound(world, self, JJ2_SOUND_CRAB_BOSS_UNCLAMP);
    } else if (self->pose == UNCLAMP) {
        pose_leads_to(self, OPEN);
    } else if (self->pose == OPEN && self->pose_ticks >= SHUT_TICK - OPEN_TICK) {
        set_pose(self, CLAMP);
        actor_sound(world, self, JJ2_SOUND_CRAB_BOSS_CLAMP_SHUT);
    } else if (self->pose == CLAMP) {
        pose_leads_to(self, SHUT);
    }
}

static void crab_boss_tick(World *world, Actor *self)
{
    if (self->pose == BOSS_AT_REST) {
        for (int32_t number = 0; number < spike_count(world) && fight_is_on(world); number++) {
            jj2_spawn_part(world, self, KIND_ORBITING_SPIKE, number);
            set_pose(self, SHUT);
        }
        return;
    }
    hover(world, self, is_bare(world, self));
    int32_t turn = self->pose == OPEN ? OPEN_TURN : SHUT_TURN;
    self->memory[RING_ANGLE] = (int_wrap(self->memory[RING_ANGLE], ANGLE_TURN) + turn) % ANGLE_TURN;
    if (self->timer == CRAB_EVERY_TICKS - CRAB_DELAY_TICKS && fight_is_on(world)) {
        drop_crab(world, self);
    }
    follow_cycle(world, self);
}

static HitResult crab_boss_hit(World *world, Actor *self, const Hit *hit)
{
    if (self->pose == OPEN) {
        return jj2_boss_hit(world, self, hit);
    }
    if (self->timer == 0 && self->pose != BOSS_AT_REST) {
        self->timer = CRAB_EVERY_TICKS;
    }
    return HIT_DEFLECTED;
}

static void crab_boss_die(World *world, Actor *self, const Hit *hit)
{
    actor_sound(world, self, JJ2_SOUND_CRAB_BOSS_SHRIEK);
    jj2_boss_explode(world, self, hit);
}

static const Pose poses[] = {
    [BOSS_AT_REST] = {JJ2_SPRITE_CRAB_BOSS_SHUT, 0, false},
    [SHUT] = {JJ2_SPRITE_CRAB_BOSS_SHUT, 0, false},
    [UNCLAMP] = {JJ2_SPRITE_CRAB_BOSS_UNCLAMP, CLAMP_TICKS, true},
    [OPEN] = {JJ2_SPRITE_CRAB_BOSS_OPEN, 0, false},
    [CLAMP] = {JJ2_SPRITE_CRAB_BOSS_CLAMP_SHUT, CLAMP_TICKS, true},
};

const ActorDef jj2_crab_boss = {
    .name = "crab boss",
    .makes = {EVENT_CRAB},
    .traits = TRAITS_OF_BOSS,
    .health = 50,
    .score = 3000,
    .body = {19, 30, 30},
    POSES(poses),
    .tick = crab_boss_tick,
    .touch = jj2_boss_touch,
    .hit = crab_boss_hit,
    .die = crab_boss_die,
};

static void spike_tick(World *world, Actor *self)
{
    const Actor *boss = jj2_boss_of_part(world, self, EVENT_CRAB_BOSS);
    if (!boss) {
        jj2_missile_end(world, self);
        return;
    }
    int32_t count = spike_count(world);
    int32_t angle = int_wrap(boss->memory[RING_ANGLE], ANGLE_TURN) +
                    int_wrap(self->memory[PART_NUMBER], count) * ANGLE_TURN / count;
    Fix x = shifted(boss->x, ORBIT_PIXELS * trig_cos(angle));
    Fix y = shifted(boss->y, ORBIT_PIXELS * trig_sin(angle));
    if (self->pose == SPIKE_ORBIT) {
        self->x = x;
        self->y = y;
    } else if (self->pose == SPIKE_RETURN) {
        if (jj2_glide_to(self, x, y, SPIKE_RETURN_TICKS)) {
            set_pose(self, SPIKE_ORBIT);
        }
    } else if (self->timer > 0) {
        jj2_actor_fall(world, self);
        /* From a pit it comes back at once, before it is far away. */
        self->timer = jj2_has_left_level(world, self) ? 0 : self->timer;
    } else {
        set_pose(self, SPIKE_RETURN);
    }
}

static void spike_touch(World *world, Actor *self, Player *player)
{
    if (self->pose == SPIKE_ORBIT) {
        jj2_usual_touch(world, self, player);
    }
}

/* It can be finished off where it lies. */
static HitResult spike_hit(World *world, Actor *self, const Hit *hit)
{
    if (self->pose != SPIKE_DOWN && hit->damage > 0) {
        set_pose(self, SPIKE_DOWN);
        self->timer = SPIKE_DOWN_TICKS;
        self->xs = self->ys = 0;
        actor_sound(world, self, JJ2_SOUND_SHARED_METAL_HIT);
    }
    return jj2_usual_hit(world, self, hit);
}

static const Pose spike_poses[] = {
    [SPIKE_ORBIT] = {JJ2_SPRITE_CRAB_BOSS_ORBITING_SPIKE, 0, false},
    [SPIKE_DOWN] = {JJ2_SPRITE_CRAB_BOSS_ORBITING_SPIKE, 0, true},
    [SPIKE_RETURN] = {JJ2_SPRITE_CRAB_BOSS_ORBITING_SPIKE, 0, false},
};

const ActorDef jj2_orbiting_spike = {
    .name = "orbiting spike",
    .traits = TRAIT_HURTS | TRAIT_STAYS,
    .health = 3,
    .body = {10, 12, 10},
    POSES(spike_poses),
    .tick = spike_tick,
    .touch = spike_touch,
    .hit = spike_hit,
};
