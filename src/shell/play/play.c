#include "shell/state.h"

#include "base/text.h"
#include "platform/clock.h"
#include "shell/screens/screens.h"

enum {
    /* After a longer stall the game drops the time, instead of racing to catch up. */
    MAX_CATCH_UP_MS = 200,
    RELOAD_CHECK_MS = 250,
    /* Rewinding starts at normal speed, and gains that much again every so often. */
    REWIND_GAIN_MS = 1000,
    REWIND_MAX_SPEED = 12,
};

void play_end(Shell *shell)
{
    Play *play = &shell->play;
    online_end(shell);
    if (play->run) {
        shell_autosave(shell);
        results_note_score(shell);
        Error error;
        bool was_asked_for = play->record_path != NULL;
        if (!shell_check(shell, run_finish_record(play->run, &error), &error) && was_asked_for) {
            shell->has_lost_play = true;
        }
    }
    presenter_close(&shell->presenter);
    studio_free(&play->studio);
    run_close(play->run);
    canvas_free(&play->frame);
    for (size_t i = 0; i < COUNT_OF(play->doubled_frames); i++) {
        canvas_free(&play->doubled_frames[i]);
    }
    *play = (Play){0};
    shell_update_bindings(shell);
    mixer_stop_sounds(shell->mixer);
    mixer_set_music(shell->mixer, "", (Music){0});
}

bool play_set_ghost(Shell *shell, const char *path)
{
    Error error;
    bool done = run_set_ghost(shell->play.run, path, &shell->search, &error);
    if (done && path != shell->play.ghost_path) {
        text_copy(shell->play.ghost_path, PATH_MAX_BYTES, path ? path : "");
    }
    return shell_check(shell, done, &error);
}

/* The controls are shown once for each game on each kind of device. */
static void show_controls_if_new(Shell *shell)
{
    Play *play = &shell->play;
    Layout kind = (Layout)shell->devices.last_used;
    if (shell->devices.last_used == DEVICE_KEYBOARD && shell->devices.shares_keyboard) {
        kind = LAYOUT_RIGHT_HALF;
    }
    if (play->controls_shown & 1U << kind || shell->options.unattended ||
        run_is_playback(play->run)) {
        return;
    }
    play->controls_shown |= 1U << kind;
    char line[UI_TEXT_MAX_BYTES];
    text_format(line, sizeof line, "controls %s %s", session_game(play_session(play))->id,
                layout_names[kind]);
    Error unstored; /* Then they are shown again next time. */
    if (!shell->shows_touch_controls && !user_list_has(SEEN_FILE, line)) {
        user_list_set(SEEN_FILE, line, true, &unstored);
        menu_push(shell, &screen_controls, NULL, 0, NULL);
    }
}

static void begin(Shell *shell, Run *run)
{
    Play *play = &shell->play;
    play->run = run;
    play->owed = 0;
    play->autosaved_hash = 0;
    play->unsaved_ns = 0;
    play->timed_save_path[0] = '\0';
    play->first_level_key = records_key_of_level(run_session(run), run_session(run)->source.level);
    play->is_paused = false;
    play->waits_for_key =
        !run_is_playback(run) && run_session(run)->progress.tick > 0 && !shell->options.unattended;
    shell_update_bindings(shell);
    play->speed_percent = NORMAL_SPEED_PERCENT;
    mixer_stop_sounds(shell->mixer);
    seats_assign(&shell->devices, run_session(run)->source.setup.player_count);
    session_set_mixer(run_session(run), shell->mixer, 0);
    shell->play.best_score = results_best_score(shell);
    menu_close_all(shell);
}

/* A file that was asked for must work; the automatic one only warns. */
static bool start_recording(Shell *shell, Run *run, const char *path, Error *error)
{
    if (run_is_playback(run)) {
        return true;
    }
    if (!path && !shell->options.unattended) {
        shell_check(shell, run_record_to(run, NULL, error), error);
    }
    return !path || run_record_to(run, path, error);
}

