/* detect.c: lists what can be played among a set of files, and what they lack. */
#include "games/jj2/detect.h"

#include "base/text.h"
#include "games/jj2/formats/episode.h"
#include "games/jj2/formats/kinds.h"
#include "games/jj2/formats/library.h"
#include "games/jj2/formats/stage.h"
#include "games/jj2/formats/text.h"
#include "games/jj2/options.h"
#include "games/jj2/tiled/map_file.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_GAPS = 64 };

typedef struct Candidate Candidate;

/* An episode or a level. */
struct Candidate {
    CatalogueEntry entry;
    const char *file;
    const Place *place;
    uint32_t position;   /* Of an episode, in the menu. */
    Candidate *links[2]; /* The levels that it leads to. */
    bool multiplayer, hidden;
    bool follows_another, in_episode;
};

typedef struct {
    const FileSet *files;
    Arena *arena;
    Catalogue *catalogue;
    Candidate *candidates; /* The levels by name, then the episodes. */
    size_t level_count, count;
    bool is_demo;
} Detector;

static void add_gap(Detector *d, const char *file, const char *fault, const char *loss)
{
    char gap[ERROR_MAX_BYTES];
    text_format(gap, sizeof gap, "%s is %s: %s.", file, fault, loss);
    text_make_printable(gap);
    Catalogue *catalogue = d->catalogue;
    for (size_t i = 0; i < catalogue->gap_count; i++) {
        if (text_equal_nocase(catalogue->gaps[i], gap)) {
            return;
        }
    }
    const char *kept = catalogue->gap_count < MAX_GAPS ? arena_copy_text(d->arena, gap) : NULL;
    if (kept) {
        catalogue->gaps[catalogue->gap_count++] = kept;
    }
}

/* Whether a file that another names is there. If it is not, that is a gap. */
static bool expect_file(Detector *d, const char *given_name, const char *ending, const char *loss)
{
    char name[JJ2_FILE_NAME_BYTES];
    jj2_file_name(d->files, given_name, ending, name);
    bool found = file_set_has(d->files, name);
    if (!found && given_name[0]) {
        add_gap(d, name, "missing", loss);
    }
    return found;
}

static const char *detect_edition(Detector *d)
{
    static const char loss[] = "Warren's own sprites and sounds stand in";
    static const ChoiceName without_lori[] = {
        {"lori", "Lori", "This edition has no Lori. Warren's own hero stands in, with her moves."},
        {0}};
    const char *name = jj2_library_name(d->files);
    d->catalogue->choice_names = jj2_builtin_heroes;
    if (!name && file_set_has(d->files, "Builtin.j2a")) {
        return "built-in";
    }
    Arena scratch = {0};
    FoundFile found;
    Jj2Library library = {0};
    Error error;
    bool ok = name && file_set_read(d->files, name, &scratch, &found, &error) &&
              jj2_library_open(found.bytes, NULL, &library, &error);
    int lori = ok ? jj2_sprite_slot(library.edition, JJ2_SPRITE_LORI_KICK).set : -1;
    bool has_lori = lori >= 0 && jj2_library_has_set(&library, (size_t)lori);
    arena_free(&scratch);
    if (!ok) {
        d->catalogue->is_level_pack = true;
        add_gap(d, name ? name : "Anims.j2a", name ? "damaged" : "missing", loss);
        return "custom levels";
    }
    d->catalogue->choice_names = has_lori ? NULL : without_lori;
    d->is_demo = library.edition == JJ2_EDITION_SHAREWARE ||
                 library.edition == JJ2_EDITION_SECRET_FILES_DEMO;
    return jj2_edition_name(library.edition);
}

static int compare_to_file(const void *name, const void *candidate)
{
    return text_compare_nocase(name, ((const Candidate *)candidate)->file);
}

static Candidate *find_level(const Detector *d, const char *given_name)
{
    char name[JJ2_FILE_NAME_BYTES];
    jj2_file_name(d->files, given_name, ".j2l", name);
    const FileEntry *entry = file_set_find(d->files, name);
    if (!entry) {
        return NULL;
    }
    return bsearch(path_name(entry->path), d->candidates, d->level_count, sizeof *d->candidates,
                   compare_to_file);
}

