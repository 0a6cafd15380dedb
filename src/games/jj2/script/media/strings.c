/* strings.c: jjTEXTAPPEARANCE, and the laying out of a string as a command for each letter. */
#include "games/jj2/script/media/media.h"

enum { HIDE, SHOW, SPECIAL };
enum { ALIGNED_BY_PLACE, ALIGNED_LEFT, ALIGNED_CENTRE, ALIGNED_RIGHT };

enum {
    FONT_SET = 46,
    SECTION_SIGN = 0xA7,
    AT_LINE_PIXELS = 20,
    MOST_SPACING_PIXELS = 1024,
    /* With no alignment, an x from these on counts from the screen's middle and its right edge. */
    FIRST_CENTRED_X = 0x4000,
    CENTRE_X = 0x8000,
    RIGHT_X = 0x10000,
    /* A font's colours are shifted through eight ramps, from green. */
    FIRST_COLOUR_SHIFT = -48,
    COLOUR_COUNT = 8,
    RAMP_LENGTH = 8,
    ANGLE_PER_TICK = 20,
    ANGLE_PER_LETTER = 96,
};

TextAppearance jj2_appearance_of_mode(int32_t mode)
{
    static const TextAppearance appearances[] = {
        [STRING_NORMAL] = {0, 1, 0, 0, SHOW, SPECIAL, SHOW, HIDE, SPECIAL, SPECIAL, SHOW, false,
                           true},
        [STRING_DARK] = {0, 1, 0, 0, SHOW, SPECIAL, SHOW, HIDE, HIDE, SPECIAL, SHOW, false, true},
        [STRING_RIGHT] = {ALIGNED_RIGHT, 1, 0, 0, SHOW, SPECIAL, SHOW, HIDE, HIDE, HIDE, HIDE,
                          false, false},
        [STRING_BOUNCE] = {0, 0, 0, 1, SHOW, SPECIAL, SHOW, HIDE, HIDE, HIDE, HIDE, false, false},
        [STRING_SPIN] = {0, 1, 1, 1, SPECIAL, SPECIAL, SPECIAL, HIDE, HIDE, SPECIAL, SPECIAL, false,
                         false},
        [STRING_SHIFTED] = {0, 1, 0, 0, SHOW, SPECIAL, SHOW, HIDE, HIDE, HIDE, SHOW, false, false},
    };
    return appearances[(size_t)mode < COUNT_OF(appearances) ? mode : STRING_NORMAL];
}

uint32_t jj2_font_of_size(Gallery gallery, int32_t size)
{
    return jj2_gallery_first_animation(gallery, FONT_SET) +
           (uint32_t)int_clamp(size, FONT_MEDIUM, FONT_LARGE);
}

/* A place in a text, and what its signs have set so far. */
typedef struct {
    ScriptHost *host;
    const Lettering *lettering;
    ScriptAnimation font;
    int32_t line_height, space_width, rise;
    size_t next;
    int32_t x, y, spacing;
    uint32_t colour; /* 0 for the font's own. */
    bool is_cycling;
} Pen;

static Jj2Frame glyph_of(const Pen *pen, uint8_t code, uint32_t *number)
{
    uint32_t index = (uint32_t)code - ' ';
    *number = index < pen->font.frame_count ? pen->font.first_frame + index : 0;
    return jj2_gallery_frame(gallery_of(pen->host->world), *number).frame;
}

