#include "platform/mutex.h"

#include <pthread.h>
#include <stdlib.h>

struct Mutex {
    pthread_mutex_t handle;
};

Mutex *mutex_create(void)
{
    Mutex *mutex = malloc(sizeof *mutex);
    if (!mutex || pthread_mutex_init(&mutex->handle, NULL) != 0) {
        free(mutex);
        return NULL;
    }
    return mutex;
}

void mutex_destroy(Mutex *mutex)
{
    pthread_mutex_destroy(&mutex->handle);
    free(mutex);
}

void mutex_lock(Mutex *mutex)
{
    pthread_mutex_lock(&mutex->handle);
}

void mutex_unlock(Mutex *mutex)
{
    pthread_mutex_unlock(&mutex->handle);
}
