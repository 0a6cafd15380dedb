/* measure.c: how long a container's sheets take to load, for `warren bench`. */
#include "games/jj2/tools/resurrection/hooks.h"

#include "games/jj2/tools/resurrection/aura.h"
#include "games/jj2/tools/resurrection/pak.h"
#include "platform/clock.h"

enum { TRIES = 5, NS_PER_US = 1000 };

typedef struct {
    int64_t sheets, pixels, stored_bytes, unpack_ns, decode_ns;
} Totals;

static int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* Takes the quickest of a few tries. An entry that is no sheet adds nothing. */
static bool measure_entry(const PakEntry *entry, Totals *totals, Error *error)
{
    int64_t unpack_ns = INT64_MAX;
    int64_t decode_ns = INT64_MAX;
    Aura aura;
    for (int i = 0; i < TRIES; i++) {
        Arena arena = {0};
        Bytes content;
        int64_t start_ns = clock_thread_ns();
        bool ok = pak_unpack(entry, &arena, &content, error);
        int64_t middle_ns = clock_thread_ns();
        bool is_sheet = ok && aura_has_tag(content) && !aura_is_tileset(content);
        ok = ok && (!is_sheet || aura_read(content, &arena, &aura, error));
        decode_ns = least(decode_ns, clock_thread_ns() - middle_ns);
        unpack_ns = least(unpack_ns, middle_ns - start_ns);
        arena_free(&arena);
        if (!ok || !is_sheet) {
            return ok;
        }
    }
    totals->sheets++;
    totals->pixels += (int64_t)aura.image.width * aura.image.height;
    totals->stored_bytes += (int64_t)entry->packed.size;
    totals->unpack_ns += unpack_ns;
    totals->decode_ns += decode_ns;
    return true;
}

bool resurrection_measure(Bytes container, const Facts *facts, Error *error)
{
    Arena arena = {0};
    Pak pak;
    Totals totals = {0};
    bool ok = pak_open(container, &arena, &pak, error);
    for (size_t i = 0; ok && i < pak.count; i++) {
        ok = measure_entry(&pak.entries[i], &totals, error);
    }
    arena_free(&arena);
    facts->number(facts->context, "sheets", totals.sheets);
    facts->number(facts->context, "pixels", totals.pixels);
    facts->number(facts->context, "stored_bytes", totals.stored_bytes);
    facts->number(facts->context, "unpack_us", totals.unpack_ns / NS_PER_US);
    facts->number(facts->context, "decode_us", totals.decode_ns / NS_PER_US);
    return ok;
}
