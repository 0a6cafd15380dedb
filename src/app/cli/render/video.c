#include "app/cli/render/video.h"

#include "base/text.h"
#include "codecs/png.h"
#include "codecs/wav.h"

/* A unit of time in which every usual tick, frame and audio sample is a whole number. */
#define FLICKS_PER_SECOND INT64_C(705600000)

enum { CHANNELS = 2, POINT_BITS = 16, AUDIO_FRAME_BYTES = 4, AUDIO_BATCH_FRAMES = 1024 };

/* The most that a WAV header can state. In a pipe, readers take it for "unknown". */
#define WAV_MAX_DATA_BYTES ((UINT32_MAX - WAV_HEADER_BYTES) / AUDIO_FRAME_BYTES * AUDIO_FRAME_BYTES)

typedef struct {
    Run *run;
    const Film *film;
    Canvas canvas;
    FileStream video, audio;
    Mixer *mixer;
    Writer buffer;
    int64_t now_flicks; /* When the current tick is fully shown. */
    uint32_t frame_count;
    int64_t audio_frame_count;
} Shoot;

static int64_t tick_flicks(const Shoot *shoot)
{
    const Level *level = session_level(run_session(shoot->run));
    return FLICKS_PER_SECOND * level->tick_numerator / level->tick_denominator;
}

static bool flush_buffer(Shoot *shoot, FileStream *stream, Error *error)
{
    Bytes bytes = writer_bytes(&shoot->buffer);
    shoot->buffer.size = 0;
    return shoot->buffer.failed ? error_fail(error, "out of memory")
                                : file_stream_write(stream, bytes, error);
}

static bool write_video_frame(Shoot *shoot, Error *error)
{
    for (int32_t y = 0; y < shoot->canvas.height; y++) {
        uint8_t *rgb = writer_extend(&shoot->buffer, RGB_BYTES * (size_t)shoot->canvas.width);
        if (rgb) {
            canvas_row_to_rgb(&shoot->canvas, y, rgb);
        }
    }
    return flush_buffer(shoot, &shoot->video, error);
}

static bool write_picture(const Shoot *shoot, Error *error)
{
    const char *folder = shoot->film->frames_folder;
    char path[PATH_MAX_BYTES];
    return text_format(path, sizeof path, "%s/%06u.png", folder, shoot->frame_count)
               ? png_save_canvas(path, &shoot->canvas, error)
               : error_fail(error, "%s: the path is too long", folder);
}

/* Those that fall after the tick before, up to this one. */
static bool shoot_frames(Shoot *shoot, Error *error)
{
    const Film *film = shoot->film;
    int64_t period = FLICKS_PER_SECOND * film->rate_seconds / film->rate_frames;
    for (; shoot->frame_count * period <= shoot->now_flicks; shoot->frame_count++) {
        int64_t early = shoot->now_flicks - shoot->frame_count * period;
        DrawRequest request = film->request;
        request.fraction = int_max(FIX_ONE - (Fix)(early * FIX_ONE / tick_flicks(shoot)), 0);
        if (!run_draw(shoot->run, &request, &shoot->canvas, error) ||
            (film->video_path && !write_video_frame(shoot, error)) ||
            (film->frames_folder && !write_picture(shoot, error))) {
            return false;
        }
    }
    return true;
}

/* From this tick, whose sounds have just begun, up to the next. */
static bool shoot_sound(Shoot *shoot, Error *error)
{
    int64_t due = (shoot->now_flicks + tick_flicks(shoot)) / (FLICKS_PER_SECOND / AUDIO_RATE_HZ);
    if (due * AUDIO_FRAME_BYTES > WAV_MAX_DATA_BYTES) {
        return error_fail(error, "%s: too long for a WAV file, which holds 6 hours",
                          shoot->audio.path);
    }
    while (shoot->audio_frame_count < due) {
        int16_t points[CHANNELS * AUDIO_BATCH_FRAMES];
        int32_t count = int_min((int32_t)(due - shoot->audio_frame_count), AUDIO_BATCH_FRAMES);
        mixer_render(shoot->mixer, points, (size_t)count);
        for (int32_t i = 0; i < CHANNELS * count; i++) {
            writer_u16le(&shoot->buffer, (uint16_t)points[i]);
        }
        shoot->audio_frame_count += count;
    }
    return flush_buffer(shoot, &shoot->audio, error);
}

static bool write_wav_header(Shoot *shoot, uint32_t data_bytes, Error *error)
{
    wav_write_header(CHANNELS, AUDIO_RATE_HZ, POINT_BITS, data_bytes, &shoot->buffer);
    return flush_buffer(shoot, &shoot->audio, error);
}

static bool start_sound(Shoot *shoot, Error *error)
{
    shoot->mixer = mixer_create();
    if (!shoot->mixer) {
        return error_fail(error, "out of memory");
    }
    Session *session = run_session(shoot->run);
    session_set_mixer(session, shoot->mixer, shoot->film->request.player);
    session_sound(session);
    return file_stream_open(&shoot->audio, shoot->film->audio_path, error) &&
           write_wav_header(shoot, WAV_MAX_DATA_BYTES, error);
}

static bool start(Shoot *shoot, Error *error)
{
    const Film *film = shoot->film;
    if (!canvas_create(&shoot->canvas, film->width, film->height)) {
        return error_fail(error, "out of memory");
    }
    return (!film->frames_folder || file_make_folders(film->frames_folder, error)) &&
           (!film->video_path || file_stream_open(&shoot->video, film->video_path, error)) &&
           (!film->audio_path || start_sound(shoot, error));
}

static bool roll(Shoot *shoot, Error *error)
{
    const Film *film = shoot->film;
    for (;;) {
        if (((film->video_path || film->frames_folder) && !shoot_frames(shoot, error)) ||
            (film->audio_path && !shoot_sound(shoot, error))) {
            return false;
        }
        shoot->now_flicks += tick_flicks(shoot);
        if (run_session(shoot->run)->progress.tick >= film->last_tick ||
            !run_step(shoot->run, NULL)) {
            return true;
        }
    }
}

static bool finish(Shoot *shoot, Error *error)
{
    uint32_t audio_bytes = (uint32_t)(shoot->audio_frame_count * AUDIO_FRAME_BYTES);
    return (!file_stream_rewind(&shoot->audio) || write_wav_header(shoot, audio_bytes, error)) &&
           file_stream_finish(&shoot->audio, error) && file_stream_finish(&shoot->video, error);
}

bool film_shoot(Run *run, const Film *film, uint32_t *frame_count, Error *error)
{
    Shoot shoot = {.run = run, .film = film};
    bool done = start(&shoot, error) && roll(&shoot, error) && finish(&shoot, error);
    *frame_count = shoot.frame_count;
    session_set_mixer(run_session(run), NULL, 0);
    mixer_destroy(shoot.mixer);
    file_stream_abandon(&shoot.video);
    file_stream_abandon(&shoot.audio);
    writer_free(&shoot.buffer);
    canvas_free(&shoot.canvas);
    return done;
}
