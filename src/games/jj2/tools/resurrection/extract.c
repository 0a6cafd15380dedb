/* extract.c: Jazz² Resurrection's sheets as PNG and JSON, and its containers as folders. */
#include "games/jj2/tools/resurrection/hooks.h"

#include "base/text.h"
#include "codecs/palette_map.h"
#include "codecs/sheet_json.h"
#include "codecs/wav.h"
#include "games/jj2/tools/folders/folders.h"
#include "games/jj2/tools/folders/sprite_palette.h"
#include "games/jj2/tools/resurrection/aura.h"
#include "games/jj2/tools/resurrection/keys.h"
#include "games/jj2/tools/resurrection/pak.h"

#include <string.h>

typedef struct {
    OutputFolder *output;
    PaletteMap palette_map;
    Error *error;
} Extractor;

static bool save_picture(const Extractor *x, const Aura *aura, const char *stem, Arena *scratch)
{
    const PixelLayout *layout = &aura->image;
    if (aura->true_colour) {
        Writer png = {0};
        png_encode_rgba((int32_t)layout->width, (int32_t)layout->height, aura->pixels, &png);
        return output_folder_take(x->output, stem, ".png", &png, x->error);
    }
    MappedImage image;
    if (!mapped_image_new(layout->width, layout->height, scratch, &image, x->error)) {
        return false;
    }
    for (size_t i = 0; i < (size_t)layout->width * layout->height; i++) {
        const uint8_t *pixel = &aura->pixels[i * layout->pixel_bytes];
        if (pixel[0] != 0 && pixel[layout->pixel_bytes - 1] != 0) {
            image.pixels[i] = pixel[0];
        }
    }
    return mapped_image_save(&image, &x->palette_map, stem, x->output, x->error);
}

/* An indexed picture cannot keep each pixel's alpha, so the first drawn pixel decides whether the
 * whole frame is translucent. */
static bool is_translucent(const Aura *aura, Rect place)
{
    size_t size = aura->image.pixel_bytes;
    for (int32_t y = place.y; size > 1 && !aura->true_colour && y < place.y + place.height; y++) {
        for (int32_t x = place.x; x < place.x + place.width; x++) {
            const uint8_t *pixel =
                &aura->pixels[((size_t)y * aura->image.width + (size_t)x) * size];
            if (pixel[0] != 0 && pixel[size - 1] != 0) {
                return pixel[size - 1] < UINT8_MAX;
            }
        }
    }
    return false;
}

static SheetFrame describe_frame(const Aura *aura, const AuraFrame *from)
{
    SheetFrame frame = {.place = from->place,
                        .cell_x = from->cell_x,
                        .cell_y = from->cell_y,
                        .translucent = is_translucent(aura, from->place),
                        .mask = aura->needs_no_mask ? "none" : NULL};
    const AuraSpotKind kinds[SPOT_COUNT] = {AURA_HOT, AURA_COLD, AURA_GUN};
    for (size_t i = 0; i < SPOT_COUNT; i++) {
        AuraSpot spot = aura->spots[kinds[i]];
        frame.spots[i] = (SheetSpot){spot.x != AURA_NO_SPOT || spot.y != AURA_NO_SPOT,
                                     (int16_t)spot.x, (int16_t)spot.y};
    }
    return frame;
}

static bool save_frames(const Extractor *x, const Aura *aura, const char *stem, Arena *scratch)
{
    char name[PATH_MAX_BYTES];
    char image[PATH_MAX_BYTES];
    text_copy(name, sizeof name, path_name(stem));
    text_format(image, sizeof image, "%s.png", name);
    Sheet sheet = {
        .image = image,
        .width = (int32_t)aura->image.width,
        .height = (int32_t)aura->image.height,
        .cell_width = (int32_t)aura->cell_width,
        .cell_height = (int32_t)aura->cell_height,
        .frames_per_second = aura->cycle_time > 0 ? AURA_TIME_TIMES_RATE / aura->cycle_time : 0,
        .frames = ARENA_NEW(scratch, SheetFrame, aura->frame_count),
    };
    for (size_t i = 0; sheet.frames && i < aura->frame_count; i++) {
        sheet.frames[sheet.frame_count++] = describe_frame(aura, &aura->frames[i]);
    }
    Writer text = {.failed = !sheet.frames};
    sheet_json_write(&sheet, name, &text);
    return output_folder_take(x->output, stem, ".json", &text, x->error);
}

static bool extract_sheet(const Extractor *x, Bytes bytes, const char *name)
{
    char stem[PATH_MAX_BYTES];
    size_t ending = text_ends_with_nocase(name, ".aura") ? strlen(".aura") : 0;
    text_format(stem, sizeof stem, "%.*s", (int)(strlen(name) - ending), name);
    text_make_printable(stem);
    Arena scratch = {0};
    Aura aura;
    bool ok = aura_read(bytes, &scratch, &aura, x->error) &&
              save_picture(x, &aura, stem, &scratch) && save_frames(x, &aura, stem, &scratch);
    arena_free(&scratch);
    return ok;
}

/* For an entry that is stored by key, and so has no name. */
static const char *ending_for(Bytes content)
{
    if (wav_has_tag(content)) {
        return ".wav";
    }
    return aura_has_tag(content) ? ".j2t" : ".bin";
}

static bool extract_entry(const Extractor *x, const PakEntry *entry)
{
    char name[PAK_PATH_MAX_BYTES + JJ2_ITEM_NAME_BYTES];
    if (entry->path) {
        text_copy(name, sizeof name, entry->path);
    } else {
        resurrection_key_name(entry->key, name);
    }
    Arena scratch = {0};
    Bytes content;
    bool ok = pak_unpack(entry, &scratch, &content, x->error);
    if (ok && aura_has_tag(content) && !aura_is_tileset(content)) {
        ok = extract_sheet(x, content, name);
    } else if (ok) {
        const char *ending = entry->path ? "" : ending_for(content);
        Writer copy = {0};
        writer_put(&copy, content.data, content.size);
        ok = output_folder_take(x->output, name, ending, &copy, x->error);
    }
    arena_free(&scratch);
    return ok || error_fail_in(x->error, "%s", name);
}

static bool extract(const Extractor *x, const ExtractJob *job, Arena *arena)
{
    if (resurrection_is_container(job->name, job->bytes)) {
        Pak pak;
        bool ok = pak_open(job->bytes, arena, &pak, x->error);
        for (size_t i = 0; ok && i < pak.count; i++) {
            ok = extract_entry(x, &pak.entries[i]);
        }
        return ok;
    }
    if (!aura_is_tileset(job->bytes)) {
        return extract_sheet(x, job->bytes, job->name);
    }
    Jj2Tileset tileset;
    PixelCoding coding = CODING_DEFAULT;
    return aura_read_tileset(job->bytes, arena, &tileset, &coding, x->error) &&
           jj2_extract_tileset(&tileset, x->output, x->error);
}

bool resurrection_extract(const ExtractJob *job, Error *error)
{
    Extractor x = {.output = job->output, .error = error};
    Colour palette[JJ2_PALETTE_SIZE];
    jj2_sprite_palette(job->files, NULL, palette);
    palette_map_init(&x.palette_map, palette, NULL);
    Arena arena = {0};
    bool ok = extract(&x, job, &arena);
    arena_free(&arena);
    return ok;
}
