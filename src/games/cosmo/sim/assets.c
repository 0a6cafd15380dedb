#include "games/cosmo/sim/assets.h"

#include "base/text.h"
#include "games/cosmo/formats/kinds.h"
#include "games/cosmo/formats/sprite_index.h"
#include "games/cosmo/sim/actors/actors.h"
#include "games/cosmo/sim/world.h"

#include <string.h>

static const EpisodeRules episodes[COSMO_EPISODES] = {
    {.boss_hits = 12, .boss_untouchable_hits = 12, .has_story_lines = true, .light_reach = 11},
    {.jumpers_move = true, .has_hero = true, .light_reach = 13},
    /* Quirk: this boss can still be pounced after its last hit, which revives it for good. */
    {.boss_hits = 18,
     .boss_untouchable_hits = 20,
     .boss_is_final = true,
     .jumpers_move = true,
     .explosions_flash = true,
     .light_reach = 13},
};

static const uint8_t demo_levels[] = {0, 13, 5, 9, 16};

uint8_t cosmo_next_demo_level(uint8_t level)
{
    for (size_t i = 0; i + 1 < COUNT_OF(demo_levels); i++) {
        if (demo_levels[i] == level) {
            return demo_levels[i + 1];
        }
    }
    return level;
}

static bool read_entry(const LoadRequest *request, const Assets *assets, const char *name,
                       Entry *entry, Error *error)
{
    const Entry *packed = cosmo_archive_find_packed(assets->archive, name);
    if (packed && !file_set_may_change_play(request->files, name)) {
        *entry = *packed;
        return true;
    }
    if (!cosmo_archive_read(assets->archive, request->files, name, request->arena, entry, error)) {
        return false;
    }
    if (!entry->group[0] && request->depends_on) {
        request->depends_on(request->context, entry->name, entry->bytes);
    }
    return true;
}

static bool load_attributes(const LoadRequest *request, Assets *assets, Error *error)
{
    Entry entry;
    if (!read_entry(request, assets, "TILEATTR.MNI", &entry, error)) {
        return false;
    }
    if (!cosmo_check_size(KIND_ATTRIBUTES, entry.bytes, error)) {
        return cosmo_entry_fail(&entry, error);
    }
    memcpy(assets->attributes, entry.bytes.data, ATTRIBUTE_BYTES);
    return true;
}

static bool load_sizes(const LoadRequest *request, Assets *assets, Error *error)
{
    Entry entry;
    SpriteIndex index;
    if (!read_entry(request, assets, "ACTRINFO.MNI", &entry, error)) {
        return false;
    }
    if (!cosmo_index_read(entry.bytes, &index, error)) {
        return cosmo_entry_fail(&entry, error);
    }
    if (index.sprite_count < SPRITE_COUNT) {
        error_set(error, "it lists %u sprites of the game's %d", index.sprite_count, SPRITE_COUNT);
        return cosmo_entry_fail(&entry, error);
    }
    for (size_t sprite = 0; sprite < SPRITE_COUNT; sprite++) {
        for (size_t frame = 0; frame < SPRITE_MAX_FRAMES; frame++) {
            FrameRecord record = cosmo_index_frame(&index, sprite, frame);
            assets->sizes[sprite][frame] = (Size){record.width, record.height};
        }
    }
    return true;
}

static bool load_sounds(const LoadRequest *request, Assets *assets, Error *error)
{
    for (size_t i = 0; i < SOUND_FILES; i++) {
        Entry entry;
        if (!read_entry(request, assets, cosmo_sound_files[i], &entry, error)) {
            return false;
        }
        if (!cosmo_sounds_read(entry.bytes, &assets->sounds[1 + i * SOUNDS_PER_FILE], error)) {
            return cosmo_entry_fail(&entry, error);
        }
    }
    return true;
}

static bool load_map(const LoadRequest *request, Assets *assets, uint8_t level, Error *error)
{
    char name[ENTRY_NAME_BYTES];
    cosmo_map_name(assets->episode, level, name);
    Entry entry;
    if (!read_entry(request, assets, name, &entry, error)) {
        return false;
    }
    assets->maps[level] = cosmo_map_read(entry.bytes, entry.following, request->arena, error);
    if (!assets->maps[level]) {
        return cosmo_entry_fail(&entry, error);
    }
    return true;
}

static bool load_demo(const LoadRequest *request, Assets *assets, Error *error)
{
    Entry entry;
    Bytes keys;
    if (!read_entry(request, assets, "PREVDEMO.MNI", &entry, error)) {
        return false;
    }
    if (!cosmo_demo_read(entry.bytes, &keys, error)) {
        return cosmo_entry_fail(&entry, error);
    }
    for (size_t i = 0; i < COUNT_OF(demo_levels); i++) {
        if (!assets->maps[demo_levels[i]] && !load_map(request, assets, demo_levels[i], error)) {
            return false;
        }
    }
    assets->demo = keys;
    return true;
}

static bool load_saved_game(const LoadRequest *request, Assets *assets, Error *error)
{
    FoundFile found;
    if (!game_read_dependency(request, request->level, request->arena, &found, error)) {
        return false;
    }
    if (!cosmo_saved_game_read(found.bytes, &assets->start, error)) {
        return error_fail_in(error, "%s", found.path);
    }
    return true;
}

static bool load_files(const LoadRequest *request, Assets *assets, Error *error)
{
    if (assets->opening == OPENING_SAVED_GAME && !load_saved_game(request, assets, error)) {
        return false;
    }
    assets->archive = cosmo_archive_open(request->files, assets->episode, request->arena, error);
    if (!assets->archive) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(assets->archive->groups) && request->depends_on; i++) {
        const Group *group = &assets->archive->groups[i];
        request->depends_on(request->context, group->name, group->file);
    }
    if (!load_attributes(request, assets, error) || !load_sizes(request, assets, error) ||
        !load_sounds(request, assets, error) ||
        !load_map(request, assets, assets->start.level, error)) {
        return false;
    }
    if (assets->opening == OPENING_DEMO) {
        return load_demo(request, assets, error);
    }
    Error no_demo;
    if (assets->opening == OPENING_TITLE && !load_demo(request, assets, &no_demo)) {
        warn_user(request->warnings, "%s; the demo will not play", no_demo.message);
    }
    return true;
}

bool cosmo_load(const LoadRequest *request, Level *level, Error *error)
{
    LevelChoice choice;
    if (!cosmo_choose_level(request->files, request->level, &choice, error)) {
        return false;
    }
    Assets *assets = ARENA_NEW(request->arena, Assets, 1);
    if (!assets) {
        return error_fail(error, "out of memory");
    }
    assets->episode = choice.episode;
    assets->rules = episodes[choice.episode - 1];
    cosmo_index_actor_defs(assets->actor_defs);
    assets->opening = choice.opening;
    assets->start.level = choice.level;
    assets->start.progress = (Progress){.health = 4, .health_cells = 3};
    if (!load_files(request, assets, error)) {
        return false;
    }
    choice.level = assets->start.level;
    *level = (Level){.assets = assets,
                     .state_size = sizeof(State),
                     .tick_numerator = TICK_PERIODS,
                     .tick_denominator = TIMER_HZ};
    cosmo_level_name(choice, level->name);
    cosmo_level_title(choice, level->title);
    return true;
}
