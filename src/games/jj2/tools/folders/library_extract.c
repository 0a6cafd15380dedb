/* library_extract.c: a sheet for each animation, a WAV for each sample, and a list of the sets. */
#include "games/jj2/tools/folders/folders.h"

#include "base/text.h"
#include "codecs/palette_map.h"
#include "codecs/sheet_json.h"
#include "codecs/wav.h"
#include "games/jj2/formats/data_library.h"
#include "games/jj2/tools/folders/cell.h"
#include "games/jj2/tools/folders/item_names.h"
#include "games/jj2/tools/folders/sprite_palette.h"

#include <string.h>

#define MENU_PALETTE_MAP_FILE "menu-palette.json"

enum { CELL_MARGIN_PIXELS = 1, PREFERRED_SHEET_WIDTH = 1024 };

typedef struct {
    const ExtractJob *job;
    Jj2Library library;
    PaletteMap palette_map, menu_palette_map;
    bool has_menu_palette_map;
    Error *error;
} Extractor;

static SheetSpot spot_in_cell(const SheetFrame *frame, Jj2Spot spot)
{
    return (SheetSpot){spot.x != 0 || spot.y != 0, frame->cell_x - spot.x, frame->cell_y - spot.y};
}

static const char *describe_mask(const Jj2Frame *frame, Arena *arena)
{
    if (!frame->mask) {
        return "none";
    }
    size_t size = jj2_frame_mask_bytes(frame);
    uint8_t *usual = arena_alloc(arena, size, 1);
    char *digits = arena_alloc(arena, 2 * size + 1, 1);
    if (!usual || !digits) {
        return "out of memory";
    }
    jj2_frame_make_mask(frame, usual);
    if (memcmp(usual, frame->mask, size) == 0) {
        return NULL;
    }
    for (size_t i = 0; i < size; i++) {
        text_format(digits + 2 * i, sizeof "ff", "%02x", frame->mask[i]);
    }
    return digits;
}

static SheetFrame lay_frame(const Jj2Frame *frame, Cell cell, int32_t column, int32_t row,
                            MappedImage *image, Arena *arena)
{
    SheetFrame laid = {.cell_x = cell.hot_x + frame->hot.x,
                       .cell_y = cell.hot_y + frame->hot.y,
                       .translucent = frame->translucent,
                       .mask = describe_mask(frame, arena)};
    laid.place = (Rect){column * cell.width + laid.cell_x, row * cell.height + laid.cell_y,
                        frame->width, frame->height};
    laid.spots[SPOT_HOT] = (SheetSpot){true, cell.hot_x, cell.hot_y};
    laid.spots[SPOT_COLD] = spot_in_cell(&laid, frame->cold);
    laid.spots[SPOT_GUN] = spot_in_cell(&laid, frame->gun);
    for (int32_t y = 0; y < frame->height; y++) {
        uint16_t *out = &image->pixels[(laid.place.y + y) * image->width + laid.place.x];
        for (int32_t x = 0; x < frame->width; x++) {
            uint8_t index = frame->pixels[y * frame->width + x];
            out[x] = index != 0 ? index : INDEX_CLEAR;
        }
    }
    return laid;
}

/* Frames go in a grid of equal cells, lined up on their hot spots, since that is what an editor
 * can cut into an animation. */
static bool lay_sheet(const Jj2Animation *animation, Arena *arena, Sheet *sheet, MappedImage *image,
                      Error *error)
{
    Cell cell = cell_of_animation(animation, CELL_MARGIN_PIXELS);
    int32_t count = animation->frame_count;
    int32_t columns = int_clamp(PREFERRED_SHEET_WIDTH / cell.width, 1, count);
    if (!mapped_image_new((int64_t)columns * cell.width,
                          (int64_t)((count + columns - 1) / columns) * cell.height, arena, image,
                          error)) {
        return false;
    }
    sheet->width = image->width;
    sheet->height = image->height;
    sheet->cell_width = cell.width;
    sheet->cell_height = cell.height;
    sheet->frames = ARENA_NEW(arena, SheetFrame, animation->frame_count);
    for (int32_t i = 0; sheet->frames && i < count; i++) {
        sheet->frames[sheet->frame_count++] =
            lay_frame(&animation->frames[i], cell, i % columns, i / columns, image, arena);
    }
    return sheet->frames || error_fail(error, "out of memory");
}

