#include "fc-error.h"
#include "fc-plain-text.h"
#include "fc-schema.h"

#include <glib/gi18n.h>
#include <math.h>

FcField fc_schema_find(const FcSchema *schema, const char *path)
{
    size_t length = strcspn(path, ".");
    for (const FcField *field = schema->fields; field->name; field++) {
        if (strncmp(field->name, path, length) != 0 || field->name[length])
            continue;
        if (!path[length])
            return *field;
        FcField inner = fc_schema_find(field->record, path + length + 1);
        inner.offset += field->offset;
        return inner;
    }
    g_return_val_if_reached((FcField){0});
}

static size_t stored_size(const FcField *field)
{
    return field->type == FC_FIELD_TEXT   ? sizeof(const char *)
           : field->type == FC_FIELD_DICE ? sizeof(FcDice)
                                          : sizeof(int);
}

FcValue fc_field_get(const FcField *field, const void *record)
{
    FcValue value = {0};
    memcpy(&value, (const char *)record + field->offset, stored_size(field));
    return value;
}

void fc_field_set(const FcField *field, void *record, FcValue value)
{
    memcpy((char *)record + field->offset, &value, stored_size(field));
}

char *fc_choices_list(const FcChoice *choices)
{
    GString *list = g_string_new(choices->id);
    for (choices++; choices->id; choices++)
        g_string_append_printf(list, ", %s", choices->id);
    return g_string_free(list, FALSE);
}

const char *fc_choice_label(const FcChoice *choices, int index)
{
    return _(choices[index].label);
}

gboolean fc_field_check(const FcField *field, int number, FcUnits units, GError **error)
{
    if (number >= field->min && number <= field->max)
        return TRUE;
    if (field->type == FC_FIELD_LENGTH)
        return fc_refuse_limit(error, _("out of range; it must be from %s to %s"),
                               fc_length_text(field->min, units).text,
                               fc_length_text(field->max, units).text);
    return fc_refuse_limit(error, _("out of range; it must be from %d to %d"), field->min,
                           field->max);
}

/* Case, outer blanks and the sign between two words do not tell choices apart. */
static char *normalise_word(const char *text)
{
    return g_strdelimit(g_strstrip(g_ascii_strdown(text, -1)), " _", '-');
}

static gboolean parse_choice(const FcChoice *choices, const char *text, int *index, GError **error)
{
    g_autofree char *word = normalise_word(text);
    for (int i = 0; choices[i].id; i++) {
        char id[32];
        g_strlcpy(id, choices[i].id, sizeof id);
        if (g_str_equal(g_strdelimit(id, "_", '-'), word)) {
            *index = i;
            return TRUE;
        }
    }
    g_autofree char *quoted = fc_excerpt(text);
    g_autofree char *allowed = fc_choices_list(choices);
    return fc_refuse(error, _("“%s” is not one of: %s"), quoted, allowed);
}

static gboolean parse_flags(const FcChoice *choices, const char *text, int *flags, GError **error)
{
    g_auto(GStrv) words = g_strsplit(text, ",", -1);
    *flags = 0;
    for (char **word = words; *word; word++) {
        int bit = 0;
        if (!parse_choice(choices, *word, &bit, error))
            return FALSE;
        *flags |= 1 << bit;
    }
    return TRUE;
}

static gboolean parse_switch(const char *text, int *on, GError **error)
{
    static const FcChoice words[] = {{"false", NULL}, {"true", NULL}, {"no", NULL}, {"yes", NULL},
                                     {"0", NULL},     {"1", NULL},    {NULL, NULL}};
    if (!parse_choice(words, text, on, error))
        return FALSE;
    *on %= 2;
    return TRUE;
}

static gboolean parse_whole(const char *text, int *number, GError **error)
{
    g_autoptr(GString) digits = g_string_new(text);
    g_string_replace(digits, "−", "-", 1);
    const char *start = g_strstrip(digits->str);
    char *end = NULL;
    gint64 value = g_ascii_strtoll(start, &end, 10);
    /* 30.0 is 30, but 1.000 may be a thousand. */
    if (end == start || (*end && !g_str_equal(end, ".0") && !g_str_equal(end, ".00"))) {
        g_autofree char *quoted = fc_excerpt(text);
        return fc_refuse(error, _("“%s” is not a whole number"), quoted);
    }
    *number = (int)CLAMP(value, -G_MAXINT, G_MAXINT);
    return TRUE;
}

static gboolean check_text(const FcField *field, const char *text, GError **error)
{
    if (field->required && !text[strspn(text, " \t\r\n")])
        return fc_refuse(error, _("it must not be empty"));
    if (g_utf8_strlen(text, -1) > field->max)
        return fc_refuse_limit(error, _("too long; the limit is %d characters"), field->max);
    return TRUE;
}

gboolean fc_field_parse(const FcField *field, const char *text, FcNotation notation, FcValue *value,
                        GError **error)
{
    switch (field->type) {
    case FC_FIELD_WHOLE:
    case FC_FIELD_BONUS:
        return parse_whole(text, &value->number, error) &&
               fc_field_check(field, value->number, notation.units, error);
    case FC_FIELD_LENGTH:
        return fc_length_parse(text, notation, &value->number, error) &&
               fc_field_check(field, value->number, notation.units, error);
    case FC_FIELD_SWITCH:
        return parse_switch(text, &value->number, error);
    case FC_FIELD_CHOICE:
        return parse_choice(field->choices, text, &value->number, error);
    case FC_FIELD_FLAGS:
        return parse_flags(field->choices, text, &value->number, error);
    case FC_FIELD_DICE:
        return fc_dice_parse(text, field->dice_limit, &value->dice, error);
    case FC_FIELD_TEXT:
        value->text = *text ? text : NULL;
        return check_text(field, text, error);
    case FC_FIELD_RECORD:
        break;
    }
    return fc_refuse(error, _("it must be an object in { }"));
}