static void set_title(Candidate *candidate, const char *title)
{
    CatalogueEntry *entry = &candidate->entry;
    jj2_text_to_utf8(title, JJ2_TEXT_ONE_LINE, entry->title, sizeof entry->title);
    if (!entry->title[0] || text_equal_nocase(entry->title, "Untitled")) {
        text_copy(entry->title, sizeof entry->title, candidate->file);
    }
    text_make_printable(entry->title);
}

static void note_missing_tileset(const Detector *d, CatalogueEntry *entry, const char *given_name)
{
    char name[JJ2_FILE_NAME_BYTES];
    jj2_file_name(d->files, given_name, ".j2t", name);
    text_format(entry->problem, sizeof entry->problem, "Needs %s",
                given_name[0] ? name : "a tileset");
    text_make_printable(entry->problem);
}

/* A level that cannot be played is listed all the same, so that starting it tells why. */
static void read_level(Detector *d, Candidate *candidate, Arena *scratch)
{
    FoundFile found = {0};
    Jj2Level level;
    Error error;
    bool ok = file_set_read(d->files, candidate->file, scratch, &found, &error) &&
              (jj2_is_map(candidate->file)
                   ? jj2_tiled_read_settings(&found, &level, &error)
                   : jj2_level_read_settings(found.bytes, scratch, &level, &error));
    candidate->place = found.place;
    candidate->hidden = !text_copy(candidate->entry.level, LEVEL_NAME_MAX_BYTES, candidate->file);
    set_title(candidate, ok ? level.title : "");
    if (!ok) {
        text_copy(candidate->entry.problem, sizeof candidate->entry.problem, "Damaged");
        add_gap(d, candidate->file, "damaged", "that level cannot be played");
        return;
    }
    candidate->hidden |= level.hidden || level.is_side_file;
    candidate->multiplayer = level.multiplayer;
    if (!expect_file(d, level.tileset, ".j2t", "levels with that tileset cannot be played")) {
        note_missing_tileset(d, &candidate->entry, level.tileset);
    }
    expect_file(d, level.music, ".j2b", "levels with that tune play without music");
    const char *links[COUNT_OF(candidate->links)] = {level.next_level, level.secret_level};
    for (size_t i = 0; i < COUNT_OF(links); i++) {
        candidate->links[i] = find_level(d, links[i]);
        if (candidate->links[i] && candidate->links[i] != candidate) {
            candidate->links[i]->follows_another = true;
        }
    }
}

static void add_episode(Detector *d, const char *file, Arena *scratch)
{
    FoundFile found;
    Jj2Episode episode;
    Error error;
    if (!file_set_read(d->files, file, scratch, &found, &error) ||
        !jj2_episode_read(found.bytes, NULL, &episode, &error)) {
        add_gap(d, file, "damaged", "that episode is not listed");
        return;
    }
    Candidate *first = find_level(d, episode.first_level);
    if (!first) {
        /* Home.j2e stands for the list of custom levels, and a demo shows what can be bought. */
        if (!text_equal_nocase(file, "Home.j2e") && !(d->is_demo && episode.needs_full_game)) {
            expect_file(d, episode.first_level, ".j2l", "the episode that it starts is not listed");
        }
        return;
    }
    Candidate *candidate = &d->candidates[d->count++];
    *candidate = (Candidate){.entry = first->entry,
                             .file = file,
                             .place = found.place,
                             .position = episode.position,
                             .links = {first}};
    candidate->entry.is_episode = true;
    set_title(candidate, episode.title);
}

static void mark_episode_levels(Detector *d, Candidate **pending)
{
    size_t pending_count = 0;
    for (size_t i = d->level_count; i < d->count; i++) {
        pending[pending_count++] = &d->candidates[i];
    }
    while (pending_count > 0) {
        Candidate *from = pending[--pending_count];
        for (size_t i = 0; i < COUNT_OF(from->links); i++) {
            if (from->links[i] && !from->links[i]->in_episode) {
                from->links[i]->in_episode = true;
                pending[pending_count++] = from->links[i];
            }
        }
    }
}

