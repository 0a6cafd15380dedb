#include "games/jj2/sim/actors/springs.h"

#include "games/jj2/script/hooks.h"
#include "games/jj2/sim/actors/combat.h"
#include "games/jj2/sim/actors/motion.h"
#include "games/jj2/sim/draw_context.h"
#include "games/jj2/sim/player/animation.h"

enum { RESTING, SPRUNG, POSE_COUNT };
/* `memory`: a bit for each player who is in a wall spring's tile, this tick and the one before. */
/* Sets of players, in pairs of words for each sixteen of them: a word cannot hold 32 bits. */
enum { VISITORS, VISITORS_BEFORE, VISITOR_WORDS, VISITORS_PER_WORD = 16 };

enum {
    SPRUNG_TICKS = 21,
    /* Its origin is as high as a standing player's, so that he is "in its tile" on any floor. */
    ORIGIN_HEIGHT_PIXELS = 20,
    POLE_CARRY_LEFT_TICKS = 6, /* Reported */
    WALL_SEARCH_PIXELS = TILE,
    WALL_DEPTH_PIXELS = 15,
};

static const Pose poses[POSE_COUNT] = {[SPRUNG] = {.ticks = SPRUNG_TICKS, .once = true}};

static int32_t colour_of(const Actor *self)
{
    if (self->kind == EVENT_FROZEN_SPRING) {
        return EVENT_GREEN_SPRING - EVENT_RED_SPRING;
    }
    return self->kind -
           (self->kind >= EVENT_RED_WALL_SPRING ? EVENT_RED_WALL_SPRING : EVENT_RED_SPRING);
}

Fix jj2_usual_spring_speed(const World *world, const Actor *spring)
{
    if (actor_def(spring) == &jj2_wall_spring) {
        return world->rules->wall_springs[colour_of(spring)];
    }
    return world->rules->springs[colour_of(spring)].speed;
}

static Fix speed_of(const World *world, const Actor *self)
{
    Fix scripts_own = world->script ? jj2_script_spring_speed(world, self) : 0;
    return param_or(scripts_own, jj2_usual_spring_speed(world, self));
}

static bool is_on_ceiling(const Actor *self)
{
    return event_param(self->event, 0, 1);
}

static bool is_in_tile(const Actor *self, const Player *player)
{
    /* On a slope his wide feet hold him higher than its narrow one. */
    bool level = tile_of(player->y) == tile_of(self->y) ||
                 (player->grounded && self->grounded && int_abs(player->y - self->y) < FIX(16));
    return level && tile_of(player->x) == tile_of(self->x);
}

static void spring_off(World *world, Actor *self, Jj2Sound sound)
{
    set_pose(self, SPRUNG);
    self->timer = (int16_t)event_param(self->event, 3, 4);
    jj2_sound(world, sound, self->x, self->y);
}

static bool is_ready(const Actor *self, const Player *player)
{
    return self->frozen_ticks == 0 && self->timer == 0 && is_free_to_throw(player);
}

static void spring_place(const World *world, Actor *self)
{
    if (is_on_ceiling(self)) {
        return;
    }
    /* From its cell's centre its foot would start inside a thin one-way floor, and miss it. */
    self->y = shifted(self->y, fix_from_int(TILE / 2 - ORIGIN_HEIGHT_PIXELS));
    jj2_actor_settle(&world->terrain, self, 2 * TILE);
}

static void spring_tick(World *world, Actor *self)
{
    if (self->pose == SPRUNG && pose_is_over(self)) {
        set_pose(self, RESTING);
    }
    if (!is_on_ceiling(self)) {
        jj2_actor_rest(world, self);
    }
}

/* A rabbit who falls fast has his feet drawn up, and so does not meet it until he lands. */
static bool is_still_above(const World *world, const Actor *self, const Player *player)
{
    return self->grounded && gravity_sign(player) > 0 && player->y < self->y &&
           player->ys >= world->rules->spring_catches_below;
}

static void spring_touch(World *world, Actor *self, Player *player)
{
    int32_t upwards = (is_on_ceiling(self) ? -1 : 1) * gravity_sign(player);
    if (self->kind == EVENT_FROZEN_SPRING || !is_ready(self, player) || !is_in_tile(self, player) ||
        player->ys * upwards < 0 || is_still_above(world, self, player)) {
        return;
    }
    Launch launch = {speed_of(world, self), world->rules->springs[colour_of(self)].push};
    bool keeps_sideways_speed = event_param(self->event, 1, 1);
    if (!keeps_sideways_speed) {
        jj2_player_halt(player);
    } else if (player->forced.kind == FORCED_POLE) {
        player->forced.age_ticks =
            (int16_t)int_max(player->forced.ticks - POLE_CARRY_LEFT_TICKS - 1, 0);
    }
    jj2_player_launch(player, (Launch){upwards * launch.speed, upwards * launch.push}, BRAKE_LIGHT);
    player->weightless_ticks = (uint8_t)world->rules->spring_weightless_ticks;
    player->double_jump_spent = false;
    player->stomp_awaits_fall = true;
    jj2_show_anim(player, ANIM_SPRING);
    spring_off(world, self, upwards > 0 ? JJ2_SOUND_SPRING_BOING : JJ2_SOUND_SPRING_CEILING_BOING);
}

