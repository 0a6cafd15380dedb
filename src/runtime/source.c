#include "runtime/source.h"

#include "base/text.h"
#include "runtime/builtin.h"
#include "runtime/games.h"
#include "runtime/user_folder.h"

#include <stdlib.h>
#include <string.h>

static const Game *const *games_of(const Search *search)
{
    return search->games ? search->games : games;
}

const Game *search_find_game(const Search *search, const char *id)
{
    for (const Game *const *game = games_of(search); *game; game++) {
        if (text_equal_nocase((*game)->id, id)) {
            return *game;
        }
    }
    return NULL;
}

static bool reads_script(const Game *game, const char *path)
{
    return game->tools && game->tools->is_script && game->tools->is_script(path_name(path));
}

const Game *search_find_script_reader(const Search *search, const char *path)
{
    for (const Game *const *game = games_of(search); *game; game++) {
        if (reads_script(*game, path)) {
            return *game;
        }
    }
    return NULL;
}

static const Game *find_level_reader(const Search *search, const char *name)
{
    for (const Game *const *game = games_of(search); *game; game++) {
        if ((*game)->is_level(name)) {
            return *game;
        }
    }
    return NULL;
}

static bool add_builtin(FileSet *files, Error *error)
{
    return file_set_add_memory(files, "built-in", builtin_files, builtin_file_count, error);
}

static bool add_folder_of(FileSet *files, const char *path, Error *error)
{
    char folder[PATH_MAX_BYTES];
    path_folder(folder, path);
    return file_set_add(files, folder, error);
}

/* Skips any that has gone, and leaves room for the built-in files. */
static void add_optional_places(FileSet *files, NameList places)
{
    for (size_t i = 0; i < places.count && files->place_count + 1 < FILE_SET_MAX_PLACES; i++) {
        Error gone;
        file_set_add(files, places.names[i], &gone);
    }
}

static bool add_other_places(Source *source, const SourceRequest *request, const Search *search,
                             Error *error)
{
    if (request->beside && !add_folder_of(&source->files, request->beside, error)) {
        return false;
    }
    for (size_t i = 0; i < search->data.count; i++) {
        if (!file_set_add(&source->files, search->data.names[i], error)) {
            return false;
        }
    }
    add_optional_places(&source->files, request->hints);
    source->named_places_end = source->files.place_count;
    if (search->remembered) {
        add_optional_places(&source->files, remembered_list(&source->arena));
    }
    return add_builtin(&source->files, error);
}

static void add_mods_in_front(Source *source, NameList mods)
{
    FileSet *files = &source->files;
    for (size_t i = 0; i < mods.count; i++) {
        Error gone;
        if (file_set_add(files, mods.names[i], &gone)) {
            Place *slot = &files->places[source->first_named_place++];
            Place *last = &files->places[files->place_count - 1];
            Place mod = *last;
            memmove(slot + 1, slot, (size_t)(last - slot) * sizeof *slot);
            *slot = mod;
            source->named_places_end++;
        }
    }
}

/* Takes `game`, and its first level unless one is chosen already, if the files hold it. */
static bool detect_game(Source *source, const Game *game, const FileSet *files)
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

static bool detect_any_game(Source *source, const Search *search)
{
    const Game *known = source->game;
    if (known) {
        return source->level[0] || detect_game(source, known, &source->files);
    }
    const Game *likely = source->level[0] ? find_level_reader(search, source->level) : NULL;
    if (likely && detect_game(source, likely, &source->files)) {
        return true;
    }
    for (const Game *const *game = games_of(search); *game; game++) {
        if (detect_game(source, *game, &source->files)) {
            return true;
        }
    }
    return false;
}

static bool open_builtin(Source *source, const Game *game, Error *error)
{
    file_set_free(&source->files);
    source->files = (FileSet){0};
    source->game = game;
    if (source->level[0]) {
        return true;
    }
    FileSet builtin = {0};
    bool added = add_builtin(&builtin, error);
    if (added) {
        detect_game(source, game, &builtin);
    }
    file_set_free(&builtin);
    return added;
}

