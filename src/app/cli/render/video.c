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
    const VideoPlan *plan;
    Canvas canvas;
    FileStream video, audio;
    Mixer *mixer;
    Writer buffer;
    int64_t now_flicks; /* When the current tick is fully shown. */
    uint32_t frame_count;
    int64_t audio_frame_count;
} Exporter;

static int64_t tick_flicks(const Exporter *exporter)
{
    const Level *level = session_level(run_session(exporter->run));
    return FLICKS_PER_SECOND * level->tick_numerator / level->tick_denominator;
}

static bool flush_buffer(Exporter *exporter, FileStream *stream, Error *error)
{
    Bytes bytes = writer_bytes(&exporter->buffer);
    exporter->buffer.size = 0;
    if (exporter->buffer.failed) {
        return error_fail(error, "out of memory");
    }
    return file_stream_write(stream, bytes, error);
}

static bool write_video_frame(Exporter *exporter, Error *error)
{
    for (int32_t y = 0; y < exporter->canvas.height; y++) {
        uint8_t *rgb = writer_extend(&exporter->buffer, RGB_BYTES * (size_t)exporter->canvas.width);
        if (rgb) {
            canvas_row_to_rgb(&exporter->canvas, y, rgb);
        }
    }
    return flush_buffer(exporter, &exporter->video, error);
}

static bool write_picture(const Exporter *exporter, Error *error)
{
    const char *folder = exporter->plan->frames_folder;
    char path[PATH_MAX_BYTES];
    if (!text_format(path, sizeof path, "%s/%06u.png", folder, exporter->frame_count)) {
        return error_fail(error, "%s: the path is too long", folder);
    }
    return png_save_canvas(path, &exporter->canvas, error);
}

/* Writes the frames whose times fall after the previous tick, up to this one. */
static bool write_frames(Exporter *exporter, Error *error)
{
    const VideoPlan *plan = exporter->plan;
    int64_t period = FLICKS_PER_SECOND * plan->rate_seconds / plan->rate_frames;
    for (; exporter->frame_count * period <= exporter->now_flicks; exporter->frame_count++) {
        int64_t early = exporter->now_flicks - exporter->frame_count * period;
        DrawRequest request = plan->request;
        request.fraction = int_max(FIX_ONE - (Fix)(early * FIX_ONE / tick_flicks(exporter)), 0);
        if (!run_draw(exporter->run, &request, &exporter->canvas, error) ||
            (plan->video_path && !write_video_frame(exporter, error)) ||
            (plan->frames_folder && !write_picture(exporter, error))) {
            return false;
        }
    }
    return true;
}

/* Writes the sound from this tick, whose effects have just begun, up to the next. */
static bool write_sound(Exporter *exporter, Error *error)
{
    int64_t due =
        (exporter->now_flicks + tick_flicks(exporter)) / (FLICKS_PER_SECOND / AUDIO_RATE_HZ);
    if (due * AUDIO_FRAME_BYTES > WAV_MAX_DATA_BYTES) {
        return error_fail(error, "%s: too long for a WAV file, which holds 6 hours",
                          exporter->audio.path);
    }
    while (exporter->audio_frame_count < due) {
        int16_t points[CHANNELS * AUDIO_BATCH_FRAMES];
        int32_t count = int_min((int32_t)(due - exporter->audio_frame_count), AUDIO_BATCH_FRAMES);
        mixer_render(exporter->mixer, points, (size_t)count);
        for (int32_t i = 0; i < CHANNELS * count; i++) {
            writer_u16le(&exporter->buffer, (uint16_t)points[i]);
        }
        exporter->audio_frame_count += count;
    }
    return flush_buffer(exporter, &exporter->audio, error);
}

static bool write_wav_header(Exporter *exporter, uint32_t data_bytes, Error *error)
{
    wav_write_header(CHANNELS, AUDIO_RATE_HZ, POINT_BITS, data_bytes, &exporter->buffer);
    return flush_buffer(exporter, &exporter->audio, error);
}

static bool start_sound(Exporter *exporter, Error *error)
{
    exporter->mixer = mixer_create();
    if (!exporter->mixer) {
        return error_fail(error, "out of memory");
    }
    Session *session = run_session(exporter->run);
    session_set_mixer(session, exporter->mixer, exporter->plan->request.player);
    session_sound(session);
    return file_stream_open(&exporter->audio, exporter->plan->audio_path, error) &&
           write_wav_header(exporter, WAV_MAX_DATA_BYTES, error);
}

static bool start(Exporter *exporter, Error *error)
{
    const VideoPlan *plan = exporter->plan;
    if (!canvas_create(&exporter->canvas, plan->width, plan->height)) {
        return error_fail(error, "out of memory");
    }
    return (!plan->frames_folder || file_make_folders(plan->frames_folder, error)) &&
           (!plan->video_path || plan->video_pipe ||
            file_stream_open(&exporter->video, plan->video_path, error)) &&
           (!plan->audio_path || start_sound(exporter, error));
}

static bool write_ticks(Exporter *exporter, Error *error)
{
    const VideoPlan *plan = exporter->plan;
    for (;;) {
        if (((plan->video_path || plan->frames_folder) && !write_frames(exporter, error)) ||
            (plan->audio_path && !write_sound(exporter, error))) {
            return false;
        }
        exporter->now_flicks += tick_flicks(exporter);
        if (run_session(exporter->run)->progress.tick >= plan->last_tick ||
            !run_step(exporter->run, NULL)) {
            return true;
        }
    }
}

static bool finish(Exporter *exporter, Error *error)
{
    uint32_t audio_bytes = (uint32_t)(exporter->audio_frame_count * AUDIO_FRAME_BYTES);
    return (!file_stream_rewind(&exporter->audio) ||
            write_wav_header(exporter, audio_bytes, error)) &&
           file_stream_finish(&exporter->audio, error) &&
           file_stream_finish(&exporter->video, error);
}

bool video_export(Run *run, const VideoPlan *plan, uint32_t *frame_count, Error *error)
{
    Exporter exporter = {.run = run, .plan = plan, .video = {plan->video_pipe, plan->video_path}};
    bool done =
        start(&exporter, error) && write_ticks(&exporter, error) && finish(&exporter, error);
    *frame_count = exporter.frame_count;
    session_set_mixer(run_session(run), NULL, 0);
    mixer_destroy(exporter.mixer);
    file_stream_abandon(&exporter.video);
    file_stream_abandon(&exporter.audio);
    writer_free(&exporter.buffer);
    canvas_free(&exporter.canvas);
    return done;
}
