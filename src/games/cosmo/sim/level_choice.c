#include "games/cosmo/sim/level_choice.h"

#include "base/text.h"
#include "games/cosmo/formats/names.h"

#include <string.h>

static bool parse_file_name(const char *name, LevelChoice *choice)
{
    if (cosmo_parse_map_name(name, &choice->episode, &choice->level)) {
        return true;
    }
    const char *ending = cosmo_parse_episode_file(name, &choice->episode);
    if (!ending) {
        return false;
    }
    if (cosmo_is_save_ending(ending)) {
        choice->opening = OPENING_SAVED_GAME;
        choice->save_slot = (char)(ending[2] == 't' ? 'T' : ending[2]);
        return true;
    }
    choice->opening = OPENING_TITLE;
    return text_equal_nocase(ending, "VOL") || text_equal_nocase(ending, "STN");
}

bool cosmo_is_level(const char *file_name)
{
    LevelChoice choice;
    return parse_file_name(file_name, &choice);
}

/* A level number, or "demo". */
static bool parse_part(const char *text, LevelChoice *choice)
{
    int32_t level = 0;
    bool is_demo = text_equal_nocase(text, "demo");
    if (!is_demo && !text_parse_int(text, 0, LEVEL_COUNT - 1, &level)) {
        return false;
    }
    choice->opening = is_demo ? OPENING_DEMO : OPENING_LEVEL;
    choice->level = (uint8_t)level;
    return true;
}

static bool parse_episode_name(const char *name, LevelChoice *choice)
{
    char stem[sizeof "cosmo1"];
    text_copy(stem, sizeof stem, name);
    char file_name[ENTRY_NAME_BYTES];
    text_format(file_name, sizeof file_name, "%s.VOL", stem);
    if (!cosmo_parse_episode_file(file_name, &choice->episode)) {
        return false;
    }
    const char *rest = name + strlen(stem);
    choice->opening = OPENING_TITLE;
    return rest[0] == '\0' || (rest[0] == '-' && parse_part(rest + 1, choice));
}

static uint8_t first_episode(const FileSet *files)
{
    for (int episode = 1; episode <= COSMO_EPISODES; episode++) {
        if (cosmo_has_episode(files, (uint8_t)episode)) {
            return (uint8_t)episode;
        }
    }
    return 1;
}

bool cosmo_choose_level(const FileSet *files, const char *name, LevelChoice *choice, Error *error)
{
    *choice = (LevelChoice){.episode = first_episode(files)};
    char map_name[LEVEL_NAME_MAX_BYTES];
    text_format(map_name, sizeof map_name, "%s.MNI", name);
    /* The forms, in order: "3" or "demo", a file's name, "cosmo1-3", and a map without ".MNI". */
    if (parse_part(name, choice) || parse_file_name(name, choice) ||
        parse_episode_name(name, choice) || parse_file_name(map_name, choice)) {
        return true;
    }
    return error_fail(error,
                      "%s: no such level; give a number from 0 to %d, a map such as A3, an episode "
                      "such as cosmo1, or demo",
                      name, LEVEL_COUNT - 1);
}

void cosmo_level_name(LevelChoice choice, char name[LEVEL_NAME_MAX_BYTES])
{
    switch (choice.opening) {
    case OPENING_LEVEL:
        text_format(name, LEVEL_NAME_MAX_BYTES, "cosmo%d-%d", choice.episode, choice.level);
        break;
    case OPENING_TITLE:
        text_format(name, LEVEL_NAME_MAX_BYTES, "cosmo%d", choice.episode);
        break;
    case OPENING_SAVED_GAME:
        text_format(name, LEVEL_NAME_MAX_BYTES, "COSMO%d.SV%c", choice.episode, choice.save_slot);
        break;
    case OPENING_DEMO:
        text_format(name, LEVEL_NAME_MAX_BYTES, "cosmo%d-demo", choice.episode);
        break;
    }
}

void cosmo_level_title(LevelChoice choice, char title[TITLE_MAX_BYTES])
{
    char part[TITLE_MAX_BYTES] = "";
    if (choice.opening == OPENING_DEMO) {
        text_copy(part, sizeof part, ", demo");
    } else if (choice.opening == OPENING_SAVED_GAME) {
        text_format(part, sizeof part, ", saved game %c", choice.save_slot);
    } else if (level_is_bonus(choice.level)) {
        text_format(part, sizeof part, ", bonus stage %d",
                    level_role(choice.level) == LEVEL_SMALL_BONUS ? 1 : 2);
    } else if (choice.opening == OPENING_LEVEL) {
        text_format(part, sizeof part, ", level %d", level_map_number(choice.level));
    }
    text_format(title, TITLE_MAX_BYTES, "Episode %d%s", choice.episode, part);
}
