/* episode.c: the open run as the library knows it: its title, its heroes and what it finishes. */
#include "shell/state.h"

#include <string.h>

#include "base/text.h"
#include "shell/library/finishes.h"

static void look_up(Session *session, Episode *episode)
{
    Error unloaded;
    const LoadedLevel *first = session_find_level(session, session->source.level, &unloaded);
    text_copy(episode->level, sizeof episode->level,
              first ? first->level.name : session->source.level);
    text_copy(episode->title, sizeof episode->title, first ? first->level.title : "");
    FileSet files = file_set_near(&session->source.files, session->source.files.home);
    files.lists_home_only = true;
    Arena arena = {0};
    Catalogue catalogue = {0};
    if (session_game(session)->detect(&files, &arena, &catalogue)) {
        episode->choice_names = catalogue.choice_names;
        for (size_t i = 0; i < catalogue.entry_count; i++) {
            const CatalogueEntry *entry = &catalogue.entries[i];
            if (entry->is_episode && text_equal_nocase(entry->level, episode->level)) {
                text_copy(episode->title, sizeof episode->title, entry->title);
                break;
            }
        }
    }
    arena_free(&arena);
}

const Episode *play_episode(Play *play)
{
    if (!play->episode.level[0]) {
        look_up(play_session(play), &play->episode);
    }
    return &play->episode;
}

/* False if the seat has no choice, or keeps the usual one. */
static bool find_character(const Session *session, int32_t seat, char choice[OPTION_TEXT_MAX_BYTES])
{
    OptionList options = session_game(session)->play_options;
    int option = options_find_seat(options, seat);
    choice[0] = '\0';
    if (option < 0) {
        return false;
    }
    int32_t value = session->source.setup.options.values[option];
    option_format(&options.defs[option], value, choice);
    return value != options.defs[option].default_value;
}

void episode_warn_of_stand_ins(Shell *shell)
{
    const Session *session = play_session(&shell->play);
    for (int32_t seat = 1; seat <= session->source.setup.player_count; seat++) {
        char choice[OPTION_TEXT_MAX_BYTES];
        if (!find_character(session, seat, choice)) {
            continue;
        }
        const ChoiceName *name = choice_name_find(play_episode(&shell->play)->choice_names, choice);
        if (name && name->problem) {
            warn_user(&shell->warnings, "%s", name->problem);
        }
    }
}

void episode_note_finish(Shell *shell, const Split *level)
{
    const Session *session = play_session(&shell->play);
    if (shell->options.unattended || session->source.has_input_log) {
        return;
    }
    const Episode *episode = play_episode(&shell->play);
    char character[OPTION_TEXT_MAX_BYTES];
    find_character(session, 1, character);
    Finish finish = {session_game(session)->id,
                     character,
                     episode->level,
                     episode->title,
                     level ? level->level : "",
                     level ? level->title : ""};
    Error error;
    if (!finishes_add(&finish, &error)) {
        warn_user(&shell->warnings, "%s", error.message);
    }
}

/* Whether it is of a run like the open one: from the same level, with the same choices. */
static bool is_of_same_campaign(Shell *shell, const SaveInfo *save)
{
    const Recording *own = run_recording(shell->play.run);
    size_t count = 0;
    const Split *first = recording_splits(own, &count);
    if (count == 0 || !save_starts_at(save, own->game, first->level, first->identity)) {
        return false;
    }
    Recording saved = {0};
    Error unread;
    bool is_same = recording_load(&saved, save->path, FILE_KIND_SAVE, &shell->search, &unread) &&
                   setups_play_alike(&saved.setup, &own->setup, own->game);
    recording_free(&saved);
    return is_same;
}

void episode_retire_saves(Shell *shell)
{
    if (shell->options.unattended || play_session(&shell->play)->source.has_input_log) {
        return;
    }
    Arena arena = {0};
    size_t count = 0;
    const SaveInfo *saves = saves_list(&arena, &count);
    Error error;
    for (size_t i = 0; i < count; i++) {
        if (is_of_same_campaign(shell, &saves[i]) && !finishes_retire_save(&saves[i], &error)) {
            warn_user(&shell->warnings, "%s", error.message);
        }
    }
    arena_free(&arena);
    shell->preview.key = 0;
}
