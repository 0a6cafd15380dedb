/* morph.c: changing into a frog, a bird or another rabbit. */
#include "games/jj2/sim/effects.h"
#include "games/jj2/sim/player/health.h"
#include "games/jj2/sim/player/modes.h"
#include "games/jj2/sim/player/tile_forces.h"

void jj2_morph(World *world, Player *player, Form form, Character character, MorphStyle style)
{
    if (player->form == form && player->inventory.character == character) {
        return;
    }
    player->form_before = player->form;
    player->form = (uint8_t)form;
    player->inventory.character = (uint8_t)character;
    player->copter_ticks = 0;
    player->bird_acceleration = 0;
    jj2_end_flight(player);
    if (is_in_play(player)) {
        jj2_player_set_mode(player, MODE_NORMAL);
    }
    if (style == MORPH_INSTANTLY) {
        return;
    }
    /* Only the frog has an animation of the change; the rest happen behind a puff of smoke. */
    if ((form == FORM_FROG || player->form_before == FORM_FROG) && is_in_play(player)) {
        jj2_player_halt(player);
        jj2_player_set_mode(player, MODE_MORPH);
        jj2_grant_invulnerability(player, INVULNERABILITY_TRANSIENT, MORPH_TICKS);
    } else {
        jj2_effect(world, EFFECT_SMOKE_RING, player->x, player->y);
    }
    jj2_sound(world, JJ2_SOUND_FROG_MORPH, player->x, player->y);
}

void jj2_await_kiss(Player *player)
{
    player->form_before = FORM_FROG;
    jj2_player_halt(player);
    jj2_player_set_mode(player, MODE_MORPH);
    jj2_grant_invulnerability(player, INVULNERABILITY_TRANSIENT, KISS_TICKS + 1);
}

bool jj2_morph_tick(World *world, Player *player)
{
    if (awaits_kiss(player) && player->mode_ticks >= KISS_TICKS) {
        jj2_sound_among(world, JJ2_SOUND_EVA_KISS_1, 4, player->x, player->y);
        jj2_player_set_mode(player, MODE_NORMAL);
        jj2_morph(world, player, FORM_RABBIT, player->inventory.character, MORPH_WITH_EFFECT);
    } else if (!awaits_kiss(player) && player->mode_ticks >= MORPH_TICKS) {
        jj2_player_resume(player);
        return false;
    }
    jj2_fall(world, player);
    jj2_advance(world, player, (Travel){0});
    return true;
}
