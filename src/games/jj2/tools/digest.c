#include "games/jj2/tools/digest.h"

#include "base/deflate.h"

#include <string.h>

static void add_bytes(uint32_t *crc, const void *data, size_t size)
{
    *crc = deflate_crc(*crc, data, size);
}

/* Adds the low `size` bytes of each number, least significant first. */
static void add_numbers(uint32_t *crc, size_t size, const int64_t *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint8_t bytes[sizeof *numbers];
        for (size_t byte = 0; byte < size; byte++) {
            bytes[byte] = (uint8_t)((uint64_t)numbers[i] >> 8 * byte);
        }
        add_bytes(crc, bytes, size);
    }
}

#define ADD(crc, Type, ...)                                                                        \
    add_numbers((crc), sizeof(Type), (const int64_t[]){__VA_ARGS__},                               \
                COUNT_OF(((const int64_t[]){__VA_ARGS__})))

static void add_frame(Jj2ArtDigest *digest, const Jj2Frame *frame)
{
    ADD(&digest->image, uint16_t, frame->width, frame->height);
    add_bytes(&digest->image, frame->pixels, (size_t)frame->width * frame->height);
    ADD(&digest->meta, int16_t, frame->cold.x, frame->cold.y, frame->hot.x, frame->hot.y,
        frame->gun.x, frame->gun.y);
    ADD(&digest->meta, uint8_t, frame->translucent);
    add_bytes(&digest->mask, frame->mask, frame->mask ? jj2_frame_mask_bytes(frame) : 0);
}

void jj2_digest_add_set(Jj2ArtDigest *digest, const Jj2Set *set)
{
    for (size_t i = 0; i < set->animation_count; i++) {
        const Jj2Animation *animation = &set->animations[i];
        ADD(&digest->meta, uint16_t, animation->frame_count, animation->frames_per_second);
        for (size_t frame = 0; frame < animation->frame_count; frame++) {
            add_frame(digest, &animation->frames[frame]);
        }
    }
    for (size_t i = 0; i < set->sample_count; i++) {
        const Sample *sample = &set->samples[i];
        ADD(&digest->sound, uint32_t, sample->rate_hz, sample->length);
        ADD(&digest->sound, uint8_t, sample->bits);
        add_bytes(&digest->sound, sample->points, (size_t)sample->length * sample->bits / 8);
    }
}

static void add_bitmap(uint32_t *crc, const Jj2Bitmap *bitmap)
{
    for (size_t y = 0; y < JJ2_TILE_PIXELS; y++) {
        ADD(crc, uint32_t, bitmap->rows[y]);
    }
}

static void add_picture(uint32_t *crc, const Jj2TileArt *tile)
{
    if (tile->true_colour) {
        add_bytes(crc, tile->pixels, 4 * JJ2_TILE_AREA);
        return;
    }
    uint8_t shown[JJ2_TILE_AREA];
    for (int32_t i = 0; i < JJ2_TILE_AREA; i++) {
        bool visible = jj2_bitmap_has(&tile->visible, i % JJ2_TILE_PIXELS, i / JJ2_TILE_PIXELS);
        shown[i] = visible ? tile->pixels[i] : 0;
    }
    add_bytes(crc, shown, sizeof shown);
}

Jj2ArtDigest jj2_digest_tileset(const Jj2Tileset *tileset)
{
    Jj2ArtDigest digest = {0};
    for (size_t i = 0; i < JJ2_PALETTE_SIZE; i++) {
        uint32_t colour = tileset->palette[i];
        ADD(&digest.meta, uint8_t, colour >> 16, colour >> 8, colour);
    }
    for (size_t i = 0; i < tileset->tile_count; i++) {
        add_picture(&digest.image, &tileset->tiles[i]);
        add_bitmap(&digest.meta, &tileset->tiles[i].visible);
        add_bitmap(&digest.mask, &tileset->tiles[i].solid);
    }
    return digest;
}

static void add_text(uint32_t *crc, const char *text)
{
    add_bytes(crc, text, strlen(text) + 1);
}

static void add_layer(Jj2LevelDigest *digest, const Jj2Layer *layer)
{
    ADD(&digest->settings, int32_t, layer->flags, layer->offset_x, layer->offset_y, layer->ratio_x,
        layer->ratio_y, layer->drift_x, layer->drift_y, layer->texture_style, layer->fade_colour);
    ADD(&digest->tiles, uint16_t, layer->width, layer->height, layer->tiles != NULL);
    for (int32_t i = 0; layer->tiles && i < layer->width * layer->height; i++) {
        ADD(&digest->tiles, uint16_t, layer->tiles[i]);
    }
}

static void add_animation(uint32_t *crc, const Jj2TileAnimation *animation)
{
    ADD(crc, uint16_t, animation->rest_steps, animation->random_rest_steps,
        animation->far_rest_steps, animation->forth_and_back, animation->steps_per_second,
        animation->frame_count);
    for (size_t i = 0; i < animation->frame_count; i++) {
        ADD(crc, uint16_t, animation->frames[i]);
    }
}

static void add_settings(uint32_t *crc, const Jj2Level *level)
{
    const char *names[] = {level->title,      level->tileset,      level->bonus_level,
                           level->next_level, level->secret_level, level->music};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        add_text(crc, names[i]);
    }
    for (size_t i = 0; i < JJ2_TEXT_COUNT; i++) {
        add_text(crc, level->texts[i]);
    }
    ADD(crc, uint32_t, level->version, level->least_light, level->start_light, level->multiplayer,
        level->split_side_by_side, level->hidden, level->has_password, level->password_hash,
        level->needs_plus, level->is_side_file);
    for (size_t i = 0; i < JJ2_MAX_TILES; i++) {
        ADD(crc, uint32_t, level->tile_types[i], level->stamped_events[i]);
    }
    add_bytes(crc, level->tail.data, level->tail.size);
}

Jj2LevelDigest jj2_digest_level(const Jj2Level *level)
{
    Jj2LevelDigest digest = {0};
    add_settings(&digest.settings, level);
    for (size_t i = 0; i < JJ2_LAYER_COUNT; i++) {
        add_layer(&digest, &level->layers[i]);
    }
    for (size_t i = 0; i < level->animation_count; i++) {
        add_animation(&digest.tiles, &level->animations[i]);
    }
    const Jj2Layer *layer = &level->layers[JJ2_SPRITE_LAYER];
    for (int32_t i = 0; i < layer->width * layer->height; i++) {
        ADD(&digest.events, uint32_t, level->events[i]);
    }
    return digest;
}
