#include "harness.h"

#include <stdio.h>
#include <string.h>

enum { MAX_TARGETS = 64 };

typedef struct {
    const char *path;
    Bytes seed; /* With the byte that picks it. */
    Use use;
    const void *context;
} Target;

const Harness harnesses[] = {
    {"levels", prepare_levels},
    {"art", prepare_art},
    {"containers", prepare_containers},
    {"folders", prepare_folders},
    {"cosmo", prepare_cosmo},
    {"romp", prepare_romp},
    {"texts", prepare_texts},
    {"recordings", prepare_recordings},
    {"states", prepare_states},
    {"packets", prepare_packets},
    {"scripts", prepare_scripts},
    {"heaps", prepare_heaps},
    {0},
};

static struct {
    Arena arena;
    Target targets[MAX_TARGETS];
    size_t target_count;
    Session *sessions[MAX_TARGETS];
    size_t session_count;
} prepared;

void harness_target(const char *path, Use use, const void *context)
{
    REQUIRE(prepared.target_count < MAX_TARGETS, "too many targets");
    Bytes file = test_read(path);
    uint8_t *seed = ARENA_NEW(test_arena(), uint8_t, file.size + 1);
    seed[0] = (uint8_t)prepared.target_count;
    memcpy(seed + 1, file.data, file.size);
    prepared.targets[prepared.target_count++] = (Target){path, {seed, file.size + 1}, use, context};
}

Session *harness_keep(Session *session)
{
    REQUIRE(session && prepared.session_count < MAX_TARGETS, "no session to keep");
    return prepared.sessions[prepared.session_count++] = session;
}

void harness_open(const Harness *harness)
{
    harness->prepare();
    prepared.arena = *test_arena();
    *test_arena() = (Arena){0};
}

void harness_close(void)
{
    while (prepared.session_count > 0) {
        session_close(prepared.sessions[--prepared.session_count]);
    }
    prepared.target_count = 0;
    arena_free(&prepared.arena);
}

size_t harness_seed_count(void)
{
    return prepared.target_count;
}

Bytes harness_seed(size_t index)
{
    return prepared.targets[index].seed;
}

/* Not file_write, which would wait for the disk. */
static void put_in_place(const Target *target, Bytes input)
{
    FILE *file = fopen(target->path, "wb");
    REQUIRE(file && fwrite(input.data + 1, 1, input.size - 1, file) == input.size - 1 &&
                fclose(file) == 0,
            "cannot write %s", target->path);
}

bool harness_run(Bytes input)
{
    if (input.size == 0) {
        return false;
    }
    const Target *target = &prepared.targets[input.data[0] % prepared.target_count];
    put_in_place(target, input);
    bool was_taken = target->use(target->path, target->context);
    put_in_place(target, target->seed);
    arena_free(test_arena());
    return was_taken;
}
