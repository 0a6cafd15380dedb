#include "games/jj2/sim/player/health.h"

#include "games/jj2/script/hooks.h"
#include "games/jj2/sim/actors/companion.h"
#include "games/jj2/sim/flow/checkpoints.h"
#include "games/jj2/sim/match/match.h"
#include "games/jj2/sim/player/modes.h"
#include "games/jj2/sim/player/tile_forces.h"

enum {
    /* A hurt rabbit is unmeasured; both rule sets use the reforged figures. */
    HURT_THROW = REFORGED_SPEED(6.5),
    HURT_RECOIL = FIX(1),
    HURT_SAFE_TICKS = REFORGED_TICKS(180),
    SHIELD_HIT_COST_TICKS = SECONDS(5),
    SHIELD_HIT_SAFE_TICKS = SECONDS(1),
    BIRD_HURT_THROW = FIX(4), /* Measured */
    BIRD_HURT_TICKS = 70,     /* Measured */
    /* So that a key still held from play does not answer the question. */
    CONTINUE_DEAF_TICKS = SECONDS(1),
    GAME_OVER_TICKS = SECONDS(3),
};

void jj2_set_invulnerability(Player *player, Invulnerability kind, int32_t ticks)
{
    bool safe = kind != INVULNERABILITY_NONE && ticks > 0;
    player->invulnerability = (uint8_t)(safe ? kind : INVULNERABILITY_NONE);
    player->invulnerability_ticks = (int16_t)(safe ? ticks : 0);
}

void jj2_grant_invulnerability(Player *player, Invulnerability kind, int32_t ticks)
{
    jj2_set_invulnerability(player,
                            (Invulnerability)int_max((int32_t)kind, player->invulnerability),
                            int_max(ticks, player->invulnerability_ticks));
}

void jj2_health_tick(World *world, Player *player)
{
    if (COUNT_DOWN(player->invulnerability_ticks)) {
        player->invulnerability = INVULNERABILITY_NONE;
    }
    if (COUNT_DOWN(player->shield_ticks)) {
        player->shield = SHIELD_NONE;
        jj2_sound(world, JJ2_SOUND_SHARED_SHIELD_OFF, player->x, player->y);
    }
    if (player->sugar_rush_ticks > 0) {
        player->sugar_rush_ticks--;
        jj2_sound_loop(world, JJ2_SOUND_SUGAR_RUSH_TUNE, player->x, player->y);
    }
    player->cheats_death ^= presses(player, WARREN_BUTTON_CHEAT_INVULNERABLE);
    if (player->cheats_death) {
        jj2_grant_invulnerability(player, INVULNERABILITY_SHIELDED, 2);
    }
    (void)COUNT_DOWN(player->dazed_ticks);
}

static void cry_out(World *world, const Player *player)
{
    static const Jj2Sound cries[CHARACTER_COUNT] = {
        JJ2_SOUND_JAZZ_VOICE_OUCH_1, JJ2_SOUND_SPAZ_VOICE_OUCH_1, JJ2_SOUND_LORI_VOICE_OUCH_1};
    Jj2Sound cry = cries[player->inventory.character] + (world->state->tick & 1);
    SoundCue *cue = jj2_sound(world, cry, player->x, player->y);
    if (cue) {
        cue->rumble_players = 1U << player_index(world->state, player);
    }
}

void jj2_kill_player(World *world, Player *player)
{
    jj2_end_flight(player);
    jj2_player_halt(player);
    jj2_player_set_mode(player, MODE_DYING);
    jj2_set_invulnerability(player, INVULNERABILITY_NONE, 0);
    player->hearts = 0;
    player->shield = SHIELD_NONE;
    player->shield_ticks = player->sugar_rush_ticks = 0;
    cry_out(world, player);
    jj2_count_death(world, player);
    if (world->script) {
        jj2_script_note_roast(world, player, player);
    }
}

static void reel(Player *player)
{
    /* Whatever has hold of him keeps it. */
    if (!is_free_to_throw(player) || player->forced.kind == FORCED_TUBE) {
        return;
    }
    Fix ys = is_bird(player) ? player->ys - BIRD_HURT_THROW : -HURT_THROW;
    jj2_player_halt(player);
    jj2_player_launch(player, (Launch){.speed = -int_max(ys, -SPEED_MAX)}, BRAKE_LIGHT);
    jj2_player_set_mode(player, MODE_HURT);
    player->xs = -player->facing * (is_bird(player) ? BIRD_HURT_THROW : HURT_RECOIL);
    player->frozen_ticks = 0;
}

bool jj2_is_vulnerable(const Player *player)
{
    return is_in_play(player) && player->invulnerability == INVULNERABILITY_NONE &&
           player->sugar_rush_ticks == 0;
}

bool jj2_hurt_player(World *world, Player *player, int32_t hearts)
{
    if (!jj2_is_vulnerable(player)) {
        return false;
    }
    if (player->shield != SHIELD_NONE) {
        player->shield_ticks = (int16_t)int_max(player->shield_ticks - SHIELD_HIT_COST_TICKS, 1);
        jj2_grant_invulnerability(player, INVULNERABILITY_TRANSIENT, SHIELD_HIT_SAFE_TICKS);
        jj2_sound(world, JJ2_SOUND_SHARED_SHIELD_STRUCK_1, player->x, player->y);
        return true;
    }
    if (!jj2_companion_takes_hit(world, player)) {
        player->hearts = (uint8_t)int_max(player->hearts - hearts, 0);
    }
    if (player->hearts == 0) {
        jj2_kill_player(world, player);
        return true;
    }
    jj2_grant_invulnerability(player, INVULNERABILITY_BLINKING, HURT_SAFE_TICKS);
    reel(player);
    cry_out(world, player);
    return true;
}

void jj2_daze_player(World *world, Player *player, int32_t ticks)
{
    if (player->dazed_ticks == 0) {
        jj2_sound(world, JJ2_SOUND_DAZE_WOOZY, player->x, player->y);
    }
    player->dazed_ticks = (int16_t)int_max(player->dazed_ticks, ticks);
}

bool jj2_hurt_tick(World *world, Player *player)
{
    if (player->mode_ticks >= (is_bird(player) ? BIRD_HURT_TICKS : world->rules->hurt_ticks)) {
        jj2_player_resume(player);
        return false;
    }
    if (is_bird(player)) {
        jj2_bird_fall(player);
    } else {
        jj2_fall(world, player);
    }
    jj2_advance(world, player, (Travel){0});
    return true;
}

bool jj2_dying_tick(World *world, Player *player)
{
    if (player->mode_ticks < DYING_TICKS) {
        jj2_fall(world, player);
        jj2_body_move(world, player, (BodyMove){.dy = player->ys});
        return true;
    }
    /* Together, nobody is left out: deaths cost no lives. */
    if (plays_alone(world) && (player->inventory.lives == 0 || --player->inventory.lives == 0)) {
        jj2_player_set_mode(player, MODE_OUT);
    } else {
        jj2_return_to_checkpoint(world, player);
    }
    return true;
}

bool jj2_out_tick(World *world, Player *player)
{
    bool can_continue = player->inventory.continues > 0;
    if (can_continue && player->mode_ticks > CONTINUE_DEAF_TICKS &&
        presses(player, WARREN_BUTTON_JUMP | WARREN_BUTTON_FIRE)) {
        jj2_use_continue(world, player);
    } else if (player->mode_ticks >= (can_continue ? CONTINUE_OFFER_TICKS : GAME_OVER_TICKS)) {
        world->output->request = REQUEST_LOST;
    }
    return true;
}
