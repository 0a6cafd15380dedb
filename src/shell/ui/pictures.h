/* pictures.h: whole-picture work: placing in a window, resizing, backdrops and the CRT look. */
#pragma once

#include "game_api/view.h"

/* Where a view goes in a window: centred and as large as fits, or with `whole` the largest whole
 * multiple of its height, if even one fits. */
Rect picture_place(ViewShape shape, int32_t width, int32_t height, bool whole);

/* Fills `out` with all of `picture`; or with as much of its middle as keeps its shape. */
void picture_stretch(Canvas *out, const Canvas *picture, bool smooth);
void picture_cover(Canvas *out, const Canvas *picture, bool smooth);
/* Fills `out`, which is twice its size, rounding off slanted edges. False when out of memory. */
bool picture_double_smoothly(Canvas *out, const Canvas *picture);
/* Stretches it over `place`, with black around. */
void picture_letterbox(Canvas *out, const Canvas *picture, Rect place, bool smooth);

/* Something to put menus on: blurred and dark, from a picture that may be empty. */
void picture_blur(Canvas *out, const Canvas *picture);
/* Dark over the first three tenths of its width, and clearing over the next three. */
void picture_darken_left(Canvas *canvas);

/* The picture as a tube of about `lines` lines would show it, `height` rows tall and to be
 * stretched sideways with blending. Scan lines are a whole number of rows apart, so that they never
 * beat. */
bool picture_crt(Canvas *out, const Canvas *picture, int32_t lines, int32_t height);