bool shell_play(Shell *shell, Run *run, Error *error)
{
    ShellOptions *options = &shell->options;
    const char *ghost = options->ghost_path;
    const char *record = options->record_path;
    options->ghost_path = options->record_path = NULL;
    if ((ghost && !run_set_ghost(run, ghost, &shell->search, error)) ||
        !start_recording(shell, run, record, error)) {
        run_close(run);
        return false;
    }
    play_end(shell);
    attract_mode_close(&shell->attract_mode);
    shell->play.record_path = record;
    shell->play.debug_overlay = options->debug_overlay;
    text_copy(shell->play.ghost_path, PATH_MAX_BYTES, ghost ? ghost : "");
    begin(shell, run);
    episode_warn_of_stand_ins(shell);
    show_controls_if_new(shell);
    return true;
}

bool play_swap(Shell *shell, Run *run, Error *error)
{
    Play *play = &shell->play;
    if (!play->run || play_is_reviewing(play) || shell->online.net ||
        session_game(play_session(play)) != session_game(run_session(run))) {
        return shell_play(shell, run, error);
    }
    Run *before = play->run;
    shell_autosave(shell);
    results_note_score(shell);
    bool is_recorded = run_pass_record_on(before, run);
    presenter_close(&shell->presenter);
    run_close(before);
    play->episode = (Episode){0};
    begin(shell, run);
    if (play->ghost_path[0]) {
        play_set_ghost(shell, play->ghost_path);
    }
    return is_recorded || start_recording(shell, run, NULL, error);
}

void play_restart(Shell *shell)
{
    Run *run = shell->play.run;
    Error error;
    if (!autosave_before(shell, LEAVING_TO_RESTART, NULL)) {
        return;
    }
    results_note_score(shell);
    bool restarted = run_is_playback(run) ? run_seek(run, 0, &error) : run_restart(run, &error);
    if (shell_check(shell, restarted, &error)) {
        begin(shell, run);
    }
}

static void cheat(Shell *shell, uint32_t button, const char *news)
{
    if (shell->settings.values[SETTING_CHEATS]) {
        shell->play.extra_buttons |= button;
        shell_notify(shell, "Cheat: %s", news);
    } else {
        shell_notify(shell, "Cheat keys are off. Settings can turn them on");
    }
}

uint8_t play_local_players(const Shell *shell)
{
    if (shell->online.net || studio_is_open(&shell->play.studio)) {
        return 1;
    }
    return play_session(&shell->play)->source.setup.player_count;
}

bool play_offers_restore(const Shell *shell)
{
    return !shell->online.net && !play_is_reviewing(&shell->play) && !shell->options.unattended &&
           play_is_at_title(&shell->play);
}

/* The game is given a Jump, which is what it has always taken, and is what gets recorded. */
void play_press_enter(Shell *shell)
{
    const Session *session = play_session(&shell->play);
    if (!shell->online.net && !run_is_playback(shell->play.run) &&
        session_game(session)->observe(session_state(session), 0).is_in_menu) {
        shell->play.extra_buttons |= WARREN_BUTTON_JUMP;
    }
}

