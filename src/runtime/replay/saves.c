#include "runtime/replay/saves.h"

#include "base/deflate.h"
#include "base/text.h"
#include "platform/clock.h"
#include "runtime/replay/auto_files.h"
#include "runtime/replay/run_private.h"
#include "runtime/userdata/user_folder.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define SAVES_FOLDER "saves"
/* The first release kept two autosaves for each game: auto-GAME and earlier-GAME. */
#define SAVE_SLOT_EARLIER "earlier"
/* In an autosave's name, the eight digits that stand for its first level. */
#define ANY_START "????????"

enum { TAIL_MAX_BYTES = GAME_ID_MAX_BYTES + sizeof "-" ANY_START SAVE_ENDING };

/* The thumbnail is a frame for a screen this many times its size, averaged down. */
enum { THUMBNAIL_REDUCTION = 4 };
enum { THUMBNAIL_BYTES = THUMBNAIL_WIDTH * THUMBNAIL_HEIGHT * RGB_BYTES };

bool save_slot_path(char out[PATH_MAX_BYTES], const char *slot, Error *error)
{
    char printable[SAVE_SLOT_MAX_BYTES];
    bool fits = text_copy(printable, sizeof printable, slot);
    text_make_printable(printable);
    if (!fits || strcmp(printable, slot) != 0 || !path_may_name_file(slot)) {
        return error_fail(error,
                          "'%s': a slot's name is 1 to %d bytes, with no slash and no leading dot",
                          slot, SAVE_SLOT_MAX_BYTES - 1);
    }
    char name[2 * SAVE_SLOT_MAX_BYTES];
    text_format(name, sizeof name, SAVES_FOLDER "/%s" SAVE_ENDING, slot);
    return user_folder_path(out, name, error);
}

/* What follows "WORD-" in a slot's name, or NULL if it begins otherwise. */
static const char *after_word(const char *slot, const char *word)
{
    size_t length = strlen(word);
    return strncmp(slot, word, length) == 0 && slot[length] == '-' ? slot + length + 1 : NULL;
}

bool save_slot_is_reserved(const char *slot)
{
    return after_word(slot, SAVE_SLOT_AUTO) || after_word(slot, SAVE_SLOT_EARLIER) ||
           after_word(slot, SAVE_SLOT_QUICK);
}

static void format_any_tail(char pattern[TAIL_MAX_BYTES], const char *game_id)
{
    text_format(pattern, TAIL_MAX_BYTES, "%s-" ANY_START SAVE_ENDING, game_id);
}

static bool is_slot_of_game(const SaveInfo *save, const char *word)
{
    const char *rest = after_word(save->slot, word);
    return rest && strcmp(rest, save->game_id) == 0;
}

static SaveKind kind_of(const SaveInfo *save)
{
    char pattern[TAIL_MAX_BYTES];
    format_any_tail(pattern, save->game_id);
    if (auto_file_matches(path_name(save->path), pattern) ||
        is_slot_of_game(save, SAVE_SLOT_AUTO) || is_slot_of_game(save, SAVE_SLOT_EARLIER)) {
        return SAVE_AUTOMATIC;
    }
    return is_slot_of_game(save, SAVE_SLOT_QUICK) ? SAVE_QUICK : SAVE_NAMED;
}

static void write_average(const Canvas *frame, int32_t column, int32_t row, Writer *rgb)
{
    int32_t left = column * frame->width / THUMBNAIL_WIDTH;
    int32_t top = row * frame->height / THUMBNAIL_HEIGHT;
    int32_t right = int_max((column + 1) * frame->width / THUMBNAIL_WIDTH, left + 1);
    int32_t bottom = int_max((row + 1) * frame->height / THUMBNAIL_HEIGHT, top + 1);
    for (int shift = 16; shift >= 0; shift -= 8) {
        uint32_t sum = 0;
        for (int32_t y = top; y < bottom; y++) {
            for (int32_t x = left; x < right; x++) {
                sum += canvas_row(frame, y)[x] >> shift & 0xFF;
            }
        }
        writer_u8(rgb, (uint8_t)(sum / (uint32_t)((right - left) * (bottom - top))));
    }
}

/* A save is worth having without its picture, so failures here only leave that out. */
static void write_thumbnail(Session *session, Writer *out)
{
    ViewShape shape = session_game(session)->view->shape(session_level(session)->assets,
                                                         THUMBNAIL_WIDTH * THUMBNAIL_REDUCTION,
                                                         THUMBNAIL_HEIGHT * THUMBNAIL_REDUCTION);
    Canvas frame;
    if (!canvas_create(&frame, shape.width, shape.height)) {
        return;
    }
    DrawRequest request = session_draw_request(session);
    request.hide_hud = true;
    Error undrawn;
    bool drawn = session_draw(session, &request, &frame, &undrawn);
    Writer rgb = {0};
    for (int32_t i = 0; drawn && i < THUMBNAIL_WIDTH * THUMBNAIL_HEIGHT; i++) {
        write_average(&frame, i % THUMBNAIL_WIDTH, i / THUMBNAIL_WIDTH, &rgb);
    }
    if (rgb.size == THUMBNAIL_BYTES) {
        size_t start = chunk_begin(out, "THMB");
        deflate_pack(writer_bytes(&rgb), DEFLATE_BARE, DEFLATE_LEVEL_FAST, out);
        chunk_end(out, start);
    }
    writer_free(&rgb);
    canvas_free(&frame);
}

