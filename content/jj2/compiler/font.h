/* font.h: draws the three game fonts from one set of strokes, and lets scripts write with it. */
#pragma once

/* Reads the strokes and registers `write`. */
void font_register_verbs(void);
void font_add_to_library(void);
