/* ui.h: the shell's colours, and the shapes and text that its screens are made of.
 *
 * Positions are in units of `scale` pixels. Menus are at least 640 x 360 units, or on an upright
 * phone 380 x 570. What is laid over a game is drawn on the game's own canvas, at scale 1.
 */
#pragma once

#include "gfx/font.h"

enum {
    THEME_DARK = 0x14111F,
    THEME_PANEL = 0x241F38,
    THEME_RAISED = 0x3D3659,
    THEME_TEXT = 0xF6F0E4,
    THEME_SOFT = 0xB4ABCB,
    THEME_FAINT = 0x7D7598,
    THEME_ACCENT = 0xFFB547,
    THEME_GOOD = 0x7FE0A3,
    THEME_BAD = 0xFF8A80,
};

enum { UI_MIN_WIDTH = 640, UI_MIN_HEIGHT = 360, UI_KEY_HEIGHT = 14, UI_TEXT_MAX_BYTES = 256 };

typedef struct {
    Canvas *canvas;
    int32_t scale;
    int32_t width, height;
} Ui;

typedef enum { TEXT_SMALL, TEXT_BODY, TEXT_TITLE, TEXT_LOGO } TextSize;

typedef struct {
    Colour colour;
    TextSize size;
    TextAlign align;
    int32_t max_width; /* Longer text ends in an ellipsis. 0 for no limit. */
    bool keep_end;     /* Cut the start instead, as suits a path. */
    bool bold;
} TextFormat;

enum { UI_PORTRAIT_WIDTH = 380 };

/* Whether a menu is too narrow for two things side by side. */
static inline bool ui_is_portrait(const Ui *ui)
{
    return ui->width < UI_MIN_WIDTH;
}

Ui ui_on(Canvas *canvas, int32_t scale);
Rect ui_pixels(const Ui *ui, Rect area);
bool rect_contains(Rect area, int32_t x, int32_t y);

/* A rectangle with round corners. */
void ui_panel(const Ui *ui, Rect area, int32_t radius, Colour colour, uint32_t opacity);

/* The panel that cards and tables lie on. */
void ui_framed_panel(const Ui *ui, Rect area);

/* One line, whose capitals are centred on `middle`. Returns its width. */
int32_t ui_text(const Ui *ui, int32_t x, int32_t middle, const char *text, TextFormat format);
int32_t ui_text_width(const Ui *ui, const char *text, TextSize size);

/* Small text, wrapped and cut to the area. Returns the height it takes. */
int32_t ui_paragraph(const Ui *ui, Rect area, const char *text, Colour colour);
int32_t ui_paragraph_height(const char *text, int32_t width);

/* A key's cap, starting at x. Returns its width. */
int32_t ui_key(const Ui *ui, int32_t x, int32_t middle, const char *name, bool lit);
int32_t ui_key_width(const char *name);

/* Covers the area with the middle of a picture, in a thin frame. */
void ui_picture(const Ui *ui, Rect area, const Canvas *picture);

/* Warren's logo, a rabbit looking out of its burrow, filling a square of pixels. */
void ui_logo(Canvas *canvas, Rect area);

enum { TIME_TEXT_MAX_BYTES = 32 };

/* "1:02.34", with hours when there are some. */
void ui_format_time(char text[TIME_TEXT_MAX_BYTES], uint64_t time_us);
/* "2 Jan 2026, 15:04", in local time. */
void ui_format_date(char text[TIME_TEXT_MAX_BYTES], int64_t seconds_since_1970);
