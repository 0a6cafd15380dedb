#include "shell/autoplay.h"

#include "platform/clock.h"

enum { FRAMES_PER_SECOND = 60, START_FRAME = 30, JUMP_EVERY_FRAMES = 66, JUMP_FRAMES = 24 };

static void hold(Shell *shell, Action action, bool down)
{
    Control key = shell_bindings(shell)->of[DEVICE_KEYBOARD][action].controls[0];
    shell_handle(shell, &(Event){EVENT_CONTROL, 0, key, .strength = down ? STRENGTH_MAX : 0});
}

void autoplay(Shell *shell, int32_t frames)
{
    for (int32_t frame = 0; frame < frames; frame++) {
        const Run *run = shell_run(shell);
        if (run && !run_is_playback(run) && frame >= START_FRAME &&
            run_session(run)->progress.outcome == WARREN_PLAYING) {
            hold(shell, ACTION_RIGHT, true);
            hold(shell, ACTION_JUMP, (frame - START_FRAME) % JUMP_EVERY_FRAMES < JUMP_FRAMES);
        }
        shell_advance(shell, NS_PER_SECOND / FRAMES_PER_SECOND);
    }
}
