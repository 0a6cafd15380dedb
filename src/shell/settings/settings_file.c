/* settings_file.c: Settings to and from the lines of an INI file. */
#include "shell/settings/settings.h"

#include "base/text.h"
#include "platform/environment.h"
#include "shell/settings/ini_file.h"

#include <stdlib.h>
#include <string.h>

/* In a game's section, in place of controls: it uses what all games share. */
#define SHARED_BINDING "shared"

enum { TEXT_MAX_BYTES = 512, SECTION_MAX_BYTES = 64 };

static const char *const layout_notes[LAYOUT_COUNT] = {
    "; Up to four keys or mouse buttons each, with commas between. Keys go by their place on a US "
    "keyboard.",
    "; Pads of known layout: A, B, X, Y, LB, RB, LT, RT, L3, R3, Back, Start, Pad Up, Stick Up, R "
    "Stick Up...",
    "; Pads of unknown layout: Button 1 to 32, Axis 1- to 8+, Hat Up...",
    "; While two players share the keyboard: the keys of the one on the left.",
    "; While two players share the keyboard: the keys of the one on the right.",
};

typedef enum { VALUE_OPTION, VALUE_BINDING, VALUE_GAME_BINDING } ValueKind;

/* One value of a Settings. */
typedef struct {
    char section[SECTION_MAX_BYTES];
    const char *name;
    ValueKind kind;
    size_t offset;
    const OptionDef *def; /* Of an option. */
    Layout layout;        /* Of a binding. */
} Key;

enum {
    MAX_BINDINGS = LAYOUT_COUNT * ACTION_COUNT,
    MAX_KEYS = SETTING_COUNT + MAX_BINDINGS + SETTINGS_MAX_GAMES * (2 * OPTIONS_MAX + MAX_BINDINGS),
};

typedef struct {
    const Settings *settings;
    Key *keys; /* In the order of a new file. */
    size_t count;
} KeyList;

static Key *add_key(KeyList *list, ValueKind kind, const char *name, const void *value)
{
    Key *key = &list->keys[list->count++];
    *key = (Key){.name = name,
                 .kind = kind,
                 .offset = (size_t)((const char *)value - (const char *)list->settings)};
    return key;
}

static void add_option(KeyList *list, const char *section, const OptionDef *def,
                       const int32_t *value)
{
    Key *key = add_key(list, VALUE_OPTION, def->name, value);
    key->def = def;
    text_copy(key->section, sizeof key->section, section);
}

static void add_game_options(KeyList *list, const Game *game, OptionList defs,
                             const Options *options)
{
    for (size_t i = 0; i < defs.count; i++) {
        add_option(list, game->id, &defs.defs[i], &options->values[i]);
    }
}

static void add_bindings(KeyList *list, Layout layout, Action action)
{
    const Settings *settings = list->settings;
    const char *name = action_defs[action].name;
    Key *key = add_key(list, VALUE_BINDING, name, &settings->bindings.of[layout][action]);
    key->layout = layout;
    text_copy(key->section, sizeof key->section, layout_names[layout]);
    for (size_t i = 0; settings->table[i]; i++) {
        key = add_key(list, VALUE_GAME_BINDING, name,
                      &settings->games[i].bindings.of[layout][action]);
        key->layout = layout;
        text_format(key->section, sizeof key->section, "%s.%s", settings->table[i]->id,
                    layout_names[layout]);
    }
}

/* In the file's own memory. If that runs out the list is empty, and the file knows it. */
static KeyList list_keys(const Settings *settings, IniFile *file)
{
    KeyList list = {settings, .keys = ARENA_NEW(&file->arena, Key, MAX_KEYS)};
    if (!list.keys) {
        file->out_of_memory = true;
        return list;
    }
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        add_option(&list, setting_defs[i].section, &setting_defs[i].option, &settings->values[i]);
    }
    for (size_t i = 0; settings->table[i]; i++) {
        const Game *game = settings->table[i];
        add_game_options(&list, game, game->play_options, &settings->games[i].play);
        add_game_options(&list, game, game->view->options, &settings->games[i].view);
    }
    for (Layout layout = 0; layout < LAYOUT_COUNT; layout++) {
        for (Action action = 0; action < layout_action_count(layout); action++) {
            add_bindings(&list, layout, action);
        }
    }
    return list;
}

static bool parse_binding(const Key *key, const char *text, Binding *binding, Error *error)
{
    return binding_parse(binding, layout_device(key->layout), text, error) ||
           error_fail_in(error, "%s", key->name);
}

static bool parse_game_binding(const Key *key, const char *text, GameBinding *own, Error *error)
{
    if (text_equal_nocase(text, SHARED_BINDING)) {
        own->is_own = false;
        return true;
    }
    if (!parse_binding(key, text, &own->binding, error)) {
        return false;
    }
    own->is_own = true;
    return true;
}

/* Also takes the other usual spellings of a switch, and a number with a percent sign. */
static bool parse_option(const OptionDef *def, const char *text, int32_t *value, Error *error)
{
    static const char *const switches[] = {"no", "yes", "false", "true", "0", "1"};
    char plain[TEXT_MAX_BYTES];
    text_copy(plain, sizeof plain, text);
    for (size_t i = 0; def->choices && i < COUNT_OF(switches); i++) {
        if (text_equal_nocase(text, switches[i]) &&
            option_parse(def, i % 2 ? "on" : "off", value, error)) {
            return true;
        }
    }
    size_t digits = strspn(plain, "0123456789");
    if (strcmp(plain + digits + strspn(plain + digits, " "), "%") == 0) {
        plain[digits] = '\0';
    }
    return option_parse(def, plain, value, error);
}

