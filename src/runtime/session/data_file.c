#include "runtime/session/data_file.h"

#include "base/text.h"
#include "runtime/session/builtin.h"

#include <string.h>
#include <xxhash.h>

DataFile data_file_of(const char *name, Bytes bytes)
{
    DataFile file = {0};
    text_copy(file.name, sizeof file.name, name);
    for (size_t i = 0; i < builtin_file_count; i++) {
        Bytes builtin = builtin_files[i].bytes;
        if (builtin.size == bytes.size && memcmp(builtin.data, bytes.data, bytes.size) == 0) {
            file.hash = builtin_identities[i];
            return file;
        }
    }
    file.size = bytes.size;
    file.hash = XXH3_64bits(bytes.data, bytes.size);
    return file;
}

uint64_t data_files_identity(const DataFile *files, size_t count)
{
    uint64_t identity = 0;
    for (size_t i = 0; i < count; i++) {
        /* The hashes go in as seeds, so that byte order plays no part. */
        identity = XXH3_64bits_withSeed("file", 4, identity + files[i].hash);
    }
    return identity | 1;
}

uint64_t data_file_first_release_hash(const char *name)
{
    /* Frozen: these describe files that have been released, whatever content/ holds now. */
    static const struct {
        const char *name;
        uint64_t hash;
    } released[] = {
        {"Arena.j2l", UINT64_C(0x74987f2488fbd216)},
        {"Clouds.j2t", UINT64_C(0x3e37f1acec7f54bc)},
        {"Hollow.j2t", UINT64_C(0x0b3f4106974dabaa)},
        {"Keep.j2t", UINT64_C(0x2e43ee09bca896c2)},
        {"Meadow.j2t", UINT64_C(0x4286f5ed37c4a267)},
        {"Practice.j2l", UINT64_C(0x81fc08b9eca1e9bb)},
        {"Toad1.j2l", UINT64_C(0x0f376073ae3a7e1d)},
        {"Toad2.j2l", UINT64_C(0x6ec49d398a65713f)},
        {"Toad3.j2l", UINT64_C(0x44be5e61fa270b0a)},
        {"Toad4.j2l", UINT64_C(0x03cb7651c36d1006)},
        {"ToadS.j2l", UINT64_C(0x662f1d614f9abf4d)},
        {"garden.romp", UINT64_C(0x5cfb1872fe8b943a)},
        {"hub.romp", UINT64_C(0x362744e7d8efda47)},
        {"kitchen.romp", UINT64_C(0xdc5eea26fcd746c7)},
        {"romp.cast", UINT64_C(0xc54939f9242d36f2)},
        {"tower.romp", UINT64_C(0x1a0405cb887266c9)},
    };
    for (size_t i = 0; i < COUNT_OF(released); i++) {
        if (text_equal_nocase(released[i].name, name)) {
            return released[i].hash;
        }
    }
    return 0;
}
