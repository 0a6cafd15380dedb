#include "net/briefing.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>
#include <xxhash.h>

enum { GAME_ID_MAX_BYTES = 32, OFFERED_NAME_MAX_BYTES = 128 };

AuthToken briefing_digest(Bytes file)
{
    return auth_hash(NULL, "file", file);
}

/* Windows takes these for devices, whatever follows a dot. */
static bool is_device_name(const char *name)
{
    static const char *const devices[] = {"con", "prn", "aux", "nul", "conin$", "conout$"};
    char stem[OFFERED_NAME_MAX_BYTES];
    text_format(stem, sizeof stem, "%.*s", (int)strcspn(name, ". "), name);
    for (size_t i = 0; i < COUNT_OF(devices); i++) {
        if (text_equal_nocase(stem, devices[i])) {
            return true;
        }
    }
    bool is_numbered = strlen(stem) == strlen("com1") && isdigit((unsigned char)stem[3]);
    stem[3] = '\0';
    return is_numbered && (text_equal_nocase(stem, "com") || text_equal_nocase(stem, "lpt"));
}

/* Whether it names one ordinary file in a folder, on every system. */
static bool is_plain_name(const char *name)
{
    char printable[OFFERED_NAME_MAX_BYTES];
    bool fits = text_copy(printable, sizeof printable, name);
    text_make_printable(printable);
    return fits && name[0] != '.' && !strpbrk(printable, "/\\:*?\"<>|") && !is_device_name(name);
}

/* Both ends ask this, so neither relies on the other. A built-in file has size 0. */
static bool is_fit_to_offer(const Game *game, const DataFile *file, uint64_t offered_bytes)
{
    return game->layout.may_share && game->layout.may_share(file->name) &&
           is_plain_name(file->name) && file->size > 0 && file->size <= OFFERED_FILE_MAX_BYTES &&
           offered_bytes + file->size <= OFFER_MAX_BYTES;
}

static void identify_files(Briefing *briefing)
{
    uint64_t id = 0;
    for (size_t i = 0; i < briefing->file_count; i++) {
        const BriefedFile *file = &briefing->files[i];
        id = text_hash_nocase(file->data.name, id + file->data.hash + file->data.size);
        id = XXH3_64bits_withSeed(file->digest.bytes, AUTH_TOKEN_BYTES, id + file->is_offered);
    }
    briefing->files_id = id | 1;
}

/* ---- On the host ---- */

/* Whether it is one of the original game's files here, under another name. */
static bool is_copy_of_original(const GameSource *source, const char *name, Bytes bytes)
{
    Arena arena = {0};
    NameList kin = {0};
    bool is_copy = !file_set_list(&source->files, strrchr(name, '.'), &arena, &kin);
    for (size_t i = 0; i < kin.count && !is_copy; i++) {
        Arena scratch = {0};
        FoundFile found;
        Error unreadable;
        is_copy = !source->game->layout.may_share(kin.names[i]) &&
                  file_set_read(&source->files, kin.names[i], &scratch, &found, &unreadable) &&
                  found.bytes.size == bytes.size &&
                  memcmp(found.bytes.data, bytes.data, bytes.size) == 0;
        arena_free(&scratch);
    }
    arena_free(&arena);
    return is_copy;
}

/* The bytes are kept, so that a file which is edited meanwhile is still sent as it was briefed. */
static void offer(Briefing *briefing, const GameSource *source, BriefedFile *file)
{
    Arena scratch = {0};
    FoundFile found;
    Error unreadable;
    if (file_set_read(&source->files, file->data.name, &scratch, &found, &unreadable)) {
        DataFile now = data_file_of(file->data.name, found.bytes);
        if (data_files_match(&now, &file->data) &&
            !is_copy_of_original(source, file->data.name, found.bytes)) {
            file->bytes = (Bytes){arena_copy(&briefing->arena, found.bytes.data, found.bytes.size),
                                  found.bytes.size};
            file->digest = briefing_digest(found.bytes);
            file->is_offered = file->bytes.data != NULL;
        }
    }
    arena_free(&scratch);
}

