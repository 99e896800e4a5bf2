#include "fc-json-guard.h"

#include "fc-error.h"
#include "fc-plain-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_NUMBER_CHARACTERS 64

typedef struct {
    const char *start;
    const char *at;
    const char *end;
    int n_values;
    GHashTable *keys[FC_MAX_JSON_DEPTH]; /* of the object that is open at each depth */
    GArray *marks;
    const char *outer_key;
    GError **error;
} Guard;

static gboolean check_value(Guard *guard, int depth);

static char peek(const Guard *guard)
{
    return (char)(guard->at < guard->end ? *guard->at : '\0');
}

static char next_token(Guard *guard)
{
    while (peek(guard) == ' ' || peek(guard) == '\n' || peek(guard) == '\r' || peek(guard) == '\t')
        guard->at++;
    return peek(guard);
}

static gboolean accept(Guard *guard, const char *any_of)
{
    gboolean found = peek(guard) && strchr(any_of, peek(guard));
    guard->at += found;
    return found;
}

static gboolean refuse_token(Guard *guard, const char *expected)
{
    char found = peek(guard);
    if (!found)
        return fc_refuse(guard->error, _("the file ends too early; expected %s"), expected);
    if (found == '/' || found == '#')
        return fc_refuse(guard->error, _("JSON allows no comments"));
    gunichar character = g_utf8_get_char(guard->at);
    if (g_utf8_strchr("'‘’“”„", -1, character))
        return fc_refuse(guard->error, _("text must be in straight double quotes, \"like this\""));
    if (!g_unichar_isgraph(character))
        return fc_refuse(guard->error, _("expected %s, but found the invisible character U+%04X"),
                         expected, character);
    char shown[7] = "";
    g_unichar_to_utf8(character, shown);
    return fc_refuse(guard->error, _("expected %s, but found “%s”"), expected, shown);
}

static int read_code_unit(Guard *guard)
{
    int unit = 0;
    for (int i = 0; i < 4; i++, guard->at++) {
        if (!g_ascii_isxdigit(peek(guard)))
            return -1;
        unit = unit * 16 + g_ascii_xdigit_value(*guard->at);
    }
    return unit;
}

static gboolean check_escape(Guard *guard)
{
    if (accept(guard, "\"\\/bfnrt"))
        return TRUE;
    int unit = accept(guard, "u") ? read_code_unit(guard) : -1;
    if (unit < 0)
        return fc_refuse(guard->error, _("a backslash in text must be written twice, as \\\\"));
    if (unit == 0)
        return fc_refuse(guard->error, _("text cannot hold \\u0000"));
    if (unit < 0xD800 || unit > 0xDFFF)
        return TRUE;
    int low =
        unit < 0xDC00 && accept(guard, "\\") && accept(guard, "u") ? read_code_unit(guard) : 0;
    return (low >= 0xDC00 && low <= 0xDFFF) ||
           fc_refuse(guard->error, _("\\u%04x is half of a character"), (guint)unit);
}

static gboolean check_string(Guard *guard)
{
    for (guard->at++; peek(guard) != '"';) {
        char character = peek(guard);
        if ((guchar)character < ' ')
            return fc_refuse(guard->error, _("text has no closing quote on this line; write a line "
                                             "break as \\n and a tab as \\t"));
        guard->at++;
        if (character == '\\' && !check_escape(guard))
            return FALSE;
    }
    guard->at++;
    return TRUE;
}

static gboolean accept_digits(Guard *guard)
{
    const char *before = guard->at;
    while (g_ascii_isdigit(peek(guard)))
        guard->at++;
    return guard->at > before;
}

static gboolean check_number(Guard *guard)
{
    const char *start = guard->at;
    accept(guard, "-");
    gboolean valid = accept(guard, "0") ? !accept_digits(guard) : accept_digits(guard);
    const char *whole_end = guard->at;
    if (valid && accept(guard, "."))
        valid = accept_digits(guard);
    if (valid && accept(guard, "eE")) {
        accept(guard, "+-");
        valid = accept_digits(guard);
    }
    if (!valid)
        return fc_refuse(guard->error, _("a number must be written like 30, -5 or 7.5"));

    char number[MAX_NUMBER_CHARACTERS + 1] = "";
    gsize length = (gsize)(guard->at - start);
    memcpy(number, start, MIN(length, MAX_NUMBER_CHARACTERS));
    gboolean fits =
        length <= MAX_NUMBER_CHARACTERS &&
        (guard->at == whole_end ? length < 19 || g_ascii_string_to_signed(number, 10, -G_MAXINT64,
                                                                          G_MAXINT64, NULL, NULL)
                                : isfinite(g_ascii_strtod(number, NULL)));
    return fits || fc_refuse_limit(guard->error, _("the number %.20s… is too large"), number);
}

static gboolean accept_word(Guard *guard, const char *word)
{
    gsize length = strlen(word);
    gboolean found = (gsize)(guard->end - guard->at) >= length && !memcmp(guard->at, word, length);
    guard->at += found ? length : 0;
    return found;
}

