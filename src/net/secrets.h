/* secrets.h: proving a password without sending it, and knowing a guest who comes back. */
#pragma once

#include "base/error.h"

#include <stdint.h>

enum { SECRET_BYTES = 32 };

typedef struct {
    uint8_t bytes[SECRET_BYTES];
} Secret;

typedef enum { PROOF_OF_GUEST, PROOF_OF_HOST } Prover;

/* Before any other. False if there is no source of random numbers. */
bool secrets_start(Error *error);
Secret secret_random(void);
/* In the same time wherever they differ. */
bool secret_equal(const Secret *a, const Secret *b);

/* Slow on purpose (Argon2id), against guessing. An empty password gives a zeroed key at once. */
bool secret_of_password(const char *password, const Secret *salt, Secret *key, Error *error);
Secret secret_proof(const Secret *key, Prover prover, const Secret *host_nonce,
                    const Secret *guest_nonce);

/* The same for as long as the user's folder, the name and the host's salt are, and of no use to any
 * other host. */
Secret secret_ticket(const char *name, const Secret *salt);
