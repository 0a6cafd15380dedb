/* png.h: pictures as PNG files. */
#pragma once

#include "base/error.h"
#include "gfx/canvas.h"

bool png_save_canvas(const char *path, const Canvas *canvas, Error *error);
