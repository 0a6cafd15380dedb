#include "games/jj2/sim/actors/pickups.h"

#include "games/jj2/map/cell_walk.h"
#include "games/jj2/sim/actors/motion.h"
#include "games/jj2/sim/actors/presets.h"
#include "games/jj2/sim/draw_context.h"
#include "games/jj2/sim/effects.h"
#include "games/jj2/sim/match/match.h"
#include "games/jj2/sim/player/health.h"
#include "games/jj2/sim/player/inventory.h"

typedef enum {
    GIFT_NOTHING,
    GIFT_AMMO,
    GIFT_COINS,
    GIFT_RAPID_FIRE,
    GIFT_GEM,
    GIFT_HEARTS,
    GIFT_LIFE,
    GIFT_INVINCIBILITY,
    GIFT_STILLNESS,
    GIFT_SHIELD_TIME,
    GIFT_FOOD,
    GIFT_DRINK,
} Gift;

typedef struct {
    Jj2Sprite sprite;
    int16_t score;
    uint8_t gift;
    int16_t amount;
} Pickup;

static const Pickup pickups[EVENT_COUNT] = {
#define PICKUP(event, sprite, score, gift, amount)                                                 \
    [event] = {JJ2_SPRITE_##sprite, score, GIFT_##gift, amount},
#include "games/jj2/sim/actors/pickups.def"
#undef PICKUP
};

enum { HOVERING, LOOSE };

enum {
    RADIUS_PIXELS = 10,
    /* No pickup's mask counts further than this outside its cell. */
    OVERHANG_PIXELS = 8,
    AMMO_UNITS = 3,
    CARROT_SAFE_TICKS = 56,
    BIG_CARROT_SAFE_TICKS = SECONDS(5),
    STILLNESS_PIXELS = 20 * TILE, /* Guess */
    SPILLED_LIFE_TICKS = SECONDS(90),
    /* So that what a crate spills is seen before whoever opened it has it all. */
    SPILL_OUT_OF_REACH_TICKS = 12,
    REBOUND_SHARE = FIX(0.6),
    BOB_PIXELS = 3,
    BOB_TICKS = 62,
    SPIN_TICKS = 56,
};

static const Shape hitbox = {RADIUS_PIXELS, RADIUS_PIXELS, RADIUS_PIXELS};
/* The preset has the sprite. */
static const Pose poses[] = {[HOVERING] = {.ticks = SPIN_TICKS}, [LOOSE] = {.ticks = SPIN_TICKS}};

bool jj2_is_pickup(uint8_t event)
{
    return pickups[event].sprite != JJ2_SPRITE_NONE;
}

int32_t jj2_gem_worth_of(int32_t kind)
{
    bool is_gem = kind < EVENT_COUNT && pickups[kind].gift == GIFT_GEM;
    return is_gem ? jj2_gem_worth(pickups[kind].amount) : 0;
}

static bool heal(const World *world, Player *player, int32_t hearts)
{
    if (player->hearts >= full_hearts(world)) {
        return false;
    }
    player->hearts = (uint8_t)int_min(player->hearts + hearts, full_hearts(world));
    jj2_grant_invulnerability(player,
                              hearts == 1 ? INVULNERABILITY_TRANSIENT : INVULNERABILITY_SHIELDED,
                              hearts == 1 ? CARROT_SAFE_TICKS : BIG_CARROT_SAFE_TICKS);
    return true;
}

static void freeze_enemies(World *world, const Player *player, int16_t ticks)
{
    FOR_EACH_ACTOR (self, world->state) {
        if (actor_has(self, TRAIT_ENEMY) && actor_has(self, TRAIT_FREEZES) &&
            within_pixels(self->x - player->x, self->y - player->y, STILLNESS_PIXELS)) {
            self->frozen_ticks = ticks;
        }
    }
}

static bool give(World *world, Player *player, const Pickup *pickup)
{
    switch (pickup->gift) {
    case GIFT_AMMO:
        return jj2_add_ammo(world, player, (Weapon)pickup->amount, AMMO_UNITS);
    case GIFT_HEARTS:
        return heal(world, player, pickup->amount);
    case GIFT_COINS:
        jj2_add_coins(player, pickup->amount);
        break;
    case GIFT_RAPID_FIRE:
        COUNT_UP(player->inventory.rapid_fire, MAX_RAPID_FIRE);
        break;
    case GIFT_GEM:
        jj2_add_gem(world, player, pickup->amount);
        break;
    case GIFT_LIFE:
        jj2_add_life(player);
        break;
    case GIFT_INVINCIBILITY:
        jj2_grant_invulnerability(player, INVULNERABILITY_SHIELDED, pickup->amount);
        break;
    case GIFT_STILLNESS:
        freeze_enemies(world, player, pickup->amount);
        break;
    case GIFT_SHIELD_TIME:
        if (player->shield == SHIELD_NONE) {
            return false;
        }
        player->shield_ticks = (int16_t)int_min(player->shield_ticks + pickup->amount, INT16_MAX);
        break;
    case GIFT_FOOD:
    case GIFT_DRINK:
        jj2_add_food(world, player);
        break;
    default:
        break;
    }
    return true;
}

static void sound_gift(World *world, Gift gift, Fix x, Fix y)
{
    static const struct {
        Jj2Sound first;
        uint32_t count;
    } sounds[GIFT_DRINK + 1] = {
        [GIFT_NOTHING] = {JJ2_SOUND_SHARED_AMMO_PICKUP, 1},
        [GIFT_AMMO] = {JJ2_SOUND_SHARED_AMMO_PICKUP, 1},
        [GIFT_COINS] = {JJ2_SOUND_SHARED_COIN, 1},
        [GIFT_RAPID_FIRE] = {JJ2_SOUND_SHARED_COCK_GUN_JAZZ, 1},
        [GIFT_GEM] = {JJ2_SOUND_NONE, 1}, /* Its chime climbs: see jj2_add_gem. */
        [GIFT_HEARTS] = {JJ2_SOUND_SHARED_MUNCH_1, 4},
        [GIFT_LIFE] = {JJ2_SOUND_SHARED_EXTRA_LIFE_HARP, 1},
        [GIFT_INVINCIBILITY] = {JJ2_SOUND_SHARED_MUNCH_1, 4},
        [GIFT_STILLNESS] = {JJ2_SOUND_SHARED_HIGH_BELL, 1},
        [GIFT_SHIELD_TIME] = {JJ2_SOUND_SHARED_HIGH_BELL, 1},
        [GIFT_FOOD] = {JJ2_SOUND_SHARED_MUNCH_1, 4},
        [GIFT_DRINK] = {JJ2_SOUND_SHARED_GULP_1, 4},
    };
    jj2_sound_among(world, sounds[gift].first, sounds[gift].count, x, y);
}

static bool collect(World *world, Player *player, uint8_t event, int32_t points, Fix x, Fix y)
{
    if (!give(world, player, &pickups[event])) {
        return false;
    }
    sound_gift(world, pickups[event].gift, x, y);
    jj2_effect(world, EFFECT_TWINKLE, x, y);
    jj2_award(world, player, points, x, y);
    return true;
}

bool jj2_give_pickup(World *world, Player *player, uint8_t event, Fix x, Fix y)
{
    return collect(world, player, event, jj2_preset(world->state, event).points, x, y);
}

bool jj2_hovers_in_cell(const Jj2State *state, uint8_t event)
{
    return jj2_is_pickup(event) && !jj2_preset_is_edited(state, event);
}

/* Neighbours have different phases, so that they spin out of step. */
static Jj2DrawSprite spinning_picture(uint8_t event, uint32_t tick, uint32_t phase)
{
    return (Jj2DrawSprite){.sprite = pickups[event].sprite,
                           .frame = pose_phase(&poses[HOVERING], tick + 7 * phase),
                           .frame_rule = JJ2_FRAME_PHASE,
                           .mirrored = phase & 1};
}

/* It bobs only in the picture. */
static Collider placed_collider(const World *world, const CellWalk *walk)
{
    Fix x = tile_centre(walk->column);
    Fix y = tile_centre(walk->row);
    Jj2DrawSprite picture = spinning_picture(event_number(walk->event), world->state->tick,
                                             (uint32_t)(walk->column + walk->row));
    picture.x = fix_floor(x);
    picture.y = fix_floor(y);
    return jj2_collider(&world->assets->sprites, &picture, box_at(hitbox, x, y));
}

static bool is_untaken(const World *world, const CellWalk *walk)
{
    uint8_t status = jj2_cell_status(&world->state->overlay, walk->column, walk->row);
    return !(status & (CELL_GONE | CELL_AWAKE));
}

void jj2_take_placed_pickups(World *world, Player *player, const Collider *collider)
{
    Box around = box_grown(collider_bounds(collider), OVERHANG_PIXELS);
    for (CellWalk walk = walk_cells(around); next_cell(&world->terrain, &walk);) {
        uint8_t event = event_number(walk.event);
        if (!jj2_hovers_in_cell(world->state, event) || !is_untaken(world, &walk)) {
            continue;
        }
        Collider pickup = placed_collider(world, &walk);
        if (jj2_colliders_meet(collider, &pickup, PLAYER_CONTACT_PIXELS) &&
            jj2_give_pickup(world, player, event, tile_centre(walk.column),
                            tile_centre(walk.row))) {
            jj2_add_cell_status(&world->state->overlay, walk.column, walk.row, CELL_GONE);
        }
    }
}

static void knock_loose(Actor *self, Fix xs)
{
    switch_pose(self, LOOSE);
    self->xs = int_clamp(xs / 8, FIX(-1), FIX(1));
    self->ys = FIX(-1);
    self->grounded = false;
}

void jj2_knock_placed_pickups(World *world, Box box, Fix xs)
{
    for (CellWalk walk = walk_cells(box); next_cell(&world->terrain, &walk);) {
        Box pickup = box_at(hitbox, tile_centre(walk.column), tile_centre(walk.row));
        /* One that is set in a wall is meant to stay there. */
        if (jj2_hovers_in_cell(world->state, event_number(walk.event)) &&
            boxes_overlap(box, pickup) &&
            !jj2_terrain_blocks(&world->terrain, box_grown(pickup, 1 - RADIUS_PIXELS))) {
            Actor *self = jj2_actor_wake_cell(world, walk.column, walk.row);
            if (self) {
                knock_loose(self, xs);
            }
        }
    }
}

void jj2_stomp_out_gems(World *world, Box box)
{
    for (CellWalk walk = walk_cells(box); next_cell(&world->terrain, &walk);) {
        if (event_number(walk.event) == EVENT_HIDDEN_GEM && is_untaken(world, &walk)) {
            jj2_add_cell_status(&world->state->overlay, walk.column, walk.row, CELL_GONE);
            jj2_spill(world, EVENT_RED_GEM, 1, tile_centre(walk.column),
                      position_of_pixel(box.top));
        }
    }
}

void jj2_spill(World *world, int32_t kind, int32_t count, Fix x, Fix y)
{
    for (int32_t i = 0; i < count; i++) {
        Actor *self = jj2_actor_spawn(world, kind, (Event)kind, x, y);
        if (self && self->kind < EVENT_COUNT && jj2_is_pickup((uint8_t)self->kind)) {
            knock_loose(self, 0);
            self->xs = jj2_random(world, FIX(-1.5), FIX(1.5));
            self->ys = jj2_random(world, FIX(-4.5), FIX(-2.5));
            self->timer = SPILLED_LIFE_TICKS;
        }
    }
}

static void pickup_tick(World *world, Actor *self)
{
    if (self->pose == LOOSE) {
        jj2_actor_tumble(world, self, REBOUND_SHARE);
    }
    if (self->timer == 1) {
        jj2_effect(world, EFFECT_PUFF, self->x, self->y);
        jj2_actor_remove(world, self);
    }
}

static void pickup_touch(World *world, Actor *self, Player *player)
{
    bool is_fresh = self->timer > 0 && self->pose_ticks < SPILL_OUT_OF_REACH_TICKS;
    /* Or a treasure hunter would catch all that a blow has just cost him. */
    bool is_reeling = player->mode == MODE_HURT && game_mode_of(world) == GAME_MODE_TREASURE;
    if (!is_fresh && !is_reeling &&
        collect(world, player, (uint8_t)self->kind, self->points, self->x, self->y)) {
        jj2_actor_remove(world, self);
    }
}

static HitResult pickup_hit(World *world, Actor *self, const Hit *hit)
{
    (void)world;
    /* Documented: a shot moves only one that is at rest. */
    bool is_at_rest = self->pose == HOVERING || (self->grounded && self->xs == 0);
    if (is_at_rest && hit->kind == HIT_SHOT) {
        knock_loose(self, hit->xs);
    }
    return HIT_MISSED;
}

Jj2Sprite jj2_weapon_icon(const Inventory *inventory, Weapon weapon)
{
    static const Jj2Sprite icons[WEAPON_COUNT][2] = {
        {JJ2_SPRITE_ITEM_RAPID_FIRE_JAZZ, JJ2_SPRITE_AMMO_BLASTER_ICON_JAZZ_POWERED},
        {JJ2_SPRITE_AMMO_BOUNCER_PICKUP, JJ2_SPRITE_AMMO_BOUNCER_PICKUP_POWERED},
        {JJ2_SPRITE_AMMO_ICE_PICKUP, JJ2_SPRITE_AMMO_ICE_PICKUP_POWERED},
        {JJ2_SPRITE_AMMO_SEEKER_PICKUP, JJ2_SPRITE_AMMO_SEEKER_PICKUP_POWERED},
        {JJ2_SPRITE_AMMO_RF_PICKUP, JJ2_SPRITE_AMMO_RF_PICKUP_POWERED},
        {JJ2_SPRITE_AMMO_TOASTER_PICKUP, JJ2_SPRITE_AMMO_TOASTER_PICKUP_POWERED},
        {JJ2_SPRITE_ITEM_TNT_BUNDLE, JJ2_SPRITE_ITEM_TNT_BUNDLE},
        {JJ2_SPRITE_AMMO_GUN8_PICKUP, JJ2_SPRITE_AMMO_GUN8_PICKUP_POWERED},
        {JJ2_SPRITE_AMMO_GUN9_PICKUP, JJ2_SPRITE_AMMO_GUN9_PICKUP_POWERED},
    };
    static const Jj2Sprite spaz_blaster[2] = {JJ2_SPRITE_ITEM_RAPID_FIRE_SPAZ,
                                              JJ2_SPRITE_AMMO_BLASTER_ICON_SPAZ_POWERED};
    bool is_spaz_blaster = weapon == WEAPON_BLASTER && inventory->character == CHARACTER_SPAZ;
    return (is_spaz_blaster ? spaz_blaster : icons[weapon])[inventory->powered[weapon]];
}

/* Ammunition shows what the viewer would get from it, and a gem its colour. */
static void dress(const DrawContext *context, uint8_t event, Jj2DrawSprite *sprite)
{
    const Pickup *pickup = &pickups[event];
    const Inventory *inventory = &context->viewer->inventory;
    if (sprite->sprite != pickup->sprite) {
        return;
    }
    if (pickup->gift == GIFT_AMMO) {
        sprite->sprite = jj2_weapon_icon(inventory, (Weapon)pickup->amount);
    } else if (pickup->gift == GIFT_RAPID_FIRE && inventory->character == CHARACTER_SPAZ) {
        sprite->sprite = JJ2_SPRITE_ITEM_RAPID_FIRE_SPAZ;
    } else if (pickup->gift == GIFT_GEM) {
        sprite->paint = JJ2_PAINT_GEM;
        sprite->tint[0] = (uint8_t)pickup->amount;
    }
}

static int32_t bob_pixels(const DrawContext *context, uint32_t phase)
{
    int32_t angle = angle_at_tick(draw_tick(context) + 11 * phase, BOB_TICKS);
    return pixels_by(trig_sin(angle), BOB_PIXELS);
}

void jj2_draw_pickup(DrawContext *context, uint8_t event, int32_t x, int32_t y, uint32_t phase)
{
    Jj2DrawSprite picture = spinning_picture(event, draw_tick(context), phase);
    picture.x = x;
    picture.y = y + bob_pixels(context, phase);
    dress(context, event, jj2_draw_picture(context, picture));
}

static void pickup_draw(DrawContext *context, const Actor *self)
{
    Jj2DrawSprite *sprite = jj2_draw_actor(context, self);
    dress(context, (uint8_t)self->kind, sprite);
    if (self->pose == HOVERING) {
        sprite->y += bob_pixels(context, (uint32_t)(tile_of(self->home_x) + tile_of(self->home_y)));
    }
}

static void pickup_preset(Actor *self, Difficulty difficulty)
{
    (void)difficulty;
    self->sprite = (uint16_t)pickups[self->kind].sprite;
    self->points = (uint16_t)pickups[self->kind].score;
}

const ActorDef jj2_pickup = {
    .name = "pickup",
    .body = {6, 6, RADIUS_PIXELS},
    .hitbox = {RADIUS_PIXELS, RADIUS_PIXELS, RADIUS_PIXELS},
    POSES(poses),
    .handling = HANDLING_PICKUP,
    .preset = pickup_preset,
    .tick = pickup_tick,
    .touch = pickup_touch,
    .hit = pickup_hit,
    .draw = pickup_draw,
};