static Pen start_pen(ScriptHost *host, const Lettering *lettering)
{
    static const struct {
        int32_t line_height, space_width;
    } stock[] = {[FONT_MEDIUM] = {25, 10}, [FONT_SMALL] = {15, 6}, [FONT_LARGE] = {50, 19}};
    Pen pen = {.host = host,
               .lettering = lettering,
               .font = jj2_gallery_animation(gallery_of(host->world), lettering->font),
               .spacing = int_clamp(lettering->appearance.spacing, -MOST_SPACING_PIXELS,
                                    MOST_SPACING_PIXELS)};
    uint32_t size = lettering->font - JJ2_SPRITE_GAME_FONT_MEDIUM;
    if (size < COUNT_OF(stock)) {
        pen.line_height = stock[size].line_height;
        pen.space_width = stock[size].space_width;
        /* Their letters hang from the top of the line, and a string's y is about their middle. */
        pen.rise = pen.line_height * 2 / 5;
    } else {
        uint32_t number = 0;
        Jj2Frame zero = glyph_of(&pen, '0', &number);
        pen.line_height = zero.height + 2;
        pen.space_width = zero.width / 2;
    }
    if (lettering->appearance.skips_initial_hash && lettering->text.size > 0 &&
        lettering->text.data[0] == '#') {
        pen.next = 1;
    }
    return pen;
}

static int32_t treatment_of(const TextAppearance *appearance, uint8_t code)
{
    switch (code) {
    case '@':
        return appearance->at;
    case '^':
        return appearance->caret == HIDE ? HIDE : SHOW;
    case '#':
        return appearance->hash;
    case '\n':
        return appearance->newline == HIDE ? HIDE : SPECIAL;
    case '|':
        return appearance->pipe;
    case SECTION_SIGN:
        return appearance->section;
    case '~':
        return appearance->tilde;
    default:
        return code < ' ' ? HIDE : SHOW;
    }
}

static void obey_sign(Pen *pen, uint8_t code)
{
    Bytes text = pen->lettering->text;
    if (code == '#') {
        pen->is_cycling = true;
    } else if (code == '|') {
        pen->colour++;
    } else if (code == '~') {
        pen->colour = pen->is_cycling ? pen->colour : 0;
        pen->is_cycling = false;
    } else if (pen->next < text.size) {
        pen->spacing = '0' - text.data[pen->next++];
    }
}

static void draw_letter(const Pen *pen, uint32_t frame, DrawCommand command)
{
    const Lettering *lettering = pen->lettering;
    uint32_t angle =
        pen->host->world->state->tick * ANGLE_PER_TICK + (uint32_t)pen->next * ANGLE_PER_LETTER;
    int32_t reach = lettering->liveliness;
    int32_t sway = fix_mul(trig_cos((int32_t)(angle % ANGLE_TURN)),
                           reach * (int8_t)lettering->appearance.x_amplitude);
    int32_t bounce = fix_mul(trig_sin((int32_t)(angle % ANGLE_TURN)),
                             reach * (int8_t)lettering->appearance.y_amplitude);
    command.what = frame;
    command.offset_x = (int16_t)int_clamp(command.offset_x + pen->x + sway, INT16_MIN, INT16_MAX);
    command.offset_y = (int16_t)int_clamp(pen->y - pen->rise + bounce, INT16_MIN, INT16_MAX);
    if (pen->colour > 0) {
        command.parameter = (uint8_t)(FIRST_COLOUR_SHIFT +
                                      (int32_t)((pen->colour - 1) % COLOUR_COUNT) * RAMP_LENGTH);
    }
    jj2_script_draw(pen->host, command);
}

/* Moves the pen past a line, drawing it unless `place` is NULL. Returns the line's width. */
static int32_t run_line(Pen *pen, const DrawCommand *place)
{
    enum { FAR = 1 << 24 };
    const Lettering *lettering = pen->lettering;
    pen->x = 0;
    while (pen->next < lettering->text.size) {
        uint8_t code = lettering->text.data[pen->next++];
        int32_t treatment = treatment_of(&lettering->appearance, code);
        if (treatment == SPECIAL && (code == '@' || code == '\n')) {
            pen->y = int_min(pen->y + (code == '@' ? AT_LINE_PIXELS : pen->line_height), FAR);
            break;
        }
        if (treatment == SPECIAL) {
            obey_sign(pen, code);
        } else if (treatment != HIDE) {
            uint32_t number = 0;
            Jj2Frame glyph = glyph_of(pen, code, &number);
            bool is_gap = glyph.width <= 1 && glyph.height <= 1;
            if (pen->is_cycling && !is_gap) {
                pen->colour++;
            }
            if (place && !is_gap) {
                draw_letter(pen, number, *place);
            }
            int32_t width = is_gap ? pen->space_width : glyph.width;
            pen->x = int_clamp(
                pen->x + pen->spacing + (lettering->appearance.monospace ? 0 : width), -FAR, FAR);
        }
    }
    return pen->x;
}