static bool apply_line(Settings *settings, KeyList list, const IniLine *line, Error *error)
{
    for (const Key *key = list.keys; key < list.keys + list.count; key++) {
        if (!ini_line_sets(line, key->section, key->name)) {
            continue;
        }
        void *value = (char *)settings + key->offset;
        switch (key->kind) {
        case VALUE_OPTION:
            return parse_option(key->def, line->value, value, error);
        case VALUE_BINDING:
            return parse_binding(key, line->value, value, error);
        case VALUE_GAME_BINDING:
            return parse_game_binding(key, line->value, value, error);
        }
    }
    return error_fail(error, "[%s] has no setting '%s'", line->section, line->name);
}

bool settings_path(char path[PATH_MAX_BYTES])
{
    char folder[PATH_MAX_BYTES];
    return environment_user_place(USER_SETTINGS, folder) &&
           path_join(path, folder, "warren/settings.ini");
}

void settings_load(Settings *settings, const char *path, const Warnings *warnings)
{
    IniFile file = {0};
    Error error;
    if (!ini_file_read(&file, path, &error)) {
        warn_user(warnings, "%s; using the default settings", error.message);
        file.first = NULL;
    }
    KeyList keys = list_keys(settings, &file);
    for (const IniLine *line = file.first; line; line = line->next) {
        if (line->is_malformed) {
            warn_user(warnings, "%s:%d: expected [section] or name = value; line skipped", path,
                      line->number);
        } else if (line->name && !apply_line(settings, keys, line, &error)) {
            warn_user(warnings, "%s:%d: %s; line skipped", path, line->number, error.message);
        }
    }
    ini_file_free(&file);
}

static void append(char text[TEXT_MAX_BYTES], const char *separator, const char *more)
{
    size_t used = strlen(text);
    text_format(text + used, TEXT_MAX_BYTES - used, "%s%s", used ? separator : "", more);
}

static void format_value(const Key *key, const Settings *settings, char text[TEXT_MAX_BYTES])
{
    const void *value = (const char *)settings + key->offset;
    if (key->def) {
        option_format(key->def, *(const int32_t *)value, text);
        return;
    }
    const Binding *binding = value;
    if (key->kind == VALUE_GAME_BINDING) {
        const GameBinding *own = value;
        if (!own->is_own) {
            text_copy(text, TEXT_MAX_BYTES, SHARED_BINDING);
            return;
        }
        binding = &own->binding;
    }
    text[0] = '\0';
    for (size_t i = 0; i < binding_count(binding); i++) {
        char name[CONTROL_NAME_MAX_BYTES];
        control_name(binding->controls[i], name);
        append(text, ", ", name);
    }
}

static void add_explanation(IniFile *file, const Key *key)
{
    if (!key->def) {
        if (!ini_file_has_section(file, key->section)) {
            ini_file_add_text(file, key->section,
                              key->kind == VALUE_BINDING
                                  ? layout_notes[key->layout]
                                  : "; In this game, these replace the shared controls.");
        }
        return;
    }
    char allowed[TEXT_MAX_BYTES] = "";
    for (size_t i = 0; key->def->choices && key->def->choices[i]; i++) {
        append(allowed, ", ", key->def->choices[i]);
    }
    if (!key->def->choices) {
        text_format(allowed, sizeof allowed, "%d to %d", key->def->min, key->def->max);
    }
    char comment[TEXT_MAX_BYTES];
    text_format(comment, sizeof comment, "; %s (%s)", key->def->help, allowed);
    ini_file_add_text(file, key->section, comment);
}

static void save_key(IniFile *file, const Key *key, const Settings *now, const Settings *before)
{
    char value[TEXT_MAX_BYTES];
    char old_value[TEXT_MAX_BYTES];
    format_value(key, now, value);
    format_value(key, before, old_value);
    bool changed = strcmp(value, old_value) != 0;
    IniLine *line = ini_file_find(file, key->section, key->name);
    if (line && changed) {
        ini_file_change(file, line, value);
    } else if (!line && strcmp(value, SHARED_BINDING) != 0) {
        /* An unchanged option may have come from a flag, which is for one run only. */
        if (key->def && !changed) {
            option_format(key->def, key->def->default_value, value);
        }
        add_explanation(file, key);
        ini_file_add(file, key->section, key->name, value);
    }
}

bool settings_save(const Settings *settings, const Settings *before, const char *path, Error *error)
{
    IniFile file = {0};
    char folder[PATH_MAX_BYTES];
    path_folder(folder, path);
    bool done = file_make_folders(folder, error) && ini_file_read(&file, path, error);
    if (done) {
        disk_make_private(folder);
        if (!file.first) {
            ini_file_add_text(&file, "",
                              "; Warren's settings. Your own lines and comments are kept.");
        }
        KeyList list = list_keys(settings, &file);
        for (size_t i = 0; i < list.count; i++) {
            save_key(&file, &list.keys[i], settings, before);
        }
        done = ini_file_write(&file, path, error);
    }
    ini_file_free(&file);
    return done;
}
