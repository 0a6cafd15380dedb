/* font.h: draws the three game fonts from one set of strokes, and lets scripts write with it. */
#pragma once

/* Reads the strokes and teaches `write`. */
void font_teach(void);
void font_add_to_library(void);
