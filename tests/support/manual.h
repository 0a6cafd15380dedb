/* manual.h: pages of the manual that are made from the program's tables. */
#pragma once

#include "base/writer.h"

/* Requires that the page below the project's root is this text, which it frees. With
 * WARREN_WRITE_DOCS set, it writes the page first. */
void test_expect_page(const char *page, Writer *text);
