#include "gfx/packer.h"

#include "base/arena.h"
#include "base/fix.h"
#include "gfx/free_space.h"

#include <stdlib.h>
#include <string.h>

typedef enum { TALLEST_FIRST, WIDEST_FIRST, LARGEST_FIRST, ORDER_COUNT } Order;

/* The search for a smaller exact area stops after placing about this many rectangles. */
enum { TIGHTENING_PLACEMENTS = 200 };

/* A place on the sheet, which equal items share. */
typedef struct {
    Rect trial, best;
} Slot;

typedef struct {
    Slot *slots;
    size_t count;
    Slot **orders[ORDER_COUNT];
    int32_t widest, tallest;
    int64_t spaced_area;
    FreeSpace space;
    int32_t best_width, best_height; /* 0 until there is a layout. */
} Packer;

static int32_t round_up(int32_t side)
{
    return side <= 1 ? 1 : (int32_t)(2U << (31 - __builtin_clz((uint32_t)side - 1)));
}

int64_t packer_rounded_area(int32_t width, int32_t height)
{
    return (int64_t)round_up(width) * round_up(height);
}

/* Lower is better. From the top bits down: the rounded area, whether it needs more than one page,
 * and the exact area. */
static int64_t rank(int32_t width, int32_t height)
{
    int64_t page_bit = int_max(width, height) > PACKER_PAGE_SIDE ? 1 : 0;
    return (packer_rounded_area(width, height) << 1 | page_bit) << 32 | width * height;
}

static bool try_layout(Packer *p, int32_t width, int32_t height, Order order, Fit fit)
{
    free_space_reset(&p->space, width, height);
    int32_t right = 1;
    int32_t bottom = 1;
    for (size_t i = 0; i < p->count; i++) {
        Rect *rect = &p->orders[order][i]->trial;
        if (!free_space_take(&p->space, fit, rect)) {
            return false;
        }
        right = int_max(right, rect->x + rect->width);
        bottom = int_max(bottom, rect->y + rect->height);
    }
    if (p->best_width == 0 || rank(right, bottom) < rank(p->best_width, p->best_height)) {
        p->best_width = right;
        p->best_height = bottom;
        for (size_t i = 0; i < p->count; i++) {
            p->slots[i].best = p->slots[i].trial;
        }
    }
    return true;
}

static bool might_fit(const Packer *p, int32_t width, int32_t height)
{
    return width >= p->widest && height >= p->tallest &&
           int_max(width, height) <= PACKER_MAX_SIDE &&
           (int64_t)(width + p->space.spacing) * (height + p->space.spacing) >= p->spaced_area;
}

static void try_sheet(Packer *p, int32_t width, int32_t height)
{
    for (size_t way = 0; way < ORDER_COUNT * FIT_COUNT && might_fit(p, width, height); way++) {
        if (try_layout(p, width, height, (Order)(way % ORDER_COUNT), (Fit)(way / ORDER_COUNT))) {
            return;
        }
    }
}

/* Fills narrower sheets of the best one's rounded size from the top, and lower ones from the left.
 */
static void tighten(Packer *p)
{
    int32_t width = round_up(p->best_width);
    int32_t height = round_up(p->best_height);
    int32_t steps = int_min((int32_t)p->count, TIGHTENING_PLACEMENTS / 2 / (int32_t)p->count + 1);
    for (int32_t step = 0; step < steps; step++) {
        int32_t narrower = width - width / 2 * step / steps;
        int32_t lower = height - height / 2 * step / steps;
        if (might_fit(p, narrower, height)) {
            try_layout(p, narrower, height, TALLEST_FIRST, FIT_TOPMOST);
        }
        if (might_fit(p, width, lower)) {
            try_layout(p, width, lower, WIDEST_FIRST, FIT_LEFTMOST);
        }
    }
}

static bool search(Packer *p, int32_t page_side)
{
    p->space.page_side = page_side;
    for (int32_t area = 1; area <= PACKER_MAX_SIDE * PACKER_MAX_SIDE; area *= 2) {
        for (int32_t width = int_min(area, PACKER_MAX_SIDE); width > 0; width /= 2) {
            try_sheet(p, width, area / width);
        }
        if (p->best_width > 0) {
            tighten(p);
            return true;
        }
    }
    return false;
}

static int compare_items(const PackerItem *a, const PackerItem *b)
{
    if (a->height != b->height) {
        return b->height - a->height;
    }
    if (a->width != b->width) {
        return b->width - a->width;
    }
    if (a->content.size != b->content.size) {
        return a->content.size < b->content.size ? -1 : 1;
    }
    return a->content.size > 0 ? memcmp(a->content.data, b->content.data, a->content.size) : 0;
}

