#include "support/test.h"

#include "base/fix.h"
#include "base/random.h"
#include "gfx/packer.h"

#include <string.h>

static bool crosses(int32_t start, int32_t length)
{
    return start / PACKER_PAGE_SIDE != (start + length - 1) / PACKER_PAGE_SIDE;
}

static bool are_equal(const PackerItem *a, const PackerItem *b)
{
    return a->width == b->width && a->height == b->height && a->content.size > 0 &&
           a->content.size == b->content.size &&
           memcmp(a->content.data, b->content.data, a->content.size) == 0;
}

static void check_rules(const PackerItem *items, size_t count, int32_t spacing, PackerSheet sheet)
{
    int32_t right = 1;
    int32_t bottom = 1;
    bool any_crosses = false;
    for (const PackerItem *a = items; a < items + count; a++) {
        assert_true(a->x >= 0 && a->y >= 0);
        right = int_max(right, a->x + a->width);
        bottom = int_max(bottom, a->y + a->height);
        any_crosses |= crosses(a->x, a->width) || crosses(a->y, a->height);
        for (const PackerItem *b = items; b < a; b++) {
            bool apart = a->x >= b->x + b->width + spacing || b->x >= a->x + a->width + spacing ||
                         a->y >= b->y + b->height + spacing || b->y >= a->y + a->height + spacing;
            REQUIRE(are_equal(a, b) ? a->x == b->x && a->y == b->y : apart, "items %td and %td",
                    a - items, b - items);
        }
    }
    assert_int_equal(sheet.width, right);
    assert_int_equal(sheet.height, bottom);
    assert_true(int_max(right, bottom) <= PACKER_MAX_SIDE);
    assert_int_equal(sheet.outcome, any_crosses ? PACKER_FITS_ACROSS_PAGES : PACKER_FITS);
}

TEST(every_layout_keeps_the_rules)
{
    static const uint8_t contents[] = {1, 2, 3};
    size_t outcomes[PACKER_OUT_OF_MEMORY + 1] = {0};
    for (uint32_t round = 0; round < 300; round++) {
        uint32_t seed = round;
        PackerItem items[40];
        size_t count = (size_t)random_between(&seed, 1, COUNT_OF(items));
        int32_t longest = random_between(&seed, 1, 4000 / ((int32_t)count / 3 + 5));
        int32_t spacing = random_between(&seed, 0, 3);
        for (size_t i = 0; i < count; i++) {
            items[i] = (PackerItem){.width = random_between(&seed, 1, longest)};
            items[i].height = random_between(&seed, 1, longest);
            items[i] = random_next(&seed) % 4 == 0 ? items[i / 2] : items[i];
            items[i].content = (Bytes){&contents[random_next(&seed) % 3], round % 2};
        }
        PackerSheet sheet = packer_arrange(items, count, spacing);
        outcomes[sheet.outcome]++;
        if (sheet.outcome != PACKER_DOES_NOT_FIT) {
            check_rules(items, count, spacing, sheet);
        }
    }
    assert_true(outcomes[PACKER_FITS] > 200 && outcomes[PACKER_FITS_ACROSS_PAGES] > 0);
}

static PackerSheet arrange_alike(size_t count, int32_t width, int32_t height, int32_t spacing)
{
    PackerItem *items = ARENA_NEW(test_arena(), PackerItem, count);
    for (size_t i = 0; i < count; i++) {
        items[i] = (PackerItem){.width = width, .height = height};
    }
    PackerSheet sheet = packer_arrange(items, count, spacing);
    if (sheet.outcome != PACKER_DOES_NOT_FIT) {
        check_rules(items, count, spacing, sheet);
    }
    return sheet;
}

/* For rectangles of one size within a page, trying every grid gives a bound to meet. */
TEST(no_grid_has_less_rounded_area_nor_then_less_exact_area)
{
    for (uint32_t round = 0; round < 300; round++) {
        uint32_t seed = round;
        int32_t count = random_between(&seed, 1, 9);
        int32_t width = random_between(&seed, 1, 54);
        int32_t height = random_between(&seed, 1, 54);
        PackerSheet sheet = arrange_alike((size_t)count, width, height, 2);
        for (int32_t columns = 1; columns <= count; columns++) {
            int32_t across = columns * (width + 2) - 2;
            int32_t down = (count + columns - 1) / columns * (height + 2) - 2;
            int64_t saving =
                packer_rounded_area(sheet.width, sheet.height) - packer_rounded_area(across, down);
            REQUIRE(saving < 0 || (saving == 0 && sheet.width * sheet.height <= across * down),
                    "%d of %d x %d: %d x %d beats %d x %d", count, width, height, across, down,
                    sheet.width, sheet.height);
        }
    }
}

TEST(one_page_wins_over_less_exact_area)
{
    /* In a row they would take 756 x 250, which rounds to the same area. */
    PackerSheet sheet = arrange_alike(3, 250, 250, 3);
    assert_int_equal(sheet.width, 503);
    assert_int_equal(sheet.height, 503);
}

TEST(a_page_is_crossed_only_when_nothing_else_fits)
{
    assert_int_equal(arrange_alike(4, 300, 300, 2).outcome, PACKER_FITS);
    assert_int_equal(arrange_alike(5, 300, 300, 2).outcome, PACKER_FITS_ACROSS_PAGES);
    assert_int_equal(arrange_alike(1, 513, 1, 2).outcome, PACKER_FITS_ACROSS_PAGES);
    assert_int_equal(arrange_alike(10, 300, 300, 2).outcome, PACKER_DOES_NOT_FIT);
    assert_int_equal(arrange_alike(1, 1025, 1, 2).outcome, PACKER_DOES_NOT_FIT);
    assert_int_equal(arrange_alike(4, 512, 512, 0).outcome, PACKER_FITS);
    assert_int_equal(arrange_alike(0, 1, 1, 2).outcome, PACKER_FITS);
}