static HitResult spring_hit(World *world, Actor *self, const Hit *hit)
{
    if (self->kind == EVENT_FROZEN_SPRING && hit->kind == HIT_FIRE) {
        self->kind = EVENT_GREEN_SPRING;
        self->frozen_ticks = 1;
        return HIT_TAKEN;
    }
    return jj2_usual_hit(world, self, hit);
}

static Jj2DrawSprite *draw_spring(DrawContext *context, const Actor *self, Jj2Sprite picture)
{
    Pose pose = {picture, SPRUNG_TICKS, true};
    Jj2DrawSprite *sprite = jj2_draw_actor_as(context, self, &pose);
    sprite->frame = self->pose == SPRUNG ? sprite->frame : 0;
    sprite->paint = self->kind == EVENT_FROZEN_SPRING ? JJ2_PAINT_FROZEN : sprite->paint;
    return sprite;
}

static void spring_draw(DrawContext *context, const Actor *self)
{
    static const Jj2Sprite pictures[SPRING_COLOURS][2] = {
        {JJ2_SPRITE_SPRING_RED_FLOOR, JJ2_SPRITE_SPRING_RED_CEILING},
        {JJ2_SPRITE_SPRING_GREEN_FLOOR, JJ2_SPRITE_SPRING_GREEN_CEILING},
        {JJ2_SPRITE_SPRING_BLUE_FLOOR, JJ2_SPRITE_SPRING_BLUE_CEILING},
    };
    Jj2DrawSprite *sprite =
        draw_spring(context, self, pictures[colour_of(self)][is_on_ceiling(self)]);
    if (!is_on_ceiling(self)) {
        sprite->on_ground = true;
        sprite->y += ORIGIN_HEIGHT_PIXELS;
    }
}

const ActorDef jj2_spring = {
    .name = "spring",
    .traits = TRAIT_FREEZES | TRAIT_VITAL,
    .body = {14, 12, ORIGIN_HEIGHT_PIXELS},
    POSES(poses),
    .place = spring_place,
    .tick = spring_tick,
    .touch = spring_touch,
    .hit = spring_hit,
    .draw = spring_draw,
};

static int32_t pixels_to_wall(const Terrain *terrain, const Actor *self, int32_t direction)
{
    int32_t pixels = 0;
    for (; pixels < WALL_SEARCH_PIXELS; pixels++) {
        int32_t x = fix_floor(self->x) + direction * pixels;
        if (jj2_terrain_blocks(terrain,
                               (Box){x, fix_floor(self->y) - 4, x, fix_floor(self->y) - 4})) {
            break;
        }
    }
    return pixels;
}

static void wall_spring_place(const World *world, Actor *self)
{
    bool backs_right =
        pixels_to_wall(&world->terrain, self, 1) < pixels_to_wall(&world->terrain, self, -1);
    bool reversed = event_param(self->event, 7, 1);
    self->facing = backs_right != reversed ? -1 : 1;
}

static int32_t *visitor_words(Actor *self, int32_t player)
{
    return &self->memory[(size_t)player / VISITORS_PER_WORD * VISITOR_WORDS];
}

static void wall_spring_tick(World *world, Actor *self)
{
    for (int32_t first = 0; first < world->state->player_count; first += VISITORS_PER_WORD) {
        int32_t *words = visitor_words(self, first);
        words[VISITORS_BEFORE] = words[VISITORS];
        words[VISITORS] = 0;
    }
    if (self->pose == SPRUNG && pose_is_over(self)) {
        set_pose(self, RESTING);
    }
}

static void wall_spring_touch(World *world, Actor *self, Player *player)
{
    int32_t index = player_index(world->state, player);
    int32_t visitor = 1 << index % VISITORS_PER_WORD;
    int32_t *words = visitor_words(self, index);
    if (!is_in_tile(self, player) || !is_ready(self, player)) {
        return;
    }
    words[VISITORS] = (words[VISITORS] & UINT16_MAX) | visitor;
    if (words[VISITORS_BEFORE] & visitor) {
        return;
    }
    const Rules *rules = world->rules;
    bool keeps_vertical_speed = event_param(self->event, 2, 1);
    if (!keeps_vertical_speed) {
        player->ys = player->push = 0;
    }
    if (player->mode != MODE_FROZEN && player->mode != MODE_SWIM) {
        jj2_player_resume(player);
    }
    jj2_player_force_speed(player, FORCED_SPRING, self->facing * speed_of(world, self),
                           rules->wall_spring_ticks);
    spring_off(world, self, JJ2_SOUND_SPRING_BOING);
}

static void wall_spring_draw(DrawContext *context, const Actor *self)
{
    static const Jj2Sprite pictures[SPRING_COLOURS] = {
        JJ2_SPRITE_SPRING_RED_WALL, JJ2_SPRITE_SPRING_GREEN_WALL, JJ2_SPRITE_SPRING_BLUE_WALL};
    int32_t to_wall = pixels_to_wall(&context->world->terrain, self, -self->facing);
    Jj2DrawSprite *sprite = draw_spring(context, self, pictures[colour_of(self)]);
    if (to_wall < WALL_SEARCH_PIXELS) {
        sprite->x += self->facing * (WALL_DEPTH_PIXELS - to_wall);
    }
}

const ActorDef jj2_wall_spring = {
    .name = "wall spring",
    .traits = TRAIT_FREEZES | TRAIT_VITAL,
    .body = {14, 14, 14},
    POSES(poses),
    .place = wall_spring_place,
    .tick = wall_spring_tick,
    .touch = wall_spring_touch,
    .hit = spring_hit,
    .draw = wall_spring_draw,
};
