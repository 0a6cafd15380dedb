#include "net/secrets.h"

#include "runtime/user_folder.h"

#include <sodium.h>
#include <string.h>

#define KEY_FILE "online-key.txt"

/* Part of the protocol, so not libsodium's own defaults, which may rise. */
#define PASSWORD_PASSES 2
#define PASSWORD_MEMORY_BYTES (64 * MIB)

bool secrets_start(Error *error)
{
    return sodium_init() >= 0 || error_fail(error, "there is no source of random numbers");
}

Secret secret_random(void)
{
    Secret secret;
    randombytes_buf(secret.bytes, SECRET_BYTES);
    return secret;
}

bool secret_equal(const Secret *a, const Secret *b)
{
    return sodium_memcmp(a->bytes, b->bytes, SECRET_BYTES) == 0;
}

bool secret_of_password(const char *password, const Secret *salt, Secret *key, Error *error)
{
    *key = (Secret){{0}};
    return !password[0] ||
           crypto_pwhash(key->bytes, SECRET_BYTES, password, strlen(password), salt->bytes,
                         PASSWORD_PASSES, PASSWORD_MEMORY_BYTES,
                         crypto_pwhash_ALG_ARGON2ID13) == 0 ||
           error_fail(error, "out of memory");
}

static Secret keyed_hash(const Secret *key, Bytes label, const Secret *secrets, size_t count)
{
    crypto_generichash_state state;
    Secret hash;
    crypto_generichash_init(&state, key->bytes, SECRET_BYTES, SECRET_BYTES);
    crypto_generichash_update(&state, label.data, label.size);
    crypto_generichash_update(&state, (const uint8_t *)secrets, count * sizeof *secrets);
    crypto_generichash_final(&state, hash.bytes, SECRET_BYTES);
    return hash;
}

Secret secret_proof(const Secret *key, Prover prover, const Secret *host_nonce,
                    const Secret *guest_nonce)
{
    const uint8_t label = (uint8_t)prover;
    const Secret nonces[] = {*host_nonce, *guest_nonce};
    return keyed_hash(key, (Bytes){&label, 1}, nonces, COUNT_OF(nonces));
}

/* If it cannot be kept, a guest who comes back is merely taken for a new one. */
static Secret user_key(void)
{
    Secret key = secret_random();
    Arena arena = {0};
    NameList lines = user_paths_read(KEY_FILE, &arena);
    char hex[2 * SECRET_BYTES + 1];
    if (lines.count != 1 || strlen(lines.names[0]) != sizeof hex - 1 ||
        sodium_hex2bin(key.bytes, SECRET_BYTES, lines.names[0], sizeof hex - 1, NULL, NULL, NULL) !=
            0) {
        const char *line = sodium_bin2hex(hex, sizeof hex, key.bytes, SECRET_BYTES);
        Error unkept;
        user_paths_write(KEY_FILE, (NameList){&line, 1}, &unkept);
    }
    arena_free(&arena);
    return key;
}

Secret secret_ticket(const char *name, const Secret *salt)
{
    Secret key = user_key();
    return keyed_hash(&key, (Bytes){(const uint8_t *)name, strlen(name)}, salt, 1);
}
