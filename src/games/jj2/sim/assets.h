/* assets.h: a loaded level: all that the rules read and never change. */
#pragma once

#include "game_api/game.h"
#include "games/jj2/map/map.h"
#include "games/jj2/script/program.h"
#include "games/jj2/sim/match/match_rules.h"
#include "games/jj2/sprites/sprite_bank.h"

typedef struct ScriptArt ScriptArt;

/* In place of the start events, outside a contest or where the map has none. */
typedef struct {
    bool is_given;
    Fix x, y;
    bool faces_left;
    uint8_t form, weapon; /* Form, Weapon */
    int32_t ammo_units;
} ExactStart;

/* The first player is frozen at a tick. */
typedef struct {
    int32_t tick, ticks;
} TimedFreeze;

/* The actors of these cells are frozen for so long from the level's start. A later area wins. */
typedef struct {
    Box tiles;
    int32_t ticks;
} FrozenArea;

/* What a level may say beyond what its file can hold. Zeroes leave it all to the file. */
typedef struct {
    ExactStart start;
    const TimedFreeze *freezes;
    const FrozenArea *frozen_areas;
    size_t freeze_count, frozen_area_count;
    bool stands_alone;   /* Any exit wins the run. */
    bool has_no_sprites; /* Everything meets by its box. */
    bool marks_events;   /* Its areas have no art, so the view outlines them. */
} LevelExtras;

typedef struct {
    Jj2Stage stage;
    LevelExtras extras;
    MatchRules match_rules;
    Map map;                    /* Without the events of other difficulties and modes. */
    const Event *placed_events; /* The same before belts have moved any, for old saves. */
    EventIndex spawners;        /* Cells that wake an actor while no preset is edited. */
    EventIndex arrivals;        /* Starts and warp targets. */
    Jj2SpriteBank sprites;
    const Scripts *scripts;      /* NULL for none. */
    const ScriptArt *script_art; /* Likewise. */
} Jj2Assets;

/* Works out all the rest from `stage` and `extras`. False when out of memory. */
bool jj2_assets_prepare(Jj2Assets *assets, const LoadRequest *request);

/* Whether an event of the level's file is there at this difficulty, and in this kind of match. */
bool jj2_event_takes_part(const Jj2Assets *assets, const Setup *setup, Event event);
