#include "runtime/session/game_source.h"

#include "base/text.h"
#include "platform/disk.h"

#include <stdlib.h>
#include <string.h>

static Gathering gathering(GameSource *source, const Search *search)
{
    return (Gathering){&source->files, search, source->game};
}

static bool add_folder_of(GameSource *source, const char *path, const Search *search, Error *error)
{
    char folder[PATH_MAX_BYTES];
    path_folder(folder, path);
    Gathering into = gathering(source, search);
    return search_add_place(&into, folder, ROLE_NAMED, error);
}

static bool add_other_places(GameSource *source, const SourceRequest *request, const Search *search,
                             Error *error)
{
    Gathering into = gathering(source, search);
    if ((request->beside && !add_folder_of(source, request->beside, search, error)) ||
        !search_add_data(&into, error)) {
        return false;
    }
    search_add_optional(&into, search->nearby, ROLE_HINT);
    search_add_optional(&into, request->hints, ROLE_HINT);
    if (!search_add_builtin(&source->files, error)) {
        return false;
    }
    search_add_remembered(&into);
    return true;
}

/* NULL if the level has no file of its own name. */
static const FileEntry *find_level(const FileSet *files, const Game *game, const char *level)
{
    const FileEntry *entry = game->is_level(level) ? file_set_find(files, level) : NULL;
    if (entry || !game->layout.level_ending) {
        return entry;
    }
    char name[PATH_MAX_BYTES];
    text_format(name, sizeof name, "%s%s", level, game->layout.level_ending);
    return file_set_find(files, name);
}

/* Takes `game`, and its first level unless one is chosen already, if the files hold it. */
static bool detect_game(GameSource *source, const Game *game, const FileSet *files)
{
    Arena arena = {0};
    Catalogue catalogue = {0};
    bool found = game->detect(files, &arena, &catalogue);
    if (found) {
        source->game = game;
    }
    if (found && !source->level[0] && catalogue.entry_count > 0) {
        text_copy(source->level, sizeof source->level, catalogue.entries[0].level);
    }
    arena_free(&arena);
    return found;
}

static bool detect_any_game(GameSource *source, const Search *search)
{
    const Game *known = source->game;
    if (known) {
        return source->level[0] || detect_game(source, known, &source->files);
    }
    const Game *likely = source->level[0] ? search_find_level_reader(search, source->level) : NULL;
    if (likely && detect_game(source, likely, &source->files)) {
        return true;
    }
    for (const Game *const *game = search_games(search); *game; game++) {
        if (detect_game(source, *game, &source->files)) {
            return true;
        }
    }
    return false;
}

static bool open_builtin(GameSource *source, const Game *game, Error *error)
{
    file_set_free(&source->files);
    source->game = game;
    if (source->level[0]) {
        return true;
    }
    FileSet builtin = {0};
    bool added = search_add_builtin(&builtin, error);
    if (added) {
        detect_game(source, game, &builtin);
    }
    file_set_free(&builtin);
    return added;
}

static bool open_file(GameSource *source, const char *path, const Search *search, Error *error)
{
    const Game *game = search_find_level_reader(search, path_name(path));
    if (!game) {
        return error_fail(error, "%s: not a level, a script, or a folder or zip of a game", path);
    }
    source->game = game;
    if (!source->level[0]) {
        text_copy(source->level, sizeof source->level, path_name(path));
    }
    return add_folder_of(source, path, search, error);
}

static bool holds_level(const char *path, const char *level, const Search *search)
{
    FileSet files = {0};
    Error unreadable;
    bool held = false;
    if (search_add_place(&(Gathering){&files, search, NULL}, path, ROLE_NAMED, &unreadable)) {
        for (const Game *const *game = search_games(search); *game && !held; game++) {
            held = find_level(&files, *game, level) != NULL;
        }
    }
    file_set_free(&files);
    return held;
}

