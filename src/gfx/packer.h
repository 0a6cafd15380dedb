/* packer.h: lays rectangles out on one sheet, for machines whose textures have power-of-two sides
 * and are cut into pages.
 *
 * Of the layouts that it finds, it takes the one with the least area once its sides are rounded up
 * to powers of two, then one that lies within a page, then the one with the least exact area. The
 * search is not exhaustive, and gives the same answer on every run.
 */
#pragma once

#include "base/bytes.h"

#include <stdbool.h>

enum { PACKER_MAX_SIDE = 1024, PACKER_PAGE_SIDE = 512 };

typedef struct {
    int32_t width, height;
    Bytes content; /* Optional. Items of equal size and content share a place. */
    int32_t x, y;  /* The result. An item with no area is put at (0, 0). */
} PackerItem;

typedef enum {
    PACKER_FITS,
    PACKER_FITS_ACROSS_PAGES, /* Only with some item across a multiple of PACKER_PAGE_SIDE. */
    PACKER_DOES_NOT_FIT,
    PACKER_OUT_OF_MEMORY,
} PackerOutcome;

typedef struct {
    PackerOutcome outcome;
    int32_t width, height; /* Exact, and at least 1. */
} PackerSheet;

/* `spacing` pixels are kept between items, and none round the sheet's edge. */
PackerSheet packer_arrange(PackerItem *items, size_t count, int32_t spacing);

/* The area of a sheet with each side rounded up to a power of two. */
int64_t packer_rounded_area(int32_t width, int32_t height);
