#include "games/jj2/sim/player/contacts.h"

#include "games/jj2/sim/actors/combat.h"
#include "games/jj2/sim/actors/pickups.h"
#include "games/jj2/sim/blocks.h"
#include "games/jj2/sim/player/areas.h"
#include "games/jj2/sim/player/blast.h"
#include "games/jj2/sim/player/health.h"
#include "games/jj2/sim/player/modes.h"

enum {
    /* Guess: a stomp that lands beside a container opens it too. */
    STOMP_SHOCK_PIXELS = 8,
    /* Guess: the original lets him fall for ever. */
    OPEN_BOTTOM_TILES = 4,
};

static void forget_what_was_left(Player *player)
{
    int32_t rows_below = tile_of(player->y) - player->left_row;
    bool still_there =
        player->left_column == NO_TILE
            /* He hangs partly in the row below a vine, and must pass the vine's own to jump. */
            ? !player->grounded && (rows_below == 0 || rows_below == 1)
            : player->mode == MODE_POLE ||
                  (rows_below == 0 && tile_of(player->x) == player->left_column);
    if (!still_there) {
        player->left_column = 0;
        player->left_row = NO_TILE;
    }
}

static void meet_actors(World *world, Player *player, Box hitbox)
{
    FOR_EACH_ACTOR (self, world->state) {
        if (actor_hitbox_meets(self, hitbox) && is_in_play(player)) {
            jj2_actor_touch(world, self, player);
        }
    }
}

static bool has_fallen_out(const World *world, const Player *player)
{
    int32_t last_row = world->assets->rows + (world->assets->has_pit ? 0 : OPEN_BOTTOM_TILES);
    return tile_of(player->y) >= last_row || player->y == POSITION_MAX;
}

Box jj2_player_hitbox(const World *world, const Player *player)
{
    Box hitbox = player_box(world, player);
    hitbox.top -= player->mode == MODE_CROUCH || player->form != FORM_RABBIT ? 0 : HEAD_PIXELS;
    return hitbox;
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
    Box hitbox = jj2_player_hitbox(world, player);
    player->on_exit = false;
    forget_what_was_left(player);
    jj2_meet_area(world, player);
    jj2_take_placed_pickups(world, player, hitbox);
    meet_actors(world, player, hitbox);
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
        thud->rumble_players = (uint8_t)(1U << player_index(world->state, player));
    }
    jj2_smash_ahead(world, player, box_grown(player_box(world, player), STOMP_SHOCK_PIXELS));
    jj2_stomp_out_gems(world, box_grown(player_box(world, player), TILE / 2));
}
