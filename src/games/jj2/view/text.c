#include "games/jj2/view/text.h"

#include "base/trig.h"

enum {
    FIRST_GLYPH = ' ',
    SPACING_CODE = 0xA7,
    LETTER_GAP_PIXELS = 1,
    MOST_TIGHTENING_PIXELS = 12,
    BOUNCE_ANGLE_PER_TICK = 20,
    BOUNCE_ANGLE_PER_LETTER = 96,
};

static const struct {
    Jj2Sprite sprite;
    int32_t line_height, space_width;
} fonts[] = {
    [JJ2_FONT_SMALL] = {JJ2_SPRITE_GAME_FONT_SMALL, 15, 7},
    [JJ2_FONT_MEDIUM] = {JJ2_SPRITE_GAME_FONT_MEDIUM, 25, 11},
    [JJ2_FONT_LARGE] = {JJ2_SPRITE_GAME_FONT_LARGE, 50, 20},
};

static const uint8_t colour_cycle[] = {JJ2_RAMP_GREEN,  JJ2_RAMP_RED,  JJ2_RAMP_BLUE,
                                       JJ2_RAMP_ORANGE, JJ2_RAMP_PINK, JJ2_RAMP_SEA_GREEN,
                                       JJ2_RAMP_PURPLE};

/* A place in a text, and what its codes have set so far. */
typedef struct {
    const Jj2Art *art;
    Jj2Font font;
    const uint8_t *next;
    uint8_t ramp;
    uint32_t colours_used;
    bool cycling, is_chat;
    int32_t tightening;
} Pen;

typedef struct {
    uint8_t code; /* 0 at the end of the text. */
    bool ends_line;
    const Jj2Frame *frame; /* NULL for a gap. */
    int32_t left, top;     /* Of the frame, from the pen and the top of the line. */
    int32_t advance;
} Letter;

int32_t jj2_font_line_height(Jj2Font font)
{
    return fonts[font].line_height;
}

static void next_colour(Pen *fixture)
{
    fixture->ramp = colour_cycle[fixture->colours_used++ % COUNT_OF(colour_cycle)];
}

static const Jj2Frame *glyph_of(const Pen *fixture, int font, uint8_t code)
{
    const Jj2Animation *glyphs = jj2_media_animation(fixture->art->media, fonts[font].sprite);
    const Jj2Frame *frame =
        code - FIRST_GLYPH < glyphs->frame_count ? &glyphs->frames[code - FIRST_GLYPH] : NULL;
    return frame && frame->width * frame->height > 1 ? frame : NULL;
}

/* The larger fonts lack many signs, which then come from a smaller one. */
static Letter letter_for(const Pen *fixture, uint8_t code)
{
    for (int font = (int)fixture->font; font >= 0 && code > FIRST_GLYPH; font--) {
        const Jj2Frame *frame = glyph_of(fixture, font, code);
        if (!frame) {
            continue;
        }
        /* Every digit takes the room of a 0, so that a count does not jitter. */
        const Jj2Frame *zero = code >= '0' && code <= '9' ? glyph_of(fixture, font, '0') : NULL;
        int32_t room = zero ? zero->width : frame->width;
        int32_t drop = (fonts[fixture->font].line_height - fonts[font].line_height) * 2 / 3;
        return (Letter){.code = code,
                        .frame = frame,
                        .left = (room - frame->width) / 2,
                        .top = drop + frame->hot.y,
                        .advance = int_max(room + LETTER_GAP_PIXELS - fixture->tightening, 1)};
    }
    return (Letter){.code = code, .advance = fonts[fixture->font].space_width};
}

static Letter read_letter(Pen *fixture)
{
    while (*fixture->next) {
        uint8_t code = *fixture->next++;
        if (!fixture->is_chat && (code == '#' || code == '~')) {
            fixture->cycling = code == '#';
            fixture->ramp = fixture->cycling ? fixture->ramp : 0;
        } else if (code == '|') {
            next_colour(fixture);
        } else if (code == SPACING_CODE) {
            int asked = *fixture->next ? *fixture->next++ - '0' : 0;
            fixture->tightening = int_clamp(asked, -MOST_TIGHTENING_PIXELS, MOST_TIGHTENING_PIXELS);
        } else if (code == '@' && !fixture->is_chat) {
            return (Letter){.code = code, .ends_line = true};
        } else {
            if (fixture->cycling && code > FIRST_GLYPH) {
                next_colour(fixture);
            }
            return letter_for(fixture, code);
        }
    }
    return (Letter){0};
}

typedef struct {
    int32_t width;
    int32_t letter_count; /* With the space or '@' that ends it. 0 after the last line. */
} Line;

static Line measure_line(Pen fixture, int32_t wrap_width)
{
    Line line = {0};
    Line at_last_space = {0};
    for (Letter letter = read_letter(&fixture); letter.code != 0; letter = read_letter(&fixture)) {
        if (letter.ends_line) {
            return (Line){line.width, line.letter_count + 1};
        }
        if (letter.code == ' ') {
            at_last_space = (Line){line.width, line.letter_count + 1};
        }
        if (wrap_width > 0 && line.letter_count > 0 && line.width + letter.advance > wrap_width) {
            return at_last_space.letter_count > 0 ? at_last_space : line;
        }
        line = (Line){line.width + letter.advance, line.letter_count + 1};
    }
    return line;
}

static Pen start_pen(const Jj2Art *art, const char *text, const Jj2TextLook *look)
{
    return (Pen){.art = art,
                 .font = look->font,
                 .next = (const uint8_t *)text,
                 .ramp = look->ramp,
                 .is_chat = look->is_chat};
}

Rect jj2_text_measure(const Jj2Art *art, const char *text, Jj2TextLook look)
{
    Rect size = {0};
    Pen fixture = start_pen(art, text, &look);
    for (Line line; (line = measure_line(fixture, look.wrap_width)).letter_count > 0;) {
        size.width = int_max(size.width, line.width);
        size.height += fonts[look.font].line_height;
        for (int32_t i = 0; i < line.letter_count; i++) {
            read_letter(&fixture);
        }
    }
    return size;
}

void jj2_text_draw(const Jj2Art *art, Canvas *canvas, int32_t x, int32_t y, const char *text,
                   Jj2TextLook look)
{
    const Jj2Palette *plain = &art->palettes->plain;
    Jj2Palette palette = *plain;
    uint32_t angle = look.tick * BOUNCE_ANGLE_PER_TICK;
    Pen fixture = start_pen(art, text, &look);
    for (Line line; (line = measure_line(fixture, look.wrap_width)).letter_count > 0;) {
        int32_t left = x - line.width * (int32_t)look.align / ALIGN_RIGHT;
        for (int32_t i = 0; i < line.letter_count; i++, angle += BOUNCE_ANGLE_PER_LETTER) {
            Letter letter = read_letter(&fixture);
            if (letter.frame) {
                Fix bounce = look.bounce_pixels * trig_sin((int32_t)(angle % ANGLE_TURN));
                jj2_palette_swap_ramp(&palette, JJ2_RAMP_BEIGE, plain,
                                      fixture.ramp ? fixture.ramp : JJ2_RAMP_BEIGE);
                jj2_frame_paint(canvas, left + letter.left, y + letter.top + fix_round(bounce),
                                letter.frame, &palette);
            }
            left += letter.advance;
        }
        y += fonts[look.font].line_height;
    }
}
