/* map_masks.c: a tile's mask as polygons, which Tiled shows over the map as its collision shapes.
 *
 * Each polygon is a stack of runs of solid pixels, one to a row, in which each touches the next.
 */
#include "games/jj2/tools/folders/map_project.h"

enum { SIDE = JJ2_TILE_PIXELS };

typedef struct {
    int32_t top, row_count;
    int32_t left[SIDE], right[SIDE]; /* Right is past the run's end. */
} Stack;

/* Takes out of the row its first run that has one of the `wanted` pixels. */
static bool take_run(uint32_t *row, uint32_t wanted, Stack *stack, uint32_t *run)
{
    if ((*row & wanted) == 0) {
        return false;
    }
    int32_t left = __builtin_ctz(*row & wanted);
    int32_t right = left;
    while (left > 0 && *row >> (left - 1) & 1) {
        left--;
    }
    while (right < SIDE && *row >> right & 1) {
        right++;
    }
    *run = (uint32_t)((UINT64_C(1) << right) - (UINT64_C(1) << left));
    *row &= ~*run;
    stack->left[stack->row_count] = left;
    stack->right[stack->row_count++] = right;
    return true;
}

static uint32_t write_corner(uint32_t tile, int32_t x, int32_t y, Writer *out)
{
    writer_printf(out, "%d,%d ", x, y);
    return map_corner_checksum(tile, (TiledPoint){x, y});
}

/* Down the left edges and up the right ones, with corners only where an edge moves. */
static uint32_t write_outline(const Stack *stack, uint32_t tile, Writer *out)
{
    uint32_t checksum = 0;
    int32_t last = stack->row_count - 1;
    for (int32_t i = 0; i <= last; i++) {
        if (i == 0 || stack->left[i] != stack->left[i - 1]) {
            checksum += write_corner(tile, stack->left[i], stack->top + i, out);
        }
        if (i == last || stack->left[i] != stack->left[i + 1]) {
            checksum += write_corner(tile, stack->left[i], stack->top + i + 1, out);
        }
    }
    for (int32_t i = last; i >= 0; i--) {
        if (i == last || stack->right[i] != stack->right[i + 1]) {
            checksum += write_corner(tile, stack->right[i], stack->top + i + 1, out);
        }
        if (i == 0 || stack->right[i] != stack->right[i - 1]) {
            checksum += write_corner(tile, stack->right[i], stack->top + i, out);
        }
    }
    if (!out->failed) {
        out->size--; /* The last space. */
    }
    return checksum;
}

uint32_t map_mask_write(const Jj2Bitmap *solid, uint32_t tile, Writer *out)
{
    /* A dithered mask would otherwise make a tileset too large to be read again. */
    enum { MAX_POLYGONS = 64 };
    Jj2Bitmap rest = *solid;
    uint32_t checksum = 0;
    int32_t count = 0;
    for (int32_t top = 0; top < SIDE; top++) {
        while (rest.rows[top] != 0 && count < MAX_POLYGONS) {
            Stack stack = {.top = top};
            uint32_t run = UINT32_MAX;
            int32_t y = top;
            while (y < SIDE && take_run(&rest.rows[y], run, &stack, &run)) {
                y++;
            }
            if (count++ == 0) {
                writer_printf(out, "  <objectgroup draworder=\"index\" color=\"#ff00ff\">\n");
            }
            writer_printf(out, "   <object id=\"%d\" x=\"0\" y=\"0\"><polygon points=\"", count);
            checksum += write_outline(&stack, tile, out);
            writer_printf(out, "\"/></object>\n");
        }
    }
    if (count > 0) {
        writer_printf(out, "  </objectgroup>\n");
    }
    return checksum;
}
