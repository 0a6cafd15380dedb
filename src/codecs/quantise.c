#include "codecs/quantise.h"

#include <stdlib.h>

enum { CHANNELS = 3, COLOUR_COUNT = 1 << 24 };

typedef struct {
    Colour colour;
    uint32_t pixels;
} Tally;

/* A run of tallies that will share one colour. */
typedef struct {
    Tally *first;
    size_t count;
    double mean[CHANNELS];
    int widest;    /* The channel in which they differ most. */
    double spread; /* Their squared distances from its mean, together. */
} Bucket;

static double channel_of(const Tally *tally, int channel)
{
    return tally->colour >> 8 * channel & 0xFF;
}

static Bucket bucket_of(Tally *first, size_t count)
{
    Bucket bucket = {first, count};
    for (int channel = 0; channel < CHANNELS; channel++) {
        double pixels = 0;
        double sum = 0;
        double squares = 0;
        for (const Tally *tally = first; tally < first + count; tally++) {
            double value = channel_of(tally, channel);
            pixels += tally->pixels;
            sum += value * tally->pixels;
            squares += value * value * tally->pixels;
        }
        bucket.mean[channel] = sum / pixels;
        double spread = squares - sum * bucket.mean[channel];
        if (spread > bucket.spread) {
            bucket.spread = spread;
            bucket.widest = channel;
        }
    }
    return bucket;
}

/* Moves those below the mean to the front, and counts them. */
static size_t partition(const Bucket *bucket)
{
    size_t lower = 0;
    for (size_t i = 0; i < bucket->count; i++) {
        Tally tally = bucket->first[i];
        if (channel_of(&tally, bucket->widest) < bucket->mean[bucket->widest]) {
            bucket->first[i] = bucket->first[lower];
            bucket->first[lower++] = tally;
        }
    }
    return lower;
}

static void cut_buckets(Tally *tallies, size_t count, size_t most, ColourList *chosen)
{
    Bucket buckets[PNG_PALETTE_SIZE] = {bucket_of(tallies, count)};
    for (chosen->count = 1; chosen->count < most; chosen->count++) {
        Bucket *worst = buckets;
        for (size_t i = 1; i < chosen->count; i++) {
            if (buckets[i].spread > worst->spread) {
                worst = &buckets[i];
            }
        }
        size_t lower = partition(worst);
        if (lower == 0 || lower == worst->count) {
            break;
        }
        buckets[chosen->count] = bucket_of(worst->first + lower, worst->count - lower);
        *worst = bucket_of(worst->first, lower);
    }
    for (size_t i = 0; i < chosen->count; i++) {
        const double *mean = buckets[i].mean;
        chosen->colours[i] =
            COLOUR_RGB((int)(mean[2] + 0.5), (int)(mean[1] + 0.5), (int)(mean[0] + 0.5));
    }
}

bool quantise(const PngImage *png, size_t most, ColourList *chosen, size_t *distinct)
{
    /* For each colour, its place among the tallies, from 1. Only the pages in use take memory. */
    uint32_t *places = calloc(COLOUR_COUNT, sizeof *places);
    ARRAY_OF(Tally) tallies = {.failed = !places};
    for (int32_t i = 0; !tallies.failed && i < png->width * png->height; i++) {
        Colour colour = png->pixels[i] & ~ARGB_OPAQUE;
        if (png->pixels[i] >> 24 <= UINT8_MAX / 2 || colour_means_clear(colour)) {
            continue;
        }
        if (places[colour] != 0) {
            tallies.items[places[colour] - 1].pixels++;
        } else if (ARRAY_PUSH(&tallies, (Tally){colour, 1})) {
            places[colour] = (uint32_t)tallies.count;
        }
    }
    bool ok = !tallies.failed;
    *distinct = tallies.count;
    chosen->count = 0;
    if (ok && tallies.count > most) {
        cut_buckets(tallies.items, tallies.count, most, chosen);
    }
    for (; tallies.count <= most && chosen->count < tallies.count; chosen->count++) {
        chosen->colours[chosen->count] = tallies.items[chosen->count].colour;
    }
    free(places);
    ARRAY_FREE(&tallies);
    return ok;
}
