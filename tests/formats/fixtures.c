#include "formats/fixtures.h"

#include "base/os/charset.h"
#include "formats/io/gzip.h"

#include <dirent.h>
#include <locale.h>

int count_entries(const char *folder) {
    DIR *entries = opendir(folder);
    int count = -2;
    while (entries && readdir(entries))
        count++;
    ck_assert(entries && closedir(entries) == 0);
    return count;
}

bool has_converters(void) {
    void *converter = osn_converter_open("GBK", NULL);
    osn_converter_close(converter);
    return converter != NULL;
}

/* Few machines have such a locale installed, so make one where the tools are there. */
static bool find_decimal_comma(void) {
#ifdef _WIN32
    return setlocale(LC_NUMERIC, "German");
#else
    const char *rules = "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 3\n"
                        "END LC_NUMERIC\n";
    char folder[4096];
    return setlocale(LC_NUMERIC, "de_DE.UTF-8") ||
           (osn_file_replace("rules", rules, strlen(rules), NULL) &&
            system("localedef -c -i ./rules ./comma 2>/dev/null") != -1 &&
            getcwd(folder, sizeof folder) && setenv("LOCPATH", folder, 1) == 0 &&
            setlocale(LC_NUMERIC, "comma"));
#endif
}

void use_decimal_comma(void) {
    if (!find_decimal_comma()) {
        fprintf(stderr, "no decimal-comma locale can be made here: it is not tested\n");
        return;
    }
    ck_assert_str_eq(localeconv()->decimal_point, ",");
    ck_assert(unsetenv("LC_ALL") == 0 && setenv("LC_NUMERIC", setlocale(LC_NUMERIC, NULL), 1) == 0);
}

const char sample_xml[] =
    "<skeleton blendmode=\"cumulative\">\n"
    "<bones>\n"
    "<bone id=\"0\" name=\"hip\"><position x=\"0\" y=\"1\" z=\"0\"/>"
    "<rotation angle=\"1\"><axis x=\"0\" y=\"0\" z=\"1\"/></rotation></bone>\n"
    "<bone id=\"1\" name=\"knee\"><position x=\"1.5\" y=\"0\" z=\"0\"/>"
    "<rotation angle=\"0\"><axis x=\"1\" y=\"0\" z=\"0\"/></rotation><scale x=\"2\"/></bone>\n"
    "</bones>\n"
    "<bonehierarchy><boneparent bone=\"knee\" parent=\"hip\"/></bonehierarchy>\n"
    "<animations>\n"
    "<animation name=\"go\" length=\"2\"><tracks>\n"
    "<track bone=\"knee\"><keyframes>\n"
    "<keyframe time=\"0\"/>\n"
    "<keyframe time=\"0.5\"><translate x=\"0\" y=\"2\" z=\"0\"/>"
    "<rotate angle=\"4\"><axis x=\"0\" y=\"1\" z=\"0\"/></rotate><scale factor=\"3\"/></keyframe>\n"
    "</keyframes></track>\n"
    "<track bone=\"hip\"><keyframes/></track>\n"
    "</tracks></animation>\n"
    "<animation name=\"nod\" length=\"0\">"
    "<baseinfo baseanimationname=\"go\" basekeyframetime=\"0.25\"/></animation>\n"
    "</animations>\n"
    "<animationlinks><animationlink skeletonName=\"moves.skeleton\" scale=\"0.5\"/>"
    "</animationlinks>\n"
    "</skeleton>";

test_warnings warnings;

osn_skeleton *read_bytes(const void *data, size_t size, const osn_options *options,
                         osn_error *error) {
    osn_options chosen = options ? *options : (osn_options){0};
    chosen.warn = test_warn;
    chosen.warn_user = &warnings;
    warnings = (test_warnings){0};
    /* A block of the exact size lets AddressSanitizer see a read past its end. */
    void *copy = malloc(size ? size : 1);
    osn_skeleton *skeleton =
        copy ? osn_skeleton_read(memcpy(copy, data, size), size, "t", &chosen, error) : NULL;
    free(copy);
    return skeleton;
}

osn_skeleton *read_text(const char *text, const osn_options *options, osn_error *error) {
    return read_bytes(text, strlen(text), options, error);
}

const char *sample_with(const char *from, const char *to) {
    static char text[16384];
    const char *at = strstr(sample_xml, from);
    ck_assert_msg(at, "the sample has no %s", from);
    snprintf(text, sizeof text, "%.*s%s%s", (int)(at - sample_xml), sample_xml, to,
             at + strlen(from));
    return text;
}

osn_skeleton *read_sample(void) {
    osn_error error;
    osn_skeleton *skeleton = read_text(sample_xml, NULL, &error);
    ASSERT_OK(skeleton);
    return skeleton;
}

osn_bytes write_as(const osn_skeleton *skeleton, osn_write_options options) {
    osn_error error;
    osn_bytes bytes;
    warnings = (test_warnings){0};
    ASSERT_OK(osn_skeleton_write(skeleton, &options, &bytes, &error));
    return bytes;
}