/* The place that has the level which was asked for; or else the first. NULL after an error. */
static const char *choose_nested(NameList found, const SourceRequest *request, const Search *search,
                                 Error *error)
{
    for (size_t i = 0; request->level && i < found.count; i++) {
        if (holds_level(found.names[i], request->level, search)) {
            return found.names[i];
        }
    }
    if (found.count > 1 && request->nesting == NESTING_ONLY) {
        error_set(error, "%s: holds games in %zu places; name one, such as %s", request->path,
                  found.count, found.names[0]);
        return NULL;
    }
    if (found.count > 1) {
        warn_user(search->warnings, "%s: holds games in %zu places; taking %s", request->path,
                  found.count, found.names[0]);
    }
    return found.names[0];
}

/* Takes a game from below PATH. The other places there can still supply files that it lacks. */
static bool open_nested(GameSource *source, const SourceRequest *request, const Search *search,
                        Error *error)
{
    Descent descent = {search, source->game, SEARCH_DEPTH, .opens_zips = true};
    NameList found = {0};
    if (request->nesting != NESTING_NONE &&
        !search_below(&descent, request->path, &source->arena, &found, error)) {
        return false;
    }
    if (found.count == 0) {
        return error_fail(error, "%s: holds no game that Warren knows", request->path);
    }
    file_set_free(&source->files);
    Gathering into = gathering(source, search);
    const char *chosen = choose_nested(found, request, search, error);
    if (!chosen || !search_add_place(&into, chosen, ROLE_NAMED, error)) {
        return false;
    }
    if (!detect_any_game(source, search)) {
        return error_fail(error, "%s: holds no game that Warren knows", chosen);
    }
    source->place = chosen;
    for (size_t i = 0; i < found.count; i++) {
        if (found.names[i] != chosen) {
            search_add_optional(&into, (NameList){&found.names[i], 1}, ROLE_SPARE);
        }
    }
    return true;
}

/* A zip is one place, whatever its folders, so it may hold a second game beside the one detected.
 */
static bool accept_first_game(const GameSource *source, const SourceRequest *request,
                              const Search *search, Error *error)
{
    if (request->game || request->level || source->files.places[0].kind != PLACE_ZIP) {
        return true;
    }
    for (const Game *const *game = search_games(search); *game; game++) {
        Arena arena = {0};
        bool is_there =
            *game != source->game && (*game)->detect(&source->files, &arena, &(Catalogue){0});
        arena_free(&arena);
        if (is_there && request->nesting == NESTING_ONLY) {
            return error_fail(error, "%s: holds both %s and %s", request->path, source->game->title,
                              (*game)->title);
        }
        if (is_there) {
            warn_user(search->warnings, "%s: also holds %s; taking %s", request->path,
                      (*game)->title, source->game->title);
        }
    }
    return true;
}

/* A folder that holds a game wins over a game's id of the same name. */
static bool open_path(GameSource *source, const SourceRequest *request, const Search *search,
                      Error *error)
{
    const char *path = request->path;
    const Game *named = search_find_game(search, path);
    if (path_is_place(path)) {
        Gathering into = gathering(source, search);
        if (!search_add_place(&into, path, ROLE_NAMED, error)) {
            return false;
        }
        if (detect_any_game(source, search)) {
            source->place = source->files.places[0].path;
            return accept_first_game(source, request, search, error);
        }
        if (!named) {
            return open_nested(source, request, search, error);
        }
    }
    if (named) {
        return open_builtin(source, named, error);
    }
    if (file_exists(path)) {
        return open_file(source, path, search, error);
    }
    const Game *reader = search_find_level_reader(search, path);
    if (reader && search->remembered && path_name(path) == path) {
        return error_fail(error,
                          "%s: no such file or folder; for a level of a game that has been added, "
                          "write %s --level %s",
                          path, reader->id, path);
    }
    return error_fail(error, "%s: no such file or folder", path);
}

