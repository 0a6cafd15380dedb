/* rigs.h: the verbs that make skeletons, and the poses that all of them share. */
#pragma once

void rigs_register_verbs(void);
