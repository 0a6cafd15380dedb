/* join_code.h: what keeps strangers out of a game. */
#pragma once

#include <stdbool.h>

/* These numbers travel. */
typedef enum { LOCK_CODE, LOCK_PASSWORD, LOCK_NONE, LOCK_COUNT } Lock;

enum { JOIN_CODE_BYTES = sizeof "7K2MD-X9QRT", SECRET_MAX_BYTES = 128 };

/* Ten random letters and digits, which hold 50 bits. */
void join_code_make(char code[JOIN_CODE_BYTES]);
/* Takes a code in any case, with any spaces and dashes, and with O for 0 and I or L for 1. False if
 * the text is no code. */
bool join_code_tidy(const char *typed, char code[JOIN_CODE_BYTES]);

/* "code" or "password", or for LOCK_NONE, "open". */
const char *lock_name(Lock lock);
