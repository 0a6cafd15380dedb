#include "app/cli/output.h"

#include "audio/mixer.h"
#include "base/array.h"
#include "base/text.h"
#include "codecs/png.h"
#include "codecs/wav.h"
#include "platform/mutex.h"
#include "runtime/replay/chunks.h"
#include "runtime/replay/input_text.h"

#include <assert.h>
#include <string.h>

enum { OUTPUTS_MAX = 4, HEAD_BYTES = 4096 };

typedef struct {
    const char *flag, *path;
    OutputKind kind;
    bool is_written; /* The file is this command's own now, and it may write it again. */
} Destination;

typedef enum {
    CONTENT_OTHER,
    CONTENT_REPLAY,
    CONTENT_SAVE,
    CONTENT_INPUTS,
    CONTENT_PICTURE,
    CONTENT_SOUND,
} Content;

static struct {
    Destination destinations[OUTPUTS_MAX];
    size_t count;
    bool force;
    size_t frame_bytes; /* 0 until it is known. */
    ARRAY_OF(FileId) inputs;
} guard;

/* The solver's threads load levels too. */
static Mutex *inputs_lock;
/* Set while the guard itself reads a file, which does not make that an input. */
static _Thread_local bool is_inspecting;

static bool is_input(FileId id)
{
    mutex_lock(inputs_lock);
    const FileId *inputs = guard.inputs.items;
    bool found = guard.inputs.failed;
    for (size_t i = 0; !found && i < guard.inputs.count; i++) {
        found = file_id_equal(inputs[i], id);
    }
    mutex_unlock(inputs_lock);
    return found;
}

static void note_input(const char *path)
{
    FileInfo info = file_info(path);
    if (info.type == FILE_REGULAR && !is_inspecting && !is_input(info.id)) {
        mutex_lock(inputs_lock);
        ARRAY_PUSH(&guard.inputs, info.id);
        mutex_unlock(inputs_lock);
    }
}

static bool inspect(const char *path, size_t size, Arena *arena, Bytes *bytes, Error *error)
{
    is_inspecting = true;
    bool is_read = file_read_span(path, (FileSpan){0, size}, arena, bytes, error);
    is_inspecting = false;
    return is_read;
}

static bool has_signature(Bytes head, FileKind kind)
{
    Reader in;
    Error other;
    return chunks_open(&in, head, kind, &other);
}

static Content content_of(const char *path, uint64_t size)
{
    Arena arena = {0};
    Bytes head;
    Error unreadable;
    Content content = CONTENT_OTHER;
    if (!inspect(path, size < HEAD_BYTES ? size : HEAD_BYTES, &arena, &head, &unreadable)) {
        content = CONTENT_OTHER;
    } else if (has_signature(head, FILE_KIND_REPLAY)) {
        content = CONTENT_REPLAY;
    } else if (has_signature(head, FILE_KIND_SAVE)) {
        content = CONTENT_SAVE;
    } else if (png_has_signature(head)) {
        content = CONTENT_PICTURE;
    } else if (wav_is_plain(head, 2, AUDIO_RATE_HZ, 16)) {
        content = CONTENT_SOUND;
    } else if (strstr((const char *)head.data, INPUT_TEXT_FORM_NAME " ")) {
        content = CONTENT_INPUTS;
    }
    arena_free(&arena);
    return content;
}

/* Whether the file that is there can be made again, or will be kept. */
static bool is_replaceable(OutputKind kind, const char *path, uint64_t size)
{
    if (kind == OUTPUT_GAME_FILE || kind == OUTPUT_GAME_FOLDER) {
        return false;
    }
    if (size == 0) {
        return true;
    }
    Content content = content_of(path, size);
    switch (kind) {
    case OUTPUT_RUN:
        return content == CONTENT_REPLAY || content == CONTENT_INPUTS;
    case OUTPUT_SOUND:
        return content == CONTENT_SOUND;
    case OUTPUT_VIDEO:
        return content == CONTENT_OTHER &&
               (guard.frame_bytes == 0 || size % guard.frame_bytes == 0);
    default:
        return content == CONTENT_PICTURE;
    }
}

static bool check_file(OutputKind kind, const char *path, Error *error)
{
    FileInfo info = file_info(path);
    bool may_be_pipe = kind == OUTPUT_SOUND || kind == OUTPUT_VIDEO;
    if (info.type == FILE_MISSING || (info.type == FILE_SPECIAL && may_be_pipe)) {
        return true;
    }
    if (info.type != FILE_REGULAR) {
        return error_fail(error, "%s: cannot write: not a regular file", path);
    }
    if (is_input(info.id)) {
        return error_fail(error, "%s: is an input of this command; name another output", path);
    }
    if (!guard.force && !is_replaceable(kind, path, info.size)) {
        return error_fail(error, "%s: already exists; --force replaces it", path);
    }
    return true;
}

static bool is_frame_name(const char *name)
{
    size_t digits = strspn(name, "0123456789");
    return digits >= strlen("000000") && strcmp(name + digits, ".png") == 0;
}

static bool check_frames(const char *folder, Error *error)
{
    Arena arena = {0};
    NameList list = {0};
    bool ok = !file_is_folder(folder) || file_list(folder, &arena, &list, error);
    for (size_t i = 0; ok && i < list.count; i++) {
        char path[PATH_MAX_BYTES];
        if (is_frame_name(list.names[i]) && path_join(path, folder, list.names[i])) {
            ok = check_file(OUTPUT_FRAMES, path, error);
        }
    }
    arena_free(&arena);
    return ok;
}

