/* health.h: hearts, invulnerability, shields, being hurt and dying. */
#pragma once

#include "games/jj2/sim/player/player.h"

enum { DYING_TICKS = 175, SHIELD_TICKS = SECONDS(30), CONTINUE_OFFER_TICKS = SECONDS(10) };

/* Replaces what is running, so it can also lower or clear it. */
void jj2_set_invulnerability(Player *player, Invulnerability kind, int32_t ticks);
/* Keeps the longer time and the stronger kind. */
void jj2_grant_invulnerability(Player *player, Invulnerability kind, int32_t ticks);

bool jj2_is_vulnerable(const Player *player);
/* Costs hearts, unless a shield or a bird takes the blow. False if he cannot be hurt now. */
bool jj2_hurt_player(World *world, Player *player, int32_t hearts);
void jj2_kill_player(World *world, Player *player);
void jj2_daze_player(World *world, Player *player, int32_t ticks);

/* Runs his timers down. */
void jj2_health_tick(World *world, Player *player);

bool jj2_hurt_tick(World *world, Player *player);
bool jj2_dying_tick(World *world, Player *player);
bool jj2_out_tick(World *world, Player *player);
