/* inventory.h: score, ammunition, gems, coins and food. */
#pragma once

#include "games/jj2/sim/player/player.h"

enum { SUGAR_RUSH_TICKS = SECONDS(20), COUNT_SHOWN_TICKS = SECONDS(3) };

Inventory jj2_new_inventory(Character character);

void jj2_add_score(Player *player, int32_t points);
/* The same, with the amount flying off a point. `player` may be NULL. */
void jj2_award(World *world, Player *player, int32_t points, Fix x, Fix y);

/* The units that the HUD shows: one of the toaster's is many flames. */
int32_t jj2_ammo_units(const World *world, const Inventory *inventory, Weapon weapon);
/* False if he can hold no more. A weapon he did not have is selected. */
bool jj2_add_ammo(const World *world, Player *player, Weapon weapon, int32_t units);
/* Fills each weapon whose settings say so. */
void jj2_replenish_ammo(const World *world, Player *player);

/* Every weapon has a count that says whether he has found it, but an endless blaster. */
static inline bool jj2_counts_ammo(const World *world, Weapon weapon)
{
    return weapon != WEAPON_BLASTER || !world->rules->weapons[weapon].is_endless;
}

int32_t jj2_gem_worth(int32_t colour);
void jj2_add_gem(World *world, Player *player, int32_t colour);
void jj2_add_coins(Player *player, int32_t worth);
void jj2_add_food(World *world, Player *player);
void jj2_add_life(Player *player);

/* Takes the price and turns the change into gems, or tells him how many he lacks. */
bool jj2_pay_coins(World *world, Player *player, int32_t price);

/* What this level's gems add to the score at its end. */
int32_t jj2_gem_bonus(const Player *player);
/* Pays that bonus, and any lives that the gems have earned. */
void jj2_tally_gems(Player *player);

/* Shows one of the level's texts, or TEXT_COINS_MISSING. */
void jj2_show_text(const World *world, Player *player, int32_t text);
