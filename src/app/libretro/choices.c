#include "app/libretro/choices.h"

#include "base/text.h"
#include "games/registry.h"
#include "runtime/frontend/split_screen.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_VARIABLES = 96, MAX_GAMES = 16, KEY_BYTES = 96, MENU_BYTES = 1024 };

enum { OWN_GAME, OWN_PLAYERS, OWN_RATE, OWN_SCREEN, OWN_FLASHING, OWN_MUTATORS, OWN_COUNT };

static const char *game_ids[MAX_GAMES + 1];

static const OptionDef own_options[OWN_COUNT] = {
    [OWN_GAME] = {"game", "Game when there is no content (reload)", .choices = game_ids},
    [OWN_PLAYERS] = {"players", "Players (restart)", .min = 1, .max = SPLIT_SCREEN_MAX_PLAYERS,
                     .default_value = 1},
    [OWN_RATE] = {"rate", "Frames a second (reload)",
                  .choices = CHOICES("60", "50", "70", "75", "100", "120", "144")},
    [OWN_SCREEN] = {"screen", "Screen",
                    .choices = CHOICES("640x480", "320x240", "720x405", "800x450", "854x480",
                                       "1280x720", "1920x1080")},
    [OWN_FLASHING] = {"reduced-flashing", "Reduced flashing", .choices = CHOICES("off", "on")},
    [OWN_MUTATORS] = {"mutators", "Run the mutators among the game's files (restart)",
                      .choices = CHOICES("off", "on")},
};

static void list_games(void)
{
    for (size_t i = 0; games[i] && i < MAX_GAMES; i++) {
        game_ids[i] = games[i]->id;
    }
}

static void key_of(char key[KEY_BYTES], const Game *game, const OptionDef *def)
{
    text_format(key, KEY_BYTES, "warren_%s%s%s", game ? game->id : "", game ? "_" : "", def->name);
}

static void add_to_menu(char menu[MENU_BYTES], const char *before, const OptionDef *def,
                        int32_t value)
{
    char text[OPTION_TEXT_MAX_BYTES];
    option_format(def, value, text);
    size_t used = strlen(menu);
    text_format(menu + used, MENU_BYTES - used, "%s%s", before, text);
}

/* Every small number is offered, and larger ones in ever wider round steps. */
static int32_t next_offered(const OptionDef *def, int32_t value)
{
    static const struct {
        int32_t from, step;
    } ladder[] = {{20, 5}, {100, 10}, {200, 50}, {1000, 250}, {5000, 1000}};
    int32_t step = 1;
    for (size_t i = 0; !def->choices && i < COUNT_OF(ladder) && value >= ladder[i].from; i++) {
        step = ladder[i].step;
    }
    int32_t next = value + step - value % step;
    return value < option_max(def) ? int_min(next, option_max(def)) : next;
}

/* "Label; default|other|other". */
static void describe(char menu[MENU_BYTES], const Game *game, const OptionDef *def, bool restarts)
{
    text_format(menu, MENU_BYTES, "%s%s%s%s", game ? game->title : "", game ? ": " : "", def->label,
                restarts ? " (restart)" : "");
    add_to_menu(menu, "; ", def, def->default_value);
    for (int32_t value = def->min; value <= option_max(def); value = next_offered(def, value)) {
        if (value != def->default_value) {
            add_to_menu(menu, "|", def, value);
        }
    }
}

/* The front end may keep these. */
static struct {
    struct retro_variable variables[MAX_VARIABLES + 1];
    char keys[MAX_VARIABLES][KEY_BYTES], menus[MAX_VARIABLES][MENU_BYTES];
    size_t count;
} declared;

static void declare(const Game *game, OptionList list, bool restarts)
{
    for (size_t i = 0; i < list.count && declared.count < MAX_VARIABLES; i++) {
        size_t at = declared.count++;
        key_of(declared.keys[at], game, &list.defs[i]);
        describe(declared.menus[at], game, &list.defs[i], restarts);
        declared.variables[at] = (struct retro_variable){declared.keys[at], declared.menus[at]};
    }
}

void choices_declare(retro_environment_t environment)
{
    list_games();
    declared.count = 0;
    declare(NULL, (OptionList){own_options, OWN_COUNT}, false);
    for (const Game *const *game = games; *game; game++) {
        declare(*game, (*game)->play_options, true);
        declare(*game, (*game)->view->options, false);
    }
    environment(RETRO_ENVIRONMENT_SET_VARIABLES, declared.variables);
}

/* A value that this release does not know leaves the default. */
static Options read_list(retro_environment_t environment, const Game *game, OptionList list)
{
    Options options = options_default(list);
    for (size_t i = 0; i < list.count; i++) {
        char key[KEY_BYTES];
        key_of(key, game, &list.defs[i]);
        struct retro_variable variable = {key, NULL};
        Error unknown;
        if (environment(RETRO_ENVIRONMENT_GET_VARIABLE, &variable) && variable.value) {
            option_parse(&list.defs[i], variable.value, &options.values[i], &unknown);
        }
    }
    return options;
}

Choices choices_read(retro_environment_t environment, const Game *game)
{
    list_games();
    Options own = read_list(environment, NULL, (OptionList){own_options, OWN_COUNT});
    const char *rate = own_options[OWN_RATE].choices[own.values[OWN_RATE]];
    const char *screen = own_options[OWN_SCREEN].choices[own.values[OWN_SCREEN]];
    Choices choices = {
        .builtin_game = games[own.values[OWN_GAME]],
        .frames_per_second = (int32_t)strtol(rate, NULL, 10),
        .screen_width = (int32_t)strtol(screen, NULL, 10),
        .screen_height = (int32_t)strtol(strchr(screen, 'x') + 1, NULL, 10),
        .runs_mutators = own.values[OWN_MUTATORS],
        .reduced_flashing = own.values[OWN_FLASHING],
    };
    if (game) {
        choices.setup.player_count = (uint8_t)int_min(own.values[OWN_PLAYERS], game->max_players);
        choices.setup.options = read_list(environment, game, game->play_options);
        choices.view = read_list(environment, game, game->view->options);
    }
    return choices;
}
