/* hooks.h: where the rules call scripts. Each is only for a World whose `script` is set. */
#pragma once

#include "games/jj2/sim/actors/actor.h"
#include "games/jj2/sim/world.h"

/* One tick of a level with scripts: `play` is the rest of it. The first starts them. */
void jj2_script_tick(World *world, const WarrenInput *inputs,
                     void (*play)(World *world, const WarrenInput *inputs));

/* onPlayerInput. Returns the buttons that he is to move by. */
uint32_t jj2_script_player_input(World *world, Player *player, uint32_t buttons);
/* onPlayer for each, and then onMain. */
void jj2_script_players_moved(World *world);
/* He has entered a text event that calls onFunction#. */
void jj2_script_meet_function(World *world, const Player *player, Event event);
/* A death has put him back at his checkpoint. */
void jj2_script_player_returned(World *world, Player *player);
/* For onRoast, as the tick ends. A later note replaces an earlier. */
void jj2_script_note_roast(World *world, const Player *victim, const Player *killer);

/* What jjCharacters says of the shape that he is in. */
const ScriptCharacter *jj2_script_character(const World *world, const Player *player);

static inline ScriptPlayer *script_player(const World *world, const Player *player)
{
    ScriptPlayer *players = region_items(&world->state->script.players);
    return &players[player - world->state->players];
}

/* ---- Actors. These three stand in for the functions of the same names in sim/actors/. ---- */

void jj2_script_behave(World *world, Actor *actor);
void jj2_script_touch(World *world, Actor *actor, Player *player);
HitResult jj2_script_hit(World *world, Actor *actor, const Hit *hit);

/* It has just been copied from its preset. */
void jj2_script_actor_made(World *world, const Actor *actor);
/* True if a script is running, so that its slot is to be freed later. */
bool jj2_script_defers_ending(World *world, Actor *actor, Ending ending);

/* These two are for an actor with TRAIT_SCRIPTED. Its behaviour decides whether it sleeps. */
void jj2_script_deactivate(World *world, Actor *actor, bool is_for_death);
bool jj2_script_solid(const World *world, const Actor *actor, SolidBox *solid);

/* For a shot that is fired upwards: gives it the picture that its `special` names. False if that
 * says that it cannot be. */
bool jj2_script_aim_up(const World *world, Actor *shot);
/* Plays its `killAnim`. False if it has none. */
bool jj2_script_play_kill_animation(World *world, const Actor *actor);
/* What a script has set as its `xSpeed` or `ySpeed`, unsigned; or 0. */
Fix jj2_script_spring_speed(const World *world, const Actor *spring);
/* Its `xSpeed`, if a script has given it one. */
Fix jj2_script_walking_speed(const World *world, const Actor *actor, Fix usual);