static bool is_folder_kind(OutputKind kind)
{
    return kind == OUTPUT_FRAMES || kind == OUTPUT_GAME_FOLDER;
}

static bool is_standard_output(const Destination *destination)
{
    return (destination->kind == OUTPUT_SOUND || destination->kind == OUTPUT_VIDEO) &&
           strcmp(destination->path, "-") == 0;
}

/* The --frames folder is made first, so the other outputs may go into it. */
static bool will_have_folder(const char *folder)
{
    for (size_t i = 0; i < guard.count; i++) {
        if (guard.destinations[i].kind == OUTPUT_FRAMES) {
            return true;
        }
    }
    return file_is_folder(folder);
}

static bool check_destination(const Destination *destination, Error *error)
{
    if (destination->kind == OUTPUT_FRAMES) {
        return check_frames(destination->path, error);
    }
    if (destination->kind == OUTPUT_GAME_FOLDER || destination->is_written ||
        is_standard_output(destination)) {
        return true;
    }
    char folder[PATH_MAX_BYTES];
    path_folder(folder, destination->path);
    if (!will_have_folder(folder)) {
        return error_fail(error, "%s: cannot write: there is no folder %s", destination->path,
                          folder);
    }
    return check_file(destination->kind, destination->path, error);
}

bool outputs_check(Error *error)
{
    for (size_t i = 0; i < guard.count; i++) {
        if (!check_destination(&guard.destinations[i], error)) {
            return false;
        }
    }
    return true;
}

void outputs_expect_frames(size_t frame_bytes)
{
    guard.frame_bytes = frame_bytes;
}

/* NULL for a file that is Warren's own affair, such as an autosave. */
static Destination *find_destination(const char *path)
{
    Destination *folder = NULL;
    for (size_t i = 0; i < guard.count; i++) {
        Destination *destination = &guard.destinations[i];
        if (strcmp(path, destination->path) == 0) {
            return destination;
        }
        if (is_folder_kind(destination->kind) &&
            strncmp(path, destination->path, strlen(destination->path)) == 0) {
            folder = destination;
        }
    }
    return folder;
}

static bool may_write(const char *path, Error *error)
{
    const Destination *destination = find_destination(path);
    return !destination || destination->is_written || check_file(destination->kind, path, error);
}

/* Copies the run at `path`, unless its replacement is the same. */
static bool keep_earlier_run(const char *path, const char *replacement, Error *error)
{
    uint64_t size = file_info(path).size;
    if (size == 0) {
        return true;
    }
    Arena arena = {0};
    Bytes earlier;
    Bytes later;
    bool ok = inspect(path, size, &arena, &earlier, error) &&
              inspect(replacement, file_info(replacement).size, &arena, &later, error);
    if (ok && (earlier.size != later.size || memcmp(earlier.data, later.data, later.size) != 0)) {
        char numbered[PATH_MAX_BYTES];
        ok = path_find_numbered(numbered, path, error) && file_write(numbered, earlier, error);
        if (ok) {
            warn_user(&command_warnings, "%s: the earlier one is kept as %s", path, numbered);
        }
    }
    arena_free(&arena);
    return ok;
}

static bool before_replacing(const char *path, const char *replacement, Error *error)
{
    Destination *destination = find_destination(path);
    if (!destination || destination->is_written) {
        return true;
    }
    if (!check_file(destination->kind, path, error)) {
        return false;
    }
    if (destination->kind == OUTPUT_RUN && !guard.force &&
        !keep_earlier_run(path, replacement, error)) {
        return false;
    }
    destination->is_written = !is_folder_kind(destination->kind);
    return true;
}

static void note_named_inputs(const Arguments *arguments)
{
    static const char *const input_flags[] = {"data", "ghost", "input"};
    for (size_t i = 0; i < arguments->operand_count; i++) {
        note_input(arguments->operands[i]);
    }
    for (size_t i = 0; i < arguments->flag_count; i++) {
        for (size_t j = 0; j < COUNT_OF(input_flags); j++) {
            if (strcmp(arguments->flags[i].name, input_flags[j]) == 0) {
                note_input(arguments->flags[i].value);
            }
        }
    }
}

static bool add_destination(const Arguments *arguments, const OutputFlag *flag)
{
    const char *path =
        flag->name[0] ? arguments_value(arguments, flag->name) : arguments->operands[0];
    if (!path || !path[0]) {
        return true;
    }
    for (size_t i = 0; i < guard.count; i++) {
        if (path_is_same(path, guard.destinations[i].path)) {
            command_misused(arguments->command, "--%s and --%s need a file each",
                            guard.destinations[i].flag, flag->name);
            return false;
        }
    }
    assert(guard.count < OUTPUTS_MAX);
    guard.destinations[guard.count++] = (Destination){flag->name, path, .kind = flag->kind};
    return true;
}

ExitStatus outputs_guard(const Arguments *arguments)
{
    static const FileGuard hooks = {note_input, may_write, before_replacing};
    for (const OutputFlag *flag = arguments->command->outputs; flag && flag->name; flag++) {
        if (!add_destination(arguments, flag)) {
            return EXIT_WRONG_USAGE;
        }
    }
    if (guard.count == 0) {
        return EXIT_DONE;
    }
    guard.force = arguments_value(arguments, "force") != NULL;
    Error error;
    inputs_lock = mutex_create();
    if (!inputs_lock) {
        error_set(&error, "out of memory");
        return command_fail(&error);
    }
    note_named_inputs(arguments);
    file_install_guard(&hooks);
    return outputs_check(&error) ? EXIT_DONE : command_fail(&error);
}
