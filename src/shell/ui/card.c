#include "shell/ui/card.h"

#include "base/text.h"

enum { PADDING = 11, HEADING_HEIGHT = 19, FACT_HEIGHT = 13, MIN_PICTURE_HEIGHT = 48 };

void card_add(Card *card, const char *name, const char *value)
{
    if (card->fact_count < CARD_MAX_FACTS) {
        Fact *fact = &card->facts[card->fact_count++];
        fact->name = name;
        text_copy(fact->value, sizeof fact->value, value);
    }
}

void card_add_time(Card *card, const char *name, uint64_t time_us)
{
    char text[TIME_TEXT_MAX_BYTES];
    ui_format_time(text, time_us);
    card_add(card, name, text);
}

void card_add_number(Card *card, const char *name, int32_t number)
{
    char text[UI_TEXT_MAX_BYTES];
    text_format(text, sizeof text, "%d", number);
    card_add(card, name, text);
}

static void draw_fact(const Fact *fact, const Ui *ui, Rect line)
{
    int32_t middle = line.y + FACT_HEIGHT / 2;
    int32_t used = ui_text(ui, line.x, middle, fact->name, (TextFormat){.colour = THEME_SOFT});
    ui_text(ui, line.x + line.width, middle, fact->value,
            (TextFormat){THEME_TEXT, .align = ALIGN_RIGHT, .max_width = line.width - used - PADDING,
                         .keep_end = true});
}

void card_draw(const Card *card, const Ui *ui, Rect area)
{
    Rect rest = {area.x + PADDING, area.y + PADDING, area.width - 2 * PADDING, 0};
    int32_t fixed = 2 * PADDING - 3 + HEADING_HEIGHT + (int32_t)card->fact_count * FACT_HEIGHT;
    int32_t text = card->text ? ui_paragraph_height(card->text, rest.width) + 2 : 0;
    int32_t picture = 0;
    if (card->picture) {
        picture = int_clamp(area.height - fixed - text, MIN_PICTURE_HEIGHT,
                            rest.width * 9 / 16 + PADDING);
    }
    text = int_min(text, area.height - fixed - picture);
    area.height = fixed + picture + text;
    ui_framed_panel(ui, area);
    if (card->picture) {
        ui_picture(ui, (Rect){rest.x, rest.y, rest.width, picture - PADDING}, card->picture);
        rest.y += picture;
    }
    ui_text(ui, rest.x, rest.y + FONT_LINE_HEIGHT / 2, card->heading,
            (TextFormat){THEME_TEXT, TEXT_BODY, .max_width = rest.width, .bold = true});
    rest.y += HEADING_HEIGHT;
    if (card->text) {
        ui_paragraph(ui, (Rect){rest.x, rest.y, rest.width, text}, card->text, THEME_SOFT);
        rest.y += text;
    }
    for (size_t i = 0; i < card->fact_count; i++, rest.y += FACT_HEIGHT) {
        draw_fact(&card->facts[i], ui, rest);
    }
}
