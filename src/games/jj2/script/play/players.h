/* players.h: what the files behind jjPLAYER, jjWEAPON and jjCHARACTER share. */
#pragma once

#include "games/jj2/script/binding.h"
#include "games/jj2/sim/player/player.h"

enum { TIMER_STOPPED, TIMER_STARTED, TIMER_PAUSED };
enum { CHAR_BIRD = CHARACTER_COUNT, CHAR_BIRD2, CHAR_FROG };

static inline Player *player_of(const AsCall *call)
{
    return jj2_player_of(host_of(call), call->self);
}

static inline ScriptPlayer *own_of(const AsCall *call)
{
    return jj2_script_player_of(host_of(call), call->self);
}

/* A CHAR::Char. */
static inline int32_t char_of(const Player *player)
{
    static const uint8_t of_form[FORM_COUNT] = {[FORM_FROG] = CHAR_FROG,
                                                [FORM_CHARGING_BIRD] = CHAR_BIRD2,
                                                [FORM_SHOOTING_BIRD] = CHAR_BIRD};
    return player->form == FORM_RABBIT ? player->inventory.character : of_form[player->form];
}

/* Any number but 1 to 9 stands for the weapon in his hands. */
static inline Weapon weapon_numbered(const Player *player, int32_t number)
{
    return (Weapon)(number >= 1 && number <= WEAPON_COUNT ? number - 1 : player->inventory.weapon);
}

/* These fill a zeroed ScriptState with the game's own figures. */
void jj2_script_reset_weapons(ScriptState *state);
void jj2_script_reset_characters(const World *world, ScriptState *state);
void jj2_script_reset_level(const World *world, ScriptState *state);

void jj2_script_run_timer(ScriptHost *host, const Player *player);
