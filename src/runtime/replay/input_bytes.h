/* input_bytes.h: one input in as few bytes as it needs, for replays and packets. */
#pragma once

#include "base/reader.h"
#include "base/writer.h"
#include "warren/input.h"

void input_write(const WarrenInput *input, Writer *out);
WarrenInput input_read(Reader *in);