static bool read_input_log(GameSource *source, const char *path, bool level_chosen,
                           const Search *search, Error *error)
{
    if (!game_reads_input_log(source->game, path)) {
        return error_fail(error, "%s: not a kind of input file that %s has", path,
                          source->game->title);
    }
    FoundFile file = {.path = path};
    InputLog script = {.setup = source->setup};
    if (!file_read(path, FILE_MAX_BYTES, &source->arena, &file.bytes, error) ||
        !source->game->tools->read_input_log(&file, &source->arena, &script, error)) {
        return false;
    }
    source->has_input_log = true;
    source->has_demo = script.is_demo;
    source->setup = script.setup;
    source->setup.player_count = 1;
    source->inputs = script.inputs;
    source->tick_count = script.tick_count;
    if (script.level[0] && !level_chosen) {
        text_copy(source->level, sizeof source->level, script.level);
    }
    return add_folder_of(source, path, search, error);
}

static bool resolve(GameSource *source, const SourceRequest *request, const Search *search,
                    Error *error)
{
    const char *path = request->path;
    const char *script = request->input;
    if (request->level && !text_copy(source->level, sizeof source->level, request->level)) {
        return error_fail(error, "a level's name has at most %d bytes", LEVEL_NAME_MAX_BYTES - 1);
    }
    bool is_file = path && !file_is_folder(path);
    const Game *script_reader = is_file ? search_find_input_log_reader(search, path) : NULL;
    if (script_reader && !script) {
        source->game = script_reader;
        script = path;
    } else if (!path && !request->game) {
        return error_fail(error, "no game or path was named");
    } else if (path ? !open_path(source, request, search, error)
                    : !open_builtin(source, request->game, error)) {
        return false;
    }
    source->setup = game_default_setup(source->game);
    bool level_chosen = request->level || (script != path && is_file && file_exists(path) &&
                                           source->game->is_level(path_name(path)));
    if ((script && !read_input_log(source, script, level_chosen, search, error)) ||
        !add_other_places(source, request, search, error)) {
        return false;
    }
    if (!source->level[0]) {
        detect_game(source, source->game, &source->files);
    }
    source->files.home = find_level(&source->files, source->game, source->level);
    Gathering into = gathering(source, search);
    if (source->files.home) {
        search_add_linked(&into, source->files.home);
    }
    /* Last, so that a mod's own levels do not change which level is the first. */
    if (!search_add_mods(&into, ROLE_MOD, error)) {
        return false;
    }
    source->files.is_for_replay = search->is_replaying;
    return source->level[0] || error_fail(error, "%s: no level of %s was found; name its folder",
                                          path ? path : source->game->id, source->game->title);
}

bool source_open(GameSource *source, const SourceRequest *request, const Search *search,
                 Error *error)
{
    *source = (GameSource){.game = request->game, .warnings = search->warnings};
    if (!resolve(source, request, search, error)) {
        source_close(source);
        return false;
    }
    return true;
}

void source_close(GameSource *source)
{
    file_set_free(&source->files);
    arena_free(&source->arena);
    *source = (GameSource){0};
}

static bool parse_seed(const char *text, uint32_t *seed)
{
    char *end = NULL;
    unsigned long long value = strtoull(text, &end, 10);
    *seed = (uint32_t)value;
    return text[0] >= '0' && text[0] <= '9' && !*end && value <= UINT32_MAX;
}

bool setup_has_mutator(const Setup *setup, const char *name)
{
    for (size_t i = 0; i < setup->mutator_count; i++) {
        if (text_equal_nocase(setup->mutators[i], name)) {
            return true;
        }
    }
    return false;
}

bool setups_share_mutators(const Setup *a, const Setup *b)
{
    for (size_t i = 0; i < a->mutator_count; i++) {
        if (!setup_has_mutator(b, a->mutators[i])) {
            return false;
        }
    }
    return a->mutator_count == b->mutator_count;
}

Setup setup_in_effect(const Setup *setup, const Game *game)
{
    Setup plain = *setup;
    for (size_t i = 0; i < game->play_options.count; i++) {
        const OptionDef *def = &game->play_options.defs[i];
        if ((def->needs_company && setup->player_count == 1) || def->seat > setup->player_count) {
            plain.options.values[i] = def->default_value;
        }
    }
    return plain;
}

