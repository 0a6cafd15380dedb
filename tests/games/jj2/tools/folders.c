#include "folders.h"

#include "app/cli/families.h"
#include "base/text.h"
#include "games/jj2/tools/folders/folders.h"

const char *folder_extract(const char *folder_name, MemoryFile file, MemoryFile beside)
{
    const MemoryFile files[] = {file, beside};
    FileSet set = {0};
    OutputFolder output = {0};
    Error error;
    const char *folder = test_temp_path(folder_name);
    ExtractJob job = {&set, file.name, file.bytes, NULL, &output};
    REQUIRE_OK(file_set_add_memory(&set, "here", files, beside.name ? 2 : 1, &error) &&
                   family_extract(family_of(file.name, file.bytes), &job, &error) &&
                   output_folder_save(&output, folder, &error),
               error);
    output_folder_free(&output);
    file_set_free(&set);
    return folder;
}

PngImage folder_load_png(const char *name)
{
    PngImage png;
    Error error;
    REQUIRE_OK(png_decode(test_read(test_temp_path(name)), test_arena(), &png, &error), error);
    return png;
}

void folder_save_png(const char *name, PngImage png)
{
    Writer out = {0};
    size_t size = (size_t)(png.width * png.height) * sizeof *png.pixels;
    png_encode_argb(png.width, png.height, arena_copy(test_arena(), png.pixels, size), &out);
    sample_save(name, sample_keep(&out));
}

static void add_message(void *messages, const char *message)
{
    writer_printf(messages, "%s\n", message);
}

Packed folder_pack(const char *input, const char *name)
{
    Writer messages = {0};
    Writer out = {0};
    Error error;
    Warnings warnings = {add_message, &messages};
    PackJob job = {input, name, &(FileSet){.place_count = 0}, .warnings = &warnings};
    bool ok = text_ends_with_nocase(name, ".j2a")   ? jj2_pack_library(&job, &out, &error)
              : text_ends_with_nocase(name, ".j2t") ? jj2_pack_tileset(&job, &out, &error)
                                                    : jj2_pack_level(&job, &out, &error);
    if (!ok) {
        add_message(&messages, error.message);
        out.size = 0;
    }
    return (Packed){sample_keep(&out), (const char *)sample_keep(&messages).data};
}

void folder_expect_same(const char *input, MemoryFile original)
{
    Packed packed = folder_pack(input, original.name);
    assert_string_equal(packed.messages, "");
    assert_string_equal(sample_facts(original.name, packed.file),
                        sample_facts(original.name, original.bytes));
}

void folder_expect_refusal(const char *input, const char *name, const char *message)
{
    Packed packed = folder_pack(input, name);
    assert_contains(packed.messages, message);
    assert_int_equal(packed.file.size, 0);
}
