/* quantise.h: the few colours that best stand for a picture's many. */
#pragma once

#include "codecs/palette_files.h"

/* Chooses at most `most` colours, by cutting at means, for the pixels that are not clear. A picture
 * with no more than that keeps its own. `distinct` is how many it has. False when out of memory. */
bool quantise(const PngImage *png, size_t most, ColourList *chosen, size_t *distinct);
