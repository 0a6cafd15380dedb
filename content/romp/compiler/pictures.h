/* pictures.h: the verbs that paint textures. A picture is one unit square, and wraps round. */
#pragma once

#include <stdint.h>

void pictures_register_verbs(void);
/* For a new level, which holds no pictures yet. */
void pictures_begin(void);
/* The picture's index in the level being built, and its size. */
int32_t picture_use(const char *name, double *texels);
