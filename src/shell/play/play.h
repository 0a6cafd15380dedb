/* play.h: the play screen: one Run, kept in step with real time, and what is drawn over it. */
#pragma once

#include "shell/shell.h"
#include "shell/ui/ui.h"

#define SEEN_FILE "seen.txt"

enum { NORMAL_SPEED_PERCENT = 100 };

typedef struct {
    Run *run; /* NULL while no game is open. */
    /* Real time not yet played, in nanoseconds times the tick's denominator. */
    int64_t owed;
    int64_t rewinding_ns; /* How long Rewind has been held. */
    int64_t since_reload_check_ns;
    uint32_t extra_buttons;  /* To be pressed for the next tick. */
    uint32_t controls_shown; /* A bit for each DeviceKind whose controls need not be shown. */
    bool debug_overlay;
    int32_t best_score;       /* As the records stood when the run began. */
    uint64_t first_level_key; /* See records_key_of_level. */
    uint64_t title_left_us;   /* The game time at which a title screen last showed. */
    uint64_t autosaved_hash;  /* Of the tick that was last autosaved, or 0. */
    Error autosave_problem;
    const char *record_path;
    char ghost_path[PATH_MAX_BYTES];

    /* Playback only. */
    bool is_paused;
    int32_t speed_percent;
    int64_t idle_ns; /* Since the person last did anything; the controls fade out. */
    Rect seek_bar;

    Canvas frame, doubled_frame;
} Play;

static inline Session *play_session(const Play *play)
{
    return run_session(play->run);
}

static inline bool play_is_at_title(const Play *play)
{
    const Session *session = play_session(play);
    return session_game(session)->observe(session_state(session), 0).is_at_title;
}

/* Like shell_play, but for a run that goes on from the present one: its recording file and its
 * ghost carry over. */
bool play_swap(Shell *shell, Run *run, Error *error);
/* Closes the run, after saving it for Continue. */
void play_end(Shell *shell);

/* How many share this screen. */
uint8_t play_local_players(const Shell *shell);
/* At a game's own title there is nothing to rewind, so that key opens the saved games. */
bool play_offers_restore(const Shell *shell);
/* Enter chooses in a game's own menus, as it does in the shell's. */
void play_press_enter(Shell *shell);
void play_act(Shell *shell, Action action);
void play_advance(Shell *shell, int64_t elapsed_ns);

/* Of a player at this machine, for one tick. */
WarrenInput play_take_input(Shell *shell, uint8_t player);
/* `first_player` is the game's number for the first player at this machine. */
void play_rumble(Shell *shell, const StepOutput *output, uint8_t first_player);

void play_restart(Shell *shell);
/* Moves by this much game time, as far as the recording reaches. */
void play_seek_by(Shell *shell, int32_t milliseconds);
/* A NULL path removes the ghost. */
bool play_set_ghost(Shell *shell, const char *path);

/* quick_save.c */
void quick_save(Shell *shell);
void quick_load(Shell *shell);

typedef enum { LEAVING_TO_QUIT, LEAVING_TO_HOME, LEAVING_TO_RESTART, LEAVING_TO_OPEN } Leaving;

/* autosave.c. It does nothing if there is no run that is worth continuing. */
bool autosave(Shell *shell, Error *error);
/* The same before the run is left. If it fails, the caller stays, and the person is asked whether
 * to leave all the same. `path` is for LEAVING_TO_OPEN. */
bool autosave_before(Shell *shell, Leaving leaving, const char *path);
/* Lets the run be left unsaved. */
void autosave_give_up(Shell *shell);

/* playback.c: the controls of a replay. Both return true if they took it. */
bool playback_act(Shell *shell, Action action);
bool playback_point(Shell *shell);
void playback_take_over(Shell *shell);

/* results.c: offers the records whatever the last tick finished. */
void results_note_tick(Shell *shell, uint32_t levels_finished_before);
void results_note_score(Shell *shell);
/* Of any whole run from the open run's first level, assisted or not. */
int32_t results_best_score(Shell *shell);
/* "rewound, slowed" and so on; empty for none. */
void results_describe_marks(char text[UI_TEXT_MAX_BYTES], uint32_t marks);

/* play_draw.c */
Picture play_draw(Shell *shell, int32_t width, int32_t height);
/* The game with nothing over it. It may be empty. */
Canvas *play_draw_still(Shell *shell);

/* overlay.c: the timer, the input display and the replay's controls. */
void overlay_draw(Shell *shell, const Ui *ui);
