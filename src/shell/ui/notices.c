#include "shell/ui/notices.h"

#include "base/text.h"
#include "platform/clock.h"

#include <string.h>

enum { NEWS_MS = 1500, PROBLEM_MS = 4000, READING_MS_PER_BYTE = 30 };
enum { PADDING = 6, STRIPE = 3, GAP = 3, MAX_WIDTH = 420, MAX_LINES = 4, PANEL_OPACITY = 235 };

static void drop(Notices *notices, size_t index)
{
    notices->count--;
    memmove(notices->all + index, notices->all + index + 1,
            (notices->count - index) * sizeof(Notice));
}

static size_t find_lightest(const Notices *notices)
{
    size_t lightest = 0;
    for (size_t i = 1; i < notices->count; i++) {
        if (notices->all[i].kind <= notices->all[lightest].kind) {
            lightest = i;
        }
    }
    return lightest;
}

void notices_add(Notices *notices, const char *text, NoticeKind kind)
{
    for (size_t i = notices->count; i-- > 0;) {
        const Notice *old = &notices->all[i];
        if ((kind == NOTICE_NEWS && old->kind == NOTICE_NEWS) || strcmp(old->text, text) == 0) {
            drop(notices, i);
        }
    }
    if (notices->count == NOTICES_MAX) {
        drop(notices, find_lightest(notices));
    }
    Notice *notice = &notices->all[notices->count++];
    text_copy(notice->text, sizeof notice->text, text);
    notice->kind = kind;
    notice->number = notices->added_count++;
    int64_t reading_ms = (int64_t)strlen(notice->text) * READING_MS_PER_BYTE;
    notice->left_ns = ((kind == NOTICE_NEWS ? NEWS_MS : PROBLEM_MS) + reading_ms) * NS_PER_MS;
}

void notices_drop_problems(Notices *notices, uint64_t added_count)
{
    for (size_t i = notices->count; i-- > 0;) {
        const Notice *old = &notices->all[i];
        if (old->number < added_count &&
            (old->kind == NOTICE_WARNING || old->kind == NOTICE_FAILURE)) {
            drop(notices, i);
        }
    }
}

void notices_promote_last(Notices *notices)
{
    if (notices->count > 0 && notices->all[notices->count - 1].kind == NOTICE_WARNING) {
        notices->all[notices->count - 1].kind = NOTICE_FAILURE;
    }
}

bool notices_is_showing(const Notices *notices, size_t index)
{
    NoticeKind kind = notices->all[index].kind;
    size_t ahead = 0;
    for (size_t i = 0; i < notices->count; i++) {
        /* A failure answers what was just tried, so the newest comes first. */
        bool wins_tie = kind == NOTICE_FAILURE ? i > index : i < index;
        if (notices->all[i].kind > kind || (notices->all[i].kind == kind && wins_tie)) {
            ahead++;
        }
    }
    return kind == NOTICE_NEWS || ahead < NOTICES_SHOWN;
}

bool notices_advance(Notices *notices, int64_t elapsed_ns)
{
    size_t before = notices->count;
    for (size_t i = notices->count; i-- > 0;) {
        if (notices_is_showing(notices, i)) {
            notices->all[i].left_ns -= elapsed_ns;
        }
    }
    for (size_t i = notices->count; i-- > 0;) {
        if (notices->all[i].left_ns <= 0) {
            drop(notices, i);
        }
    }
    return notices->count != before;
}

void notices_draw(const Notices *notices, const Ui *ui, Rect area, TextAlign align)
{
    static const Colour stripes[] = {[NOTICE_NEWS] = THEME_GOOD,
                                     [NOTICE_WARNING] = THEME_ACCENT,
                                     [NOTICE_ACHIEVEMENT] = THEME_GOOD,
                                     [NOTICE_FAILURE] = THEME_BAD};
    int32_t bottom = area.y + area.height;
    int32_t room = int_min(area.width - 2 * PADDING - STRIPE, MAX_WIDTH);
    for (size_t i = notices->count; i-- > 0;) {
        if (notices->are_hidden || !notices_is_showing(notices, i)) {
            continue;
        }
        const Notice *notice = &notices->all[i];
        int32_t width = int_clamp(font_width(notice->text, 1), FONT_LINE_HEIGHT, room);
        int32_t height =
            int_min(ui_paragraph_height(notice->text, width), MAX_LINES * FONT_LINE_HEIGHT);
        Rect panel = {0, bottom - height - PADDING, width + 2 * PADDING + STRIPE, height + PADDING};
        panel.x = area.x + (area.width - panel.width) / (align == ALIGN_RIGHT ? 1 : 2);
        ui_panel(ui, panel, 4, THEME_RAISED, PANEL_OPACITY);
        ui_panel(ui, (Rect){panel.x + 3, panel.y + 3, 2, panel.height - 6}, 1,
                 stripes[notice->kind], OPAQUE);
        ui_paragraph(ui, (Rect){panel.x + PADDING + STRIPE, panel.y + PADDING / 2, width, height},
                     notice->text, THEME_TEXT);
        bottom = panel.y - GAP;
    }
}
