/* installs.h: where the system has a note that stores have put games. Only Windows keeps one. */
#pragma once

typedef enum {
    INSTALL_GAME, /* A game's folder, or a folder of those. */
    INSTALL_STEAM,
} InstallKind;

typedef void (*InstallTaker)(void *context, InstallKind kind, const char *folder);

/* A folder may come twice, or be gone. */
void installs_list(InstallTaker take, void *context);
