#include "app/cli/render/mp4.h"

#include "base/text.h"
#include "platform/process.h"

enum { WORD_MAX_BYTES = 256, FILE_WORD_MAX_BYTES = PATH_MAX_BYTES + sizeof "file:" };

typedef struct {
    char size[WORD_MAX_BYTES], rate[WORD_MAX_BYTES], filters[WORD_MAX_BYTES];
    char sound[FILE_WORD_MAX_BYTES], output[FILE_WORD_MAX_BYTES];
} Words;

static void format_words(Words *words, const Run *run, const VideoPlan *plan, int32_t zoom)
{
    const Session *session = run_session(run);
    ViewShape shape = session_game(session)->view->shape(session_level(session)->assets,
                                                         plan->width, plan->height);
    text_format(words->size, WORD_MAX_BYTES, "%dx%d", plan->width, plan->height);
    text_format(words->rate, WORD_MAX_BYTES, "%u/%u", plan->rate_frames, plan->rate_seconds);
    /* 4:2:0 has one colour for each square of four pixels, so both sides must be even. */
    text_format(words->filters, WORD_MAX_BYTES,
                "scale=iw*%d:ih*%d:flags=neighbor,pad=ceil(iw/2)*2:ceil(ih/2)*2,"
                "scale=out_color_matrix=bt709,format=yuv420p,setsar=%d/%d",
                zoom, zoom, shape.pixel_width, shape.pixel_height);
}

static bool encode(Run *run, const VideoPlan *plan, const Words *words, Error *error)
{
    /* clang-format off */
    const char *const command[] = {
        "ffmpeg", "-loglevel", "error", "-y",
        "-f", "rawvideo", "-pixel_format", "rgb24", "-video_size", words->size,
        "-framerate", words->rate, "-i", "pipe:0",
        "-f", "wav", "-i", words->sound,
        "-vf", words->filters, "-pix_fmt", "yuv420p", "-crf", "18",
        "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709",
        "-c:a", "aac", "-b:a", "192k", "-movflags", "+faststart", "-f", "mp4", words->output, NULL};
    /* clang-format on */
    Process encoder;
    if (!process_start(command, &encoder, error)) {
        return error_fail_in(error, "an " MP4_ENDING " needs ffmpeg on the PATH");
    }
    VideoPlan pictures = *plan;
    pictures.video_path = "ffmpeg";
    pictures.video_pipe = encoder.input;
    uint32_t frame_count = 0;
    bool fed = video_export(run, &pictures, &frame_count, error);
    int status = process_wait(&encoder);
    return status == 0 ? fed : error_fail(error, "ffmpeg failed, with status %d", status);
}

bool mp4_export(Run *run, const VideoPlan *plan, int32_t zoom, const char *path, Error *error)
{
    FileStream output;
    if (!file_stream_open(&output, path, error)) {
        return false;
    }
    /* A program has one standard input, so the sound goes first, to a file. "file:" keeps ffmpeg
     * from taking a name for an option or an address. */
    Words words;
    char sound_path[PATH_MAX_BYTES];
    bool fits = text_format(sound_path, sizeof sound_path, "%s.wav", output.temporary);
    format_words(&words, run, plan, zoom);
    text_format(words.sound, sizeof words.sound, "file:%s", sound_path);
    text_format(words.output, sizeof words.output, "file:%s", output.temporary);

    VideoPlan sound = *plan;
    sound.audio_path = sound_path;
    uint32_t first_tick = run_session(run)->progress.tick;
    uint32_t no_frames = 0;
    bool has_sound = (fits || error_fail(error, "the path is too long")) &&
                     video_export(run, &sound, &no_frames, error);
    bool done = has_sound && run_seek(run, first_tick, error) && encode(run, plan, &words, error);
    if (has_sound) {
        disk_remove(sound_path);
    }
    done = (done || error_fail_in(error, "%s", path)) && file_stream_finish(&output, error);
    file_stream_abandon(&output);
    return done;
}
