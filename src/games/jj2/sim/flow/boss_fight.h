/* boss_fight.h: the course of a boss fight. Each boss waits until `boss_phase` is BOSS_FIGHTING. */
#pragma once

#include "games/jj2/sim/actors/actor.h"

void jj2_start_boss_fight(World *world, bool second_tune);

/* Shows the level's text of that number, and ends the level a little later. */
void jj2_win_boss_fight(World *world, int32_t end_text);

void jj2_boss_fight_tick(World *world);

/* Both are 0 while there is no gauge. */
void jj2_boss_gauge(const Jj2State *state, int32_t *health, int32_t *full_health);
/* The first that is awake, or NULL. */
const Actor *jj2_find_boss(const Jj2State *state);
