/* roster_draw.c: the table of who is in an online game. */
#include "shell/state.h"

#include "base/text.h"

enum {
    PADDING = 8,
    LINE = FONT_LINE_HEIGHT + 1,
    MARK_WIDTH = 12,
    PING_WIDTH = 42,
    /* What a column needs in order to show a ping beside each name, and the choices too. */
    PING_COLUMN_WIDTH = 95,
    FULL_COLUMN_WIDTH = 200,
};

static void draw_mark(const Ui *ui, int32_t x, int32_t middle, const Peer *peer)
{
    static const struct {
        const char *symbol;
        Colour colour;
    } marks[PEER_STATE_COUNT] = {
        [PEER_CHOOSING] = {FONT_ELLIPSIS, THEME_FAINT}, [PEER_LACKS_FILES] = {"!", THEME_BAD},
        [PEER_DOWNLOADING] = {FONT_DOWN, THEME_ACCENT}, [PEER_READY] = {FONT_CHECK, THEME_GOOD},
        [PEER_IN_MATCH] = {FONT_PLAY, THEME_GOOD},      [PEER_BOT] = {FONT_DOT, THEME_FAINT},
    };
    ui_text(ui, x, middle, marks[peer->state].symbol,
            (TextFormat){.colour = marks[peer->state].colour});
}

/* What most needs saying of a peer besides its name. */
static void describe(const Briefing *briefing, const Peer *peer, char text[UI_TEXT_MAX_BYTES])
{
    SeatChoice choice = peer->choices.seat;
    bool has_character = choice.character > 0 && choice.character <= briefing->character_count;
    bool has_team = choice.team > 0 && briefing->game->team_names;
    if (peer->state == PEER_LACKS_FILES || peer->state == PEER_DOWNLOADING) {
        text_copy(text, UI_TEXT_MAX_BYTES, peer_state_name(peer->state));
    } else if (peer->seat == NO_SEAT) {
        text_copy(text, UI_TEXT_MAX_BYTES, "no seat");
    } else {
        text_format(text, UI_TEXT_MAX_BYTES, "%s%s%s",
                    has_character ? briefing->characters[choice.character - 1] : "",
                    has_character && has_team ? ", " : "",
                    has_team ? briefing->game->team_names[choice.team - 1] : "");
    }
}

static void draw_peer(const NetStatus *status, size_t index, const Ui *ui, Rect line)
{
    const Peer *peer = &status->peers[index];
    int32_t middle = line.y + LINE / 2;
    int32_t left = line.x + MARK_WIDTH;
    int32_t right = line.x + line.width;
    draw_mark(ui, line.x, middle, peer);
    char text[UI_TEXT_MAX_BYTES];
    if (peer->state == PEER_BOT) {
        size_t bots = status->peer_count - index;
        text_format(text, sizeof text, "%zu %s", bots, bots == 1 ? "bot" : "bots");
        ui_text(ui, left, middle, text, (TextFormat){.colour = THEME_SOFT});
        return;
    }
    if (line.width >= PING_COLUMN_WIDTH) {
        text_format(text, sizeof text, "%u ms", peer->ping_ms);
        ui_text(ui, right, middle, index == 0 ? "host" : text,
                (TextFormat){THEME_FAINT, .align = ALIGN_RIGHT});
        right -= PING_WIDTH;
    }
    if (line.width >= FULL_COLUMN_WIDTH) {
        describe(status->briefing, peer, text);
        right -=
            ui_text(ui, right, middle, text,
                    (TextFormat){THEME_SOFT, .align = ALIGN_RIGHT, .max_width = line.width / 3});
    }
    ui_text(ui, left, middle, peer->name,
            (TextFormat){index == status->own_index ? THEME_ACCENT : THEME_TEXT,
                         .max_width = right - left - PADDING / 2});
}

int32_t roster_draw(const Shell *shell, const Ui *ui, Rect area)
{
    enum { COLUMNS_MAX = 3 };
    NetStatus status = net_status(shell->online.net);
    /* The bots come last, and the first of them stands for all. */
    int32_t count = 1;
    while (count < (int32_t)status.peer_count && status.peers[count - 1].state != PEER_BOT) {
        count++;
    }
    int32_t most_rows = int_max((area.height - 2 * PADDING) / LINE, 1);
    int32_t columns = int_clamp((count + most_rows - 1) / most_rows, 1, COLUMNS_MAX);
    int32_t rows = int_min((count + columns - 1) / columns, most_rows);
    int32_t width = (area.width - PADDING) / columns - PADDING;
    area.height = rows * LINE + 2 * PADDING;
    ui_framed_panel(ui, area);
    for (int32_t i = 0; i < count && i < rows * columns; i++) {
        Rect line = {area.x + PADDING + i / rows * (width + PADDING),
                     area.y + PADDING + i % rows * LINE, width, LINE};
        if (i == rows * columns - 1 && count > rows * columns) {
            char text[UI_TEXT_MAX_BYTES];
            text_format(text, sizeof text, "%d more", count - i);
            ui_text(ui, line.x + MARK_WIDTH, line.y + LINE / 2, text,
                    (TextFormat){.colour = THEME_SOFT});
        } else {
            draw_peer(&status, (size_t)i, ui, line);
        }
    }
    return area.height;
}