static bool open_file(Source *source, const char *path, const Search *search, Error *error)
{
    const Game *game = find_level_reader(search, path_name(path));
    if (!game) {
        return error_fail(error, "%s: not a level, a script, or a folder or zip of a game", path);
    }
    source->game = game;
    if (!source->level[0]) {
        text_copy(source->level, sizeof source->level, path_name(path));
    }
    return add_folder_of(&source->files, path, error);
}

/* A folder that holds a game wins over a game's id of the same name. */
static bool open_path(Source *source, const char *path, const Search *search, Error *error)
{
    const Game *named = search_find_game(search, path);
    if (file_is_folder(path) || text_ends_with_nocase(path, ".zip")) {
        if (!file_set_add(&source->files, path, error)) {
            return false;
        }
        if (detect_any_game(source, search)) {
            return true;
        }
        if (!named) {
            return error_fail(error, "%s: holds no game that Warren knows", path);
        }
    }
    if (named) {
        return open_builtin(source, named, error);
    }
    if (!file_exists(path)) {
        return error_fail(error, "%s: no such file or folder", path);
    }
    return open_file(source, path, search, error);
}

static bool read_script(Source *source, const char *path, bool level_chosen, Error *error)
{
    if (!reads_script(source->game, path)) {
        return error_fail(error, "%s: not a kind of input file that %s has", path,
                          source->game->title);
    }
    FoundFile file = {.path = path};
    Script script = {.setup = source->setup};
    if (!file_read(path, FILE_MAX_BYTES, &source->arena, &file.bytes, error) ||
        !source->game->tools->read_script(&file, &source->arena, &script, error)) {
        return false;
    }
    source->has_script = true;
    source->has_demo = script.is_demo;
    source->setup = script.setup;
    source->setup.player_count = 1;
    source->inputs = script.inputs;
    source->tick_count = script.tick_count;
    if (script.level[0] && !level_chosen) {
        text_copy(source->level, sizeof source->level, script.level);
    }
    return add_folder_of(&source->files, path, error);
}

static bool resolve(Source *source, const SourceRequest *request, const Search *search,
                    Error *error)
{
    const char *path = request->path;
    const char *script = request->input;
    if (request->level && !text_copy(source->level, sizeof source->level, request->level)) {
        return error_fail(error, "a level's name has at most %d bytes", LEVEL_NAME_MAX_BYTES - 1);
    }
    bool is_file = path && !file_is_folder(path);
    const Game *script_reader = is_file ? search_find_script_reader(search, path) : NULL;
    if (script_reader && !script) {
        source->game = script_reader;
        script = path;
    } else if (!path && !request->game) {
        return error_fail(error, "no game or path was named");
    } else if (path ? !open_path(source, path, search, error)
                    : !open_builtin(source, request->game, error)) {
        return false;
    }
    source->setup = game_default_setup(source->game);
    bool level_chosen = request->level || (script != path && is_file && file_exists(path) &&
                                           source->game->is_level(path_name(path)));
    if ((script && !read_script(source, script, level_chosen, error)) ||
        !add_other_places(source, request, search, error)) {
        return false;
    }
    if (!source->level[0]) {
        detect_game(source, source->game, &source->files);
    }
    add_mods_in_front(source, search->mods);
    return source->level[0] || error_fail(error, "%s: no level of %s was found; name its folder",
                                          path ? path : source->game->id, source->game->title);
}

bool source_open(Source *source, const SourceRequest *request, const Search *search, Error *error)
{
    *source = (Source){.game = request->game, .warnings = search->warnings};
    if (!resolve(source, request, search, error)) {
        source_close(source);
        return false;
    }
    return true;
}

void source_close(Source *source)
{
    file_set_free(&source->files);
    arena_free(&source->arena);
    *source = (Source){0};
}

static bool parse_seed(const char *text, uint32_t *seed)
{
    char *end = NULL;
    unsigned long long value = strtoull(text, &end, 10);
    *seed = (uint32_t)value;
    return text[0] >= '0' && text[0] <= '9' && !*end && value <= UINT32_MAX;
}

bool setup_set(Setup *setup, const Game *game, const char *name, const char *value, Error *error)
{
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
