#include "runtime/replay/run_facts.h"

#include "runtime/replay/run_private.h"
#include "runtime/replay/saves.h"

static void describe_recording(const Recording *recording, const Facts *facts)
{
    size_t count = 0;
    const Split *splits = recording_splits(recording, &count);
    char assists[MARKS_TEXT_MAX_BYTES];
    marks_list_assists(recording->marks, assists);
    facts->text(facts->context, "game", recording->game->id);
    facts->text(facts->context, "level", count > 0 ? splits[0].level : recording->level);
    facts->text(facts->context, "last_level",
                count > 0 ? splits[count - 1].level : recording->level);
    facts->number(facts->context, "ticks", recording->length);
    facts->number(facts->context, "time_us",
                  count > 0 ? (int64_t)(splits[count - 1].end_us & INT64_MAX) : 0);
    facts->number(facts->context, "players", recording->setup.player_count);
    facts->number(facts->context, "seed", recording->setup.seed);
    facts->number(facts->context, "rules_version", recording->rules_version);
    facts->text(facts->context, "rewind", recording->marks & MARK_REWOUND ? "yes" : "no");
    facts->text(facts->context, "loads", recording->marks & MARK_LOADED ? "yes" : "no");
    facts->text(facts->context, "assists", assists);
    facts->text(facts->context, "cut_short", recording->cut_short ? "yes" : "no");
}

static bool describe_resumption(const char *path, const Search *search, const Facts *facts,
                                Error *error)
{
    static const char *const places[] = {[RESUMED_IN_PLACE] = "in place",
                                         [RESUMED_AT_CHECKPOINT] = "at the checkpoint",
                                         [RESUMED_AT_START] = "at the start"};
    Run *run = save_open(path, search, error);
    if (!run) {
        return false;
    }
    const Session *session = run_session(run);
    Observation player = session_game(session)->observe(session_state(session), 0);
    facts->text(facts->context, "level", session_level(session)->name);
    facts->text(facts->context, "resumes", places[run->resumption]);
    facts->number(facts->context, "x", player.x);
    facts->number(facts->context, "y", player.y);
    facts->number(facts->context, "z", player.z);
    facts->number(facts->context, "score", player.score);
    facts->number(facts->context, "health", player.health);
    facts->number(facts->context, "lives", player.lives);
    run_close(run);
    return true;
}

bool run_describe(const char *path, const Search *search, const Facts *facts, Error *error)
{
    FileKind kind = run_file_kind(path);
    Arena arena = {0};
    Bytes file;
    Recording recording = {0};
    bool is_read =
        file_read(path, FILE_MAX_BYTES, &arena, &file, error) &&
        (recording_read(&recording, file, kind, search, error) || error_fail_in(error, "%s", path));
    if (is_read) {
        facts->text(facts->context, "file", path);
        facts->text(facts->context, "kind", kind == FILE_KIND_SAVE ? "save" : "replay");
        facts->number(facts->context, "bytes", (int64_t)file.size);
        describe_recording(&recording, facts);
    }
    recording_free(&recording);
    arena_free(&arena);
    if (!is_read) {
        return false;
    }
    return kind == FILE_KIND_REPLAY || describe_resumption(path, search, facts, error);
}
