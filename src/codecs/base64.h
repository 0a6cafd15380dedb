/* base64.h: bytes that are stored as text. */
#pragma once

#include "base/writer.h"

/* Appends the bytes to `out`, passing over spaces and padding. False if it is not base64. */
bool base64_decode(const char *text, Writer *out);
