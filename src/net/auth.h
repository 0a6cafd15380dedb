/* auth.h: all that online play takes from libsodium. */
#pragma once

#include "base/error.h"
#include "base/reader.h"
#include "base/writer.h"

enum { AUTH_TOKEN_BYTES = 32, AUTH_TAG_BYTES = 16 };

/* A key, a salt, a hash or a proof. */
typedef struct {
    uint8_t bytes[AUTH_TOKEN_BYTES];
} AuthToken;

typedef struct {
    AuthToken public_key, secret_key;
} AuthKeyPair;

/* Before any other. False if there is no source of random numbers. */
bool auth_init(Error *error);
AuthToken auth_random_token(void);
/* In the same time wherever they differ. */
bool auth_tokens_equal(const AuthToken *a, const AuthToken *b);
/* BLAKE2b. `key` may be NULL. Hashes with different labels have nothing to do with each other. */
AuthToken auth_hash(const AuthToken *key, const char *label, Bytes message);
/* Slow on purpose (Argon2id), against guessing. An empty secret gives a zeroed key at once. */
bool auth_stretch(const char *secret, const AuthToken *salt, AuthToken *key, Error *error);

/* X25519, by crypto_kx. Both ends come to the same `shared`, which nobody who listens can. False if
 * the other's key is unfit. */
AuthKeyPair auth_key_pair(void);
bool auth_agree(const AuthKeyPair *own, const AuthToken *other_public_key, bool is_host,
                AuthToken *shared);

/* ChaCha20-Poly1305. `header` is only authenticated, and `sealed` has AUTH_TAG_BYTES more than
 * `plain`. No counter may be used twice with one key. */
void auth_seal(const AuthToken *key, uint64_t counter, Bytes header, Bytes plain, uint8_t *sealed);
bool auth_unseal(const AuthToken *key, uint64_t counter, Bytes header, Bytes sealed,
                 uint8_t *plain);

/* A random key that stays in the user's folder, from which each host gets another ticket. */
AuthToken auth_user_key(void);

static inline Bytes auth_token_bytes(const AuthToken *token)
{
    return (Bytes){token->bytes, AUTH_TOKEN_BYTES};
}

static inline void auth_token_write(Writer *out, const AuthToken *token)
{
    writer_put(out, token->bytes, AUTH_TOKEN_BYTES);
}

static inline AuthToken auth_token_read(Reader *in)
{
    AuthToken token;
    for (size_t i = 0; i < AUTH_TOKEN_BYTES; i++) {
        token.bytes[i] = reader_u8(in);
    }
    return token;
}
