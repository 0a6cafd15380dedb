/* file_set_find.c: choosing among the files of one name, by the order that file_set.h gives. */
#include "base/file_name.h"
#include "base/text.h"
#include "files/file_set.h"

#include <string.h>

typedef struct {
    FileEntry *first, *end;
} EntryRange;

static EntryRange entries_with_key(const Place *place, const char *key)
{
    size_t low = 0;
    size_t high = place->index_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (strcmp(place->index[middle].key, key) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    while (high < place->index_count && strcmp(place->index[high].key, key) == 0) {
        high++;
    }
    return (EntryRange){place->index + low, place->index + high};
}

static bool share_pack(const FileSet *set, const FileEntry *a, const FileEntry *b)
{
    return set->places[a->place].pack == set->places[b->place].pack;
}

/* Larger for a nearer file. Inside one zip it counts the folders that the two paths share. */
static int64_t nearness(const FileSet *set, const FileEntry *entry)
{
    enum { ELSEWHERE, SAME_PACK, SAME_PLACE, SAME_FOLDER = INT32_MAX };
    const FileEntry *home = set->home;
    if (!home || !share_pack(set, entry, home)) {
        return ELSEWHERE;
    }
    if (entry->place != home->place) {
        return SAME_PACK;
    }
    int64_t shared_folders = 0;
    size_t same = 0;
    for (; entry->path[same] && entry->path[same] == home->path[same]; same++) {
        if (entry->path[same] == '/') {
            shared_folders++;
        }
    }
    if (!strchr(entry->path + same, '/') && !strchr(home->path + same, '/')) {
        return SAME_FOLDER;
    }
    return SAME_PLACE + shared_folders;
}

static bool is_spelled(const FileEntry *entry, const char *name)
{
    return name && strcmp(path_name(entry->path), name) == 0;
}

/* `name` is the spelling that was asked for, or NULL. It tells apart two files of one place. */
static bool comes_before(const FileSet *set, const FileEntry *a, const FileEntry *b,
                         const char *name)
{
    PlaceRole a_role = set->places[a->place].role;
    PlaceRole b_role = set->places[b->place].role;
    /* In each row the larger wins. */
    const int64_t merits[][2] = {
        {a_role == ROLE_JUDGE, b_role == ROLE_JUDGE}, {a->recorded > 0, b->recorded > 0},
        {a_role == ROLE_MOD, b_role == ROLE_MOD},     {nearness(set, a), nearness(set, b)},
        {(int64_t)a->recorded, (int64_t)b->recorded}, {-(int64_t)a->place, -(int64_t)b->place},
        {!a->is_companion, !b->is_companion},         {!a->is_alias, !b->is_alias},
        {is_spelled(a, name), is_spelled(b, name)},
    };
    for (size_t i = 0; i < COUNT_OF(merits); i++) {
        if (merits[i][0] != merits[i][1]) {
            return merits[i][0] > merits[i][1];
        }
    }
    return false;
}

static const FileEntry *find_key(const FileSet *set, const char *key, const char *name)
{
    const FileEntry *best = NULL;
    for (size_t i = 0; i < set->place_count; i++) {
        EntryRange range = entries_with_key(&set->places[i], key);
        for (const FileEntry *entry = range.first; entry < range.end; entry++) {
            if (!best || comes_before(set, entry, best, name)) {
                best = entry;
            }
        }
    }
    return best;
}

const FileEntry *file_set_find(const FileSet *set, const char *name)
{
    Arena scratch = {0};
    const char *key = file_name_key(name, &scratch);
    const FileEntry *entry = key ? find_key(set, key, name) : NULL;
    arena_free(&scratch);
    return entry;
}

bool file_set_has(const FileSet *set, const char *name)
{
    return file_set_find(set, name) != NULL;
}

FileEntry **file_set_find_all(const FileSet *set, const char *name, Arena *arena, size_t *count)
{
    const char *key = file_name_key(name, arena);
    size_t total = 0;
    for (size_t i = 0; key && i < set->place_count; i++) {
        EntryRange range = entries_with_key(&set->places[i], key);
        total += (size_t)(range.end - range.first);
    }
    FileEntry **all = key ? ARENA_NEW(arena, FileEntry *, total) : NULL;
    *count = 0;
    for (size_t i = 0; all && i < set->place_count; i++) {
        EntryRange range = entries_with_key(&set->places[i], key);
        for (FileEntry *entry = range.first; entry < range.end; entry++) {
            size_t slot = (*count)++;
            for (; slot > 0 && comes_before(set, entry, all[slot - 1], name); slot--) {
                all[slot] = all[slot - 1];
            }
            all[slot] = entry;
        }
    }
    return all;
}

bool file_set_overrides(const FileSet *set, const char *loose_name, const char *archive_name)
{
    const FileEntry *loose = file_set_find(set, loose_name);
    const FileEntry *archive = file_set_find(set, archive_name);
    if (!loose || !archive) {
        return loose != NULL;
    }
    PlaceRole role = set->places[loose->place].role;
    if (set->places[archive->place].role == ROLE_JUDGE) {
        return role == ROLE_JUDGE;
    }
    return role != ROLE_SPARE || loose->recorded > 0 || share_pack(set, loose, archive);
}

const FileEntry *file_set_find_in_mods(const FileSet *set, const char *name)
{
    const FileEntry *entry = file_set_find(set, name);
    bool is_mods = entry && (set->places[entry->place].role == ROLE_MOD || entry->recorded > 0);
    return is_mods ? entry : NULL;
}

bool file_set_may_have_mods(const FileSet *set)
{
    bool has_mod = false;
    for (size_t i = 0; i < set->place_count; i++) {
        has_mod |= set->places[i].role == ROLE_MOD;
    }
    return has_mod || set->has_recorded;
}

bool file_set_may_change_play(const FileSet *set, const char *name)
{
    const FileEntry *entry = set->is_for_replay ? file_set_find_in_mods(set, name) : NULL;
    return !entry || entry->recorded > 0;
}

static bool is_listed(const FileSet *set, const FileEntry *entry, const char *ending)
{
    return !entry->is_alias && text_ends_with_nocase(entry->key, ending) &&
           (!set->lists_home_only || share_pack(set, entry, set->home)) &&
           find_key(set, entry->key, NULL) == entry;
}

bool file_set_list(const FileSet *set, const char *ending, Arena *arena, NameList *list)
{
    size_t most = 0;
    for (size_t i = 0; i < set->place_count; i++) {
        most += set->places[i].index_count;
    }
    *list = (NameList){.names = ARENA_NEW(arena, const char *, most)};
    if (!list->names) {
        return false;
    }
    for (size_t i = 0; i < set->place_count; i++) {
        const Place *place = &set->places[i];
        for (size_t j = 0; j < place->index_count; j++) {
            if (is_listed(set, &place->index[j], ending)) {
                list->names[list->count++] = path_name(place->index[j].path);
            }
        }
    }
    name_list_sort(list);
    return true;
}
