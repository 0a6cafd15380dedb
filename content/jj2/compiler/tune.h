/* tune.h: turns a tune's source, which is voices, phrases and their order, into a module. */
#pragma once

void tune_compile(const char *file);
