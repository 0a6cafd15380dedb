/* qoi.h: the default coding of Jazz² Resurrection's images: the codes of the QOI format, with no
 * header or end marker, for pixels of 1 to 4 bytes.
 */
#pragma once

#include "base/reader.h"
#include "base/writer.h"

enum { QOI_REMEMBERED = 64, QOI_LONGEST_RUN = 62, QOI_LONGEST_CODE_BYTES = 5 };

typedef enum {
    QOI_SHORTEST,
    /* Does without steps and runs of one. A colour then has the same code wherever it stands, which
     * saves more once the codes are deflated than those would. */
    QOI_FOR_DEFLATE,
} QoiAim;

void qoi_encode(const uint8_t *pixels, size_t count, size_t pixel_bytes, QoiAim aim, Writer *out);

/* Pixels are held with their first byte lowest. */
typedef struct {
    size_t pixel_bytes;
    uint32_t previous;
    size_t repeats; /* What is left of a run. */
    uint32_t remembered[QOI_REMEMBERED];
} QoiDecoder;

QoiDecoder qoi_decoder(size_t pixel_bytes);

/* Decodes up to `count` pixels and returns how many. It stops early only when `codes` ends. */
size_t qoi_decode(QoiDecoder *decoder, Reader *codes, uint8_t *pixels, size_t count);
