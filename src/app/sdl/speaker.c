#include "app/sdl/speaker.h"

#include "platform/clock.h"

/* The buffer lasts 11 ms. */
enum { BUFFER_FRAMES = 512, RETRY_EVERY_MS = 2000 };

static void fill(void *mixer, Uint8 *stream, int size)
{
    mixer_render(mixer, (int16_t *)(void *)stream, (size_t)size / (2 * sizeof(int16_t)));
}

static bool open_device(Speaker *speaker)
{
    SDL_AudioSpec wanted = {.freq = AUDIO_RATE_HZ,
                            .format = AUDIO_S16SYS,
                            .channels = 2,
                            .samples = BUFFER_FRAMES,
                            .callback = fill,
                            .userdata = speaker->mixer};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
    }
    speaker->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (speaker->device) {
        SDL_PauseAudioDevice(speaker->device, 0);
    }
    return speaker->device != 0;
}

bool speaker_open(Speaker *speaker, Mixer *mixer, Error *error)
{
    *speaker = (Speaker){.mixer = mixer};
    return open_device(speaker) || error_fail(error, "playing without sound: %s", SDL_GetError());
}

void speaker_handle(Speaker *speaker, const SDL_Event *event, int64_t now_ns)
{
    if (event->type == SDL_AUDIODEVICEREMOVED && event->adevice.which == speaker->device) {
        speaker_close(speaker);
        speaker->retry_ns = now_ns;
    } else if (event->type == SDL_AUDIODEVICEADDED && !event->adevice.iscapture &&
               !speaker->device && !speaker->retry_ns) {
        open_device(speaker);
    }
}

void speaker_advance(Speaker *speaker, int64_t now_ns)
{
    if (speaker->retry_ns == 0 || now_ns < speaker->retry_ns) {
        return;
    }
    /* If it was the sound server that went, SDL has to connect to it afresh. */
    while (SDL_WasInit(SDL_INIT_AUDIO)) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    speaker->retry_ns = open_device(speaker) ? 0 : now_ns + RETRY_EVERY_MS * NS_PER_MS;
}

void speaker_close(Speaker *speaker)
{
    if (speaker->device) {
        SDL_CloseAudioDevice(speaker->device);
    }
    speaker->device = 0;
}
