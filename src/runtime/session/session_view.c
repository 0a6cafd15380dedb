/* session_view.c: what is seen and heard of a session. Nothing here changes its state. */
#include "base/trig.h"
#include "runtime/session/session.h"

#include <string.h>

/* A sound is at full volume within the near distance, and fades to nothing at the far one. */
enum { HEARING_NEAR_PIXELS = 200, HEARING_FAR_PIXELS = 720, PAN_FULL_PIXELS = 480 };

void *session_viewer(Session *session, Error *error)
{
    LoadedLevel *loaded = session->current.loaded;
    if (!loaded->viewer) {
        loaded->viewer = session_game(session)->view->open(
            loaded->level.assets, &session->source.files, session->source.warnings, error);
    }
    return loaded->viewer;
}

DrawRequest session_draw_request(const Session *session)
{
    return (DrawRequest){.fraction = FIX_ONE,
                         .options = options_default(session_game(session)->view->options)};
}

bool session_draw(Session *session, const DrawRequest *request, Canvas *canvas, Error *error)
{
    void *viewer = session_viewer(session, error);
    if (!viewer) {
        return false;
    }
    DrawRequest filled = *request;
    filled.current = session_state(session);
    filled.previous = session_previous_state(session);
    session_game(session)->view->draw(viewer, &filled, canvas);
    return true;
}

void session_set_mixer(Session *session, Mixer *mixer, uint8_t player)
{
    session->mixer = mixer;
    session->listener = player;
}

static int32_t pixels_apart(int32_t from, int32_t to)
{
    return int_clamp(int_wrapping_sub(to, from), -HEARING_FAR_PIXELS, HEARING_FAR_PIXELS);
}

static void place_sound(const Session *session, const SoundRequest *request, const SoundCue *cue,
                        Sound *sound)
{
    int32_t x = 0;
    int32_t y = 0;
    session_game(session)->view->listener(request->state, request->player, &x, &y);
    int32_t across = pixels_apart(x, cue->x);
    int32_t distance = trig_length(across, pixels_apart(y, cue->y));
    int32_t fade_pixels = HEARING_FAR_PIXELS - HEARING_NEAR_PIXELS;
    int32_t nearness = int_clamp(HEARING_FAR_PIXELS - distance, 0, fade_pixels);
    sound->volume = sound->volume * nearness / fade_pixels;
    sound->pan = int_clamp(across * MIXER_FULL / PAN_FULL_PIXELS, -MIXER_FULL, MIXER_FULL);
}

static void play_cue(const Session *session, const SoundRequest *request, void *viewer,
                     const SoundCue *cue)
{
    const GameView *view = session_game(session)->view;
    Sound sound = {
        .sample = view->sample(viewer, cue->sound),
        .id = cue->sound,
        .volume = cue->volume * MIXER_FULL / CUE_FULL_VOLUME,
        .pitch = cue->pitch * MIXER_FULL / CUE_NORMAL_PITCH,
        .channel = cue->channel,
        .sustained = cue->sustained,
    };
    if (sound.sample && sound.sample->rate_hz > 0 && cue->rate_hz > 0) {
        sound.pitch = (int32_t)((int64_t)cue->rate_hz * MIXER_FULL / sound.sample->rate_hz);
    }
    /* After a change of level, the cue's place is in the level that was left. */
    if (cue->positional && view->listener && session->progress.level_tick > 0) {
        place_sound(session, request, cue, &sound);
    }
    /* One that is only near some other player must not take a voice from what can be heard. */
    bool is_out_of_earshot = cue->positional && sound.volume == 0 && cue->channel == 0;
    if (sound.sample && !is_out_of_earshot) {
        mixer_play(request->mixer, &sound);
    }
}

static void follow_music(const Session *session, Mixer *mixer, void *viewer)
{
    const GameView *view = session_game(session)->view;
    const char *name = view->music_name(session_level(session)->assets, session_state(session));
    if (strcmp(name, mixer_music_name(mixer)) == 0) {
        return;
    }
    Music music = {0};
    if (name[0] && !view->open_music(viewer, name, &music)) {
        music = (Music){0};
    }
    mixer_set_music(mixer, name, music);
}

void session_sound_to(Session *session, const SoundRequest *request)
{
    Error unseen; /* Drawing reports it. */
    void *viewer = request->mixer ? session_viewer(session, &unseen) : NULL;
    if (!viewer) {
        return;
    }
    const GameView *view = session_game(session)->view;
    for (size_t i = 0; view->sample && i < request->output->cue_count; i++) {
        play_cue(session, request, viewer, &request->output->cues[i]);
    }
    if (request->is_past) {
        return;
    }
    mixer_end_tick(request->mixer);
    if (view->music_name) {
        follow_music(session, request->mixer, viewer);
    }
}

void session_sound(Session *session)
{
    session_sound_to(session, &(SoundRequest){session->mixer, &session->output,
                                              session_state(session), .player = session->listener});
}