bool setups_play_alike(const Setup *a, const Setup *b, const Game *game)
{
    Options first = setup_in_effect(a, game).options;
    Options second = setup_in_effect(b, game).options;
    return a->player_count == b->player_count && setups_share_mutators(a, b) &&
           memcmp(&first, &second, sizeof first) == 0;
}

static bool setup_add_mutator(Setup *setup, const Game *game, const char *name, Error *error)
{
    if (!game->layout.mutator_ending) {
        return error_fail(error, "%s has no mutators", game->title);
    }
    if (setup_has_mutator(setup, name)) {
        return true;
    }
    if (setup->mutator_count == SETUP_MAX_MUTATORS) {
        return error_fail(error, "%s: at most %d mutators run together", name, SETUP_MAX_MUTATORS);
    }
    if (!name[0] || strlen(name) >= MUTATOR_NAME_MAX_BYTES) {
        return error_fail(error, "%s: a mutator's name has 1 to %d bytes", name,
                          MUTATOR_NAME_MAX_BYTES - 1);
    }
    text_copy(setup->mutators[setup->mutator_count++], MUTATOR_NAME_MAX_BYTES, name);
    return true;
}

static bool lies_at(const FileSet *files, const FileEntry *entry, const char *path)
{
    char found[PATH_MAX_BYTES];
    char whole[2][PATH_MAX_BYTES];
    return entry && files->places[entry->place].kind == PLACE_FOLDER &&
           path_join(found, files->places[entry->place].path, entry->path) &&
           disk_resolve(found, whole[0]) && disk_resolve(path, whole[1]) &&
           strcmp(whole[0], whole[1]) == 0;
}

/* Makes the file at `path` the one that is taken for its name, as a recording's files are. */
static bool prefer_file(GameSource *source, const char *path, Error *error)
{
    const char *name = path_name(path);
    if (setup_has_mutator(&source->setup, name) &&
        !lies_at(&source->files, file_set_find(&source->files, name), path)) {
        return error_fail(error, "%s: another mutator of that name is chosen already", path);
    }
    if (!add_folder_of(source, path, &(Search){.warnings = source->warnings}, error)) {
        return false;
    }
    size_t count = 0;
    FileEntry **all = file_set_find_all(&source->files, name, &source->arena, &count);
    for (size_t i = 0; i < count; i++) {
        all[i]->recorded = lies_at(&source->files, all[i], path) ? 1 : 0;
    }
    return true;
}

bool source_add_mutator(GameSource *source, const char *path, Error *error)
{
    const char *name = path_name(path);
    if (file_is_folder(path)) {
        return error_fail(error, "%s: a folder, not a mutator", path);
    }
    if (file_exists(path)) {
        if (!prefer_file(source, path, error)) {
            return false;
        }
    } else if (name != path || !file_set_has(&source->files, name)) {
        return error_fail(error, "%s: no such mutator", path);
    }
    return setup_add_mutator(&source->setup, source->game, name, error);
}

bool setup_set(Setup *setup, const Game *game, const char *name, const char *value, Error *error)
{
    if (text_equal_nocase(name, "mutator")) {
        return setup_add_mutator(setup, game, value, error);
    }
    if (text_equal_nocase(name, "seed")) {
        return parse_seed(value, &setup->seed) ||
               error_fail(error, "seed must be a whole number from 0 to %u, not '%s'", UINT32_MAX,
                          value);
    }
    if (text_equal_nocase(name, "players")) {
        const OptionDef players = {.name = "players", .min = 1, .max = game->max_players};
        int32_t count = setup->player_count;
        bool parsed = option_parse(&players, value, &count, error);
        setup->player_count = (uint8_t)count;
        return parsed;
    }
    int index = options_find(game->play_options, name);
    if (index < 0) {
        return error_fail(error, "%s has no option '%s'", game->title, name);
    }
    return option_parse(&game->play_options.defs[index], value, &setup->options.values[index],
                        error);
}