/* Ties go by address, since qsort may leave equal things in any order. */
static int break_tie(int order, const void *a, const void *b)
{
    if (order != 0 || a == b) {
        return order;
    }
    return a < b ? -1 : 1;
}
static int compare_tallest(const void *first, const void *second)
{
    const PackerItem *a = *(PackerItem *const *)first;
    const PackerItem *b = *(PackerItem *const *)second;
    return break_tie(compare_items(a, b), a, b);
}

static int compare_widest(const void *first, const void *second)
{
    const Slot *a = *(Slot *const *)first;
    const Slot *b = *(Slot *const *)second;
    return break_tie(b->trial.width - a->trial.width, a, b);
}

static int compare_largest(const void *first, const void *second)
{
    const Slot *a = *(Slot *const *)first;
    const Slot *b = *(Slot *const *)second;
    int order = b->trial.width * b->trial.height - a->trial.width * a->trial.height;
    return break_tie(order, a, b);
}

static bool shares_with_previous(PackerItem *const *sorted, size_t index)
{
    return index > 0 && sorted[index]->content.size > 0 &&
           compare_items(sorted[index - 1], sorted[index]) == 0;
}

static void make_slots(Packer *p, PackerItem *const *sorted, size_t count)
{
    p->space.least_width = p->space.least_height = PACKER_MAX_SIDE;
    for (size_t i = 0; i < count; i++) {
        if (shares_with_previous(sorted, i)) {
            continue;
        }
        int32_t width = sorted[i]->width;
        int32_t height = sorted[i]->height;
        for (Order order = 0; order < ORDER_COUNT; order++) {
            p->orders[order][p->count] = &p->slots[p->count];
        }
        p->slots[p->count++].trial = (Rect){0, 0, width, height};
        p->widest = int_max(p->widest, width);
        p->tallest = int_max(p->tallest, height);
        p->space.least_width = int_min(p->space.least_width, width);
        p->space.least_height = int_min(p->space.least_height, height);
        p->spaced_area += (int64_t)(width + p->space.spacing) * (height + p->space.spacing);
    }
    qsort(p->orders[WIDEST_FIRST], p->count, sizeof(Slot *), compare_widest);
    qsort(p->orders[LARGEST_FIRST], p->count, sizeof(Slot *), compare_largest);
}

static bool crosses_page(int32_t start, int32_t length)
{
    return start < PACKER_PAGE_SIDE && start + length > PACKER_PAGE_SIDE;
}

static PackerSheet arrange(Packer *p, PackerItem **sorted, size_t count)
{
    qsort(sorted, count, sizeof(PackerItem *), compare_tallest);
    make_slots(p, sorted, count);
    /* Only if nothing fits within pages may an item lie across two. */
    if (!search(p, PACKER_PAGE_SIDE) && !search(p, 0)) {
        return (PackerSheet){.outcome = PACKER_DOES_NOT_FIT};
    }
    PackerSheet sheet = {PACKER_FITS, p->best_width, p->best_height};
    for (size_t i = 0, slot = 0; i < count; i++) {
        if (i > 0 && !shares_with_previous(sorted, i)) {
            slot++;
        }
        Rect place = p->slots[slot].best;
        sorted[i]->x = place.x;
        sorted[i]->y = place.y;
        if (crosses_page(place.x, place.width) || crosses_page(place.y, place.height)) {
            sheet.outcome = PACKER_FITS_ACROSS_PAGES;
        }
    }
    return sheet;
}

PackerSheet packer_arrange(PackerItem *items, size_t count, int32_t spacing)
{
    Arena arena = {0};
    Packer p = {.slots = ARENA_NEW(&arena, Slot, count),
                .space.spacing = int_clamp(spacing, 0, PACKER_MAX_SIDE)};
    PackerItem **sorted = ARENA_NEW(&arena, PackerItem *, count);
    Slot **orders = ARENA_NEW(&arena, Slot *, ORDER_COUNT * count);
    PackerSheet sheet = {p.slots && sorted && orders ? PACKER_FITS : PACKER_OUT_OF_MEMORY, 1, 1};
    size_t sorted_count = 0;
    for (size_t i = 0; i < count && sheet.outcome == PACKER_FITS; i++) {
        items[i].x = items[i].y = 0;
        if (int_max(items[i].width, items[i].height) > PACKER_MAX_SIDE) {
            sheet = (PackerSheet){.outcome = PACKER_DOES_NOT_FIT};
        } else if (int_min(items[i].width, items[i].height) > 0) {
            sorted[sorted_count++] = &items[i];
        }
    }
    if (sheet.outcome == PACKER_FITS && sorted_count > 0) {
        for (Order order = 0; order < ORDER_COUNT; order++) {
            p.orders[order] = orders + order * count;
        }
        sheet = arrange(&p, sorted, sorted_count);
    }
    arena_free(&arena);
    return sheet;
}