static void add_file(Briefing *briefing, BriefedFile file)
{
    for (size_t i = 0; i < briefing->file_count; i++) {
        if (text_equal_nocase(briefing->files[i].data.name, file.data.name)) {
            return;
        }
    }
    if (briefing->file_count < BRIEFING_MAX_FILES) {
        briefing->files[briefing->file_count++] = file;
    }
}

static void add_level_files(Briefing *briefing, const LoadedLevel *loaded)
{
    for (size_t i = 0; loaded && i < loaded->files.count; i++) {
        add_file(briefing, (BriefedFile){loaded->files.items[i]});
    }
}

static void add_music(Briefing *briefing, const Session *session)
{
    const Game *game = briefing->game;
    if (!game->layout.may_share) {
        return;
    }
    const char *tune =
        game->view->music_name(session_level(session)->assets, session_state(session));
    char name[LEVEL_NAME_MAX_BYTES];
    bool lacks_ending = game->layout.music_ending && !strchr(tune, '.');
    text_format(name, sizeof name, "%s%s", tune, lacks_ending ? game->layout.music_ending : "");
    Arena scratch = {0};
    FoundFile found;
    Error absent;
    if (game->layout.may_share(name) &&
        file_set_read(&session->source.files, name, &scratch, &found, &absent)) {
        add_file(briefing, (BriefedFile){data_file_of(name, found.bytes), .is_optional = true});
    }
    arena_free(&scratch);
}

static void name_characters(Briefing *briefing, const ChoiceName *names)
{
    OptionList list = briefing->game->play_options;
    int option = briefing->game->team_names ? options_find_seat(list, 1) : -1;
    for (size_t i = 0; option >= 0 && i < SEAT_CHARACTERS_MAX && list.defs[option].choices[i];
         i++) {
        const ChoiceName *name = choice_name_find(names, list.defs[option].choices[i]);
        char *label = briefing->characters[briefing->character_count++];
        text_format(label, OPTION_TEXT_MAX_BYTES, "%s%s",
                    name ? name->label : list.defs[option].choices[i],
                    name && name->problem ? "'s stand-in" : "");
        label[0] = (char)toupper((unsigned char)label[0]);
    }
}

bool briefing_make(Briefing *briefing, const Session *session, const ChoiceName *names,
                   Error *error)
{
    const Level *level = session_level(session);
    *briefing = (Briefing){session_game(session), .setup = session->source.setup};
    text_copy(briefing->level, sizeof briefing->level, level->name);
    text_copy(briefing->title, sizeof briefing->title,
              level->title[0] ? level->title : level->name);
    text_make_printable(briefing->title);
    name_characters(briefing, names);
    briefing->files = ARENA_NEW(&briefing->arena, BriefedFile, BRIEFING_MAX_FILES);
    if (!briefing->files) {
        return error_fail(error, "out of memory");
    }
    add_level_files(briefing, session->current.loaded);
    add_level_files(briefing, session->suspended.loaded);
    add_music(briefing, session);
    uint64_t offered_bytes = 0;
    for (size_t i = 0; i < briefing->file_count; i++) {
        BriefedFile *file = &briefing->files[i];
        if (is_fit_to_offer(briefing->game, &file->data, offered_bytes)) {
            offer(briefing, &session->source, file);
            offered_bytes += file->bytes.size;
        }
    }
    identify_files(briefing);
    return true;
}

