/* auth.h: proving a password without sending it, and knowing a guest who comes back. */
#pragma once

#include "base/error.h"

#include <stdint.h>

enum { AUTH_TOKEN_BYTES = 32 };

typedef struct {
    uint8_t bytes[AUTH_TOKEN_BYTES];
} AuthToken;

typedef enum { PROOF_OF_GUEST, PROOF_OF_HOST } Prover;

/* Before any other. False if there is no source of random numbers. */
bool auth_init(Error *error);
AuthToken auth_random_token(void);
/* In the same time wherever they differ. */
bool auth_tokens_equal(const AuthToken *a, const AuthToken *b);

/* Slow on purpose (Argon2id), against guessing. An empty password gives a zeroed key at once. */
bool auth_password_key(const char *password, const AuthToken *salt, AuthToken *key, Error *error);
AuthToken auth_proof(const AuthToken *key, Prover prover, const AuthToken *host_nonce,
                     const AuthToken *guest_nonce);

/* The same for as long as the user's folder, the name and the host's salt are, and of no use to any
 * other host. */
AuthToken auth_ticket(const char *name, const AuthToken *salt);
