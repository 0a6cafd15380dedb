#include "shell/library/finishes.h"

#include "base/text.h"
#include "game_api/game.h"
#include "platform/file_lock.h"
#include "runtime/userdata/user_folder.h"
#include "shell/library/library.h"

#include <inttypes.h>
#include <string.h>

#define FINISHES_FILE "progress.txt"

/* A line is the fields of a Finish, in their order, with tabs between. */
#define RETIRED_SAVES_FILE "finished-saves.txt"

enum { FIELD_COUNT = 6 };

static bool parse_line(char *line, Finish *finish)
{
    const char *fields[FIELD_COUNT] = {line};
    for (size_t i = 1; i < FIELD_COUNT; i++) {
        line = strchr(line, '\t');
        if (!line) {
            return false;
        }
        *line++ = '\0';
        fields[i] = line;
    }
    *finish = (Finish){fields[0], fields[1], fields[2], fields[3], fields[4], fields[5]};
    return true;
}

Finishes finishes_read(Arena *arena)
{
    NameList lines = user_paths_read(FINISHES_FILE, arena);
    Finishes finishes = {.all = ARENA_NEW(arena, Finish, lines.count)};
    for (size_t i = 0; finishes.all && i < lines.count; i++) {
        char *line = arena_copy_text(arena, lines.names[i]);
        if (line && parse_line(line, &finishes.all[finishes.count])) {
            finishes.count++;
        }
    }
    return finishes;
}

bool finishes_add(const Finish *finish, Error *error)
{
    const char *fields[FIELD_COUNT] = {finish->game_id,       finish->character,
                                       finish->episode_level, finish->episode_title,
                                       finish->level,         finish->level_title};
    char line[FIELD_COUNT * (LEVEL_NAME_MAX_BYTES + 1)];
    char *end = line;
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        if (i > 0) {
            *end++ = '\t';
        }
        text_copy(end, LEVEL_NAME_MAX_BYTES, fields[i]);
        text_make_printable(end);
        end += strlen(end);
    }
    char folder[PATH_MAX_BYTES];
    if (!user_folder_path(folder, "", error) || !user_folder_make(folder, error)) {
        return false;
    }
    FileLock lock = file_lock(folder);
    bool done =
        user_list_has(FINISHES_FILE, line) || user_list_set(FINISHES_FILE, line, true, error);
    file_unlock(&lock);
    return done;
}

/* A slot that is saved to again gets another line. */
static void identify_save(const SaveInfo *save, char line[PATH_MAX_BYTES])
{
    text_format(line, PATH_MAX_BYTES, "%" PRId64 " %u %s", save->saved_at, save->tick, save->slot);
}

bool finishes_retire_save(const SaveInfo *save, Error *error)
{
    char line[PATH_MAX_BYTES];
    identify_save(save, line);
    return user_list_set(RETIRED_SAVES_FILE, line, true, error);
}

bool finishes_can_continue(const SaveInfo *save)
{
    char line[PATH_MAX_BYTES];
    identify_save(save, line);
    return !save->problem && !user_list_has(RETIRED_SAVES_FILE, line);
}

const SaveInfo *finishes_find_save(const SaveInfo *saves, size_t count, Session *session,
                                   uint8_t players)
{
    Error unloaded;
    const LoadedLevel *first = session_find_level(session, session->source.level, &unloaded);
    for (size_t i = 0; first && i < count; i++) {
        const SaveInfo *save = &saves[i];
        if (save->start.player_count == players &&
            save_starts_at(save, session_game(session), first->level.name, first->identity) &&
            finishes_can_continue(save)) {
            return save;
        }
    }
    return NULL;
}
