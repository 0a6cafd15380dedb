/* stream.c: jjSTREAM, a queue of bytes; the files that it reads and writes; CRC-32 and zlib. */
#include "base/deflate.h"
#include "base/text.h"
#include "games/jj2/script/binding.h"

#include <libdeflate.h>
#include <string.h>

/* The bytes follow it. Those from `first` up to `end` are the stream's. */
typedef struct {
    uint32_t first, end;
} Queue;

enum { LENGTH_BYTES = 4, BYTES_PER_INSTRUCTION = 8, STORED_BLOCK_BYTES = UINT16_MAX };

static Bytes content(const AsVm *vm, AsRef stream)
{
    const Queue *queue = as_data(vm, stream);
    if (!queue || queue->end > as_size(vm, stream) - sizeof *queue || queue->first > queue->end) {
        return (Bytes){(const uint8_t *)"", 0};
    }
    return (Bytes){(const uint8_t *)(queue + 1) + queue->first, queue->end - queue->first};
}

/* Lengthens it, and returns the new bytes; or NULL, having raised. It may move. */
static uint8_t *extend(AsVm *vm, AsRef stream, size_t count)
{
    Bytes held = content(vm, stream);
    Queue *queue = as_data(vm, stream);
    if (!queue || !as_charge(vm, count / BYTES_PER_INSTRUCTION)) {
        return NULL;
    }
    if (held.size == 0) {
        *queue = (Queue){0};
    }
    size_t room = as_size(vm, stream) - sizeof *queue;
    if (count > room - queue->end) {
        size_t needed = held.size + count;
        if (!as_charge(vm, held.size / BYTES_PER_INSTRUCTION)) {
            return NULL;
        }
        memmove(queue + 1, held.data, held.size);
        *queue = (Queue){0, (uint32_t)held.size};
        if (needed + held.size / 2 > room &&
            !as_resize(vm, stream, sizeof *queue + needed + held.size)) {
            return NULL;
        }
        queue = as_data(vm, stream);
    }
    queue->end += (uint32_t)count;
    return (uint8_t *)(queue + 1) + queue->end - count;
}

static void append(AsVm *vm, AsRef stream, Bytes bytes)
{
    uint8_t *room = extend(vm, stream, bytes.size);
    if (room && bytes.size > 0) {
        memcpy(room, bytes.data, bytes.size);
    }
}

/* Appends a stream's first bytes to one that may be the same. */
static void append_stream(AsVm *vm, AsRef to, AsRef from, size_t count)
{
    uint8_t *room = extend(vm, to, count);
    if (room) {
        memmove(room, content(vm, from).data, count);
    }
}

static void append_number(AsVm *vm, AsRef stream, uint64_t bits, size_t size)
{
    uint8_t *room = extend(vm, stream, size);
    for (size_t i = 0; room && i < size; i++) {
        room[i] = (uint8_t)(bits >> 8 * i);
    }
}

/* False, having emptied it, if it holds fewer. */
static bool drop(const AsCall *call, size_t count)
{
    size_t size = content(call->vm, call->self.ref).size;
    Queue *queue = as_data(call->vm, call->self.ref);
    queue->first += (uint32_t)(count <= size ? count : size);
    return count <= size;
}

static Bytes own_content(const AsCall *call)
{
    return content(call->vm, call->self.ref);
}

static bool take_number(const AsCall *call, size_t size, uint64_t *bits)
{
    Bytes held = own_content(call);
    *bits = 0;
    for (size_t i = 0; size <= held.size && i < size; i++) {
        *bits |= (uint64_t)held.data[i] << 8 * i;
    }
    return size <= held.size && drop(call, size);
}

/* ---- Writing. For a number, `data` is its size; otherwise, whether its length goes first. ---- */

static void push_number(AsCall *call)
{
    append_number(call->vm, call->self.ref, call->args[0].bits, call->binding->data);
    call->result.i = true;
}

static void push_string(AsCall *call)
{
    Bytes text = as_text(call->vm, call->args[0]);
    append_number(call->vm, call->self.ref, text.size, call->binding->data ? LENGTH_BYTES : 0);
    append(call->vm, call->self.ref, text);
    call->result.i = true;
}

static void push_stream(AsCall *call)
{
    size_t size = content(call->vm, call->args[0].ref).size;
    append_number(call->vm, call->self.ref, size, call->binding->data ? LENGTH_BYTES : 0);
    append_stream(call->vm, call->self.ref, call->args[0].ref, size);
    call->result.i = true;
}

