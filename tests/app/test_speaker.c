/* SDL's dummy sound device, lost and found again. */
#include "app/sdl/speaker.h"
#include "platform/clock.h"
#include "support/test.h"

static void use_driver(const char *name)
{
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, name, SDL_HINT_OVERRIDE);
}

static void lose_device(Speaker *speaker, int64_t now_ns)
{
    SDL_Event event = {.adevice = {SDL_AUDIODEVICEREMOVED, .which = speaker->device}};
    speaker_handle(speaker, &event, now_ns);
    assert_int_equal(speaker->device, 0);
    speaker_advance(speaker, now_ns);
}

static bool is_playing(const Speaker *speaker)
{
    return SDL_GetAudioDeviceStatus(speaker->device) == SDL_AUDIO_PLAYING;
}

TEST(sound_comes_back_when_a_device_does)
{
    Mixer *mixer = mixer_create();
    Speaker speaker;
    Error error;
    use_driver("none");
    assert_false(speaker_open(&speaker, mixer, &error));
    use_driver("dummy");
    speaker_handle(&speaker, &(SDL_Event){.adevice = {SDL_AUDIODEVICEADDED}}, NS_PER_SECOND);
    assert_true(is_playing(&speaker));

    lose_device(&speaker, 2 * NS_PER_SECOND);
    assert_true(is_playing(&speaker));

    use_driver("none");
    lose_device(&speaker, 3 * NS_PER_SECOND);
    assert_false(is_playing(&speaker));
    use_driver("dummy");
    speaker_advance(&speaker, 6 * NS_PER_SECOND);
    assert_true(is_playing(&speaker));

    speaker_close(&speaker);
    SDL_Quit();
    mixer_destroy(mixer);
}
