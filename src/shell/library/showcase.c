#include "shell/state.h"

#include "base/clock.h"

enum { FRAME_MS = 28, REST_AFTER_SECONDS = 120 };

static Session *open_once(Shell *shell)
{
    Showcase *showcase = &shell->showcase;
    for (const Game *const *game = shell->search.games; !showcase->was_opened && *game; game++) {
        /* Built-in files alone, so that it looks the same for everyone and opens at once. */
        Search builtin = {.games = shell->search.games};
        Error none;
        showcase->session = preview_open(&(SourceRequest){.game = *game}, &builtin, NULL, &none);
        showcase->was_opened = showcase->session != NULL;
    }
    showcase->was_opened = true;
    return showcase->session;
}

Canvas *showcase_draw(Shell *shell, int32_t width, int32_t height)
{
    Error unseen;
    preview_draw(open_once(shell), width, height, &shell->showcase.picture, &unseen);
    return &shell->showcase.picture;
}

bool showcase_advance(Shell *shell, int64_t elapsed_ns, bool moving)
{
    Showcase *showcase = &shell->showcase;
    Session *session = open_once(shell);
    if (session && !session->mixer) {
        session_set_mixer(session, shell->mixer, 0);
        session_sound(session);
    }
    showcase->idle_ns += elapsed_ns;
    if (!session || !moving || showcase->idle_ns > REST_AFTER_SECONDS * NS_PER_SECOND) {
        return false;
    }
    showcase->owed_ns += elapsed_ns < NS_PER_SECOND ? elapsed_ns : 0;
    if (showcase->owed_ns < FRAME_MS * NS_PER_MS) {
        return false;
    }
    const Level *level = session_level(session);
    int64_t tick_ns = level->tick_numerator * NS_PER_SECOND / level->tick_denominator;
    for (; showcase->owed_ns >= tick_ns; showcase->owed_ns -= tick_ns) {
        session_step(session, (const WarrenInput[WARREN_MAX_PLAYERS]){{0}});
    }
    return true;
}

void showcase_close(Showcase *showcase)
{
    session_close(showcase->session);
    canvas_free(&showcase->picture);
    *showcase = (Showcase){0};
}
