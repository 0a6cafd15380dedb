/* input_text.h: a run's inputs as text that a person can edit. docs/players/replays.md has the
 * form. */
#pragma once

#include "runtime/replay/recording.h"

#define INPUT_TEXT_ENDING ".txt"
#define INPUT_TEXT_FORM_NAME "warren-inputs" /* The first word of such a text. */

void input_text_write(const Recording *recording, Writer *out);

/* Opens the game and level that the file names, with its inputs as the source's script. Mistakes
 * are reported as FILE:LINE: cause. */
bool input_text_open(GameSource *source, const char *path, const Search *search, Error *error);
/* Reads only the inputs, of a text that must start as the recording does. The caller frees them
 * either way. */
bool input_text_read_for(const Recording *recording, const char *path, const Search *search,
                         InputList *inputs, Error *error);

/* One input, with a space before each word: " right jump move=127,0". */
void input_text_write_words(const WarrenInput *input, Writer *out);
bool input_text_parse_words(const char *words, WarrenInput *input, Error *error);
