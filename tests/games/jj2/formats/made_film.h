/* made_film.h: writes .j2v films, since the tests have no real one. */
#pragma once

#include "games/jj2/formats/film.h"

enum { MADE_FILM_WIDTH = 320, MADE_FILM_HEIGHT = 12, MADE_FILM_FRAME_MS = 50 };

/* A film from the plain bytes of its four streams, which are cut into several pieces each and
 * have no end marker. Deflate's stored blocks hold them, so that a fuzzer's changes get through. */
Bytes made_film_of_streams(uint32_t width, uint32_t height, uint32_t frame_count,
                           const Bytes streams[JJ2_STREAM_COUNT]);

/* A film that uses every kind of code, and a new palette in every other frame. */
Bytes made_film(uint32_t frame_count);
/* What it shows. */
uint8_t made_film_index(uint32_t frame, int32_t x, int32_t y);
uint32_t made_film_colour(uint32_t frame, uint8_t index);
