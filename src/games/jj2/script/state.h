/* state.h: what scripts add to a level's state. Every region is empty in a level without any. */
#pragma once

#include "game_api/fields.h"
#include "games/jj2/script/media/state.h"
#include "games/jj2/sim/player/state.h"
#include "games/jj2/sim/player/weapon_rules.h"
#include "warren/input.h"

enum {
    SCRIPT_FUNCTIONS = 256, /* onFunction0 and so on. */
    SCRIPT_VARS = 11,
    SCRIPT_MEASURES = 8, /* An object's places, speeds and accelerations. */
    SCRIPT_CHARACTERS = 6,
    SCRIPT_NAME_BYTES = 32,
    SCRIPT_WRITTEN_FILES = 16,
    SCRIPT_FILE_NAME_BYTES = 64,
    SCRIPT_REPORTS = 64,
    CONSOLE_LINES = 6,
    CONSOLE_LINE_BYTES = 160,
};

/* An object that a script ends keeps its slot until the tick is over, since C may be holding it. */
typedef enum { ENDING_NONE, ENDING_REMOVED, ENDING_ASLEEP } Ending;
enum { SOLID_NONE, SOLID_BLOCK, SOLID_PLATFORM };

/* What a jjOBJ has that an Actor lacks. There is one beside each actor and each edited preset. */
typedef struct {
    uint32_t behaviour; /* An AsRef: a function or an instance; or 0 for a built-in one. */
    int32_t var[SCRIPT_VARS];
    int32_t age, counter, special, anim_speed;
    /* What a script has set beyond the range that the rules keep each measure within. */
    Fix excess[SCRIPT_MEASURES];
    uint16_t behaviour_number; /* A jjBEHAVIOR's; 0 for that of the actor's kind. */
    uint16_t creator;
    int16_t solid_left, solid_right, solid_top, solid_bottom; /* Pixels from its origin. */
    uint8_t solid;                                            /* For the coming tick. */
    uint8_t ending;                                           /* Ending */
    uint8_t event_id, old_state, does_hurt;
    uint8_t idle_handling; /* Which of the HANDLING::Player that do nothing it has. */
    uint8_t bullet_handling;
    int8_t direction;
    /* Until a script sets these, they follow from the actor. */
    bool has_creator, has_event_id, has_bullet_handling, has_direction, has_x_speed;
    bool scripted_collisions;
    bool runs_built_in; /* In its last turn. */
    /* The last behaviour did not ask for the built-in picture, so the view leaves the actor out. */
    bool is_hidden;
    /* A curFrame that a script has set, which stands while the sprite and the frame are these. */
    uint32_t shown_frame, shown_for;
    uint16_t kill_animation;
    bool has_special; /* Until a script sets it, a shot's is its weapon's upright picture. */
    Fix spring_speed; /* What a spring throws with; 0 for its colour's. */
    ScriptLight light;
} ScriptObject;

/* What a jjPLAYER has that a Player lacks. It outlives his deaths. */
typedef struct {
    uint32_t buttons;     /* For this tick, as scripts leave them. */
    uint32_t set_buttons; /* Those that a script has set since he moved. */
    Fix extra_jump;       /* Beyond USUAL_JUMP_STRENGTH. */
    int32_t boss;         /* The object whose energy the gauge shows. */
    int32_t timer_ticks;
    uint32_t timer_function; /* An AsRef, or 0 for onPlayerTimerEnd. */
    uint8_t timer_state;     /* TIMER::State */
    bool timer_persists;
    uint8_t fire_ticks, fire_pickups; /* The first counts while his rapid fire is the second. */
    uint8_t double_jumps;
    char name[SCRIPT_NAME_BYTES];
} ScriptPlayer;

enum { USUAL_JUMP_STRENGTH = FIX(10) };
enum { AIR_NONE, AIR_HELICOPTER, AIR_DOUBLE_JUMP };
enum { GROUND_CROUCH, GROUND_JUMP, GROUND_JAZZ, GROUND_SPAZ, GROUND_LORI };
enum { DOUBLE_JUMP_X, DOUBLE_JUMP_Y, COPTER_Y, CHARACTER_SPEEDS };

typedef struct {
    Fix extra_speeds[CHARACTER_SPEEDS];
    uint8_t air_jump, ground_jump, most_double_jumps;
    bool can_hurt, can_run, is_in_morph_cycle;
} ScriptCharacter;

typedef struct {
    uint32_t stream; /* An AsRef. */
    char name[SCRIPT_FILE_NAME_BYTES];
} ScriptFile;

typedef enum { LINE_PLAIN, LINE_ALERT, LINE_PROBLEM, LINE_KIND_COUNT } LineKind;

typedef struct {
    uint32_t tick;                 /* When it was written. */
    uint8_t kind;                  /* LineKind */
    uint8_t size;                  /* STRING::Size, for an alert. */
    char text[CONSOLE_LINE_BYTES]; /* The game's text, with its codes. A save may not end it. */
} ConsoleLine;

typedef struct {
    uint8_t silenced_functions[SCRIPT_FUNCTIONS / 8]; /* Bits. */
    uint8_t overrun_ticks;                            /* In a row. */
    uint8_t report_count;
    uint32_t reports[SCRIPT_REPORTS]; /* Hashes of the problems that have been shown. */
    ConsoleLine lines[CONSOLE_LINES]; /* The newest last. */
    WeaponRules weapons[WEAPON_COUNT];
    ScriptCharacter characters[SCRIPT_CHARACTERS];
    ScriptFile files[SCRIPT_WRITTEN_FILES];
    char next_level[SCRIPT_FILE_NAME_BYTES]; /* From jjNxt; empty for the level's own. */
    Fix water_speed;
    int32_t difficulty, first_difficulty;
    uint8_t water_behaviour, snowing_intensity, last_masked_event;
    bool coins_become_gems, allows_sugar_rush;
} ScriptState;

typedef struct {
    Region common;  /* One ScriptState, once the scripts have started. */
    Region players; /* From then on, a ScriptPlayer for each player. */
    Region objects; /* ScriptObject, by slot of the pool. */
    Region presets; /* ScriptObject, in the order of the edited presets. */
    MediaRegions media;
    Region heap;
    bool was_restarted; /* A save of other scripts was loaded, which the next tick tells. */
} ScriptRegions;

/* NULL in a level without scripts, and before its first tick. */
static inline const ScriptState *script_state_of(const ScriptRegions *regions)
{
    return regions->common.count > 0 ? region_const_items(&regions->common) : NULL;
}

/* Only where script_state_of gives a state. */
static inline const ScriptPlayer *script_player_in(const ScriptRegions *regions, int32_t index)
{
    return (const ScriptPlayer *)region_const_items(&regions->players) + index;
}

extern const FieldList jj2_script_state_fields, jj2_script_player_fields, jj2_script_object_fields;

/* Forgets all that scripts have kept, so that the next tick starts them. */
void jj2_script_regions_clear(ScriptRegions *regions);
