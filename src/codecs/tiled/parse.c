/* parse.c: turns Tiled's XML into the tree that its JSON would give. */
#include "codecs/tiled/tiled.h"

#include "base/lines.h"
#include "base/text.h"

#include <string.h>

#ifdef WARREN_HAS_EXPAT
#include <expat.h>

typedef struct {
    json_t *object; /* NULL inside an element that does not matter. */
    char name[16];
    bool is_data, is_property;
} OpenElement;

typedef struct {
    XML_Parser parser;
    json_t *root;
    OpenElement open[TILED_MAX_DEPTH];
    size_t depth, element_count;
    Writer text; /* Of the innermost data or property. */
    const char *refusal;
} TreeBuilder;

/* Where JSON keeps each element that matters. The first row that fits is taken. */
static const struct {
    const char *element;
    const char *parent; /* NULL for any. */
    const char *key;
    bool is_listed;
    const char *type;
} element_homes[] = {
    {"tileset", "template", "tileset"},
    {"object", "template", "object"},
    {"objectgroup", "tile", "objectgroup"},
    {"tileoffset", "tileset", "tileoffset"},
    {"ellipse", "object", "ellipse"},
    {"text", "object", "text"},
    {"polygon", "object", "polygon"},
    {"polyline", "object", "polyline"},
    {"frame", "animation", "animation", true},
    {"tileset", NULL, "tilesets", true},
    {"tile", NULL, "tiles", true},
    {"layer", NULL, "layers", true, "tilelayer"},
    {"objectgroup", NULL, "layers", true, "objectgroup"},
    {"imagelayer", NULL, "layers", true, "imagelayer"},
    {"group", NULL, "layers", true, "group"},
    {"object", NULL, "objects", true},
    {"property", NULL, "properties", true},
    {"chunk", NULL, "chunks", true},
};

static void refuse(TreeBuilder *b, const char *reason)
{
    b->refusal = reason;
    XML_StopParser(b->parser, XML_FALSE);
}

/* Gives a new object in its parent, or NULL if such an element does not matter. */
static json_t *add_child(const OpenElement *parent, const char *element)
{
    for (size_t i = 0; i < COUNT_OF(element_homes); i++) {
        if (strcmp(element, element_homes[i].element) != 0 ||
            (element_homes[i].parent && strcmp(parent->name, element_homes[i].parent) != 0)) {
            continue;
        }
        const char *key = element_homes[i].key;
        json_t *child = json_pack("{ss*}", "type", element_homes[i].type);
        if (!element_homes[i].is_listed) {
            return json_object_set_new(parent->object, key, child) == 0 ? child : NULL;
        }
        if (!json_is_array(json_object_get(parent->object, key))) {
            json_object_set_new(parent->object, key, json_array());
        }
        return json_array_append_new(json_object_get(parent->object, key), child) == 0 ? child
                                                                                       : NULL;
    }
    return NULL;
}

/* In the oldest encoding each cell is an element. They are gathered as if they were CSV. */
static void add_cell(TreeBuilder *b, const char **attributes)
{
    const char *id = "0";
    for (; *attributes; attributes += 2) {
        if (strcmp(attributes[0], "gid") == 0) {
            id = attributes[1];
        }
    }
    writer_printf(&b->text, "%s,", id);
}

static void start_element(void *context, const char *name, const char **attributes)
{
    TreeBuilder *b = context;
    OpenElement parent = b->depth > 0 ? b->open[b->depth - 1] : (OpenElement){0};
    bool is_cell = parent.is_data && strcmp(name, "tile") == 0;
    if (b->depth == TILED_MAX_DEPTH || (!is_cell && ++b->element_count > TILED_MAX_ELEMENTS)) {
        refuse(b, "it has too many elements, or nests them too deeply");
        return;
    }
    OpenElement own = {.is_data = strcmp(name, "data") == 0 || strcmp(name, "chunk") == 0,
                       .is_property = strcmp(name, "property") == 0};
    text_copy(own.name, sizeof own.name, name);
    if (b->depth == 0) {
        own.object = b->root = json_pack("{ss}", "type", name);
    } else if (is_cell) {
        add_cell(b, attributes);
    } else if (strcmp(name, "data") == 0 || strcmp(name, "properties") == 0 ||
               strcmp(name, "animation") == 0) {
        own.object = parent.object;
    } else if (parent.object) {
        own.object = add_child(&parent, name);
    }
    for (; own.object && *attributes; attributes += 2) {
        json_object_set_new(own.object, attributes[0], json_string(attributes[1]));
    }
    if (own.is_data || own.is_property) {
        b->text.size = 0;
    }
    b->open[b->depth++] = own;
}

static void end_element(void *context, const char *name)
{
    (void)name;
    TreeBuilder *b = context;
    if (b->refusal) {
        return;
    }
    OpenElement own = b->open[--b->depth];
    if (own.is_data || (own.is_property && !json_object_get(own.object, "value"))) {
        json_object_set_new(
            own.object, own.is_data ? "data" : "value",
            json_stringn(b->text.size ? (const char *)b->text.data : "", b->text.size));
        b->text.size = 0;
    }
}

static void add_text(void *context, const char *text, int length)
{
    TreeBuilder *b = context;
    if (b->depth > 0 && (b->open[b->depth - 1].is_data || b->open[b->depth - 1].is_property)) {
        writer_put(&b->text, text, (size_t)length);
    }
}

static void start_doctype(void *context, const char *name, const char *system, const char *public,
                          int has_declarations)
{
    (void)name;
    (void)system;
    (void)public;
    if (has_declarations) {
        refuse(context, "it declares XML entities, which Tiled never does");
    }
}

static json_t *parse_xml(const char *text, const char *path, Error *error)
{
    TreeBuilder b = {.parser = XML_ParserCreate("UTF-8")};
    if (!b.parser) {
        error_set(error, "%s: out of memory", path);
        return NULL;
    }
    XML_SetUserData(b.parser, &b);
    XML_SetElementHandler(b.parser, start_element, end_element);
    XML_SetCharacterDataHandler(b.parser, add_text);
    XML_SetStartDoctypeDeclHandler(b.parser, start_doctype);
    bool parsed = XML_Parse(b.parser, text, (int)strlen(text), XML_TRUE) == XML_STATUS_OK;
    if (!parsed || b.text.failed || !b.root) {
        const char *cause = "out of memory";
        if (b.refusal) {
            cause = b.refusal;
        } else if (!parsed) {
            cause = XML_ErrorString(XML_GetErrorCode(b.parser));
        }
        error_set(error, "%s:%lu: %s", path, (unsigned long)XML_GetCurrentLineNumber(b.parser),
                  cause);
        json_decref(b.root);
        b.root = NULL;
    }
    XML_ParserFree(b.parser);
    writer_free(&b.text);
    return b.root;
}
#else
static json_t *parse_xml(const char *text, const char *path, Error *error)
{
    (void)text;
    error_set(error, "%s: this build has no Expat, which reads XML; in Tiled, save it as JSON",
              path);
    return NULL;
}
#endif

json_t *tiled_parse(const FoundFile *file, Error *error)
{
    Arena scratch = {0};
    const char *text = lines_decode(file->bytes, &scratch, error);
    json_t *root = NULL;
    if (text) {
        text += strspn(text, " \t\r\n");
        root = text[0] == '{' ? json_parse_file(file, error) : parse_xml(text, file->path, error);
    } else {
        error_prefix(error, "%s", file->path);
    }
    arena_free(&scratch);
    return root;
}
