/* library_extract.c: a sheet for each animation, a WAV for each sample, and a list of the sets. */
#include "games/jj2/tools/folders/folders.h"

#include "base/text.h"
#include "codecs/palette_files.h"
#include "codecs/wav.h"
#include "games/jj2/formats/data_library.h"
#include "games/jj2/sprites/item_names.h"
#include "games/jj2/sprites/sheet.h"
#include "games/jj2/tools/folders/sprite_palette.h"

#define MENU_PALETTE_MAP_FILE "menu-palette.json"

typedef struct {
    const ExtractJob *job;
    Jj2Library library;
    PaletteMap palette_map, menu_palette_map;
    bool has_menu_palette_map, has_warned_of_menu_art;
    Error *error;
} Extractor;

static bool extract_animation(Extractor *x, const Jj2Animation *animation, Jj2Item item,
                              json_t *list)
{
    char name[JJ2_ITEM_NAME_BYTES];
    char image_name[JJ2_ITEM_NAME_BYTES + sizeof ".png"];
    jj2_item_name(item, name);
    if (x->job->only && !text_equal_nocase(x->job->only, name)) {
        return true;
    }
    if (jj2_is_menu_art(item.sprite) && animation->frame_count > 0 && !x->has_menu_palette_map &&
        !x->has_warned_of_menu_art) {
        x->has_warned_of_menu_art = true;
        warn_user(x->job->warnings,
                  "%s is missing or damaged, so menu art shows in the wrong colours",
                  JJ2_DATA_FILE);
    }
    text_format(image_name, sizeof image_name, "%s.png", name);
    bool is_menu_art = x->has_menu_palette_map && jj2_is_menu_art(item.sprite);
    Sheet sheet = {.image = animation->frame_count > 0 ? image_name : NULL,
                   .palette = is_menu_art ? MENU_PALETTE_MAP_FILE : NULL,
                   .frames_per_second = animation->frames_per_second};
    Arena scratch = {0};
    MappedImage image;
    bool ok = animation->frame_count == 0 ||
              (jj2_sheet_lay_out(animation, &scratch, &sheet, &image, x->error) &&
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
    jj2_sprite_palette(job->files, NULL, palette);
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
