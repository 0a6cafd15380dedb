#include "games/jj2/sim/player/contacts.h"

#include "games/jj2/sim/actors/combat.h"
#include "games/jj2/sim/actors/frames.h"
#include "games/jj2/sim/actors/pickups.h"
#include "games/jj2/sim/blocks.h"
#include "games/jj2/sim/player/areas.h"
#include "games/jj2/sim/player/blast.h"
#include "games/jj2/sim/player/health.h"
#include "games/jj2/sim/player/modes.h"
#include "games/jj2/sim/player/picture.h"

enum {
    /* Guess: a stomp that lands beside a container opens it too. */
    STOMP_SHOCK_PIXELS = 8,
    /* Guess: the original lets him fall for ever. */
    OPEN_BOTTOM_TILES = 4,
};

static bool is_by_what_was_left(const Player *player)
{
    int32_t rows_below = tile_of(player->y) - player->left_row;
    bool was_vine = player->left_column == NO_TILE;
    if (was_vine) {
        /* He hangs partly in the row below a vine, and must pass the vine's own to jump. */
        return !player->grounded && (rows_below == 0 || rows_below == 1);
    }
    return player->mode == MODE_POLE ||
           (rows_below == 0 && tile_of(player->x) == player->left_column);
}

/* A pole or a vine that he has let go of cannot catch him again until he is clear of it. */
static void forget_what_was_left(Player *player)
{
    if (!is_by_what_was_left(player)) {
        player->left_column = 0;
        player->left_row = NO_TILE;
    }
}

static void meet_actors(World *world, Player *player, const Collider *collider)
{
    /* Every player meets every actor, so those far away are passed over before all else. */
    const Box reach = box_grown(collider_bounds(collider), ACTOR_REACH_MAX_PIXELS);
    FOR_EACH_ACTOR (self, world->state) {
        if (fix_floor(self->y) < reach.top || fix_floor(self->y) > reach.bottom ||
            fix_floor(self->x) < reach.left || fix_floor(self->x) > reach.right) {
            continue;
        }
        bool is_shot = self->player_handling == HANDLING_ENEMY_SHOT;
        int32_t least_pixels = is_shot ? SHOT_CONTACT_PIXELS : PLAYER_CONTACT_PIXELS;
        if (actor_can_be_touched(self) && actor_meets(world, self, collider, least_pixels) &&
            is_in_play(player)) {
            jj2_actor_touch(world, self, player);
        }
    }
}

static bool has_fallen_out(const World *world, const Player *player)
{
    int32_t last_row =
        world->assets->map.rows + (world->assets->map.has_pit ? 0 : OPEN_BOTTOM_TILES);
    return tile_of(player->y) >= last_row || player->y == POSITION_MAX;
}

Collider jj2_player_collider(const World *world, const Player *player)
{
    Box hitbox = player_box(world, player);
    if (player->form == FORM_RABBIT && player->mode != MODE_CROUCH) {
        hitbox.top -= HEAD_PIXELS;
    }
    Jj2DrawSprite picture =
        jj2_player_picture(world, player, fix_floor(player->x), fix_floor(player->y));
    return jj2_collider(&world->assets->sprites, &picture, hitbox);
}

void jj2_meet_everything(World *world, Player *player)
{
    jj2_areas_fade(player);
    if (!is_in_play(player)) {
        return;
    }
    if (has_fallen_out(world, player)) {
        jj2_kill_player(world, player);
        return;
    }
    Box body = player_box(world, player);
    Collider collider = jj2_player_collider(world, player);
    player->on_exit = false;
    forget_what_was_left(player);
    jj2_meet_area(world, player);
    jj2_take_placed_pickups(world, player, &collider);
    meet_actors(world, player, &collider);
    jj2_feel_blast(player);
    if (player->grounded) {
        jj2_blocks_tread(world, (Box){body.left, body.bottom + 1, body.right, body.bottom + 1});
    }
    if (!player->squeezed && jj2_terrain_touches(&world->terrain, box_grown(body, 1), EVENT_HURT)) {
        jj2_hurt_player(world, player, 1);
    }
    player->exit_ignored &= player->on_exit;
}

void jj2_smash_ahead(World *world, Player *player, Box path)
{
    Hit hit = {.kind = HIT_SPECIAL_MOVE, .damage = SPECIAL_MOVE_DAMAGE, .by = player};
    FOR_EACH_ACTOR (self, world->state) {
        if (actor_has(self, TRAIT_CONTAINER) && boxes_overlap(path, actor_body(self))) {
            jj2_actor_hit(world, self, &hit);
        }
    }
}

void jj2_stomp_ground(World *world, Player *player)
{
    SoundCue *thud = jj2_sound(world, JJ2_SOUND_SHARED_LANDING_POP, player->x, player->y);
    if (thud) {
        thud->rumble_players = 1U << player_index(world->state, player);
    }
    jj2_smash_ahead(world, player, box_grown(player_box(world, player), STOMP_SHOCK_PIXELS));
    jj2_stomp_out_gems(world, box_grown(player_box(world, player), TILE / 2));
}
