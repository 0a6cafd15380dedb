/* game_text.h: the game's names and signs as text that JSON and XML can hold, and back.
 *
 * A backslash is doubled, and a control character becomes \xNN. Colour and layout codes stay.
 */
#pragma once

#include "base/error.h"

#include <stddef.h>

/* Room for this many bytes of the game's text, with its end. */
#define GAME_TEXT_ESCAPED_BYTES(text_bytes) (4 * (text_bytes) + 1)

void game_text_escape(const char *text, char *out, size_t capacity);

/* A typed line break becomes the game's own, '@'. `capacity` counts the end. */
bool game_text_unescape(const char *escaped, char *out, size_t capacity, Error *error);
