/* music.h: the game's tunes by name, and how loud its sound is. The manual has the figures. */
#pragma once

#include "audio/music.h"
#include "files/file_set.h"

/* The original's samples are recorded at full scale, far louder than the other games. */
enum { JJ2_SAMPLE_VOLUME_PERCENT = 22 };

/* A name without an ending is that of a .j2b. Errors name the file. */
bool jj2_music_open(const FileSet *files, const char *name, Music *music, Error *error);
