#include "audio/music.h"

#include <libopenmpt/libopenmpt.h>
#include <string.h>

enum { REPEAT_FOR_EVER = -1 };

static void render_module(void *player, int16_t *frames, size_t frame_count)
{
    size_t done =
        openmpt_module_read_interleaved_stereo(player, AUDIO_RATE_HZ, frame_count, frames);
    memset(frames + 2 * done, 0, 2 * (frame_count - done) * sizeof *frames);
}

static void set_module_gain(void *player, int32_t millibels)
{
    openmpt_module_set_render_param(player, OPENMPT_MODULE_RENDER_MASTERGAIN_MILLIBEL, millibels);
}

static void close_module(void *player)
{
    openmpt_module_destroy(player);
}

bool music_open_module(Bytes file, Music *music, Error *error)
{
    /* Dither is seeded at random, and would make the same run sound different each time. */
    static const openmpt_module_initial_ctl controls[] = {
        {"dither", "0"}, {"load.skip_subsongs_init", "1"}, {NULL, NULL}};
    openmpt_module *module =
        openmpt_module_create_from_memory2(file.data, file.size, openmpt_log_func_silent, NULL,
                                           openmpt_error_func_ignore, NULL, NULL, NULL, controls);
    if (!module) {
        return error_fail(error, "damaged, or not tracker music");
    }
    openmpt_module_set_repeat_count(module, REPEAT_FOR_EVER);
    *music = (Music){.player = module,
                     .render = render_module,
                     .close = close_module,
                     .set_gain = set_module_gain};
    return true;
}
