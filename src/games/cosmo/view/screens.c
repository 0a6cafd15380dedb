#include "games/cosmo/view/screens.h"

#include "base/text.h"
#include "games/cosmo/sim/actors/types.h"
#include "games/cosmo/view/dialog_text.h"

enum { TEXT_MAX_BYTES = BOX_MAX_LINES * (BOX_TEXT_COLUMNS + 1) + 1 };

typedef struct {
    char bytes[TEXT_MAX_BYTES];
} Text;

#define TEXT_ADD(text, ...)                                                                        \
    text_format((text)->bytes + strlen((text)->bytes), TEXT_MAX_BYTES - strlen((text)->bytes),     \
                __VA_ARGS__)

/* Once the game is won, its last picture stays. */
static Screen shown_screen(const State *state)
{
    const Flow *flow = &state->flow;
    if (flow->screen_count > 0) {
        return flow->screens[0];
    }
    if (flow->outcome == OUTCOME_EPISODE_WON && flow->shows_screens && !flow->in_demo) {
        return (Screen){SCREEN_ENDING, 0};
    }
    return (Screen){SCREEN_PAUSE, 0};
}

bool cosmo_screen_shows_play(const State *state)
{
    ScreenKind kind = shown_screen(state).kind;
    return kind == SCREEN_FADE_IN || kind == SCREEN_FADE_OUT || kind == SCREEN_PAUSE ||
           kind == SCREEN_HINT || kind == SCREEN_TIP || kind == SCREEN_SPEECH;
}

/* "" for a black page. */
static void name_picture(char name[ENTRY_NAME_BYTES], const State *state, uint8_t episode)
{
    static const char *const pictures[SCREEN_LAST + 1] = {
        [SCREEN_PUBLISHER] = "PRETITLE.MNI",
        [SCREEN_CREDITS] = "CREDIT.MNI",
        [SCREEN_NEW_GAME] = "ONEMOMNT.MNI",
        [SCREEN_BONUS] = "BONUS.MNI",
    };
    const char *own = pictures[shown_screen(state).kind];
    if (!own && (state->flow.at_title || state->flow.outcome == OUTCOME_EPISODE_WON)) {
        text_format(name, ENTRY_NAME_BYTES, "%s%u.MNI", state->flow.at_title ? "TITLE" : "END",
                    episode);
    } else {
        text_copy(name, ENTRY_NAME_BYTES, own ? own : "");
    }
}

static void paint_background(Viewer *viewer, const State *state)
{
    char name[ENTRY_NAME_BYTES];
    name_picture(name, state, viewer->assets->episode);
    Bytes picture = name[0] ? cosmo_viewer_file(viewer, name) : (Bytes){0};
    if (picture.size > 0) {
        cosmo_unpack_picture(picture.data, page_at(&viewer->page, 0, 0), PAGE_STRIDE);
    } else {
        cosmo_page_fill(&viewer->page, (Rect){0, 0, PICTURE_WIDTH, PICTURE_HEIGHT}, 0);
    }
}

/* Saved games are the host's, so a key of its own restores one, as R does in the original. */
static void write_menu(Text *text, uint8_t chosen, const char *restore_key)
{
    for (size_t item = 0; item < MENU_COUNT; item++) {
        TEXT_ADD(text, "%c %s\n", item == chosen ? '>' : ' ', cosmo_menu_labels[item]);
    }
    if (restore_key) {
        TEXT_ADD(text, "\n%.12s: Restore game", restore_key);
    }
    TEXT_ADD(text, "\nJUMP chooses");
}

/* Gives its place, which is HIGH_SCORES if it has none. */
static size_t insert_score(HighScore table[HIGH_SCORES], HighScore entry)
{
    size_t place = 0;
    while (place < HIGH_SCORES && table[place].score >= entry.score) {
        place++;
    }
    if (place < HIGH_SCORES) {
        memmove(table + place + 1, table + place, (HIGH_SCORES - 1 - place) * sizeof *table);
        table[place] = entry;
    }
    return place;
}

/* The original's table, with the player's own scores in their places. */
static void write_scores(Text *text, const HighScore *original, uint32_t best, uint32_t current)
{
    HighScore table[HIGH_SCORES];
    memcpy(table, original, sizeof table);
    insert_score(table, (HighScore){best, "Your best"});
    size_t own = insert_score(table, (HighScore){current, "This game"});
    TEXT_ADD(text, "        HIGH SCORES\n\n");
    for (size_t i = 0; i < HIGH_SCORES; i++) {
        TEXT_ADD(text, "%c%2zu %8u %-14s\n", i == own ? '>' : ' ', i + 1, table[i].score,
                 table[i].name);
    }
}

static void write_tally(Text *text, const State *state)
{
    const char *what = "Section";
    if (state->flow.outcome == OUTCOME_EPISODE_WON) {
        what = "Episode";
    } else if (level_is_bonus(state->level)) {
        what = "Bonus stage";
    }
    TEXT_ADD(text, "%s complete!\n\nStars %4u x %d\n\nScore %11u", what, state->progress.stars,
             STAR_TALLY_POINTS, state->progress.score);
}

static void paint_dialog(Viewer *viewer, const State *state, uint32_t periods,
                         const DrawRequest *request)
{
    Screen screen = shown_screen(state);
    Words words = cosmo_words(viewer->assets->episode, screen);
    Text text = {{0}};
    if (screen.kind == SCREEN_MENU) {
        write_menu(&text, state->flow.menu_item, request->restore_key);
    } else if (screen.kind == SCREEN_SCORES) {
        write_scores(&text, viewer->high_scores, (uint32_t)int_max(request->best_score, 0),
                     state->progress.score);
    } else if (screen.kind == SCREEN_LEVEL_INTRO) {
        TEXT_ADD(&text, "Level %d", level_map_number(state->level));
    } else if (screen.kind == SCREEN_TALLY) {
        write_tally(&text, state);
        words.is_illustrated = true;
        words.illustration =
            (Illustration){SHEET_ACTORS, ACTOR_STAR, (uint8_t)(periods / TICK_PERIODS % 4)};
    } else if (!words.text) {
        return;
    }
    Box box = {.text = words.text ? words.text : text.bytes,
               .illustration = words.is_illustrated ? &words.illustration : NULL,
               .waits = screen.kind != SCREEN_MENU && screen.kind != SCREEN_LEVEL_INTRO,
               .covers_status = !cosmo_screen_shows_play(state),
               .periods = periods};
    cosmo_paint_box(viewer, &box);
}

static bool fades_in(const State *state)
{
    const Screen *screen = open_screen(&state->flow);
    return screen && (screen->kind == SCREEN_FADE_IN || screen->kind == SCREEN_PUBLISHER ||
                      screen->kind == SCREEN_TITLE || screen->kind == SCREEN_CREDITS ||
                      screen->kind == SCREEN_NEW_GAME || screen->kind == SCREEN_BONUS ||
                      (screen->kind == SCREEN_ENDING && screen->argument == 0));
}

uint32_t cosmo_paint_screen(Viewer *viewer, const State *state, uint32_t periods,
                            const DrawRequest *request)
{
    if (!cosmo_screen_shows_play(state)) {
        paint_background(viewer, state);
    }
    paint_dialog(viewer, state, periods, request);
    uint32_t faded = periods < FADE_PERIODS ? periods / FADE_STEP_PERIODS : COLOURS;
    if (shown_screen(state).kind == SCREEN_FADE_OUT) {
        return COLOURS - faded;
    }
    return fades_in(state) ? faded : COLOURS;
}
