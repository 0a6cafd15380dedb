/* play.h: the play screen: one Run, kept in step with real time, and what is drawn over it. */
#pragma once

#include "shell/play/free_camera.h"
#include "shell/shell.h"
#include "shell/studio/studio.h"
#include "shell/ui/ui.h"

#define SEEN_FILE "seen.txt"

enum { NORMAL_SPEED_PERCENT = 100 };

/* What a run is a run of: an episode, or else its first level. */
typedef struct {
    char level[LEVEL_NAME_MAX_BYTES];
    char title[TITLE_MAX_BYTES];
    const ChoiceName *choice_names;
} Episode;

typedef struct {
    Run *run; /* NULL while no game is open. */
    /* Real time not yet played, in nanoseconds times the tick's denominator. */
    int64_t owed;
    int64_t rewinding_ns; /* How long Rewind has been held. */
    int64_t since_reload_check_ns;
    uint32_t extra_buttons;  /* To be pressed for the next tick. */
    uint32_t controls_shown; /* A bit for each Layout whose controls need not be shown. */
    bool debug_overlay;
    bool waits_for_key;       /* It has been put back into the middle of things. */
    int32_t best_score;       /* As the records stood when the run began. */
    uint64_t first_level_key; /* See records_key_of_level. */
    uint64_t autosaved_hash;  /* Of the tick that was last autosaved, or 0. */
    Error autosave_problem;
    bool has_warned_of_autosave;
    int64_t unsaved_ns;                   /* Real time played since the last autosave. */
    char timed_save_path[PATH_MAX_BYTES]; /* Which the next autosave replaces; or empty. */
    Episode episode;                      /* Read through play_episode. */
    const char *record_path;
    char ghost_path[PATH_MAX_BYTES];

    Studio studio;

    /* For playback and the studio. */
    bool is_paused;
    int32_t speed_percent;
    int64_t idle_ns; /* Since the person last did anything; the controls fade out. */
    Rect seek_bar;
    bool shows_watch;
    FreeCamera camera;

    Canvas frame, doubled_frames[2];
} Play;

static inline Session *play_session(const Play *play)
{
    return run_session(play->run);
}

/* Whether the run is being watched or edited, at any speed, and not played as it comes. */
static inline bool play_is_reviewing(const Play *play)
{
    return run_is_playback(play->run) || studio_is_open(&play->studio);
}

/* Of the first player. */
static inline Observation play_observe(const Play *play)
{
    const Session *session = play_session(play);
    return session_game(session)->observe(session_state(session), 0);
}

static inline bool play_is_at_title(const Play *play)
{
    return play_observe(play).is_at_title;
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
/* A control went down, which is bound to these actions, or to none. */
void play_press(Shell *shell, ActionSet actions);
/* The first player of a live game who has no controller, or NO_PLAYER. The game waits for him. */
uint8_t play_absent_player(const Shell *shell);
void play_advance(Shell *shell, int64_t elapsed_ns);

/* Of a player at this machine, for one tick. */
WarrenInput play_take_input(Shell *shell, uint8_t player);
/* `first_player` is the game's number for the first player at this machine. */
void play_rumble(Shell *shell, const StepOutput *output, uint8_t first_player);

/* The whole run, from its first level. */
void play_restart(Shell *shell);
/* A NULL path removes the ghost. */
bool play_set_ghost(Shell *shell, const char *path);

/* seek.c: moves within the run. Each goes only as far as the recording reaches. */
void play_seek_ticks(Shell *shell, int64_t ticks);
void play_seek_by(Shell *shell, int32_t milliseconds);
/* If the player is dead or falling, goes back to where he last stood in this level. */
void play_back_to_safety(Shell *shell);
/* These three close the menus. */
void play_restart_level(Shell *shell);
/* After a game over: to a safe moment, this long before the death. */
void play_second_chance(Shell *shell, int32_t milliseconds);
/* After a game over that left continues unspent. */
void play_use_continue(Shell *shell);

/* episode.c */
const Episode *play_episode(Play *play);
/* Says so if the files lack a character that was chosen. */
void episode_warn_of_stand_ins(Shell *shell);
/* Keeps it for the library to show. NULL is the ending. */
void episode_note_finish(Shell *shell, const Split *level);
/* Once it is won, Continue no longer offers the saves that were made on the way. */
void episode_retire_saves(Shell *shell);

/* quick_save.c */
void quick_save(Shell *shell);
void quick_load(Shell *shell);

typedef enum {
    LEAVING_TO_QUIT,
    LEAVING_TO_HOME,
    LEAVING_TO_RESTART,
    LEAVING_TO_RESTART_LEVEL,
    LEAVING_TO_OPEN
} Leaving;

/* autosave.c. It does nothing if there is no run that is worth continuing. */
bool autosave(Shell *shell, Error *error);
/* The same before the run is left. If it fails, the caller stays, and the person is asked whether
 * to leave all the same. `path` is for LEAVING_TO_OPEN. */
bool autosave_before(Shell *shell, Leaving leaving, const char *path);
/* Call after each frame of live play. Now and then it saves, at a moment that is safe to go on
 * from. */
void autosave_advance(Shell *shell, int64_t elapsed_ns);
/* Deletes the last such save, once the game is won. */
void autosave_drop_timed(Play *play);
/* Lets the run be left unsaved. */
void autosave_give_up(Shell *shell);

/* playback.c: the controls of a replay. Both return true if they took it. */
bool playback_act(Shell *shell, Action action);
bool playback_point(Shell *shell);
void playback_take_over(Shell *shell);
/* These serve the studio too. */
void playback_change_speed(Play *play, int32_t step);
void playback_toggle_watch(Shell *shell);
void playback_toggle_camera(Shell *shell);
void playback_fly_camera(Shell *shell, int64_t elapsed_ns);
/* After either: puts their aids away, and records what is played from here. */
void play_go_live(Shell *shell);

/* watch.c */
enum { WATCH_HEIGHT = 101 };
void watch_draw(const Session *session, uint8_t player, const Ui *ui, Rect area);

/* results.c: offers the records whatever the last tick finished. */
void results_note_tick(Shell *shell, uint32_t levels_finished_before);
void results_note_score(Shell *shell);
/* Of any whole run from the open run's first level, assisted or not. */
int32_t results_best_score(Shell *shell);
/* "rewound, slowed" and so on; empty for none. */
void results_describe_marks(char text[UI_TEXT_MAX_BYTES], uint32_t marks);

/* play_draw.c */
Picture play_draw(Shell *shell, int32_t width, int32_t height);
/* One player's view, in `play.frame`, for a screen of this size. That may be left empty. */
ViewShape play_draw_alone(Shell *shell, uint8_t player, int32_t width, int32_t height);
/* The game with nothing over it. It may be empty. */
Canvas *play_draw_still(Shell *shell);

/* overlay.c: the timer, the input display and the replay's controls. */
void overlay_draw(Shell *shell, const Ui *ui);