static void read_thumbnail(Reader *in, Arena *arena, Canvas *thumbnail)
{
    uint8_t *rgb = ARENA_NEW(arena, uint8_t, THUMBNAIL_BYTES);
    Colour *pixels = ARENA_NEW(arena, Colour, THUMBNAIL_BYTES / RGB_BYTES);
    if (!rgb || !pixels ||
        !deflate_unpack(reader_bytes(in, in->size), DEFLATE_BARE, rgb, THUMBNAIL_BYTES)) {
        return;
    }
    for (size_t i = 0; i < THUMBNAIL_BYTES / RGB_BYTES; i++, rgb += RGB_BYTES) {
        pixels[i] = COLOUR_RGB(rgb[0], rgb[1], rgb[2]);
    }
    *thumbnail = (Canvas){pixels, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT, THUMBNAIL_WIDTH};
}

static void write_summary(const Run *run, Writer *out)
{
    const Session *session = run->session;
    const Level *level = session_level(session);
    size_t start = chunk_begin(out, "INFO");
    writer_string(out, session_game(session)->id);
    writer_string(out, level->title[0] ? level->title : level->name);
    writer_u32le(out, session->progress.tick);
    writer_u64le(out, run_time_us(run));
    writer_u64le(out, (uint64_t)clock_date());
    chunk_end(out, start);
}

static const char *read_printable(Reader *in, Arena *arena)
{
    char text[LEVEL_NAME_MAX_BYTES];
    reader_string(in, text, sizeof text);
    text_make_printable(text);
    const char *copy = arena_copy_text(arena, text);
    return copy ? copy : "";
}

static void read_summary(Reader *in, Arena *arena, SaveInfo *info)
{
    info->game_id = read_printable(in, arena);
    info->level_title = read_printable(in, arena);
    info->tick = reader_u32le(in);
    info->time_us = reader_u64le(in);
    info->saved_at = (int64_t)(reader_u64le(in) & INT64_MAX);
}

static bool would_load(Session *session, Error *error)
{
    Keyframe key;
    if (!keyframe_make(session, &key)) {
        return error_fail(error, "out of memory");
    }
    Arena arena = {0};
    SaveState saved;
    bool loads = keyframe_load(&key, &(Recording){0}, session, &arena, &saved, error);
    arena_free(&arena);
    writer_free(&key.packed);
    return loads;
}

static bool write_save(Run *run, const char *path, bool waits_for_disk, Error *error)
{
    if (!would_load(run->session, error)) {
        return error_fail_in(error, "%s: not written, since it would not load", path);
    }
    char folder[PATH_MAX_BYTES];
    path_folder(folder, path);
    if (!user_folder_make(folder, error)) {
        return false;
    }
    Writer out = {0};
    run_encode(run, FILE_KIND_SAVE, true, &out);
    write_summary(run, &out);
    write_thumbnail(run->session, &out);
    chunks_write_end(&out);
    return run_write_encoded(run, &out, path, waits_for_disk, error);
}

bool save_write(Run *run, const char *path, Error *error)
{
    return write_save(run, path, true, error);
}

static void prune_autosaves(const char *new_path, const Game *game, const char *tail,
                            bool is_thorough)
{
    /* A save made in passing has a place of its own, so that it pushes out no other run. */
    size_t most = is_thorough ? AUTOSAVES_MAX_FOR_START : AUTOSAVES_MAX_FOR_START + 1;
    const Retention for_start = {.most = most,
                                 .pruned_to = most,
                                 .newest_kept = AUTOSAVES_NEWEST_KEPT,
                                 .drops_superseded = is_thorough};
    char any_tail[TAIL_MAX_BYTES];
    format_any_tail(any_tail, game->id);
    auto_files_prune(new_path, game, FILE_KIND_SAVE, tail, &for_start);
    auto_files_prune(new_path, game, FILE_KIND_SAVE, any_tail, &retention_for_game);
}

static bool write_automatic(Run *run, uint64_t start, bool is_thorough, char slot[PATH_MAX_BYTES],
                            Error *error)
{
    char folder[PATH_MAX_BYTES];
    if (!user_folder_path(folder, SAVES_FOLDER, error) || !user_folder_make(folder, error)) {
        return false;
    }
    const Game *game = session_game(run->session);
    char tail[TAIL_MAX_BYTES];
    char path[PATH_MAX_BYTES];
    text_format(tail, sizeof tail, "%s-%08" PRIx32 SAVE_ENDING, game->id, (uint32_t)start);
    FileLock lock = file_lock(folder);
    bool written =
        auto_file_new_path(path, folder, tail, error) && write_save(run, path, is_thorough, error);
    if (written) {
        if (slot[0] && strcmp(slot, path) != 0) {
            disk_remove(slot);
        }
        text_copy(slot, PATH_MAX_BYTES, is_thorough ? "" : path);
        prune_autosaves(path, game, tail, is_thorough);
    }
    file_unlock(&lock);
    return written;
}

