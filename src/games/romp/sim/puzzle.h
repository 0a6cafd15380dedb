/* puzzle.h: the puzzle pieces that won levels and found stars earn, and what they unlock.
 *
 * Pieces are not carried. A hub counts them afresh from the levels won and the stars found, so its
 * maker may change what each is worth, and older saves are given what they have earned.
 */
#pragma once

#include "games/romp/sim/world.h"

/* Takes away the stars that were found on earlier visits, and counts the pieces. */
void romp_puzzle_start(World *world);
/* After a star is collected. */
void romp_puzzle_note_star(World *world, int32_t prop);
/* Brings the count up to date, and announces any piece that is new. */
void romp_puzzle_count(World *world);

/* A level that has been won is never locked. Nor is any other door from behind, so that nobody is
 * shut in. */
bool romp_prop_is_locked(const RompState *state, const Prop *prop, Vec user);
/* Its card, or the remark that has replaced it by this stage. */
TextRef romp_prop_remark(const RompAssets *assets, const Prop *prop, int32_t stage);
