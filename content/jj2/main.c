/* Compiles the built-in episode's sources into game files. docs/developers/content.md describes
 * them. */
#include "compiler/build.h"
#include "compiler/episode.h"
#include "compiler/font.h"
#include "compiler/level.h"
#include "compiler/library.h"
#include "compiler/shapes.h"
#include "compiler/synth.h"
#include "compiler/theme.h"
#include "compiler/tune.h"

#include <stdio.h>

static void copy_script(const char *file)
{
    Writer out = {0};
    writer_printf(&out, "%s", build_read(file));
    build_write(build_stem(file), ".j2as", &out);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: content-jj2 SOURCE_FOLDER OUTPUT_FOLDER\n", stderr);
        return 2;
    }
    build_begin(argv[1], argv[2]);
    shapes_register_verbs();
    library_register_verbs();
    font_register_verbs();
    synth_register_verbs();
    episode_register_verbs();
    theme_read_palette();

    script_load("parts.art");
    build_each_file("sprites", ".art", script_load);
    build_each_file("scenery", ".art", script_load);
    build_each_file("sounds", ".sound", script_load);
    script_load("episode.art");
    script_run_loaded();
    font_add_to_library();
    library_write();
    episode_write_data_library();

    build_each_file("levels", ".level", level_compile);
    build_each_file("levels", ".j2as", copy_script);
    build_each_file("kits", ".level", kit_compile);
    theme_write_all();
    build_each_file("music", ".tune", tune_compile);
    return 0;
}
