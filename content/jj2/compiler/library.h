/* library.h: gathers sprites and sounds under the engine's names, and writes Builtin.j2a. */
#pragma once

#include "compiler/picture.h"
#include "compiler/script.h"
#include "games/jj2/formats/library.h"

/* Registers `group`, `sprite` and the verbs that mark a frame. */
void library_register_verbs(void);

/* Calls `make` for each of the comma-separated names in the call's first word, in each group,
 * with `v` and `g` telling the script which. */
void library_each_name(const Call *call, void (*make)(const Call *call, const char *name));

void library_add_sprite(const char *name, const Jj2Frame *frames, int32_t frame_count);
void library_add_sound(const char *name, Sample sample);

/* The painted part of a picture, whose hot spot is the given pixel. */
Jj2Frame library_cut_frame(const Picture *picture, int32_t hot_x, int32_t hot_y);

void library_write(void);
