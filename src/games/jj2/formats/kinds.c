#include "games/jj2/formats/kinds.h"

#include "base/text.h"
#include "games/jj2/formats/data_library.h"
#include "games/jj2/formats/film.h"
#include "games/jj2/formats/library.h"

Jj2FileKind jj2_file_kind(const char *name, Bytes bytes)
{
    static const struct {
        const char *ending;
        Jj2FileKind kind;
    } endings[] = {
        {".j2a", JJ2_FILE_LIBRARY}, {".j2t", JJ2_FILE_TILESET},  {".j2l", JJ2_FILE_LEVEL},
        {".j2e", JJ2_FILE_EPISODE}, {".j2pe", JJ2_FILE_EPISODE}, {".j2d", JJ2_FILE_DATA},
        {".j2b", JJ2_FILE_MUSIC},   {".it", JJ2_FILE_MUSIC},     {".mod", JJ2_FILE_MUSIC},
        {".s3m", JJ2_FILE_MUSIC},   {".xm", JJ2_FILE_MUSIC},     {".j2v", JJ2_FILE_FILM},
    };
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        if (text_ends_with_nocase(name, endings[i].ending)) {
            return endings[i].kind;
        }
    }
    if (jj2_library_has_tag(bytes)) {
        return JJ2_FILE_LIBRARY;
    }
    if (jj2_header_has_tag(bytes, "TILE")) {
        return JJ2_FILE_TILESET;
    }
    if (jj2_header_has_tag(bytes, "LEVL")) {
        return JJ2_FILE_LEVEL;
    }
    if (jj2_film_has_tag(bytes)) {
        return JJ2_FILE_FILM;
    }
    return jj2_data_has_tag(bytes) ? JJ2_FILE_DATA : JJ2_FILE_UNKNOWN;
}

const char *jj2_library_name(const FileSet *files)
{
    static const char *const names[] = {"Anims.j2a", "AnimsSw.j2a"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (file_set_has(files, names[i])) {
            return names[i];
        }
    }
    return NULL;
}

bool jj2_is_map(const char *name)
{
    return text_ends_with_nocase(name, ".tmx") || text_ends_with_nocase(name, ".tmj");
}
