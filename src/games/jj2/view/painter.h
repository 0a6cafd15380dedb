/* painter.h: turns a draw list into pixels.
 *
 * A painter serves one stage, and one thread at a time. It keeps sprite sets, expanded tiles and
 * the sky's tables between frames, but no picture depends on the ones before it.
 */
#pragma once

#include "games/jj2/draw_list.h"
#include "games/jj2/view/media.h"

typedef struct Jj2Painter Jj2Painter;

/* The arguments outlive it. NULL when out of memory. */
Jj2Painter *jj2_painter_open(const Jj2Stage *stage, const Jj2SpriteBank *bank, const FileSet *files,
                             const Warnings *warnings);
/* Takes NULL too. */
void jj2_painter_close(Jj2Painter *painter);

/* Drops what it has cached, after the stage's palette or a layer's look has changed. */
void jj2_painter_restyle(Jj2Painter *painter);

Jj2Media *jj2_painter_media(Jj2Painter *painter);

/* Sets every pixel of a canvas that is at most VIEW_MAX_PIXELS each way. */
void jj2_painter_paint(Jj2Painter *painter, const Jj2DrawList *list, bool reduced_flashing,
                       Canvas *canvas);
