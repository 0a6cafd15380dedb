#include "app/cli/host_settings.h"

#include "base/text.h"
#include "shell/settings/ini_file.h"

static bool sets(const IniLine *line, const char *name)
{
    return ini_line_sets(line, line->section, name);
}

static bool is_given_as_flag(const IniLine *line, const Arguments *arguments)
{
    /* The flags that overrule a setting of another name. */
    static const struct {
        const char *setting, *flag;
    } rivals[] = {
        {"levels", "level"}, {"mutators", "mutator"}, {"open", "password"}, {"password", "open"}};
    for (size_t i = 0; i < arguments->flag_count; i++) {
        if (sets(line, arguments->flags[i].name)) {
            return true;
        }
    }
    for (size_t i = 0; i < COUNT_OF(rivals); i++) {
        if (sets(line, rivals[i].setting) && arguments_value(arguments, rivals[i].flag)) {
            return true;
        }
    }
    return false;
}

static bool set_text(const IniLine *line, char *text, size_t capacity, Error *error)
{
    return text_copy(text, capacity, line->value) ||
           error_fail(error, "%s may have %zu bytes at most", line->name, capacity - 1);
}

static bool set_switch(const IniLine *line, bool *is_on, Error *error)
{
    /* Each word for off has its opposite after it. */
    const OptionDef def = {line->name,
                           .choices = CHOICES("off", "on", "no", "yes", "false", "true")};
    int32_t choice = 0;
    bool is_parsed = option_parse(&def, line->value, &choice, error);
    *is_on = choice % 2 == 1;
    return is_parsed;
}

static bool parse_number(const IniLine *line, int32_t min, int32_t max, int32_t *number,
                         Error *error)
{
    return option_parse(&(OptionDef){line->name, .min = min, .max = max}, line->value, number,
                        error);
}

static bool add_ban(HostSettings *settings, const char *address, Error *error)
{
    uint32_t ip = 0;
    if (!ip_parse(address, &ip)) {
        return error_fail(error, "ban takes one address, such as 192.0.2.7, not '%s'", address);
    }
    return ARRAY_PUSH(&settings->bans, ip) || error_fail(error, "out of memory");
}

static bool apply(HostSettings *settings, const IniLine *line, Error *error)
{
    OnlineChoices *choices = settings->choices;
    MatchPlan *plan = &settings->plan;
    if (sets(line, "name")) {
        return set_text(line, choices->name, sizeof choices->name, error);
    }
    if (sets(line, "password")) {
        return set_text(line, choices->secret, sizeof choices->secret, error);
    }
    if (sets(line, "bind")) {
        return set_text(line, choices->bind, sizeof choices->bind, error);
    }
    if (sets(line, "open")) {
        return set_switch(line, &choices->is_open, error);
    }
    if (sets(line, "unlisted")) {
        return set_switch(line, &choices->is_unlisted, error);
    }
    if (sets(line, "port")) {
        int32_t port = 0;
        bool is_parsed = parse_number(line, 0, UINT16_MAX, &port, error);
        choices->port = (uint16_t)port;
        return is_parsed;
    }
    if (sets(line, "players")) {
        return setup_set(&plan->setup, plan->game, "players", line->value, error);
    }
    if (sets(line, "matches")) {
        return parse_number(line, 0, INT32_MAX, &settings->matches, error);
    }
    if (sets(line, "ban")) {
        return add_ban(settings, line->value, error);
    }
    return match_plan_set(plan, line->name, line->value, error);
}

bool host_settings_read(HostSettings *settings, const char *path, const Arguments *arguments,
                        Error *error)
{
    if (!file_exists(path)) {
        return error_fail(error, "%s: no such file", path);
    }
    IniFile file = {0};
    bool is_sound = ini_file_read(&file, path, error);
    for (const IniLine *line = file.first; is_sound && line; line = line->next) {
        if (line->is_malformed) {
            is_sound = error_fail(error, "%s:%d: expected NAME = VALUE", path, line->number);
        } else if (line->name && !is_given_as_flag(line, arguments) &&
                   !apply(settings, line, error)) {
            is_sound = error_fail_in(error, "%s:%d", path, line->number);
        }
    }
    ini_file_free(&file);
    return is_sound;
}