/* Keys are hashed where they lie in the text, from their opening quote to their closing one. */
static gsize key_length(const char *key)
{
    gsize length = 1;
    while (key[length] != '"')
        length += key[length] == '\\' ? 2 : 1;
    return length;
}

static guint hash_key(gconstpointer key)
{
    guint hash = 0;
    for (gsize i = key_length(key); i > 0; i--)
        hash = (hash ^ (guchar)((const char *)key)[i]) * 16777619U;
    return hash;
}

static gboolean keys_equal(gconstpointer a, gconstpointer b)
{
    return key_length(a) == key_length(b) && memcmp(a, b, key_length(a)) == 0;
}

static gboolean check_key(Guard *guard, GHashTable *keys)
{
    const char *key = guard->at;
    if (peek(guard) != '"')
        return refuse_token(guard, _("a name in double quotes"));
    if (!check_string(guard))
        return FALSE;
    if (!g_hash_table_add(keys, (gpointer)key)) {
        g_autofree char *name = g_strndup(key + 1, key_length(key) - 1);
        g_autofree char *quoted = fc_excerpt(name);
        return fc_refuse(guard->error, _("“%s” is given twice in one object"), quoted);
    }
    next_token(guard);
    return accept(guard, ":") || refuse_token(guard, _("a colon"));
}

static void mark(const Guard *guard, const char *at)
{
    const char *key = guard->outer_key;
    FcJsonMark found = {at, key, key ? key_length(key) + 1 : 0};
    g_array_append_val(guard->marks, found);
}

static gboolean check_container(Guard *guard, int depth)
{
    if (depth == FC_MAX_JSON_DEPTH)
        return fc_refuse_limit(guard->error, _("nested deeper than the limit of %d levels"),
                               FC_MAX_JSON_DEPTH);
    const char *opener = guard->at++;
    gboolean is_object = *opener == '{';
    const char *closer = is_object ? "}" : "]";
    if (is_object && !guard->keys[depth])
        guard->keys[depth] = g_hash_table_new(hash_key, keys_equal);
    else if (is_object)
        g_hash_table_remove_all(guard->keys[depth]);

    gboolean is_empty = next_token(guard) == *closer;
    gboolean is_marked =
        guard->marks && !is_object && !is_empty && depth == (guard->outer_key ? 1 : 0);
    if (is_marked)
        mark(guard, opener);
    while (!accept(guard, closer)) {
        if (is_object && depth == 0)
            guard->outer_key = guard->at;
        if ((is_object && !check_key(guard, guard->keys[depth])) || !check_value(guard, depth + 1))
            return FALSE;
        gboolean is_last = next_token(guard) == *closer;
        if (is_marked)
            mark(guard, guard->at);
        if (is_last)
            continue;
        if (!accept(guard, ","))
            return refuse_token(guard, is_object ? _("a comma or }") : _("a comma or ]"));
        const char *comma = guard->at;
        if (next_token(guard) == *closer) {
            guard->at = comma;
            return fc_refuse(guard->error, _("remove the comma before %s"), closer);
        }
    }
    return TRUE;
}

static gboolean check_value(Guard *guard, int depth)
{
    char first = next_token(guard);
    if (++guard->n_values > FC_MAX_JSON_VALUES)
        return fc_refuse_limit(guard->error, _("more than the limit of %d JSON values"),
                               FC_MAX_JSON_VALUES);
    if (first == '{' || first == '[')
        return check_container(guard, depth);
    if (first == '"')
        return check_string(guard);
    if (first == '-' || g_ascii_isdigit(first))
        return check_number(guard);
    return accept_word(guard, "true") || accept_word(guard, "false") ||
           accept_word(guard, "null") || refuse_token(guard, _("a JSON value"));
}

static gboolean check_document(Guard *guard)
{
    if (!g_utf8_validate_len(guard->start, (gsize)(guard->end - guard->start), &guard->at))
        return fc_refuse(guard->error, _("this is not UTF-8 text; save the file as UTF-8"));
    guard->at = guard->start;
    char first = next_token(guard);
    if (!first)
        return fc_refuse(guard->error, _("the file is empty"));
    if (first != '{' && first != '[')
        return refuse_token(guard, _("JSON that starts with {"));
    return check_value(guard, 0) &&
           (!next_token(guard) || refuse_token(guard, _("the end of the file")));
}

gboolean fc_json_guard(const char *text, gsize length, GArray *marks, GError **error)
{
    Guard guard = {text, text, text + length, .marks = marks, .error = error};
    gboolean valid = check_document(&guard);
    for (int depth = 0; depth < FC_MAX_JSON_DEPTH; depth++)
        g_clear_pointer(&guard.keys[depth], g_hash_table_unref);
    if (valid)
        return TRUE;

    int line = 1;
    for (const char *at = text; at < guard.at; at++)
        line += *at == '\n';
    g_prefix_error(error, _("line %d: "), line);
    return FALSE;
}
