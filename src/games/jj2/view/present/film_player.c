/* film_player.c: a .j2v film joined with its tune, and with the sounds that Data.j2d lists for it.
 */
#include "base/text.h"
#include "games/jj2/formats/film.h"
#include "games/jj2/formats/kinds.h"
#include "games/jj2/view/music.h"
#include "games/jj2/view/present/presenter.h"

#include <stdlib.h>

static const struct {
    const char *file, *small_file;
    const char *tune; /* NULL for none. */
    const char *cue_list;
} films[] = {
    [FILM_LOGO] = {"Logo.j2v", "Logolq.j2v", NULL, "SoundFXList.Logo"},
    [FILM_INTRO] = {"Intro.j2v", "Introlq.j2v", "Intro.j2b", "SoundFXList.Intro"},
    [FILM_ENDING] = {"Ending.j2v", "Endinglq.j2v", "Ending.j2b", "SoundFXList.Ending"},
};

typedef struct {
    const char *name;
    const Warnings *warnings;
    Jj2Film film;
    Canvas picture;
    Arena arena;
    Bytes cue_list;
    Jj2Library library; /* Zeroed if there is none. */
    Jj2LazySet sets[JJ2_SOURCE_MAX_SETS];
} FilmPlayer;

static const char *file_of(const FileSet *files, FilmKind kind)
{
    return file_set_has(files, films[kind].file) ? films[kind].file : films[kind].small_file;
}

bool jj2_presenter_has_film(const Jj2Presenter *presenter, FilmKind kind)
{
    return file_set_has(presenter->files, file_of(presenter->files, kind));
}

/* NULL if the library lacks it. */
static const Sample *find_sample(FilmPlayer *player, uint32_t number)
{
    int32_t index = jj2_library_set_of_sample(&player->library, number);
    if (index < 0 || index >= JJ2_SOURCE_MAX_SETS) {
        return NULL;
    }
    Jj2LazySet *lazy = &player->sets[index];
    Error error;
    if (!lazy->tried && !jj2_library_read_set(&player->library, (size_t)index, JJ2_SET_SAMPLES,
                                              &player->arena, &lazy->set, &error)) {
        warn_user(player->warnings, "The sounds of %s: %s", player->name, error.message);
        lazy->set = (Jj2Set){0};
    }
    lazy->tried = true;
    size_t place = number - lazy->set.first_sample_number;
    return place < lazy->set.sample_count ? &lazy->set.samples[place] : NULL;
}

static void gather_sounds(FilmPlayer *player, uint32_t frame_number, FilmFrame *frame)
{
    frame->sound_count = 0;
    Reader list = reader_open(player->cue_list);
    Jj2FilmCue cue;
    while (frame->sound_count < FILM_MAX_SOUNDS && jj2_data_next_cue(&list, &cue)) {
        const Sample *sample =
            cue.frame == frame_number ? find_sample(player, cue.sample_number) : NULL;
        if (!sample) {
            continue;
        }
        int32_t volume =
            cue.volume < JJ2_CUE_FULL_VOLUME ? (int32_t)cue.volume : JJ2_CUE_FULL_VOLUME;
        int32_t pan = cue.pan < 2 * JJ2_CUE_CENTRE_PAN ? (int32_t)cue.pan : 2 * JJ2_CUE_CENTRE_PAN;
        frame->sounds[frame->sound_count++] = (FilmSound){
            .sample = sample,
            .number = (uint16_t)cue.sample_number,
            .volume_percent = volume * JJ2_SAMPLE_VOLUME_PERCENT / JJ2_CUE_FULL_VOLUME,
            .pan_percent = (pan - JJ2_CUE_CENTRE_PAN) * 100 / JJ2_CUE_CENTRE_PAN,
        };
    }
}

static bool next_frame(void *opened, FilmFrame *frame)
{
    FilmPlayer *player = opened;
    Jj2Film *film = &player->film;
    if (film->frames_read == film->frame_count) {
        return false;
    }
    Error error;
    if (!jj2_film_read_frame(film, &error)) {
        warn_user(player->warnings, "%s: %s", player->name, error.message);
        return false;
    }
    const uint8_t *index = film->indices;
    for (int32_t y = 0; y < player->picture.height; y++) {
        Colour *row = canvas_row(&player->picture, y);
        for (int32_t x = 0; x < player->picture.width; x++) {
            row[x] = film->palette[*index++];
        }
    }
    frame->picture = player->picture;
    gather_sounds(player, film->frames_read - 1, frame);
    return true;
}

static void close_player(void *opened)
{
    FilmPlayer *player = opened;
    jj2_film_close(&player->film);
    canvas_free(&player->picture);
    arena_free(&player->arena);
    free(player);
}

static bool read_film(FilmPlayer *player, const FileSet *files, Error *error)
{
    Arena scratch = {0};
    FoundFile found;
    bool is_read = file_set_read(files, player->name, &scratch, &found, error) &&
                   (jj2_film_open(found.bytes, &player->film, error) ||
                    error_fail_in(error, "%s", player->name));
    arena_free(&scratch);
    return is_read && (canvas_create(&player->picture, (int32_t)player->film.width,
                                     (int32_t)player->film.height) ||
                       error_fail(error, "%s: out of memory", player->name));
}

/* Without its list or the sprite library, a film has only its tune. */
static void read_sounds(FilmPlayer *player, const Jj2Presenter *presenter, FilmKind kind)
{
    const char *library = jj2_library_name(presenter->files);
    FoundFile found;
    Error absent;
    if (!library ||
        !jj2_data_read_item(&presenter->data, films[kind].cue_list, &player->arena,
                            &player->cue_list, &absent) ||
        !file_set_read(presenter->files, library, &player->arena, &found, &absent) ||
        !jj2_library_open(found.bytes, NULL, &player->library, &absent)) {
        player->cue_list = (Bytes){0};
    }
}

bool jj2_presenter_open_film(void *opened, FilmKind kind, Film *film)
{
    const Jj2Presenter *presenter = opened;
    FilmPlayer *player = calloc(1, sizeof *player);
    if (!player) {
        warn_user(presenter->warnings, "%s: out of memory", films[kind].file);
        return false;
    }
    player->name = file_of(presenter->files, kind);
    player->warnings = presenter->warnings;
    Error error;
    if (!read_film(player, presenter->files, &error)) {
        warn_user(presenter->warnings, "%s", error.message);
        close_player(player);
        return false;
    }
    read_sounds(player, presenter, kind);
    /* Every film was made for a 4:3 screen, also those of 320 x 200. */
    *film = (Film){.player = player,
                   .frame_ms = player->film.frame_ms,
                   .pixel_width = 4 * player->picture.height,
                   .pixel_height = 3 * player->picture.width,
                   .next_frame = next_frame,
                   .close = close_player};
    const char *tune = films[kind].tune;
    if (tune && file_set_has(presenter->files, tune) &&
        !jj2_music_open(presenter->files, tune, &film->music, &error)) {
        warn_user(presenter->warnings, "%s; playing without music", error.message);
    }
    return true;
}
