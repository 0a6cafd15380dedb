#include "shell/state.h"

#include "platform/clock.h"

enum { FRAME_MS = 28, REST_AFTER_SECONDS = 120 };

static Session *open_once(Shell *shell)
{
    AttractMode *attract_mode = &shell->attract_mode;
    for (const Game *const *game = shell->search.games; !attract_mode->was_opened && *game;
         game++) {
        /* Built-in files alone, so that it looks the same for everyone and opens at once. */
        Search builtin = {.games = shell->search.games};
        Error none;
        attract_mode->session =
            preview_open(&(SourceRequest){.game = *game}, &builtin, NULL, &none);
        attract_mode->was_opened = attract_mode->session != NULL;
    }
    attract_mode->was_opened = true;
    return attract_mode->session;
}

Canvas *attract_mode_draw(Shell *shell, int32_t width, int32_t height)
{
    Error unseen;
    preview_draw(open_once(shell), width, height, &shell->attract_mode.picture, &unseen);
    return &shell->attract_mode.picture;
}

bool attract_mode_advance(Shell *shell, int64_t elapsed_ns, bool moving)
{
    AttractMode *attract_mode = &shell->attract_mode;
    Session *session = open_once(shell);
    if (session && !session->mixer) {
        session_set_mixer(session, shell->mixer, 0);
        session_sound(session);
    }
    attract_mode->idle_ns += elapsed_ns;
    if (!session || !moving || attract_mode->idle_ns > REST_AFTER_SECONDS * NS_PER_SECOND) {
        return false;
    }
    attract_mode->owed_ns += elapsed_ns < NS_PER_SECOND ? elapsed_ns : 0;
    if (attract_mode->owed_ns < FRAME_MS * NS_PER_MS) {
        return false;
    }
    const Level *level = session_level(session);
    int64_t tick_ns = level->tick_numerator * NS_PER_SECOND / level->tick_denominator;
    for (; attract_mode->owed_ns >= tick_ns; attract_mode->owed_ns -= tick_ns) {
        session_step(session, (const WarrenInput[WARREN_MAX_PLAYERS]){{0}});
    }
    return true;
}

void attract_mode_close(AttractMode *attract_mode)
{
    session_close(attract_mode->session);
    canvas_free(&attract_mode->picture);
    *attract_mode = (AttractMode){0};
}
