/* sound.c: samples, which are cues of the tick, and music, which is a name in the state.
 *
 * Play must not depend on what is only heard, so scripts are told that sound is always on and that
 * every file is there. The view warns of one that is not.
 */
#include "base/text.h"
#include "games/jj2/script/media/media.h"

#include <string.h>

enum {
    FULL_VOLUME = 63,
    /* The game's own loops have their sound's number as their channel. */
    FIRST_CHANNEL = 4096,
    CHANNEL_COUNT = 32768,
    USUAL_MUSIC_VOLUME = 50,
    USUAL_SOUND_VOLUME = 128,
};

static const uint32_t *file_of_sample(const AsCall *call, AsValue sample)
{
    const uint32_t *file =
        jj2_blob_of_size(regions_of(host_of(call)), BLOB_SAMPLE, sample.u, sizeof *file);
    return file && *file < gallery_for(call).art->sound_file_count ? file : NULL;
}

static Jj2Sound sound_of(const AsCall *call, AsValue sample)
{
    const uint32_t *file = file_of_sample(call, sample);
    if (file) {
        return (Jj2Sound)(FIRST_FILE_SOUND + *file);
    }
    return sample.u < JJ2_SOUND_COUNT ? (Jj2Sound)sample.u : JJ2_SOUND_NONE;
}

/* `manner` is a volume and a frequency. NULL if nobody hears it. */
static SoundCue *add_cue(const AsCall *call, const AsValue *manner)
{
    const AsValue *args = call->args;
    SoundCue *cue = jj2_sound(world_of(call), sound_of(call, args[2]), position_of_float(args[0].f),
                              position_of_float(args[1].f));
    if (cue) {
        int32_t volume = manner[0].i > 0 ? int_min(manner[0].i, FULL_VOLUME) : FULL_VOLUME;
        cue->volume = (uint8_t)(volume * CUE_FULL_VOLUME / FULL_VOLUME);
        cue->rate_hz = (uint16_t)int_clamp(manner[1].i, 0, UINT16_MAX);
    }
    return cue;
}

static void play(AsCall *call)
{
    add_cue(call, &call->args[3]);
}

static void play_looped(AsCall *call)
{
    uint32_t channel = call->args[3].u;
    if (channel == 0) {
        channel = jj2_media_of(host_of(call))->next_channel++ % CHANNEL_COUNT + 1U;
    }
    SoundCue *cue = add_cue(call, &call->args[4]);
    if (cue) {
        cue->channel = (uint16_t)(FIRST_CHANNEL + channel % CHANNEL_COUNT);
        cue->sustained = true;
    }
    call->result.u = channel;
}

static void play_everywhere(AsCall *call)
{
    Jj2Sound sound = sound_of(call, call->args[0]);
    if (sound != JJ2_SOUND_NONE) {
        jj2_sound_everywhere(world_of(call), sound);
    }
}

static void is_loaded(AsCall *call)
{
    call->result.i = sound_of(call, call->args[0]) != JJ2_SOUND_NONE;
}

static void load_sample(AsCall *call)
{
    const ScriptArt *art = gallery_for(call).art;
    char name[JJ2_FILE_NAME_BYTES];
    jj2_store_text(call->vm, call->args[1], name, sizeof name);
    for (uint32_t i = 0; i < art->sound_file_count; i++) {
        if (text_equal_nocase(art->sound_files[i], name)) {
            uint32_t *file = jj2_script_put(call, BLOB_SAMPLE, call->args[0].u, sizeof *file);
            if (file) {
                *file = i;
            }
            call->result.i = file != NULL;
            return;
        }
    }
    jj2_script_report(host_of(call),
                      "jjSampleLoad takes a .wav file that is named in quotes, not %s", name);
}

const char *jj2_script_music(const Jj2Assets *assets, const MediaRegions *regions)
{
    const char *name = jj2_blob_text(regions, BLOB_MUSIC, 1);
    if (!name) {
        name = jj2_blob_text(regions, BLOB_MUSIC, 0);
    }
    return name ? name : assets->stage.level.music;
}

static const char *music_of(const AsCall *call)
{
    return jj2_script_music(world_of(call)->assets, regions_of(host_of(call)));
}

static void get_music(AsCall *call)
{
    call->result = as_new_string(call->vm, music_of(call), strlen(music_of(call)));
}

static void load_music(AsCall *call)
{
    enum { NAME, FORCED, TEMPORARY };
    char name[JJ2_FILE_NAME_BYTES];
    jj2_store_text(call->vm, call->args[NAME], name, sizeof name);
    if (name[0] == '\0' || (text_equal_nocase(name, music_of(call)) && !call->args[FORCED].i)) {
        return;
    }
    jj2_script_put(call, BLOB_MUSIC, 1, 0);
    jj2_media_of(host_of(call))->music_is_stopped = false;
    call->result.i = jj2_script_put_text(call, BLOB_MUSIC, call->args[TEMPORARY].u,
                                         (Bytes){(const uint8_t *)name, strlen(name)});
}

static void set_stopped(AsCall *call)
{
    jj2_media_of(host_of(call))->music_is_stopped = call->binding->data != 0;
}

static const AsBinding global_rows[] = {
    {"int jjEcho"},
    {"const bool jjMusicActive", jj2_get_constant, NULL, true},
    {"const string jjMusicFileName", get_music},
    {"const int jjMusicVolume", jj2_get_constant, NULL, USUAL_MUSIC_VOLUME},
    {"const bool jjSoundEnabled", jj2_get_constant, NULL, true},
    {"const bool jjSoundFXActive", jj2_get_constant, NULL, true},
    {"const int jjSoundFXVolume", jj2_get_constant, NULL, USUAL_SOUND_VOLUME},
    {"int jjGetModOrder()"},
    {"int jjGetModRow()"},
    {"int jjGetModSpeed()"},
    {"int jjGetModTempo()"},
    {"bool jjMusicLoad(string filename, bool forceReload = false, bool temporary = false)",
     load_music},
    {"void jjMusicPause()", set_stopped, NULL, true},
    {"void jjMusicPlay()", set_stopped, NULL, false},
    {"void jjMusicResume()", set_stopped, NULL, false},
    {"void jjMusicStop()", set_stopped, NULL, true},
    {"void jjSample(float xPixel, float yPixel, SOUND::Sample sample, int volume = 63, int "
     "frequency = 0)",
     play},
    {"bool jjSampleIsLoaded(SOUND::Sample sample)", is_loaded},
    {"bool jjSampleLoad(SOUND::Sample sample, string &in filename)", load_sample},
    {"int jjSampleLooped(float xPixel, float yPixel, SOUND::Sample sample, int channel, int volume "
     "= 63, int frequency = 0)",
     play_looped},
    {"void jjSamplePriority(SOUND::Sample sample)", play_everywhere},
    {"void jjSetModPosition(int order, int row, bool reset)"},
    {"void jjSetModSpeed(uint8 speed)"},
    {"void jjSetModTempo(uint8 tempo)"},
    {"void jjSlideModChannelVolume(int channel, float volume, int milliseconds)"},
};

static const AsTable tables[] = {
    TABLE(NULL, global_rows),
};

const ScriptPart jj2_script_sound_part = {PART_TABLES(tables)};
