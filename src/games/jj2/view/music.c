#include "games/jj2/view/music.h"

#include "games/jj2/formats/stage.h"

/* It keeps the original's tunes in balance with its samples. The built-in ones are made quieter. */
enum { TUNE_GAIN_MILLIBELS = -500 };

bool jj2_music_open(const FileSet *files, const char *name, Music *music, Error *error)
{
    char file_name[JJ2_FILE_NAME_BYTES];
    jj2_file_name(files, name, ".j2b", file_name);
    Arena arena = {0};
    FoundFile found;
    bool opened = file_set_read(files, file_name, &arena, &found, error) &&
                  (music_open(file_name, found.bytes, music, error) ||
                   error_fail_in(error, "%s", found.path));
    if (opened && found.place->kind != PLACE_MEMORY) {
        music->set_gain(music->player, TUNE_GAIN_MILLIBELS);
    }
    arena_free(&arena);
    return opened;
}