/* ---- Reading ---- */

static void pop_number(AsCall *call)
{
    call->result.i = take_number(call, call->binding->data, &call->args[0].bits);
}

/* How many bytes a `get` or a `pop` is to take; false if there are not so many. */
static bool take_count(const AsCall *call, uint64_t *count)
{
    if (!call->binding->data) {
        *count = call->args[1].u;
    } else if (!take_number(call, LENGTH_BYTES, count)) {
        return false;
    }
    return *count <= own_content(call).size;
}

static void take_string(AsCall *call)
{
    uint64_t count = 0;
    if (take_count(call, &count)) {
        call->args[0] = as_new_string(call->vm, own_content(call).data, (size_t)count);
        call->result.i = drop(call, (size_t)count);
    }
}

static void take_stream(AsCall *call)
{
    uint64_t count = 0;
    if (take_count(call, &count)) {
        append_stream(call->vm, call->args[0].ref, call->self.ref, (size_t)count);
        call->result.i = drop(call, (size_t)count);
    }
}

static void get_line(AsCall *call)
{
    Bytes held = own_content(call);
    Bytes end = as_text(call->vm, call->args[1]);
    size_t length = 0;
    for (; length < held.size && as_charge(call->vm, 1 + end.size / BYTES_PER_INSTRUCTION);
         length++) {
        if (end.size <= held.size - length &&
            (end.size == 0 || memcmp(held.data + length, end.data, end.size) == 0)) {
            call->result.i = true;
            break;
        }
    }
    call->args[0] = as_new_string(call->vm, held.data, length);
    drop(call, length + end.size);
}

static void discard(AsCall *call)
{
    call->result.i = drop(call, call->args[0].u);
}

static void clear(AsCall *call)
{
    drop(call, SIZE_MAX);
}

static void get_size(AsCall *call)
{
    call->result.u = (uint32_t)own_content(call).size;
}

static void is_empty(AsCall *call)
{
    call->result.i = own_content(call).size == 0;
}

/* ---- Files. What a script writes stays in the state. ---- */

/* With an empty name, an unused one. */
static ScriptFile *written_file(const AsCall *call, const char *name)
{
    ScriptFile *files = host_of(call)->state->files;
    for (ScriptFile *file = files; file < files + SCRIPT_WRITTEN_FILES; file++) {
        char held[sizeof file->name];
        text_format(held, sizeof held, "%.*s", (int)sizeof held - 1, file->name);
        if (text_equal_nocase(held, name)) {
            return file;
        }
    }
    return NULL;
}

static void make_empty(AsCall *call)
{
    (void)call;
}

static void open_file(AsCall *call)
{
    char name[JJ2_FILE_NAME_BYTES];
    jj2_store_text(call->vm, call->args[0], name, sizeof name);
    const ScriptFile *written = name[0] ? written_file(call, name) : NULL;
    const MemoryFile *file = jj2_script_file(host_of(call)->scripts, bytes_of_text(name));
    if (written && as_type_of(call->vm, written->stream) == as_type_of(call->vm, call->self.ref)) {
        append_stream(call->vm, call->self.ref, written->stream,
                      content(call->vm, written->stream).size);
    } else if (file) {
        append(call->vm, call->self.ref, file->bytes);
    }
}

static void save(AsCall *call)
{
    char given[JJ2_FILE_NAME_BYTES];
    char name[SCRIPT_FILE_NAME_BYTES] = {0};
    jj2_store_text(call->vm, call->args[0], given, sizeof given);
    const char *dot = strrchr(given, '.');
    int stem = (int)(dot ? (size_t)(dot - given) : strlen(given));
    if (strpbrk(given, "/\\:") || !text_format(name, sizeof name, "%.*s.asdat", stem, given)) {
        return;
    }
    ScriptFile *file = written_file(call, name);
    file = file ? file : written_file(call, "");
    if (!file) {
        jj2_script_report(host_of(call), "scripts may write at most %d files",
                          SCRIPT_WRITTEN_FILES);
        return;
    }
    memcpy(file->name, name, sizeof name);
    file->stream = as_new_object(call->vm, as_type_of(call->vm, call->self.ref));
    append_stream(call->vm, file->stream, call->self.ref, own_content(call).size);
    call->result.i = true;
}

static void mark_roots(ScriptHost *host)
{
    for (size_t i = 0; i < SCRIPT_WRITTEN_FILES; i++) {
        as_mark(host->vm, host->state->files[i].stream);
    }
}

