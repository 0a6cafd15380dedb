/* Compiles Romp's cast and levels. docs/makers/romp-levels.md describes their sources. */
#include "compiler/build.h"
#include "compiler/forms.h"
#include "compiler/level.h"
#include "compiler/modeller.h"
#include "compiler/pictures.h"
#include "compiler/rigs.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: content-romp SOURCE_FOLDER OUTPUT_FOLDER\n", stderr);
        return 2;
    }
    build_begin(argv[1], argv[2]);
    modeller_register_verbs();
    forms_register_verbs();
    pictures_register_verbs();
    level_register_verbs();
    rigs_register_verbs();

    script_load("paints.model");
    build_each_file("props", ".model", script_load);
    build_each_file("cast", ".model", script_load);
    build_each_file("house", ".model", script_load);
    build_each_file("levels", ".model", script_load);
    script_run_loaded();
    return 0;
}