bool save_write_automatic(Run *run, uint64_t start, char slot[PATH_MAX_BYTES], Error *error)
{
    return write_automatic(run, start, true, slot, error);
}

bool save_write_in_passing(Run *run, uint64_t start, char slot[PATH_MAX_BYTES], Error *error)
{
    return write_automatic(run, start, false, slot, error);
}

Run *save_open(const char *path, const Search *search, Error *error)
{
    Run *run = run_open_file(path, FILE_KIND_SAVE, search, false, error);
    if (run && !run_resume_at_end(run, error)) {
        run_close(run);
        return NULL;
    }
    return run;
}

static bool read_info(Bytes file, Arena *arena, SaveInfo *info, Error *error)
{
    Reader in;
    if (!chunks_open(&in, file, FILE_KIND_SAVE, error)) {
        return false;
    }
    for (Chunk chunk; chunk_next(&in, &chunk);) {
        recording_note_start(&info->start, chunk);
        if (chunk_is(&chunk, "INFO")) {
            read_summary(&chunk.body, arena, info);
        } else if (chunk_is(&chunk, "THMB") && !info->thumbnail.pixels) {
            read_thumbnail(&chunk.body, arena, &info->thumbnail);
        }
    }
    if (!chunks_have_end(file)) {
        return error_fail(error, "cut short at byte %zu", in.pos);
    }
    return in.pos == file.size || error_fail(error, "damaged at byte %zu", in.pos);
}

static bool describe(const char *path, Arena *arena, SaveInfo *info)
{
    char *slot = arena_copy_text(arena, path_name(path));
    if (!slot) {
        return false;
    }
    if (text_ends_with_nocase(slot, SAVE_ENDING)) {
        slot[strlen(slot) - strlen(SAVE_ENDING)] = '\0';
    }
    text_make_printable(slot);
    const SaveInfo blank = {
        .slot = slot, .path = arena_copy_text(arena, path), .game_id = "", .level_title = ""};
    *info = blank;
    Arena scratch = {0};
    Bytes file;
    Error error;
    bool is_sound = file_read(path, FILE_MAX_BYTES, &scratch, &file, &error) &&
                    (read_info(file, arena, info, &error) || error_fail_in(&error, "%s", path));
    arena_free(&scratch);
    if (!is_sound) {
        *info = blank;
        info->problem = arena_copy_text(arena, error.message);
    } else if (info->path) {
        info->kind = kind_of(info);
    }
    return info->path && (is_sound || info->problem);
}

const SaveInfo *save_describe(const char *path, Arena *arena)
{
    SaveInfo *info = ARENA_NEW(arena, SaveInfo, 1);
    return info && describe(path, arena, info) ? info : NULL;
}

bool save_starts_at(const SaveInfo *save, const Game *game, const char *level, uint64_t identity)
{
    return !save->problem && strcmp(save->game_id, game->id) == 0 &&
           text_equal_nocase(save->start.level, level) &&
           (save->start.identity == 0 || save->start.identity == identity);
}

static int compare_newest_first(const void *a, const void *b)
{
    const SaveInfo *first = a;
    const SaveInfo *second = b;
    if (first->saved_at != second->saved_at) {
        return first->saved_at > second->saved_at ? -1 : 1;
    }
    /* Within a second, the autosave on leaving comes last; and autosaves are numbered in order. */
    if ((first->kind == SAVE_AUTOMATIC) != (second->kind == SAVE_AUTOMATIC)) {
        return first->kind == SAVE_AUTOMATIC ? -1 : 1;
    }
    if (auto_file_tail(first->slot) && auto_file_tail(second->slot)) {
        return strcmp(second->slot, first->slot);
    }
    return strcmp(first->slot, second->slot);
}

const SaveInfo *saves_list(Arena *arena, size_t *count)
{
    char folder[PATH_MAX_BYTES];
    NameList list;
    Error absent;
    *count = 0;
    if (!user_folder_path(folder, SAVES_FOLDER, &absent) ||
        !file_list(folder, arena, &list, &absent)) {
        return NULL;
    }
    SaveInfo *saves = ARENA_NEW(arena, SaveInfo, list.count);
    if (!saves) {
        return NULL;
    }
    for (size_t i = 0; i < list.count; i++) {
        char path[PATH_MAX_BYTES];
        *count += text_ends_with_nocase(list.names[i], SAVE_ENDING) &&
                  path_join(path, folder, list.names[i]) && describe(path, arena, &saves[*count]);
    }
    qsort(saves, *count, sizeof *saves, compare_newest_first);
    return saves;
}