/* The first is what plays when only the folder is named, so the likeliest start goes first. */
static int compare_candidates(const void *first, const void *second)
{
    const Candidate *a = first;
    const Candidate *b = second;
    const int64_t differences[] = {
        (a->entry.problem[0] != '\0') - (b->entry.problem[0] != '\0'),
        a->place && b->place ? a->place - b->place : 0,
        b->entry.is_episode - a->entry.is_episode,
        (int64_t)a->position - b->position,
        jj2_is_map(b->file) - jj2_is_map(a->file),
        a->multiplayer - b->multiplayer,
        a->follows_another - b->follows_another,
    };
    for (size_t i = 0; i < COUNT_OF(differences); i++) {
        if (differences[i] != 0) {
            return differences[i] < 0 ? -1 : 1;
        }
    }
    return text_compare_nocase(a->file, b->file);
}

static void list_entries(Detector *d, bool even_hidden)
{
    for (const Candidate *c = d->candidates; c < d->candidates + d->count; c++) {
        if (even_hidden || !c->hidden) {
            CatalogueEntry *entry = &d->catalogue->entries[d->catalogue->entry_count++];
            *entry = c->entry;
            entry->is_in_episode = c->in_episode;
        }
    }
}

static bool fill_catalogue(Detector *d, NameList levels, NameList episodes, Arena *lists)
{
    size_t most = levels.count + episodes.count;
    *d->catalogue = (Catalogue){.entries = ARENA_NEW(d->arena, CatalogueEntry, most),
                                .gaps = ARENA_NEW(d->arena, const char *, MAX_GAPS)};
    d->candidates = ARENA_NEW(lists, Candidate, most);
    Candidate **pending = ARENA_NEW(lists, Candidate *, most);
    if (!d->catalogue->entries || !d->catalogue->gaps || !d->candidates || !pending) {
        return false;
    }
    d->catalogue->edition = detect_edition(d);
    d->level_count = d->count = levels.count;
    for (size_t i = 0; i < levels.count; i++) {
        d->candidates[i].file = levels.names[i];
    }
    for (size_t i = 0; i < most; i++) {
        Arena scratch = {0};
        if (i < levels.count) {
            read_level(d, &d->candidates[i], &scratch);
        } else {
            add_episode(d, episodes.names[i - levels.count], &scratch);
        }
        arena_free(&scratch);
    }
    mark_episode_levels(d, pending);
    qsort(d->candidates, d->count, sizeof *d->candidates, compare_candidates);
    list_entries(d, false);
    if (d->catalogue->entry_count == 0) {
        list_entries(d, true);
    }
    return true;
}

/* Tiled serves many games, so a map counts only if it names a tileset as a level does. */
static bool is_level_map(const FileSet *files, const char *name)
{
    Arena scratch = {0};
    FoundFile found;
    Jj2Level level;
    Error error;
    bool is_level = file_set_read(files, name, &scratch, &found, &error) &&
                    jj2_tiled_read_settings(&found, &level, &error) && level.tileset[0];
    arena_free(&scratch);
    return is_level;
}

static bool list_levels(const FileSet *files, Arena *arena, NameList *levels)
{
    static const char *const endings[] = {".j2l", ".tmx", ".tmj"};
    NameList lists[COUNT_OF(endings)];
    size_t most = 0;
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        if (!file_set_list(files, endings[i], arena, &lists[i])) {
            return false;
        }
        most += lists[i].count;
    }
    *levels = (NameList){ARENA_NEW(arena, const char *, most)};
    if (!levels->names) {
        return false;
    }
    for (const NameList *list = lists; list < lists + COUNT_OF(lists); list++) {
        for (size_t i = 0; i < list->count; i++) {
            if (!jj2_is_map(list->names[i]) || is_level_map(files, list->names[i])) {
                levels->names[levels->count++] = list->names[i];
            }
        }
    }
    name_list_sort(levels);
    return true;
}

bool jj2_detect(const FileSet *files, Arena *arena, Catalogue *catalogue)
{
    Arena lists = {0};
    NameList levels;
    NameList episodes;
    Detector d = {.files = files, .arena = arena, .catalogue = catalogue};
    bool found = list_levels(files, &lists, &levels) &&
                 file_set_list(files, ".j2e", &lists, &episodes) &&
                 (levels.count > 0 || jj2_library_name(files)) &&
                 fill_catalogue(&d, levels, episodes, &lists);
    arena_free(&lists);
    return found;
}