void jj2_script_draw_string(ScriptHost *host, const Lettering *lettering, DrawCommand place)
{
    int32_t align = lettering->appearance.align;
    if (align == ALIGNED_BY_PLACE && place.plane == PLANE_SCREEN && place.x >= RIGHT_X) {
        align = ALIGNED_RIGHT;
        place.x = SCRIPT_VIEW_WIDTH - (place.x - RIGHT_X);
    } else if (align == ALIGNED_BY_PLACE && place.plane == PLANE_SCREEN &&
               place.x >= FIRST_CENTRED_X) {
        align = ALIGNED_CENTRE;
        place.x += SCRIPT_VIEW_WIDTH / 2 - CENTRE_X;
    }
    for (Pen pen = start_pen(host, lettering); pen.next < lettering->text.size;) {
        if (align == ALIGNED_CENTRE || align == ALIGNED_RIGHT) {
            Pen ahead = pen;
            int32_t width = int_min(run_line(&ahead, NULL), INT16_MAX);
            place.offset_x = (int16_t)(align == ALIGNED_RIGHT ? -width : -width / 2);
        }
        run_line(&pen, &place);
    }
}

int32_t jj2_script_string_width(ScriptHost *host, const Lettering *lettering)
{
    int32_t widest = 0;
    for (Pen pen = start_pen(host, lettering); pen.next < lettering->text.size;) {
        widest = int_max(widest, run_line(&pen, NULL));
    }
    return widest;
}

static TextAppearance *appearance_of(const AsCall *call)
{
    return as_data(call->vm, call->self.ref);
}

static void make_plain(AsCall *call)
{
    *appearance_of(call) =
        (TextAppearance){0, 1, 0, 0, SHOW, SHOW, SHOW, SHOW, SHOW, SHOW, SHOW, false, false};
}

static void take_mode(AsCall *call)
{
    *appearance_of(call) = jj2_appearance_of_mode(call->args[0].i);
}

MEMBER_ACCESSORS(trait, appearance_of(call), appearance_of(call))

#define TRAIT(member) get_trait, set_trait, MEMBER(TextAppearance, member)

static const AsBinding textappearance_rows[] = {
    {"jjTEXTAPPEARANCE()", make_plain},
    {"jjTEXTAPPEARANCE(STRING::Mode mode) implicit", take_mode},
    {"jjTEXTAPPEARANCE& opAssign(STRING::Mode mode)", take_mode},
    {"STRING::Alignment align", TRAIT(align)},
    {"STRING::SignTreatment at", TRAIT(at)},
    {"STRING::SignTreatment caret", TRAIT(caret)},
    {"STRING::SignTreatment hash", TRAIT(hash)},
    {"bool monospace", TRAIT(monospace)},
    {"STRING::SignTreatment newline", TRAIT(newline)},
    {"STRING::SignTreatment pipe", TRAIT(pipe)},
    {"STRING::SignTreatment section", TRAIT(section)},
    {"bool skipInitialHash", TRAIT(skips_initial_hash)},
    {"int spacing", TRAIT(spacing)},
    {"STRING::SignTreatment tilde", TRAIT(tilde)},
    {"int xAmp", TRAIT(x_amplitude)},
    {"int yAmp", TRAIT(y_amplitude)},
};

static const AsHostType types[] = {
    {"jjTEXTAPPEARANCE", AS_OBJECT, .size = sizeof(TextAppearance)},
};

static const AsTable tables[] = {
    TABLE("jjTEXTAPPEARANCE", textappearance_rows),
};

const ScriptPart jj2_script_strings_part = {PART_TABLES(tables), PART_TYPES(types)};
