#include "net/auth.h"

#include "runtime/userdata/user_folder.h"

#include <sodium.h>
#include <string.h>

#define KEY_FILE "online-key.txt"
/* Both sides must use the same figures, so these are ours: libsodium's defaults may rise. */
#define STRETCH_PASSES 2
#define STRETCH_MEMORY_BYTES (64 * MIB)

typedef struct {
    uint8_t bytes[crypto_aead_chacha20poly1305_IETF_NPUBBYTES];
} Nonce;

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

AuthToken auth_hash(const AuthToken *key, const char *label, Bytes message)
{
    crypto_generichash_state state;
    AuthToken hash;
    crypto_generichash_init(&state, key ? key->bytes : NULL, key ? AUTH_TOKEN_BYTES : 0,
                            AUTH_TOKEN_BYTES);
    crypto_generichash_update(&state, (const uint8_t *)label, strlen(label) + 1);
    crypto_generichash_update(&state, message.data, message.size);
    crypto_generichash_final(&state, hash.bytes, AUTH_TOKEN_BYTES);
    return hash;
}

bool auth_stretch(const char *secret, const AuthToken *salt, AuthToken *key, Error *error)
{
    *key = (AuthToken){{0}};
    if (!secret[0]) {
        return true;
    }
    if (crypto_pwhash(key->bytes, AUTH_TOKEN_BYTES, secret, strlen(secret), salt->bytes,
                      STRETCH_PASSES, STRETCH_MEMORY_BYTES, crypto_pwhash_ALG_ARGON2ID13) != 0) {
        return error_fail(error, "out of memory");
    }
    return true;
}

AuthKeyPair auth_key_pair(void)
{
    AuthKeyPair pair;
    crypto_kx_keypair(pair.public_key.bytes, pair.secret_key.bytes);
    return pair;
}

bool auth_agree(const AuthKeyPair *own, const AuthToken *other_public_key, bool is_host,
                AuthToken *shared)
{
    /* It gives a key for each way. That towards the host is enough to derive ours from. */
    AuthToken unused;
    if (is_host) {
        return crypto_kx_server_session_keys(shared->bytes, unused.bytes, own->public_key.bytes,
                                             own->secret_key.bytes, other_public_key->bytes) == 0;
    }
    return crypto_kx_client_session_keys(unused.bytes, shared->bytes, own->public_key.bytes,
                                         own->secret_key.bytes, other_public_key->bytes) == 0;
}

static Nonce nonce_of(uint64_t counter)
{
    Nonce nonce = {{0}};
    for (size_t i = 0; i < sizeof counter; i++) {
        nonce.bytes[i] = (uint8_t)(counter >> 8 * i);
    }
    return nonce;
}

void auth_seal(const AuthToken *key, uint64_t counter, Bytes header, Bytes plain, uint8_t *sealed)
{
    Nonce nonce = nonce_of(counter);
    crypto_aead_chacha20poly1305_ietf_encrypt(sealed, NULL, plain.data, plain.size, header.data,
                                              header.size, NULL, nonce.bytes, key->bytes);
}

bool auth_unseal(const AuthToken *key, uint64_t counter, Bytes header, Bytes sealed, uint8_t *plain)
{
    Nonce nonce = nonce_of(counter);
    return sealed.size >= AUTH_TAG_BYTES &&
           crypto_aead_chacha20poly1305_ietf_decrypt(plain, NULL, NULL, sealed.data, sealed.size,
                                                     header.data, header.size, nonce.bytes,
                                                     key->bytes) == 0;
}

/* If it cannot be written, the only harm is that a host takes a returning guest for a new one. */
AuthToken auth_user_key(void)
{
    AuthToken key;
    Arena arena = {0};
    Error unkept;
    NameList lines = user_paths_read(KEY_FILE, &arena);
    char hex[2 * AUTH_TOKEN_BYTES + 1];
    if (lines.count != 1 || strlen(lines.names[0]) != sizeof hex - 1 ||
        sodium_hex2bin(key.bytes, AUTH_TOKEN_BYTES, lines.names[0], sizeof hex - 1, NULL, NULL,
                       NULL) != 0) {
        key = auth_random_token();
        const char *line = sodium_bin2hex(hex, sizeof hex, key.bytes, AUTH_TOKEN_BYTES);
        user_paths_write(KEY_FILE, (NameList){&line, 1}, &unkept);
    }
    arena_free(&arena);
    char path[PATH_MAX_BYTES];
    if (user_folder_path(path, KEY_FILE, &unkept)) {
        disk_make_private(path);
    }
    return key;
}
