/* Embeds every file of some folders: embed OUT FOLDER...
 *
 * OUT.c is a table in C. OUT.pack is the same for a browser, where src/app/web/builtin.c reads it.
 */
#include "identity.h"

#include "base/text.h"
#include "base/writer.h"
#include "files/file.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct {
    Arena arena;
    Writer arrays;
    Writer rows;
    Writer identities;
    size_t count;
    Writer pack;
} Table;

/* String literals compile many times faster than lists of numbers. */
static void add_file(Table *table, const char *name, Bytes bytes)
{
    enum { BYTES_PER_LINE = 1024 };
    writer_printf(&table->arrays, "static const uint8_t file_%zu[] = \"", table->count);
    for (size_t i = 0; i < bytes.size; i++) {
        uint8_t byte = bytes.data[i];
        const char escape[] = {'\\', (char)('0' + (byte >> 6)), (char)('0' + (byte >> 3 & 7)),
                               (char)('0' + (byte & 7))};
        writer_put(&table->arrays, escape, sizeof escape);
        if ((i + 1) % BYTES_PER_LINE == 0) {
            writer_printf(&table->arrays, "\"\n\"");
        }
    }
    writer_printf(&table->arrays, "\";\n");
    writer_printf(&table->rows, "    {\"%s\", {file_%zu, %zu}},\n", name, table->count, bytes.size);
    table->count++;
}

static bool add_folder(Table *table, const char *folder, Error *error)
{
    NameList list;
    if (!file_list(folder, &table->arena, &list, error)) {
        return false;
    }
    for (size_t i = 0; i < list.count; i++) {
        char path[PATH_MAX_BYTES];
        Bytes bytes;
        if (!path_join(path, folder, list.names[i])) {
            return error_fail(error, "%s: the path is too long", folder);
        }
        uint64_t identity = 0;
        if (!file_read(path, FILE_MAX_BYTES, &table->arena, &bytes, error) ||
            !content_identity(list.names[i], bytes, &identity, error)) {
            return false;
        }
        add_file(table, list.names[i], bytes);
        writer_string(&table->pack, list.names[i]);
        writer_u64le(&table->pack, identity);
        writer_u32le(&table->pack, (uint32_t)bytes.size);
        writer_put(&table->pack, bytes.data, bytes.size);
        writer_printf(&table->identities, "    UINT64_C(0x%016" PRIx64 "), /* %s */\n", identity,
                      list.names[i]);
    }
    return true;
}

static bool embed(Table *table, const char *output, char **folders, Error *error)
{
    writer_printf(&table->arrays, "#include \"runtime/session/builtin.h\"\n");
    for (char **folder = folders; *folder; folder++) {
        if (!add_folder(table, *folder, error)) {
            return false;
        }
    }
    writer_printf(&table->arrays, "static const MemoryFile files[] = {\n");
    writer_put(&table->arrays, table->rows.data, table->rows.size);
    writer_printf(&table->arrays, "    {0},\n};\nsize_t builtin_file_count = %zu;\n", table->count);
    writer_printf(&table->arrays, "static const uint64_t identities[] = {\n");
    writer_put(&table->arrays, table->identities.data, table->identities.size);
    writer_printf(&table->arrays, "};\nconst MemoryFile *const builtin_files = files;\n"
                                  "const uint64_t *const builtin_identities = identities;\n");
    const Writer *wanted = text_ends_with_nocase(output, ".pack") ? &table->pack : &table->arrays;
    if (wanted->failed || table->rows.failed || table->identities.failed) {
        return error_fail(error, "%s: out of memory", output);
    }
    return file_write(output, writer_bytes(wanted), error);
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        fputs("usage: embed OUT.c|OUT.pack FOLDER...\n", stderr);
        return 2;
    }
    Table table = {0};
    Error error;
    bool done = embed(&table, argv[1], argv + 2, &error);
    if (!done) {
        fprintf(stderr, "%s\n", error.message);
    }
    writer_free(&table.arrays);
    writer_free(&table.rows);
    writer_free(&table.identities);
    writer_free(&table.pack);
    arena_free(&table.arena);
    return done ? 0 : 1;
}
