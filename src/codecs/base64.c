#include "codecs/base64.h"

#include <string.h>

bool base64_decode(const char *text, Writer *out)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t bits = 0;
    for (int bit_count = 0; *text; text++) {
        const char *digit = strchr(digits, *text);
        if (!digit && !strchr(" \t\r\n=", *text)) {
            return false;
        }
        if (digit) {
            bits = bits << 6 | (uint32_t)(digit - digits);
            bit_count += 6;
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            writer_u8(out, (uint8_t)(bits >> bit_count));
        }
    }
    return true;
}