osn_skeleton *pass_through(osn_skeleton *skeleton, osn_form form) {
    osn_error error;
    osn_bytes bytes = write_as(skeleton, (osn_write_options){.form = form});
    osn_skeleton_release(skeleton);
    skeleton = read_bytes(bytes.data, bytes.size, NULL, &error);
    ASSERT_OK(skeleton);
    osn_bytes_release(&bytes);
    return skeleton;
}

const osn_transform_key *first_keys(const osn_skeleton *skeleton, const char *animation) {
    return osn_track_transform_keys(
        osn_animation_track(osn_skeleton_find_animation(skeleton, animation), 0));
}

static bool same_bits(const void *a, const void *b, size_t size) {
    return memcmp(a, b, size) == 0;
}

/* Opposite signs count as a difference: for small gaps, the angle is twice the distance. */
static bool same_transform(const osn_transform *a, const osn_transform *b, double turn) {
    osn_quat p = a->orientation, q = b->orientation;
    double length = sqrt((double)osn_quat_dot(p, p) / osn_quat_dot(q, q));
    double gap = hypot(hypot(p.w - q.w * length, p.x - q.x * length),
                       hypot(p.y - q.y * length, p.z - q.z * length));
    return same_bits(&a->position, &b->position, sizeof a->position) &&
           same_bits(&a->scale, &b->scale, sizeof a->scale) &&
           (turn > 0 ? 2 * gap <= turn : same_bits(&p, &q, sizeof p));
}

static void assert_same_animation(const osn_animation *a, const osn_animation *b, double turn) {
    ck_assert_str_eq(osn_animation_name(a), osn_animation_name(b));
    ck_assert(osn_animation_length(a) == osn_animation_length(b));
    ck_assert_pstr_eq(osn_animation_base_name(a), osn_animation_base_name(b));
    ck_assert_float_eq(osn_animation_base_time(a), osn_animation_base_time(b));
    ck_assert_uint_eq(osn_animation_track_count(a), osn_animation_track_count(b));
    for (size_t i = 0; i < osn_animation_track_count(a); i++) {
        const osn_track *s = osn_animation_track(a, i), *t = osn_animation_track(b, i);
        bool same = osn_track_handle(s) == osn_track_handle(t) &&
                    osn_track_key_count(s) == osn_track_key_count(t);
        const osn_transform_key *p = osn_track_transform_keys(s), *q = osn_track_transform_keys(t);
        for (size_t k = 0; same && k < osn_track_key_count(s); k++)
            same = same_bits(&p[k].time, &q[k].time, sizeof(float)) &&
                   same_transform(&p[k].offset, &q[k].offset, turn);
        if (!same)
            ck_abort_msg("track %zu of %s differs", i, osn_animation_name(a));
    }
}

void assert_same_skeleton(const osn_skeleton *a, const osn_skeleton *b, double turn) {
    ck_assert_int_eq(osn_skeleton_blend_mode(a), osn_skeleton_blend_mode(b));
    ck_assert_int_eq(osn_skeleton_bone_count(a), osn_skeleton_bone_count(b));
    for (int i = 0; i < osn_skeleton_bone_count(a); i++) {
        osn_transform p = osn_skeleton_binding(a, i), q = osn_skeleton_binding(b, i);
        if (strcmp(osn_skeleton_bone_name(a, i), osn_skeleton_bone_name(b, i)) != 0 ||
            osn_skeleton_bone_parent(a, i) != osn_skeleton_bone_parent(b, i) ||
            !same_transform(&p, &q, turn))
            ck_abort_msg("bone %d differs", i);
    }
    ck_assert_uint_eq(osn_skeleton_animation_count(a), osn_skeleton_animation_count(b));
    for (size_t i = 0; i < osn_skeleton_animation_count(a); i++)
        assert_same_animation(osn_skeleton_animation(a, i), osn_skeleton_animation(b, i), turn);
    ck_assert_uint_eq(osn_skeleton_link_count(a), osn_skeleton_link_count(b));
    for (size_t i = 0; i < osn_skeleton_link_count(a); i++) {
        ck_assert_str_eq(osn_skeleton_link(a, i).name, osn_skeleton_link(b, i).name);
        ck_assert_float_eq(osn_skeleton_link(a, i).scale, osn_skeleton_link(b, i).scale);
    }
}

void assert_is_sample(osn_skeleton *skeleton) {
    osn_skeleton *sample = osn_skeleton_read(sample_xml, strlen(sample_xml), NULL, NULL, NULL);
    assert_same_skeleton(skeleton, sample, 1e-6);
    osn_skeleton_release(sample);
    osn_skeleton_release(skeleton);
}

void assert_warning(const char *text) {
    ck_assert_msg(text ? warnings.count == 1 && strstr(warnings.text, text) : warnings.count == 0,
                  "wanted %s, got %d warnings: %s", text ? text : "none", warnings.count,
                  warnings.text);
}

osn_bytes gzip_of(const void *data, size_t size) {
    osn_env env = osn_env_make(NULL);
    osn_bytes packed;
    ck_assert(osn_gzip_deflate(&env, data, size, &packed, NULL));
    return packed;
}