static bool extract_animation(Extractor *x, const Jj2Animation *animation, Jj2Item item,
                              json_t *list)
{
    char name[JJ2_ITEM_NAME_BYTES];
    char image_name[JJ2_ITEM_NAME_BYTES + sizeof ".png"];
    jj2_item_name(item, name);
    text_format(image_name, sizeof image_name, "%s.png", name);
    bool is_menu_art = x->has_menu_palette_map && jj2_is_menu_art(item.sprite);
    Sheet sheet = {.image = animation->frame_count > 0 ? image_name : NULL,
                   .palette = is_menu_art ? MENU_PALETTE_MAP_FILE : NULL,
                   .frames_per_second = animation->frames_per_second};
    Arena scratch = {0};
    MappedImage image;
    bool ok = animation->frame_count == 0 ||
              (lay_sheet(animation, &scratch, &sheet, &image, x->error) &&
               mapped_image_save(&image, is_menu_art ? &x->menu_palette_map : &x->palette_map, name,
                                 x->job->output, x->error));
    if (ok) {
        Writer text = {0};
        sheet_json_write(&sheet, name, &text);
        ok = output_folder_take(x->job->output, name, ".json", &text, x->error);
    }
    json_array_append_new(list, json_sprintf("%s.json", name));
    arena_free(&scratch);
    return ok || error_fail_in(x->error, "%s", name);
}

static bool extract_sample(Extractor *x, const Sample *sample, Jj2Item item, json_t *list)
{
    char name[JJ2_ITEM_NAME_BYTES];
    jj2_item_name(item, name);
    Writer wav = {0};
    wav_encode(sample, WAV_WITH_LOOP, &wav);
    json_array_append_new(list, json_sprintf("%s.wav", name));
    return output_folder_take(x->job->output, name, ".wav", &wav, x->error);
}

static bool extract_set(Extractor *x, size_t index, json_t *sets)
{
    Arena arena = {0};
    Jj2Set set = {0};
    json_t *animations = json_array();
    json_t *sounds = json_array();
    bool ok = jj2_library_read_set(&x->library, index, JJ2_SET_WHOLE, &arena, &set, x->error);
    for (size_t i = 0; ok && i < set.animation_count; i++) {
        ok = extract_animation(x, &set.animations[i], jj2_animation_item(&x->library, index, i),
                               animations);
    }
    for (size_t i = 0; ok && i < set.sample_count; i++) {
        ok = extract_sample(x, &set.samples[i],
                            jj2_sample_item(&x->library, index, i, set.sample_count), sounds);
    }
    json_array_append_new(sets, json_pack("{sI so so sI}", "slot", (json_int_t)index, "animations",
                                          animations, "sounds", sounds, "firstSound",
                                          (json_int_t)set.first_sample_number));
    arena_free(&arena);
    return ok;
}

static bool save_palettes(Extractor *x)
{
    const ExtractJob *job = x->job;
    Colour palette[JJ2_PALETTE_SIZE];
    jj2_sprite_palette(job->files, palette);
    palette_map_init(&x->palette_map, palette, NULL);

    Arena scratch = {0};
    FoundFile file;
    Jj2DataLibrary data;
    Error unusable;
    bool has_menu_art = jj2_sprite_slot(x->library.edition, JJ2_SPRITE_MENU_KEY).set >= 0;
    x->has_menu_palette_map =
        has_menu_art && file_set_read(job->files, JJ2_DATA_FILE, &scratch, &file, &unusable) &&
        jj2_data_open(file.bytes, &scratch, &data, &unusable) &&
        jj2_data_read_palette(&data, JJ2_MENU_PALETTE, palette, &unusable);
    arena_free(&scratch);
    if (has_menu_art && !x->has_menu_palette_map) {
        warn_user(job->warnings, "%s is missing or damaged, so menu art shows in the wrong colours",
                  JJ2_DATA_FILE);
    }
    palette_map_init(&x->menu_palette_map, palette, NULL);
    return palette_map_save(&x->palette_map, PALETTE_MAP_FILE, job->output, x->error) &&
           (!x->has_menu_palette_map ||
            palette_map_save(&x->menu_palette_map, MENU_PALETTE_MAP_FILE, job->output, x->error));
}

bool jj2_extract_library(const ExtractJob *job, Error *error)
{
    Extractor x = {.job = job, .error = error};
    if (!jj2_library_open(job->bytes, job->warnings, &x.library, error) || !save_palettes(&x)) {
        return false;
    }
    json_t *sets = json_array();
    bool ok = true;
    for (size_t i = 0; ok && i < x.library.set_count; i++) {
        ok = !jj2_library_has_set(&x.library, i) || extract_set(&x, i, sets);
    }
    Writer text = {0};
    json_write(json_pack("{sI so}", "slots", (json_int_t)x.library.set_count, "sets", sets), &text);
    ok = ok && output_folder_take(job->output, JJ2_LIBRARY_MANIFEST, "", &text, error);
    writer_free(&text);
    return ok;
}
