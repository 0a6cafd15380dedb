#include "net/join_code.h"

#include "base/text.h"
#include "net/auth.h"

#include <string.h>

/* Douglas Crockford's base 32, which leaves out the letters that are taken for digits. */
static const char symbols[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

enum { SYMBOL_COUNT = sizeof symbols - 1, LENGTH = JOIN_CODE_BYTES - 1, DASH_AT = LENGTH / 2 };

void join_code_make(char code[JOIN_CODE_BYTES])
{
    AuthToken random = auth_random_token();
    for (size_t i = 0; i < LENGTH; i++) {
        code[i] = symbols[random.bytes[i] % SYMBOL_COUNT];
    }
    code[DASH_AT] = '-';
    code[LENGTH] = '\0';
}

/* A code that was pasted from a message may have gained a typographer's dash or space. */
static bool is_separator(int32_t character)
{
    enum { NO_BREAK_SPACE = 0xA0, FIRST_DASH = 0x2010, LAST_DASH = 0x2015 };
    return character == '-' || character == ' ' || character == '\t' || character == '\r' ||
           character == '\n' || character == NO_BREAK_SPACE ||
           (character >= FIRST_DASH && character <= LAST_DASH);
}

static int32_t meant_symbol(int32_t character)
{
    if (character >= 'a' && character <= 'z') {
        character += 'A' - 'a';
    }
    if (character == 'O') {
        return '0';
    }
    /* A code has no U, and in small print its V looks like one. */
    if (character == 'U') {
        return 'V';
    }
    return character == 'I' || character == 'L' ? '1' : character;
}

bool join_code_tidy(const char *typed, char code[JOIN_CODE_BYTES])
{
    size_t length = 0;
    while (*typed) {
        int32_t symbol = meant_symbol(text_next_character(&typed));
        if (is_separator(symbol)) {
            continue;
        }
        if (length == LENGTH || symbol < '0' || symbol > 'Z' || !strchr(symbols, symbol)) {
            return false;
        }
        if (length == DASH_AT) {
            code[length++] = '-';
        }
        code[length++] = (char)symbol;
    }
    code[length] = '\0';
    return length == LENGTH;
}

const char *lock_name(Lock lock)
{
    static const char *const names[LOCK_COUNT] = {"code", "password", "open"};
    return names[lock];
}
