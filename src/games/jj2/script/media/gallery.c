#include "games/jj2/script/media/gallery.h"

#include "games/jj2/script/media/media.h"
#include "games/jj2/sim/actors/frames.h"

uint32_t jj2_gallery_first_animation(Gallery gallery, uint32_t set)
{
    if (set >= SCRIPT_SETS) {
        return 0;
    }
    const uint32_t *first = jj2_blob_of_size(gallery.regions, BLOB_SET, set, sizeof *first);
    if (first) {
        return *first;
    }
    return set < STOCK_SETS ? gallery.art->sets[set].first_animation : 0;
}

ScriptAnimation jj2_gallery_animation(Gallery gallery, uint32_t number)
{
    if (number == 0 || number >= JJ2_SPRITE_LIMIT) {
        return (ScriptAnimation){0};
    }
    const ScriptAnimation *edited =
        jj2_blob_of_size(gallery.regions, BLOB_ANIMATION, number, sizeof *edited);
    if (edited) {
        return *edited;
    }
    return number < JJ2_SPRITE_COUNT ? gallery.art->animations[number] : (ScriptAnimation){0};
}

static Bytes frame_blob(Gallery gallery, uint32_t number)
{
    Bytes blob = jj2_blob(gallery.regions, BLOB_FRAME, number);
    return number < MAX_SCRIPT_FRAMES && blob.size >= sizeof(StoredFrame) ? blob : (Bytes){0};
}

StoredFrame jj2_gallery_stored_frame(Gallery gallery, uint32_t number)
{
    const void *edited = frame_blob(gallery, number).data;
    if (edited) {
        return *(const StoredFrame *)edited;
    }
    return stored_art_frame(gallery.art, number < gallery.art->stock_frame_count ? number : 0);
}

ArtFrame jj2_gallery_frame(Gallery gallery, uint32_t number)
{
    const ScriptArt *art = gallery.art;
    Bytes blob = frame_blob(gallery, number);
    if (!blob.data) {
        return art->frames[number < art->stock_frame_count ? number : 0];
    }
    const StoredFrame *stored = (const void *)blob.data;
    ArtFrame found = art->frames[stored->source < art->frame_count ? stored->source : 0];
    Jj2Frame own = {.width = stored->width, .height = stored->height};
    size_t area = (size_t)own.width * own.height;
    if (stored->source == 0 && area > 0 && area < blob.size &&
        blob.size == sizeof *stored + area + jj2_frame_mask_bytes(&own)) {
        own.pixels = blob.data + sizeof *stored;
        own.mask = own.pixels + area;
        found.frame = own;
    }
    found.frame.cold = stored->cold;
    found.frame.hot = stored->hot;
    found.frame.gun = stored->gun;
    found.frame.translucent = stored->translucent != 0;
    return found;
}

uint32_t jj2_gallery_frame_number(Gallery gallery, uint32_t animation, uint32_t frame,
                                  Jj2FrameRule rule)
{
    ScriptAnimation found = jj2_gallery_animation(gallery, animation);
    return found.frame_count > 0
               ? found.first_frame + jj2_frame_index(found.frame_count, frame, rule)
               : 0;
}

uint32_t jj2_gallery_frame_of_sprite(Gallery gallery, const Jj2DrawSprite *sprite)
{
    return jj2_gallery_frame_number(gallery, gallery.art->animation_of_sprite[sprite->sprite],
                                    sprite->frame, sprite->frame_rule);
}

bool jj2_gallery_replaces(Gallery gallery, const Jj2DrawSprite *sprite, Jj2Frame *frame)
{
    if (gallery.regions->blobs.count == 0 || sprite->sprite == JJ2_SPRITE_NONE) {
        return false;
    }
    uint32_t number = jj2_gallery_frame_of_sprite(gallery, sprite);
    uint32_t animation = gallery.art->animation_of_sprite[sprite->sprite];
    if (!frame_blob(gallery, number).data &&
        !jj2_blob(gallery.regions, BLOB_ANIMATION, animation).data) {
        return false;
    }
    ArtFrame found = jj2_gallery_frame(gallery, number);
    *frame = found.frame;
    return found.sprite == JJ2_SPRITE_NONE;
}

uint32_t jj2_object_frame(Gallery gallery, const Actor *actor, const ScriptObject *own)
{
    if (own->shown_frame != 0 && own->shown_for == picture_key(actor)) {
        return own->shown_frame;
    }
    return jj2_gallery_frame_of_sprite(
        gallery, &(Jj2DrawSprite){.sprite = actor->sprite, .frame = actor->frame});
}

Jj2Frame jj2_script_actor_frame(const World *world, const Actor *actor)
{
    Gallery gallery = gallery_of(world);
    return jj2_gallery_frame(gallery,
                             jj2_object_frame(gallery, actor, jj2_script_half(world->state, actor)))
        .frame;
}

/* A built-in walker's origin is a fixed height above its feet, whatever its frame. */
int32_t jj2_object_hot_y(const Actor *actor, const Jj2Frame *frame)
{
    int32_t y = fix_floor(actor->y);
    if (actor->grounded && actor_has(actor, TRAIT_STANDS)) {
        return y + actor_def(actor)->body.below - jj2_frame_foot_depth(frame);
    }
    return y;
}

bool jj2_script_collider(const World *world, const Actor *actor, Collider *collider)
{
    Gallery gallery = gallery_of(world);
    const ScriptObject *own = jj2_script_half(world->state, actor);
    Jj2DrawSprite picture = jj2_actor_picture(actor, fix_floor(actor->x), fix_floor(actor->y));
    Jj2Frame frame;
    if (own->is_hidden) {
        frame = jj2_script_actor_frame(world, actor);
        picture.upside_down = own->has_direction && y_scale_of_direction(own->direction) < 0;
        picture.y = jj2_object_hot_y(actor, &frame);
        picture.on_ground = false;
    } else if ((actor_has(actor, TRAIT_MEETS_BY_BOX) && actor->sprite < JJ2_SPRITE_COUNT) ||
               !jj2_gallery_replaces(gallery, &picture, &frame)) {
        return false;
    }
    *collider = jj2_frame_collider(&frame, &picture);
    collider->box = collider->picture;
    return collider->mask != NULL;
}
