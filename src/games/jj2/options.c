#include "games/jj2/options.h"

#include "games/jj2/sim/state.h"

static const char *const characters[] = {"jazz", "spaz", "lori", NULL};
static const char *const seat_characters[] = {"auto", "jazz", "spaz", "lori", NULL};
static const char *const difficulties[] = {"easy", "normal", "hard", NULL};
static const char *const rule_sets[] = {"classic", "reforged", NULL};
static const char *const modes[] = {"auto", "coop", "battle", "race", "treasure", "flag", NULL};
static const char *const rotations[] = {"next", "same", "off", NULL};
static const char *const cameras[] = {"classic", "reforged", "centred", NULL};
static const char *const on_off[] = {"off", "on", NULL};
/* In the palette's order. */
static const char *const ramps[] = {"green", "red",  "blue", "yellow", "pink", "spare",
                                    "beige", "grey", "teal", "purple", NULL};

const char *const jj2_team_names[] = {"Blue", "Red"};

const ChoiceName jj2_builtin_heroes[] = {
    {"jazz", "Sorrel"},
    {"spaz", "Juniper"},
    {"lori", "Lori", "Lori is in The Secret Files. Here Sorrel stands in, with her moves."},
    {0}};

#define SEAT_CHARACTER(number)                                                                     \
    {                                                                                              \
        .name = "character-" #number, .label = "Player " #number,                                  \
        .help = "Who this player is; with auto, two rabbits take turns",                           \
        .choices = seat_characters, .needs_company = true, .seat = (number)                        \
    }

const OptionDef jj2_play_options[PLAY_OPTION_COUNT] = {
    [OPTION_CHARACTER] = {.name = "character",
                          .label = "Character",
                          .help = "Who to play as",
                          .choices = characters,
                          .seat = 1},
    [OPTION_DIFFICULTY] = {.name = "difficulty",
                           .label = "Difficulty",
                           .help = "How hard the enemies are",
                           .choices = difficulties,
                           .default_value = DIFFICULTY_NORMAL},
    [OPTION_RULES] = {.name = "rules",
                      .label = "Rules",
                      .help = "The original's movement, or Jazz² Resurrection's",
                      .choices = rule_sets},
    [OPTION_MODE] = {.name = "mode",
                     .label = "Mode",
                     .help = "What several players play for; auto is what the level was made for",
                     .choices = modes,
                     .needs_company = true},
    [OPTION_TEAMS] = {.name = "teams",
                      .label = "Teams",
                      .help = "Odd players are blue and even ones red, unless they choose online",
                      .choices = on_off,
                      .needs_company = true,
                      .needs_contest = true},
    [OPTION_LIMIT] = {.name = "limit",
                      .label = "Points to win",
                      .help = "Roasts, laps, gems or flags; 0 for the mode's usual number",
                      .max = 999,
                      .needs_company = true,
                      .needs_contest = true},
    [OPTION_MINUTES] = {.name = "minutes",
                        .label = "Minutes",
                        .help = "When a contest ends at the latest; 0 for no limit",
                        .max = 120,
                        .needs_company = true,
                        .needs_contest = true},
    [OPTION_ROTATION] =
        {.name = "rotation",
         .label = "Rotation",
         .help = "What follows a contest: the next level, the same, or nothing (online, the lobby)",
         .choices = rotations,
         .needs_company = true,
         .needs_contest = true},
    [OPTION_STACKING] = {.name = "stacking",
                         .label = "Stacking",
                         .help = "Whether players can stand on each other",
                         .choices = on_off,
                         .needs_company = true},
    [OPTION_CHARACTER_2] = SEAT_CHARACTER(2),
    [OPTION_CHARACTER_3] = SEAT_CHARACTER(3),
    [OPTION_CHARACTER_4] = SEAT_CHARACTER(4),
};

#define FUR_RAMP(number, own_ramp)                                                                 \
    {                                                                                              \
        .name = "fur-" #number, .label = "Fur colour " #number,                                    \
        .help = "What replaces the first player's colour " #number, .choices = ramps,              \
        .default_value = (own_ramp)                                                                \
    }

const OptionDef jj2_view_options[VIEW_OPTION_COUNT] = {
    [VIEW_OPTION_CAMERA] = {.name = "camera",
                            .label = "Camera",
                            .help = "How the view follows the player; never affects play",
                            .choices = cameras},
    [VIEW_OPTION_FUR] = {.name = "fur",
                         .label = "Fur colours",
                         .help = "Whether players are recoloured",
                         .choices = on_off,
                         .default_value = 1},
    [VIEW_OPTION_FUR_RAMPS] = FUR_RAMP(1, 0),
    FUR_RAMP(2, 1),
    FUR_RAMP(3, 2),
    FUR_RAMP(4, 3),
};
