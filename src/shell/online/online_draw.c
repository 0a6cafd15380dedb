/* online_draw.c: the view of an online game, and the ping and notes over it. */
#include "shell/state.h"

#include "base/text.h"

enum { EDGE = 6, PADDING = 5, OPACITY = 190, LINE = FONT_LINE_HEIGHT, SLOW_PING_MS = 200 };

bool online_draw_view(Shell *shell, const DrawRequest *request, Canvas *canvas, Error *error)
{
    const Online *online = &shell->online;
    DrawRequest aimed = *request;
    aimed.player = spectator_seat(shell);
    free_camera_aim(&online->camera, &aimed);
    aimed.hide_hud |= online->camera.is_on;
    /* These settings colour this person, whichever his seat, and not the first player. */
    const GameView *view = session_game(play_session(&shell->play))->view;
    for (size_t i = 0; view->colour_options && i < PLAYER_COLOURS; i++) {
        const OptionDef *def = &view->colour_options[i];
        aimed.options.values[def - view->options.defs] = def->default_value;
    }
    return net_draw(online->net, &aimed, canvas, error);
}

/* `x` is its middle, or with ALIGN_RIGHT its right side. */
static void draw_tag(const Ui *ui, int32_t x, int32_t y, const char *text, TextFormat format)
{
    int32_t width = font_width(text, 1) + 2 * PADDING;
    int32_t left = x - (format.align == ALIGN_RIGHT ? width : width / 2);
    ui_panel(ui, (Rect){left, y, width, LINE + 2}, 4, THEME_DARK, OPACITY);
    format.align = ALIGN_CENTRE;
    ui_text(ui, left + width / 2, y + LINE / 2 + 1, text, format);
}

static void draw_spectator_hint(const Shell *shell, const NetStatus *status, const Ui *ui)
{
    const Peer *followed = net_peer_in_seat(status, spectator_seat(shell));
    char key[CONTROL_NAME_MAX_BYTES];
    char text[UI_TEXT_MAX_BYTES];
    shell_action_label(shell, ACTION_JUMP, key);
    if (shell->online.camera.is_on) {
        text_format(text, sizeof text, "Flying. %s follows a player", key);
    } else {
        bool can_fly = session_game(play_session(&shell->play))->view->map_size;
        text_format(text, sizeof text, "Watching %s. %s for the next%s",
                    followed ? followed->name : "nobody", key, can_fly ? ", or move to fly" : "");
    }
    draw_tag(ui, ui->width / 2, ui->height - EDGE - LINE, text, (TextFormat){.colour = THEME_TEXT});
}

void online_draw_overlay(const Shell *shell, const Ui *ui)
{
    NetStatus status = net_status(shell->online.net);
    if (!status.is_host) {
        char text[UI_TEXT_MAX_BYTES];
        text_format(text, sizeof text, "%d ms", status.ping_ms);
        draw_tag(ui, ui->width - EDGE, ui->height / 12, text,
                 (TextFormat){status.ping_ms < SLOW_PING_MS ? THEME_SOFT : THEME_BAD,
                              .align = ALIGN_RIGHT});
    }
    if (status.is_stalled || (status.phase == NET_STARTING && status.tick == 0)) {
        draw_tag(ui, ui->width / 2, ui->height / 4,
                 status.is_stalled ? "Waiting for the host" FONT_ELLIPSIS
                                   : "Waiting for the others" FONT_ELLIPSIS,
                 (TextFormat){.colour = THEME_ACCENT});
    }
    if (status.seat == NO_SEAT) {
        draw_spectator_hint(shell, &status, ui);
    }
    chat_draw(shell, ui);
}