/* ---- Checksums and zlib ---- */

static void checksum(AsCall *call)
{
    Bytes input = content(call->vm, call->args[0].ref);
    as_charge(call->vm, input.size / BYTES_PER_INSTRUCTION);
    call->result.u = deflate_crc(call->args[1].u, input.data, input.size);
}

/* In stored blocks: what a compressor makes differs between its versions, and a state must not. */
static void compress(AsCall *call)
{
    enum { ZLIB_HEADER = 0x0178 };
    AsVm *vm = call->vm;
    AsRef output = call->args[1].ref;
    Bytes input = content(vm, call->args[0].ref);
    append_number(vm, output, ZLIB_HEADER, sizeof(uint16_t));
    size_t done = 0;
    do {
        size_t size =
            input.size - done < STORED_BLOCK_BYTES ? input.size - done : STORED_BLOCK_BYTES;
        append_number(vm, output, done + size == input.size, 1);
        append_number(vm, output, size, sizeof(uint16_t));
        append_number(vm, output, ~size, sizeof(uint16_t));
        append(vm, output, (Bytes){input.data + done, size});
        done += size;
    } while (done < input.size);
    append_number(vm, output, __builtin_bswap32(libdeflate_adler32(1, input.data, input.size)),
                  sizeof(uint32_t));
    call->result.i = true;
}

static void uncompress(AsCall *call)
{
    Bytes input = content(call->vm, call->args[0].ref);
    size_t most = call->args[2].u < SCRIPT_HEAP_BYTES ? call->args[2].u : SCRIPT_HEAP_BYTES;
    Writer plain = {0};
    if (as_charge(call->vm, input.size + most / BYTES_PER_INSTRUCTION) &&
        deflate_unpack_unsized(input, DEFLATE_ZLIB, most, &plain)) {
        append(call->vm, call->args[1].ref, writer_bytes(&plain));
        call->result.i = true;
    }
    writer_free(&plain);
}

#define NUMBER_ROWS(type, size)                                                                    \
    {"bool push(" #type " value)", push_number, .data = (size)},                                   \
    {                                                                                              \
        "bool pop(" #type " &out value)", pop_number, .data = (size)                               \
    }

static const AsBinding stream_rows[] = {
    {"jjSTREAM()", make_empty},
    {"jjSTREAM(const string &in filename)", open_file},
    {"bool save(const string &in filename) const", save},
    {"void clear()", clear},
    {"bool discard(uint count)", discard},
    {"uint getSize() const", get_size},
    {"bool isEmpty() const", is_empty},
    {"bool write(const string &in value)", push_string},
    {"bool write(const jjSTREAM &in value)", push_stream},
    {"bool push(const string &in value)", push_string, .data = true},
    {"bool push(const jjSTREAM &in value)", push_stream, .data = true},
    {"bool get(string &out value, uint count = 1)", take_string},
    {"bool get(jjSTREAM &out value, uint count = 1)", take_stream},
    {"bool pop(string &out value)", take_string, .data = true},
    {"bool pop(jjSTREAM &out value)", take_stream, .data = true},
    {"bool getLine(string &out value, const string &in delim = '\\n')", get_line},
    NUMBER_ROWS(int8, 1),
    NUMBER_ROWS(int16, 2),
    NUMBER_ROWS(int, 4),
    NUMBER_ROWS(int64, 8),
    NUMBER_ROWS(uint8, 1),
    NUMBER_ROWS(uint16, 2),
    NUMBER_ROWS(uint, 4),
    NUMBER_ROWS(uint64, 8),
    NUMBER_ROWS(float, 4),
    NUMBER_ROWS(double, 8),
    {"bool push(bool value)", push_number, .data = 1},
    {"bool pop(bool &out value)", pop_number, .data = 1},
};

static const AsBinding global_rows[] = {
    {"uint jjCRC32(const jjSTREAM &in input, uint crc = 0)", checksum},
    {"bool jjZlibCompress(const jjSTREAM &in input, jjSTREAM &out output)", compress},
    {"bool jjZlibUncompress(const jjSTREAM &in input, jjSTREAM &out output, uint size)",
     uncompress},
};

static const AsHostType types[] = {{"jjSTREAM", AS_OBJECT, .size = sizeof(Queue)}};
static const AsTable tables[] = {TABLE("jjSTREAM", stream_rows), TABLE(NULL, global_rows)};

const ScriptPart jj2_script_stream_part = {PART_TABLES(tables), PART_TYPES(types),
                                           .mark_roots = mark_roots};