static void play_act(Shell *shell, Action action)
{
    Play *play = &shell->play;
    if (run_is_playback(play->run) && playback_act(shell, action)) {
        return;
    }
    if (shell->online.net && online_act(shell, action)) {
        return;
    }
    switch (action) {
    case ACTION_REWIND:
        if (play_offers_restore(shell)) {
            menu_push(shell, &screen_load, NULL, 0, session_game(play_session(play))->id);
        }
        break;
    case ACTION_PAUSE:
        menu_push(shell, &screen_pause, NULL, 0, NULL);
        break;
    case ACTION_CONTROLS:
        menu_push(shell, &screen_controls, NULL, 0, NULL);
        break;
    case ACTION_TOOLS:
        if (!shell->online.net) {
            menu_push(shell, &screen_tools, NULL, 0, NULL);
        }
        break;
    case ACTION_RESTART:
        restart_or_ask(shell);
        break;
    case ACTION_QUICK_SAVE:
        quick_save(shell);
        break;
    case ACTION_QUICK_LOAD:
        quick_load(shell);
        break;
    case ACTION_TIMER:
        shell_set(shell, SETTING_TIMER, !shell->settings.values[SETTING_TIMER]);
        break;
    case ACTION_DEBUG:
        play->debug_overlay = !play->debug_overlay;
        break;
    case ACTION_INVULNERABLE:
        cheat(shell, WARREN_BUTTON_CHEAT_INVULNERABLE, "invulnerability switched");
        break;
    case ACTION_SKIP_LEVEL:
        cheat(shell, WARREN_BUTTON_CHEAT_SKIP_LEVEL, "level skipped");
        break;
    default:
        show_controls_if_new(shell);
    }
}

void play_press(Shell *shell, ActionSet actions)
{
    /* Warren's own keys, such as Rewind, leave the game waiting. */
    if (!(actions & ACTION_RANGE(ACTION_PAUSE, ACTION_SKIP_LEVEL))) {
        shell->play.waits_for_key = false;
    }
    for (Action action = 0; action < ACTION_COUNT && shell->menus.depth == 0; action++) {
        if (actions & ACTION_BIT(action)) {
            play_act(shell, action);
        }
    }
}

uint8_t play_absent_player(const Shell *shell)
{
    if (shell->options.unattended || play_is_reviewing(&shell->play)) {
        return NO_PLAYER;
    }
    return seats_first_empty(&shell->devices, play_local_players(shell));
}

void play_rumble(Shell *shell, const StepOutput *output, uint8_t first_player)
{
    int32_t strength = UINT16_MAX * shell->settings.values[SETTING_RUMBLE] / 100;
    for (size_t i = 0; shell->devices.last_used != DEVICE_KEYBOARD && i < output->cue_count; i++) {
        for (size_t device = 1; device < DEVICES_MAX; device++) {
            int32_t player = first_player + shell->devices.players[device];
            if (player < WARREN_MAX_PLAYERS && (output->cues[i].rumble_players >> player & 1)) {
                shell->rumble[device] = (uint16_t)strength;
            }
        }
    }
}

WarrenInput play_take_input(Shell *shell, uint8_t player)
{
    InputStyle style = settings_input_style(&shell->settings, &shell->bindings);
    style.is_first_person = session_level(play_session(&shell->play))->uses_mouse;
    if (!style.is_first_person) {
        shell->devices.mouse_x = shell->devices.mouse_y = 0;
    }
    WarrenInput input = devices_take_input(&shell->devices, &style, player);
    input.buttons |= shell->play.extra_buttons;
    shell->play.extra_buttons = 0;
    /* A first-person jump needs no fresh press, so the one that closes a card must end with it. */
    if (style.is_first_person && player + 1 == play_local_players(shell) &&
        play_observe(&shell->play).is_in_menu) {
        devices_suppress_held(&shell->devices, &shell->bindings);
    }
    return input;
}

static void step_live(Shell *shell)
{
    Play *play = &shell->play;
    const Session *session = play_session(play);
    WarrenInput inputs[WARREN_MAX_PLAYERS] = {{0}};
    for (uint8_t player = 0; player < session->source.setup.player_count; player++) {
        inputs[player] = play_take_input(shell, player);
    }
    if (shell->settings.values[SETTING_SPEED] < NORMAL_SPEED_PERCENT) {
        run_mark(play->run, MARK_SLOWED);
    }
    uint32_t finished_before = session->progress.levels_finished;
    if (!run_step(play->run, inputs)) {
        ending_begin(shell);
        return;
    }
    if (session->level_was_missing) {
        notices_promote_last(&shell->notices);
    }
    play_rumble(shell, &session->output, 0);
    results_note_tick(shell, finished_before);
    if (session->progress.outcome == WARREN_WON) {
        autosave_drop_timed(play);
    }
    /* So that even after a power cut, Continue is no further back than the present level. */
    if (session->progress.levels_finished != finished_before) {
        Error error;
        shell_check(shell, autosave(shell, &error), &error);
    }
}

