/* settings_file.c: Settings to and from the lines of an INI file. */
#include "shell/settings/settings.h"

#include "base/text.h"
#include "platform/environment.h"
#include "shell/settings/ini_file.h"

#include <stdlib.h>
#include <string.h>

enum { TEXT_MAX_BYTES = 512 };

static const char *const device_notes[] = {
    "; Up to four keys or mouse buttons each, with commas between. Keys go by their place on a US "
    "keyboard.",
    "; Pads of known layout: A, B, X, Y, LB, RB, LT, RT, L3, R3, Back, Start, Pad Up, Stick Up, R "
    "Stick Up...",
    "; Pads of unknown layout: Button 1 to 32, Axis 1- to 8+, Hat Up...",
};

/* One value of a Settings: an option if `def` is set, or else a binding. */
typedef struct {
    const char *section, *name;
    size_t offset;
    const OptionDef *def;
    DeviceKind device;
} Key;

static Key option_key(const char *section, const OptionDef *def, size_t base, size_t index)
{
    return (Key){section, def->name, base + index * sizeof(int32_t), def, 0};
}

/* The keys in the order of a new file. False past the last. */
static bool key_at(const Game *const *games, size_t index, Key *key)
{
    if (index < SETTING_COUNT) {
        *key = option_key(setting_defs[index].section, &setting_defs[index].option,
                          offsetof(Settings, values), index);
        return true;
    }
    index -= SETTING_COUNT;
    for (size_t i = 0; games[i]; i++) {
        OptionList lists[] = {games[i]->play_options, games[i]->view->options};
        size_t members[] = {offsetof(GameSettings, play), offsetof(GameSettings, view)};
        for (size_t list = 0; list < COUNT_OF(lists); index -= lists[list++].count) {
            if (index < lists[list].count) {
                size_t base = offsetof(Settings, games) + i * sizeof(GameSettings) + members[list];
                *key = option_key(games[i]->id, &lists[list].defs[index], base, index);
                return true;
            }
        }
    }
    DeviceKind device = (DeviceKind)(index / ACTION_COUNT);
    if (device >= DEVICE_KIND_COUNT) {
        return false;
    }
    *key = (Key){device_kind_names[device], action_defs[index % ACTION_COUNT].name,
                 offsetof(Settings, bindings) + index * sizeof(Binding), NULL, device};
    return true;
}

static bool parse_binding(const Key *key, const char *text, Binding *binding, Error *error)
{
    Binding parsed = {{0}};
    for (size_t count = 0; *text && !text_equal_nocase(text, "none"); count++) {
        char name[TEXT_MAX_BYTES];
        size_t length = strcspn(text, ",");
        text_format(name, sizeof name, "%.*s", (int)length, text);
        Control control = control_find(key->device, name);
        if (control == CONTROL_NONE) {
            return error_fail(error, "%s: a %s has no '%s'", key->name, key->section, name);
        }
        if (count == BINDING_MAX_CONTROLS) {
            return error_fail(error, "%s: more than %d bindings", key->name, BINDING_MAX_CONTROLS);
        }
        parsed.controls[count] = control;
        text += length + strspn(text + length, ", ");
    }
    *binding = parsed;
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

static bool apply_line(Settings *settings, const IniLine *line, Error *error)
{
    Key key;
    for (size_t i = 0; key_at(settings->table, i, &key); i++) {
        if (ini_line_sets(line, key.section, key.name)) {
            void *value = (char *)settings + key.offset;
            return key.def ? parse_option(key.def, line->value, value, error)
                           : parse_binding(&key, line->value, value, error);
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
    for (const IniLine *line = file.first; line; line = line->next) {
        if (line->is_malformed) {
            warn_user(warnings, "%s:%d: expected [section] or name = value; line skipped", path,
                      line->number);
        } else if (line->name && !apply_line(settings, line, &error)) {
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
            ini_file_add_text(file, key->section, device_notes[key->device]);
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
    } else if (!line) {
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
        if (!file.first) {
            ini_file_add_text(&file, "",
                              "; Warren's settings. Your own lines and comments are kept.");
        }
        Key key;
        for (size_t i = 0; key_at(settings->table, i, &key); i++) {
            save_key(&file, &key, settings, before);
        }
        done = ini_file_write(&file, path, error);
    }
    ini_file_free(&file);
    return done;
}
