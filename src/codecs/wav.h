/* wav.h: sound effects as WAV files. */
#pragma once

#include "audio/sample.h"
#include "base/arena.h"
#include "base/writer.h"

typedef enum {
    WAV_PLAIN,     /* A 44-byte header and the points, and nothing else. */
    WAV_WITH_LOOP, /* A loop goes in a sampler chunk, where audio editors look for it. */
} WavForm;

enum { WAV_HEADER_BYTES = 44 };

/* For a caller that writes the points itself. */
void wav_write_header(uint16_t channels, uint32_t rate_hz, uint16_t bits, uint32_t data_bytes,
                      Writer *out);
bool wav_has_tag(Bytes file);
/* Whether it begins with the header that wav_write_header gives this format. */
bool wav_is_plain(Bytes file, uint16_t channels, uint32_t rate_hz, uint16_t bits);

void wav_encode(const Sample *sample, WavForm form, Writer *out);

/* Reads whole-number or floating-point PCM, A-law or mu-law into `arena`. Channels are mixed to
 * one, and anything finer than 16 bits is rounded to that. The error gives the cause; the caller
 * adds the name. */
bool wav_decode(Bytes file, Arena *arena, Sample *sample, Error *error);