static void check_for_edits(Shell *shell, int64_t elapsed_ns)
{
    Play *play = &shell->play;
    play->since_reload_check_ns += elapsed_ns;
    if (run_is_playback(play->run) || play->since_reload_check_ns < RELOAD_CHECK_MS * NS_PER_MS) {
        return;
    }
    play->since_reload_check_ns = 0;
    if (studio_is_open(&play->studio)) {
        studio_reload_text_if_changed(shell);
        return;
    }
    Error error;
    uint64_t earlier_notices = shell->notices.added_count;
    Reload reload = run_reload_if_changed(play->run, &error);
    if (shell_check(shell, reload != RELOAD_FAILED, &error) && reload == RELOAD_DONE) {
        /* They were about the files as they were. */
        notices_drop_problems(&shell->notices, earlier_notices);
        shell_notify(shell, "Reloaded %s", session_level(play_session(play))->name);
        shell->menus.backdrop_is_stale = true;
    }
}

static int64_t tick_cost(const Play *play)
{
    return session_level(play_session(play))->tick_numerator * NS_PER_SECOND;
}

static int32_t speed_percent(const Shell *shell)
{
    const Play *play = &shell->play;
    if (play->rewinding_ns > 0) {
        int64_t gained = play->rewinding_ns / (REWIND_GAIN_MS * NS_PER_MS);
        return NORMAL_SPEED_PERCENT *
               (gained < REWIND_MAX_SPEED ? (int32_t)gained + 1 : REWIND_MAX_SPEED);
    }
    if (play_is_reviewing(play)) {
        return play->is_paused ? 0 : play->speed_percent;
    }
    return shell->settings.values[SETTING_SPEED];
}

void play_advance(Shell *shell, int64_t elapsed_ns)
{
    Play *play = &shell->play;
    check_for_edits(shell, elapsed_ns);
    if (shell->menus.depth > 0) {
        return;
    }
    elapsed_ns =
        elapsed_ns < MAX_CATCH_UP_MS * NS_PER_MS ? elapsed_ns : MAX_CATCH_UP_MS * NS_PER_MS;
    playback_fly_camera(shell, elapsed_ns);
    if (studio_is_open(&play->studio)) {
        studio_advance(shell, elapsed_ns);
    }
    bool rewinding = devices_hold(&shell->devices, &shell->bindings, ACTION_REWIND);
    play->rewinding_ns = rewinding ? play->rewinding_ns + elapsed_ns : 0;
    play->idle_ns += elapsed_ns;
    play->owed += elapsed_ns * speed_percent(shell) / NORMAL_SPEED_PERCENT *
                  session_level(play_session(play))->tick_denominator;
    if (rewinding) {
        int64_t ticks = play->owed / tick_cost(play);
        play->owed %= tick_cost(play);
        play_seek_ticks(shell, -ticks);
        /* Taps made on the way back are not meant for the first tick after it. */
        devices_drop_pending(&shell->devices);
    }
    if (play->waits_for_key || play_absent_player(shell) != NO_PLAYER) {
        play->owed %= tick_cost(play);
        return;
    }
    while (play->owed >= tick_cost(play) && shell->menus.depth == 0) {
        play->owed -= tick_cost(play);
        if (studio_is_open(&play->studio)) {
            studio_tick(shell);
        } else if (!run_is_playback(play->run)) {
            step_live(shell);
        } else if (!run_step(play->run, NULL)) {
            play->is_paused = true;
            play->owed = 0;
            mixer_stop_sounds(shell->mixer);
        }
    }
    if (!rewinding && !play_is_reviewing(play)) {
        autosave_advance(shell, elapsed_ns);
    }
}
