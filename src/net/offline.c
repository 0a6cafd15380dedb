/* offline.c: takes the place of auth.c in a build without libsodium. */
#include "net/auth.h"

#include <stdlib.h>

bool auth_init(Error *error)
{
    return error_fail(error, "this build has no online play, which needs libsodium");
}

/* No session begins once auth_init has failed, so nothing reaches the rest. */
/* NOLINTBEGIN(readability-non-const-parameter) */

AuthToken auth_random_token(void)
{
    abort();
}

bool auth_tokens_equal(const AuthToken *a, const AuthToken *b)
{
    (void)a, (void)b;
    abort();
}

AuthToken auth_hash(const AuthToken *key, const char *label, Bytes message)
{
    (void)key, (void)label, (void)message;
    abort();
}

bool auth_stretch(const char *secret, const AuthToken *salt, AuthToken *key, Error *error)
{
    (void)secret, (void)salt, (void)key, (void)error;
    abort();
}

AuthKeyPair auth_key_pair(void)
{
    abort();
}

bool auth_agree(const AuthKeyPair *own, const AuthToken *other_public_key, bool is_host,
                AuthToken *shared)
{
    (void)own, (void)other_public_key, (void)is_host, (void)shared;
    abort();
}

void auth_seal(const AuthToken *key, uint64_t counter, Bytes header, Bytes plain, uint8_t *sealed)
{
    (void)key, (void)counter, (void)header, (void)plain, (void)sealed;
    abort();
}

bool auth_unseal(const AuthToken *key, uint64_t counter, Bytes header, Bytes sealed, uint8_t *plain)
{
    (void)key, (void)counter, (void)header, (void)sealed, (void)plain;
    abort();
}

AuthToken auth_user_key(void)
{
    abort();
}

/* NOLINTEND(readability-non-const-parameter) */