void briefing_write(const Briefing *briefing, Writer *out)
{
    writer_string(out, briefing->game->id);
    writer_string(out, briefing->level);
    writer_string(out, briefing->title);
    writer_u8(out, briefing->setup.player_count);
    for (size_t i = 0; i < briefing->game->play_options.count; i++) {
        writer_zigzag(out, briefing->setup.options.values[i]);
    }
    writer_u8(out, briefing->setup.mutator_count);
    for (size_t i = 0; i < briefing->setup.mutator_count; i++) {
        writer_string(out, briefing->setup.mutators[i]);
    }
    writer_u8(out, briefing->character_count);
    for (size_t i = 0; i < briefing->character_count; i++) {
        writer_string(out, briefing->characters[i]);
    }
    writer_u8(out, briefing->quorum);
    writer_varint(out, briefing->file_count);
    for (size_t i = 0; i < briefing->file_count; i++) {
        const BriefedFile *file = &briefing->files[i];
        writer_string(out, file->data.name);
        writer_varint(out, file->data.size);
        writer_u64le(out, file->data.hash);
        writer_u8(out, file->is_optional);
        writer_u8(out, file->is_offered);
        auth_token_write(out, &file->digest);
    }
    writer_u64le(out, briefing->files_id);
}

/* ---- On a guest ---- */

/* A count that is over its limit is a failure of the reader, and reads as 0. */
static size_t read_count(Reader *in, size_t limit)
{
    uint64_t count = reader_varint(in);
    in->failed |= count > limit;
    return in->failed ? 0 : (size_t)count;
}

static void read_printable(Reader *in, char *text, size_t capacity)
{
    reader_string(in, text, capacity);
    text_make_printable(text);
}

static void read_setup(Reader *in, const Game *game, Setup *setup)
{
    setup->player_count = (uint8_t)read_count(in, game->max_players);
    for (size_t i = 0; i < game->play_options.count; i++) {
        const OptionDef *def = &game->play_options.defs[i];
        int64_t value = reader_zigzag(in);
        in->failed |= value < def->min || value > option_max(def);
        setup->options.values[i] = (int32_t)value;
    }
    setup->mutator_count = (uint8_t)read_count(in, SETUP_MAX_MUTATORS);
    for (size_t i = 0; i < setup->mutator_count; i++) {
        read_printable(in, setup->mutators[i], MUTATOR_NAME_MAX_BYTES);
    }
}

static void read_files(Reader *in, Briefing *briefing)
{
    size_t count = read_count(in, BRIEFING_MAX_FILES);
    briefing->files = ARENA_NEW(&briefing->arena, BriefedFile, count + 1);
    in->failed |= !briefing->files;
    uint64_t offered_bytes = 0;
    for (; briefing->file_count < count && !in->failed; briefing->file_count++) {
        BriefedFile *file = &briefing->files[briefing->file_count];
        reader_string(in, file->data.name, sizeof file->data.name);
        file->data.size = reader_varint(in);
        file->data.hash = reader_u64le(in);
        file->is_optional = reader_u8(in);
        file->is_offered =
            reader_u8(in) && is_fit_to_offer(briefing->game, &file->data, offered_bytes);
        file->digest = auth_token_read(in);
        offered_bytes += file->is_offered ? file->data.size : 0;
    }
}

bool briefing_read(Briefing *briefing, Reader *in, const Search *search, Error *error)
{
    char id[GAME_ID_MAX_BYTES];
    reader_string(in, id, sizeof id);
    *briefing = (Briefing){search_find_game(search, id)};
    if (!briefing->game) {
        return error_fail(error, "the host plays '%s', which this Warren does not know", id);
    }
    reader_string(in, briefing->level, sizeof briefing->level);
    read_printable(in, briefing->title, sizeof briefing->title);
    read_setup(in, briefing->game, &briefing->setup);
    briefing->character_count = (uint8_t)read_count(in, SEAT_CHARACTERS_MAX);
    for (size_t i = 0; i < briefing->character_count; i++) {
        read_printable(in, briefing->characters[i], OPTION_TEXT_MAX_BYTES);
    }
    briefing->quorum = reader_u8(in);
    read_files(in, briefing);
    briefing->files_id = reader_u64le(in);
    if (in->failed || reader_remaining(in) > 0 || briefing->files_id == 0) {
        briefing_free(briefing);
        return error_fail(error, "the host sent a malformed packet");
    }
    return true;
}

void briefing_free(Briefing *briefing)
{
    arena_free(&briefing->arena);
    *briefing = (Briefing){0};
}
