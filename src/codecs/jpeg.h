/* jpeg.h: reading JPEG pictures. Only the programs that need it link libjpeg. */
#pragma once

#include "codecs/png.h"

bool jpeg_is_file(Bytes file);
/* As png_decode. */
bool jpeg_decode(Bytes file, Arena *arena, PngImage *image, Error *error);
