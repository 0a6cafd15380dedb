/* builtin.c: the table of built-in files, which grows as the page's downloads arrive. */
#include "runtime/session/builtin.h"

#include "app/web/web.h"
#include "base/reader.h"

enum { MAX_FILES = 256 };

static char names[MAX_FILES][LEVEL_NAME_MAX_BYTES];
static MemoryFile files[MAX_FILES];
static uint64_t identities[MAX_FILES];

const MemoryFile *const builtin_files = files;
const uint64_t *const builtin_identities = identities;
size_t builtin_file_count;

const char *web_add_builtin(const uint8_t *pack, size_t size)
{
    Reader in = reader_open((Bytes){pack, size});
    size_t count = builtin_file_count;
    for (; !in.failed && reader_remaining(&in) > 0; count++) {
        if (count == MAX_FILES) {
            return "the site has too many built-in files";
        }
        reader_string(&in, names[count], sizeof names[count]);
        identities[count] = reader_u64le(&in);
        files[count] = (MemoryFile){names[count], reader_bytes(&in, reader_u32le(&in))};
    }
    if (in.failed) {
        return "the site's built-in files are damaged";
    }
    builtin_file_count = count;
    return NULL;
}
