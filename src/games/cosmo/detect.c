/* Which episodes, maps and saved games a set of files holds. */
#include "games/cosmo/detect.h"
#include "base/text.h"
#include "games/cosmo/formats/names.h"
#include "games/cosmo/sim/level_choice.h"

static const char save_slots[] = "123456789";

enum { EPISODE_MAX_ENTRIES = 2 + LEVEL_COUNT + sizeof save_slots };

static void add_entry(Catalogue *catalogue, LevelChoice choice)
{
    CatalogueEntry *entry = &catalogue->entries[catalogue->entry_count++];
    cosmo_level_name(choice, entry->level);
    cosmo_level_title(choice, entry->title);
    entry->is_episode = choice.opening == OPENING_TITLE;
}

static void add_contents(Catalogue *catalogue, const FileSet *files, const Archive *archive)
{
    LevelChoice choice = {.episode = archive->episode, .opening = OPENING_SAVED_GAME};
    char name[LEVEL_NAME_MAX_BYTES];
    for (const char *slot = save_slots; *slot; slot++) {
        choice.save_slot = *slot;
        cosmo_level_name(choice, name);
        if (file_set_has(files, name)) {
            add_entry(catalogue, choice);
        }
    }
    choice.opening = OPENING_LEVEL;
    for (choice.level = 0; choice.level < LEVEL_COUNT; choice.level++) {
        cosmo_map_name(choice.episode, choice.level, name);
        bool is_repeat = level_is_bonus(choice.level) && choice.level >= SECTION_LEVELS;
        if (!is_repeat && cosmo_archive_has(archive, files, name)) {
            add_entry(catalogue, choice);
        }
    }
}

bool cosmo_detect(const FileSet *files, Arena *arena, Catalogue *catalogue)
{
    uint8_t found[COSMO_EPISODES];
    size_t count = 0;
    for (int episode = 1; episode <= COSMO_EPISODES; episode++) {
        if (cosmo_has_episode(files, (uint8_t)episode)) {
            found[count++] = (uint8_t)episode;
        }
    }
    if (count == 0) {
        return false;
    }
    *catalogue = (Catalogue){
        .edition = count == 1 && found[0] == 1 ? "Shareware" : "Registered",
        .entries = ARENA_NEW(arena, CatalogueEntry, count * EPISODE_MAX_ENTRIES),
        .gaps = ARENA_NEW(arena, const char *, count),
    };
    if (!catalogue->entries || !catalogue->gaps) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        add_entry(catalogue, (LevelChoice){.episode = found[i], .opening = OPENING_TITLE});
    }
    for (size_t i = 0; i < count; i++) {
        Arena scratch = {0};
        Error error;
        const Archive *archive = cosmo_archive_open(files, found[i], &scratch, &error);
        if (archive) {
            add_contents(catalogue, files, archive);
        } else {
            error_prefix(&error, "Episode %u cannot be played", found[i]);
            const char *gap = arena_copy_text(arena, error.message);
            if (gap) {
                catalogue->gaps[catalogue->gap_count++] = gap;
            }
        }
        arena_free(&scratch);
    }
    return true;
}
