/* chat.c: what was said lately, and the line being typed, over a game that goes on. */
#include "shell/state.h"

#include "base/text.h"
#include "platform/clock.h"
#include "shell/input/typing.h"

#include <string.h>

enum { SHOWN_MS = 9000, EDGE = 6, PADDING = 4, OPACITY = 170, LINE = FONT_LINE_HEIGHT };

static int64_t net_age_ns(const Shell *shell)
{
    return shell->online.net ? net_status(shell->online.net).age_ns : 0;
}

void chat_tell(void *context, const char *speaker, const char *text)
{
    Shell *shell = context;
    Chat *chat = &shell->online.chat;
    if (chat->count == CHAT_LINES) {
        memmove(chat->lines, chat->lines + 1, --chat->count * sizeof *chat->lines);
    }
    ChatLine *line = &chat->lines[chat->count++];
    *line = (ChatLine){.is_news = !speaker, .told_ns = net_age_ns(shell)};
    text_format(line->text, sizeof line->text, "%s%s%s", speaker ? speaker : "",
                speaker ? ": " : "", text);
}

bool chat_handle(Shell *shell, const Event *event)
{
    Chat *chat = &shell->online.chat;
    if (!chat->is_open) {
        return false;
    }
    if (event->kind == EVENT_TEXT) {
        typing_add(chat->draft, sizeof chat->draft, event->text);
    } else if (event->control == KEY_BACKSPACE) {
        typing_erase(chat->draft);
        chat->erase_in_ns = REPEAT_DELAY_MS * NS_PER_MS;
    } else if (typing_is_enter(event->control) || event->control == KEY_ESCAPE) {
        if (typing_is_enter(event->control) && chat->draft[0]) {
            net_say(shell->online.net, chat->draft);
        }
        chat->is_open = false;
        chat->draft[0] = '\0';
        devices_suppress_held(&shell->devices, &shell->bindings);
    }
    return true;
}

void chat_advance(Shell *shell, int64_t elapsed_ns)
{
    Chat *chat = &shell->online.chat;
    if (!chat->is_open || !shell->devices.all[0].down[KEY_BACKSPACE]) {
        return;
    }
    chat->erase_in_ns -= elapsed_ns;
    if (chat->erase_in_ns <= 0) {
        typing_erase(chat->draft);
        chat->erase_in_ns = REPEAT_EVERY_MS * NS_PER_MS;
    }
}

/* Upwards from `bottom`. Returns its top. */
static int32_t draw_line(const Ui *ui, int32_t bottom, const char *text, Colour colour)
{
    int32_t width = int_min(font_width(text, 1), ui->width * 3 / 5);
    int32_t height = ui_paragraph_height(text, width);
    ui_panel(ui, (Rect){EDGE, bottom - height, width + 2 * PADDING, height}, 0, THEME_DARK,
             OPACITY);
    ui_paragraph(ui, (Rect){EDGE + PADDING, bottom - height, width, height}, text, colour);
    return bottom - height;
}

void chat_draw(const Shell *shell, const Ui *ui)
{
    const Chat *chat = &shell->online.chat;
    /* Above where games keep their counters. */
    int32_t bottom = ui->height * 17 / 20;
    if (chat->is_open) {
        char text[2 * CHAT_MAX_BYTES];
        text_format(text, sizeof text, "Say: %s_", chat->draft);
        bottom = draw_line(ui, bottom, text, THEME_ACCENT);
    }
    for (size_t i = chat->count; i-- > 0 && bottom > LINE;) {
        const ChatLine *line = &chat->lines[i];
        if (chat->is_open || net_age_ns(shell) - line->told_ns < SHOWN_MS * NS_PER_MS) {
            bottom = draw_line(ui, bottom, line->text, line->is_news ? THEME_SOFT : THEME_TEXT);
        }
    }
}
