/* mutex.h: lets one thread at a time at what several share. */
#pragma once

typedef struct Mutex Mutex;

/* NULL if memory runs out. */
Mutex *mutex_create(void);
void mutex_destroy(Mutex *mutex);
void mutex_lock(Mutex *mutex);
void mutex_unlock(Mutex *mutex);
