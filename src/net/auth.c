#include "net/auth.h"

#include "runtime/userdata/user_folder.h"

#include <sodium.h>
#include <string.h>

#define KEY_FILE "online-key.txt"

/* Both sides must use the same figures, so these are ours: libsodium's defaults may rise. */
#define PASSWORD_PASSES 2
#define PASSWORD_MEMORY_BYTES (64 * MIB)

bool auth_init(Error *error)
{
    if (sodium_init() < 0) {
        return error_fail(error, "there is no source of random numbers");
    }
    return true;
}

AuthToken auth_random_token(void)
{
    AuthToken token;
    randombytes_buf(token.bytes, AUTH_TOKEN_BYTES);
    return token;
}

bool auth_tokens_equal(const AuthToken *a, const AuthToken *b)
{
    return sodium_memcmp(a->bytes, b->bytes, AUTH_TOKEN_BYTES) == 0;
}

bool auth_password_key(const char *password, const AuthToken *salt, AuthToken *key, Error *error)
{
    *key = (AuthToken){{0}};
    if (!password[0]) {
        return true;
    }
    if (crypto_pwhash(key->bytes, AUTH_TOKEN_BYTES, password, strlen(password), salt->bytes,
                      PASSWORD_PASSES, PASSWORD_MEMORY_BYTES, crypto_pwhash_ALG_ARGON2ID13) != 0) {
        return error_fail(error, "out of memory");
    }
    return true;
}

static AuthToken keyed_hash(const AuthToken *key, Bytes label, const AuthToken *tokens,
                            size_t count)
{
    crypto_generichash_state state;
    AuthToken hash;
    crypto_generichash_init(&state, key->bytes, AUTH_TOKEN_BYTES, AUTH_TOKEN_BYTES);
    crypto_generichash_update(&state, label.data, label.size);
    crypto_generichash_update(&state, (const uint8_t *)tokens, count * sizeof *tokens);
    crypto_generichash_final(&state, hash.bytes, AUTH_TOKEN_BYTES);
    return hash;
}

AuthToken auth_proof(const AuthToken *key, Prover prover, const AuthToken *host_nonce,
                     const AuthToken *guest_nonce)
{
    const uint8_t label = (uint8_t)prover;
    const AuthToken nonces[] = {*host_nonce, *guest_nonce};
    return keyed_hash(key, (Bytes){&label, 1}, nonces, COUNT_OF(nonces));
}

/* A random key that stays in the user's folder. If it cannot be written there, the only harm is
 * that a host takes a returning guest for a new one. */
static AuthToken user_key(void)
{
    AuthToken key = auth_random_token();
    Arena arena = {0};
    NameList lines = user_paths_read(KEY_FILE, &arena);
    char hex[2 * AUTH_TOKEN_BYTES + 1];
    if (lines.count != 1 || strlen(lines.names[0]) != sizeof hex - 1 ||
        sodium_hex2bin(key.bytes, AUTH_TOKEN_BYTES, lines.names[0], sizeof hex - 1, NULL, NULL,
                       NULL) != 0) {
        const char *line = sodium_bin2hex(hex, sizeof hex, key.bytes, AUTH_TOKEN_BYTES);
        Error unkept;
        user_paths_write(KEY_FILE, (NameList){&line, 1}, &unkept);
    }
    arena_free(&arena);
    return key;
}

AuthToken auth_ticket(const char *name, const AuthToken *salt)
{
    AuthToken key = user_key();
    return keyed_hash(&key, (Bytes){(const uint8_t *)name, strlen(name)}, salt, 1);
}
