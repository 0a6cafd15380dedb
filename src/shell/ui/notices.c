#include "shell/ui/notices.h"

#include "base/text.h"
#include "platform/clock.h"

#include <string.h>

enum { NEWS_MS = 1500, PROBLEM_MS = 4000, READING_MS_PER_BYTE = 30 };
enum { PADDING = 6, STRIPE = 3, GAP = 3, MAX_WIDTH = 420, MAX_LINES = 4, PANEL_OPACITY = 235 };

static void drop(Notices *notices, size_t index)
{
    notices->count--;
    memmove(notices->shown + index, notices->shown + index + 1,
            (notices->count - index) * sizeof(Notice));
}

void notices_add(Notices *notices, const char *text, bool is_problem)
{
    for (size_t i = notices->count; i-- > 0;) {
        if (!notices->shown[i].is_problem || strcmp(notices->shown[i].text, text) == 0) {
            drop(notices, i);
        }
    }
    if (notices->count == NOTICES_MAX) {
        drop(notices, 0);
    }
    Notice *notice = &notices->shown[notices->count++];
    text_copy(notice->text, sizeof notice->text, text);
    notice->is_problem = is_problem;
    int64_t reading_ms = (int64_t)strlen(notice->text) * READING_MS_PER_BYTE;
    notice->left_ns = ((is_problem ? PROBLEM_MS : NEWS_MS) + reading_ms) * NS_PER_MS;
}

bool notices_advance(Notices *notices, int64_t elapsed_ns)
{
    size_t before = notices->count;
    for (size_t i = notices->count; i-- > 0;) {
        notices->shown[i].left_ns -= elapsed_ns;
        if (notices->shown[i].left_ns <= 0) {
            drop(notices, i);
        }
    }
    return notices->count != before;
}

void notices_draw(const Notices *notices, const Ui *ui, Rect area, TextAlign align)
{
    int32_t bottom = area.y + area.height;
    int32_t room = int_min(area.width - 2 * PADDING - STRIPE, MAX_WIDTH);
    for (size_t i = notices->count; i-- > 0;) {
        const Notice *notice = &notices->shown[i];
        int32_t width = int_clamp(font_width(notice->text, 1), FONT_LINE_HEIGHT, room);
        int32_t height =
            int_min(ui_paragraph_height(notice->text, width), MAX_LINES * FONT_LINE_HEIGHT);
        Rect panel = {0, bottom - height - PADDING, width + 2 * PADDING + STRIPE, height + PADDING};
        panel.x = area.x + (area.width - panel.width) / (align == ALIGN_RIGHT ? 1 : 2);
        ui_panel(ui, panel, 4, THEME_RAISED, PANEL_OPACITY);
        ui_panel(ui, (Rect){panel.x + 3, panel.y + 3, 2, panel.height - 6}, 1,
                 notice->is_problem ? THEME_BAD : THEME_GOOD, OPAQUE);
        ui_paragraph(ui, (Rect){panel.x + PADDING + STRIPE, panel.y + PADDING / 2, width, height},
                     notice->text, THEME_TEXT);
        bottom = panel.y - GAP;
    }
}
