#include "games/jj2/sim/match/seats.h"

#include "games/jj2/sim/flow/checkpoints.h"
#include "games/jj2/sim/match/flags.h"
#include "games/jj2/sim/match/match.h"
#include "games/jj2/sim/player/body.h"
#include "games/jj2/sim/player/camera.h"
#include "games/jj2/sim/player/modes.h"

static void leave(World *world, Player *player)
{
    /* A seat that is empty from the level's first tick is no news. */
    if (world->state->tick > 1) {
        jj2_post_to_feed(world, FEED_LEFT, player, NULL);
    }
    jj2_lose_flag(world, player);
    jj2_end_flight(player);
    jj2_player_halt(player);
    jj2_player_set_mode(player, MODE_ABSENT);
    player->buttons = player->buttons_before = 0;
    FOR_EACH_ACTOR (self, world->state) {
        if (self->kind == KIND_COMPANION && actor_owner(world, self) == player) {
            jj2_actor_remove(world, self);
        }
    }
}

static void join_a_friend(World *world, Player *player)
{
    FOR_EACH_PLAYER (friend, world->state) {
        if (friend != player && is_in_play(friend) && friend->grounded && !friend->squeezed) {
            player->light = player->light_goal = friend->light_goal;
            jj2_body_place(world, player, friend->x, friend->y);
            jj2_camera_reset(player);
            return;
        }
    }
}

static void join(World *world, Player *player)
{
    jj2_return_to_checkpoint(world, player);
    if (game_mode_of(world) == GAME_MODE_COOP) {
        join_a_friend(world, player);
    }
    /* Those who chose on the level's first tick were there from the start, and are no safer than
     * those who did not. */
    if (world->state->tick > 2) {
        jj2_post_to_feed(world, FEED_JOINED, player, NULL);
    } else {
        player->invulnerability = INVULNERABILITY_NONE;
        player->invulnerability_ticks = 0;
    }
}

static void choose(World *world, Player *player, SeatChoice choice)
{
    SeatChoice *kept = &world->state->match.choices[player_index(world->state, player)];
    if (choice.character > 0 && choice.character <= CHARACTER_COUNT) {
        kept->character = choice.character;
        player->inventory.character = (uint8_t)(choice.character - 1);
        player->checkpoint.inventory.character = player->inventory.character;
    }
    if (choice.team > 0) {
        kept->team = choice.team;
    }
}

void jj2_update_seat(World *world, Player *player, uint32_t buttons)
{
    bool is_empty = buttons & WARREN_BUTTON_ABSENT;
    if (is_empty && !is_absent(player)) {
        leave(world, player);
    } else if (!is_empty && is_absent(player) && !world->state->exit.taken) {
        join(world, player);
    }
    if (is_empty && buttons >= WARREN_BUTTON_NUMBER_1) {
        choose(world, player, seat_choice_from_buttons(buttons));
    }
}
