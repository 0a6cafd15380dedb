/* panels.h: what is written on the page in the game's own font: the status bar and dialog boxes.
 *
 * Places are in tiles. Text is ASCII; what the font lacks is left blank.
 */
#pragma once

#include "games/cosmo/view/viewer.h"

enum { STATUS_TOP_ROW = 1 + VIEW_HEIGHT, BOX_TEXT_COLUMNS = 32, BOX_MAX_LINES = 20 };

/* A picture from one of the sheets. */
typedef struct {
    SheetId sheet;
    uint16_t sprite;
    uint8_t frame;
} Illustration;

typedef struct {
    const char *text;                 /* It is wrapped to fit; a line feed starts a line. */
    const Illustration *illustration; /* Optional: to the left of the text. */
    bool waits;                       /* For a button, which a turning cursor shows. */
    bool covers_status;               /* It is centred on the page, not on the window. */
    uint32_t periods;                 /* For which it has been opening. */
} Box;

void cosmo_paint_box(Viewer *viewer, const Box *box);
void cosmo_paint_status(Viewer *viewer, const Progress *progress);
/* With its bottom left at this tile, if all of it is on the page. */
void cosmo_paint_illustration(Viewer *viewer, Illustration illustration, int32_t column,
                              int32_t row);
