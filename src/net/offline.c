/* offline.c: takes the place of link_enet.c and auth.c in a build without ENet and libsodium. */
#include "net/auth.h"
#include "net/link.h"

#include <stdlib.h>

bool auth_init(Error *error)
{
    return error_fail(error, "this build has no online play, which needs ENet and libsodium");
}

Link *link_listen(const char *bind, uint16_t port, Error *error)
{
    (void)bind;
    (void)port;
    auth_init(error);
    return NULL;
}

Link *link_connect(const char *address, Error *error)
{
    return link_listen(address, 0, error);
}

/* No session begins once auth_init has failed, so nothing reaches the rest. */

AuthToken auth_random_token(void)
{
    abort();
}

bool auth_tokens_equal(const AuthToken *a, const AuthToken *b)
{
    (void)a;
    (void)b;
    abort();
}

bool auth_password_key(const char *password, const AuthToken *salt, AuthToken *key, Error *error)
{
    (void)password;
    (void)salt;
    (void)key;
    return auth_init(error);
}

AuthToken auth_proof(const AuthToken *key, Prover prover, const AuthToken *host_nonce,
                     const AuthToken *guest_nonce)
{
    (void)key;
    (void)prover;
    (void)host_nonce;
    (void)guest_nonce;
    abort();
}

AuthToken auth_ticket(const char *name, const AuthToken *salt)
{
    (void)name;
    (void)salt;
    abort();
}
