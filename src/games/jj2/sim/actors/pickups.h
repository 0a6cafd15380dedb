/* pickups.h: things to collect. One that still hovers where the map put it is only a cell's bit;
 * it becomes an actor when it is knocked loose, spilled or generated, or if its preset is edited.
 */
#pragma once

#include "games/jj2/sim/actors/actor.h"
#include "games/jj2/sprites/collider.h"

bool jj2_is_pickup(uint8_t event);
/* Whether a cell with this event holds a pickup that is no actor. */
bool jj2_hovers_in_cell(const Jj2State *state, uint8_t event);
/* 0 for any kind of actor but a gem. */
int32_t jj2_gem_worth_of(int32_t kind);

/* Gives a player a pickup's effect and score. False if it would do nothing for him. */
bool jj2_give_pickup(World *world, Player *player, uint8_t event, Fix x, Fix y);

void jj2_take_placed_pickups(World *world, Player *player, const Collider *collider);
void jj2_knock_placed_pickups(World *world, Box box, Fix xs);
void jj2_stomp_out_gems(World *world, Box box);

/* Throws out so many of any kind of actor; pickups do not last. Nothing, for a number that is no
 * kind. */
void jj2_spill(World *world, int32_t kind, int32_t count, Fix x, Fix y);

/* `phase` sets neighbours out of step. */
void jj2_draw_pickup(DrawContext *context, uint8_t event, int32_t x, int32_t y, uint32_t phase);
/* A weapon's pickup, as the HUD shows it too. */
Jj2Sprite jj2_weapon_icon(const Inventory *inventory, Weapon weapon);
