/* playback.c: watching a replay: pause, step, speed, seek and take-over. */
#include "shell/state.h"

enum { SEEK_MS = 5000, SEEK_BAR_REACH = 8 };

static const int32_t speeds_percent[] = {10, 25, 50, 100, 200, 400, 800, 1600};

void playback_change_speed(Play *play, int32_t step)
{
    int32_t index = 0;
    int32_t last = (int32_t)COUNT_OF(speeds_percent) - 1;
    while (index < last && speeds_percent[index] < play->speed_percent) {
        index++;
    }
    play->speed_percent = speeds_percent[int_clamp(index + step, 0, last)];
}

void play_go_live(Shell *shell)
{
    Play *play = &shell->play;
    Error error;
    shell_check(shell, run_record_to(play->run, play->record_path, &error), &error);
    play->is_paused = play->shows_watch = play->camera.is_on = false;
    play->owed = 0;
    menu_close_all(shell);
}

void playback_take_over(Shell *shell)
{
    run_take_over(shell->play.run);
    play_go_live(shell);
    shell_notify(shell, "You have taken over");
}

void playback_toggle_watch(Shell *shell)
{
    shell->play.shows_watch = !shell->play.shows_watch;
}

void playback_toggle_camera(Shell *shell)
{
    Play *play = &shell->play;
    if (play->camera.is_on) {
        play->camera.is_on = false;
        shell_notify(shell, "The camera follows the player");
        return;
    }
    const Session *session = play_session(play);
    free_camera_start(&play->camera, session, session_state(session), play->studio.player);
    if (!play->camera.is_on) {
        shell_notify(shell, "This game has no free camera");
        return;
    }
    char keys[4][CONTROL_NAME_MAX_BYTES];
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        shell_action_label(shell, (Action)(ACTION_LOOK_LEFT + i), keys[i]);
    }
    shell_notify(shell, "Free camera: move it with %s, %s, %s and %s", keys[0], keys[1], keys[2],
                 keys[3]);
}

void playback_fly_camera(Shell *shell, int64_t elapsed_ns)
{
    Play *play = &shell->play;
    if (play->camera.is_on && !play->studio.is_recording) {
        WarrenInput input = play_take_input(shell, 0);
        free_camera_fly(&play->camera, play_session(play), (Stick){input.look_x, input.look_y},
                        input.buttons & WARREN_BUTTON_RUN, elapsed_ns);
    }
}

static void toggle_pause(Shell *shell)
{
    Play *play = &shell->play;
    if (play->is_paused && play_session(play)->progress.tick == run_length(play->run)) {
        play_restart(shell);
        return;
    }
    play->is_paused = !play->is_paused;
    mixer_stop_sounds(shell->mixer);
}

bool playback_act(Shell *shell, Action action)
{
    Play *play = &shell->play;
    play->idle_ns = 0;
    switch (action) {
    case ACTION_JUMP:
        toggle_pause(shell);
        return true;
    case ACTION_LEFT:
    case ACTION_RIGHT:
        play_seek_by(shell, action == ACTION_LEFT ? -SEEK_MS : SEEK_MS);
        return true;
    case ACTION_UP:
    case ACTION_DOWN:
        playback_change_speed(play, action == ACTION_UP ? 1 : -1);
        return true;
    case ACTION_STEP_BACK:
    case ACTION_STEP_FORWARD:
        play->is_paused = true;
        play_seek_by(shell, action == ACTION_STEP_BACK ? -1 : 1);
        return true;
    case ACTION_TAKE_OVER:
        playback_take_over(shell);
        return true;
    case ACTION_WATCH:
        playback_toggle_watch(shell);
        return true;
    case ACTION_CAMERA:
        playback_toggle_camera(shell);
        return true;
    default:
        return action == ACTION_INVULNERABLE || action == ACTION_SKIP_LEVEL;
    }
}

bool playback_point(Shell *shell)
{
    Play *play = &shell->play;
    Rect bar = play->seek_bar;
    play->idle_ns = 0;
    if (!run_is_playback(play->run) || !shell->devices.all[0].down[MOUSE_LEFT] || bar.width < 2 ||
        int_abs(shell->pointer_y - bar.y) > SEEK_BAR_REACH) {
        return false;
    }
    uint64_t along = (uint64_t)int_clamp(shell->pointer_x - bar.x, 0, bar.width - 1);
    uint64_t tick = along * run_length(play->run) / (uint64_t)(bar.width - 1);
    Error error;
    mixer_stop_sounds(shell->mixer);
    shell_check(shell, run_seek(play->run, (uint32_t)tick, &error), &error);
    return true;
}
