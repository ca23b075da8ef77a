#include "formats/fixtures.h"

#include <stdarg.h>

typedef struct file {
    unsigned char data[1024];
    size_t size;
    bool big_endian;
} file;

static void put_number(file *out, uint32_t value, unsigned width) {
    for (unsigned i = 0; i < width; i++)
        out->data[out->size++] =
            (unsigned char)(value >> 8 * (out->big_endian ? width - 1 - i : i));
}

/* One letter for each value: w a u16, l a u32, f a float, s a line of text. */
static void put(file *out, const char *layout, ...) {
    va_list values;
    va_start(values, layout);
    for (; *layout; layout++) {
        if (*layout == 's') {
            out->size +=
                (size_t)sprintf((char *)out->data + out->size, "%s\n", va_arg(values, char *));
        } else if (*layout == 'f') {
            float value = (float)va_arg(values, double);
            uint32_t bits;
            memcpy(&bits, &value, sizeof bits);
            put_number(out, bits, 4);
        } else {
            put_number(out, (uint32_t)va_arg(values, int), *layout == 'w' ? 2 : 4);
        }
    }
    va_end(values);
}

static file start(const char *version) {
    file out = {0};
    put(&out, "ws", 0x1000, version);
    return out;
}

static void put_bone(file *out, int length, const char *name, int handle) {
    put(out, "wlsw", 0x2000, length, name, handle);
    put(out, "fffffff", 1.5, 0., 0., 0., 0., 0., 1.);
}

static void put_key(file *out, int length, double time) {
    put(out, "wlffffffff", 0x4110, length, time, 0., 0., 0., 1., 0., 0., 0.);
}

/* The XML sample, laid out by hand. */
static file sample(bool big_endian) {
    file out = {.big_endian = big_endian};
    put(&out, "ws", 0x1000, "[Serializer_v1.80]");
    put(&out, "wlw", 0x1010, 8, 1);
    put(&out, "wlswfffffff", 0x2000, 36, "hip", 0, 0., 1., 0., 0., 0., sin(0.5), cos(0.5));
    put_bone(&out, 48, "knee", 1);
    put(&out, "fff", 2., 1., 1.);
    put(&out, "wlww", 0x3000, 10, 1, 0);
    put(&out, "wlsf", 0x4000, 13 + 96 + 8, "go", 2.);
    put(&out, "wlw", 0x4100, 8 + 38 + 50, 1);
    put_key(&out, 38, 0);
    put(&out, "wlfffffffffff", 0x4110, 50, 0.5, 0., sin(2), 0., cos(2), 0., 2., 0., 3., 3., 3.);
    put(&out, "wlw", 0x4100, 8, 0);
    put(&out, "wlsf", 0x4000, 14 + 13, "nod", 0.);
    put(&out, "wlsf", 0x4010, 13, "go", 0.25);
    put(&out, "wlsf", 0x5000, 25, "moves.skeleton", 0.5);
    return out;
}

/* One bone, and the head of one animation. */
static file with_animation(int length) {
    file out = start("[Serializer_v1.10]");
    put_bone(&out, 36, "a", 0);
    put(&out, "wlsf", 0x4000, length, "go", 1.);
    return out;
}

static osn_skeleton *expect(const file *in, const char *warning) {
    osn_error error;
    osn_skeleton *skeleton = read_bytes(in->data, in->size, NULL, &error);
    ASSERT_OK(skeleton);
    assert_warning(warning);
    return skeleton;
}

static void expect_broken(const file *in, const char *message) {
    osn_error error;
    ASSERT_FAILS(read_bytes(in->data, in->size, NULL, &error), OSN_ERROR_FORMAT, message);
}

static void assert_writes(const osn_skeleton *skeleton, osn_write_options options, file want) {
    osn_bytes bytes = write_as(skeleton, options);
    ck_assert_uint_eq(bytes.size, want.size);
    ck_assert_mem_eq(bytes.data, want.data, want.size);
    osn_bytes_release(&bytes);
}

START_TEST(both_byte_orders_are_read_and_written) {
    file in = sample(_i);
    osn_skeleton *skeleton = expect(&in, NULL);
    osn_file_format format = osn_skeleton_format(skeleton);
    ck_assert(format.kind == OSN_FILE_SKELETON && format.form == OSN_FORM_BINARY);
    ck_assert_int_eq(format.byte_order, _i ? OSN_BYTE_ORDER_BIG : OSN_BYTE_ORDER_LITTLE);
    ck_assert_str_eq(format.version, "1.80");
    const uint16_t one = 1;
    assert_writes(skeleton, (osn_write_options){.version = ""}, in);
    assert_writes(skeleton, (osn_write_options){.byte_order = OSN_BYTE_ORDER_BIG}, sample(true));
    assert_writes(skeleton, (osn_write_options){.byte_order = OSN_BYTE_ORDER_LITTLE},
                  sample(false));
    assert_writes(skeleton, (osn_write_options){.byte_order = OSN_BYTE_ORDER_NATIVE},
                  sample(*(const char *)&one == 0));
    assert_is_sample(skeleton);
}
END_TEST

START_TEST(version_1_00_has_no_names) {
    file in = start("[Serializer_v1.00]"), want = start("[Serializer_v1.10]");
    for (int bone = 0; bone < 2; bone++) {
        put(&in, "wlwfffffff", 0x2000, 36, 1 - bone, 1.5, 0., 0., 0., 0., 0., 1.);
        put_bone(&want, 36, bone ? "Bone1" : "Bone0", bone);
    }
    osn_skeleton *skeleton = expect(&in, NULL);
    ck_assert_str_eq(osn_skeleton_format(skeleton).version, "1.00");
    assert_writes(skeleton, (osn_write_options){0}, want);
    osn_skeleton_release(skeleton);
}
END_TEST

static void assert_version(const osn_skeleton *skeleton, const char *asked, const char *want) {
    osn_bytes bytes = write_as(skeleton, (osn_write_options){.version = asked});
    ck_assert_str_eq(osn_file_identify(bytes.data, bytes.size).version, want);
    osn_bytes_release(&bytes);
}

START_TEST(the_version_is_the_oldest_that_loses_nothing) {
    osn_error error;
    osn_bytes bytes;
    osn_write_options old = {.version = "1.10"};
    osn_skeleton *skeleton = read_sample();
    assert_version(skeleton, NULL, "1.80");
    ASSERT_FAILS(osn_skeleton_write(skeleton, &old, &bytes, &error), OSN_ERROR_UNSUPPORTED,
                 "t: version 1.10 cannot hold the cumulative blend mode");
    ck_assert_ptr_null(bytes.data);
    osn_skeleton_set_blend_mode(skeleton, OSN_BLEND_AVERAGE);
    assert_version(skeleton, NULL, "1.80");
    ASSERT_FAILS(osn_skeleton_write(skeleton, &old, &bytes, &error), OSN_ERROR_UNSUPPORTED,
                 "'nod'");
    osn_skeleton *from_binary = pass_through(osn_skeleton_retain(skeleton), OSN_FORM_BINARY);
    osn_skeleton_remove_animation(skeleton, "nod");
    osn_skeleton_remove_animation(from_binary, "nod");
    assert_version(skeleton, NULL, "1.10");
    assert_version(skeleton, "1.80", "1.80");
    assert_version(from_binary, NULL, "1.80");
    assert_version(from_binary, "1.10", "1.10");
    old.version = "1.00";
    ASSERT_FAILS(osn_skeleton_write(skeleton, &old, &bytes, &error), OSN_ERROR_UNSUPPORTED, "1.00");
    old = (osn_write_options){.form = (osn_form)3};
    ASSERT_FAILS(osn_skeleton_write(skeleton, &old, &bytes, &error), OSN_ERROR_ARGUMENT, "form");
    osn_skeleton_release(skeleton);
    osn_skeleton_release(from_binary);
}
END_TEST

START_TEST(a_cut_is_an_error_except_between_whole_things) {
    /* After the version, the blend mode, each bone, the parent, the head of "go" and so on. */
    static const size_t seams[] = {21, 29, 69, 122, 132, 145, 241, 249, 263, 276};
    file in = sample(_i);
    size_t seam = 0;
    for (size_t size = 0; size < in.size; size++) {
        osn_error error;
        osn_skeleton *skeleton = read_bytes(in.data, size, NULL, &error);
        if (seam < OSN_COUNT_OF(seams) && size == seams[seam]) {
            ASSERT_OK(skeleton);
            assert_warning(size == 145 ? "tracks may have been cut off" : NULL);
            osn_skeleton_release(skeleton);
            seam++;
        } else {
            ASSERT_FAILS(skeleton, OSN_ERROR_FORMAT, size > 14 ? "cut short" : "t: ");
        }
    }
}
END_TEST

START_TEST(wrong_lengths_and_unknown_chunks_lose_no_keys) {
    file in = with_animation(_i ? 130 : 0);
    put(&in, "wlw", 0x4100, 8, 0);
    put_key(&in, 38, 1);
    put(&in, "wlw", 0x7777, 8, 0x4110);
    put_key(&in, 38, 0);
    osn_skeleton *skeleton = expect(&in, "byte 118: the unknown chunk 0x7777 is left out");
    ck_assert(first_keys(skeleton, "go")[0].time == 0 && first_keys(skeleton, "go")[1].time == 1);
    osn_skeleton_release(skeleton);
}
END_TEST

START_TEST(odd_exporters_get_a_warning) {
    file in = start("[Serializer_v1.10]");
    put_bone(&in, 36 + 2, "a", 0);
    put_bone(&in, 48 + 2, "b", 1);
    put(&in, "fff", 2., 3., 4.);
    put_bone(&in, 36 + 2, "c", 2);
    osn_skeleton *skeleton = expect(&in, "length 38, not 36 or 48 (3 times in all)");
    ASSERT_VEC3(osn_skeleton_binding(skeleton, 0).scale, 1, 1, 1, 0);
    ASSERT_VEC3(osn_skeleton_binding(skeleton, 1).scale, 2, 3, 4, 0);
    osn_skeleton_release(skeleton);

    in = with_animation(0);
    put(&in, "wlw", 0x4100, 8, 0);
    put_key(&in, 32, 5);
    skeleton = expect(&in, "length 32, not 38 or 50");
    ck_assert_float_eq(first_keys(skeleton, "go")[0].time, 5);
    osn_skeleton_release(skeleton);

    in = start("[Serializer_v1.10]");
    put(&in, "wlswfffffff", 0x2000, 36, "a", 0, 0., 0., 0., 0., 0., 0., 0.);
    skeleton = expect(&in, "all zeros");
    ck_assert_float_eq(osn_skeleton_binding(skeleton, 0).orientation.w, 1);
    osn_skeleton_release(skeleton);

    in = sample(false);
    in.size += 9;
    assert_is_sample(expect(&in, "ends in 9 zero bytes"));

    in = start("[Serializer_v1.10]");
    put_bone(&in, 36, "ab", 0);
    in.data[28] = 0;
    skeleton = expect(&in, "a name ends in zero bytes");
    ck_assert_str_eq(osn_skeleton_bone_name(skeleton, 0), "a");
    osn_skeleton_release(skeleton);
}
END_TEST

START_TEST(broken_files_name_the_byte_and_the_cause) {
    static const struct {
        size_t at;
        const char *bytes;
        size_t count;
        const char *message;
    } cases[] = {
        {19, "x", 1, "the version string is damaged"},
        {19, "\r", 1, "line ends"},
        {27, "\2", 1, "t: byte 21: the blend mode 2"},
        {35, "\0", 1, "a zero byte in it"},
        {39, "\2", 1, "byte 69: bone 'knee' has the id 1, but none has 0"},
        {41, "\0\0\xC0\x7F", 4, "byte 41: the number nan is not finite"},
        {122, "\0\x77\5", 3, "chunk 0x7700 has the impossible length 5"},
        {122, "\0\x77\0\7", 4, "chunk 0x7700 runs past the end"},
        {128, "\2", 1, "byte 122: the hierarchy names the bone 2, but there are only 2"},
        {130, "\1", 1, "'knee' cannot be its own parent"},
        {132, "\0\x50", 2, "byte 145: a track is outside any animation"},
        {132, "\x10\x40", 2, "a base key frame has no animation"},
        {132, "\x10\x41", 2, "a key frame is outside any track"},
        {141, "\0\0\x80\xFF", 4, "byte 141: the number -inf"},
        {151, "\7", 1, "byte 145: a track names the bone 7"},
        {247, "\1", 1, "byte 241: animation 'go' has two tracks for the bone 'knee'"},
    };
    for (size_t i = 0; i < OSN_COUNT_OF(cases); i++) {
        file in = sample(false);
        memcpy(in.data + cases[i].at, cases[i].bytes, cases[i].count);
        expect_broken(&in, cases[i].message);
    }
    file in = sample(false);
    memset(in.data + 191, 0, in.size - 191);
    expect_broken(&in, "a track runs 50 bytes past its end");

    osn_error error;
    in = start("[Serializer_v9.99]");
    ASSERT_FAILS(read_bytes(in.data, in.size, NULL, &error), OSN_ERROR_UNSUPPORTED, "version 9.99");
    in = start("[MeshSerializer_v1.100]");
    expect_broken(&in, "this is a mesh");
}
END_TEST

START_TEST(names_are_converted_on_request) {
    osn_error error;
    osn_options options = {.names_encoding = "GBK"};
    file in = start("[Serializer_v1.10]");
    put_bone(&in, 36, "\xB9\xC7", 0);
    osn_skeleton *kept = expect(&in, NULL);
    osn_skeleton *converted = read_bytes(in.data, in.size, &options, &error);
    ASSERT_OK(converted);
    ck_assert_str_eq(osn_skeleton_bone_name(kept, 0), "\xB9\xC7");
    ck_assert_str_eq(osn_skeleton_bone_name(converted, 0), "\xE9\xAA\xA8");
    osn_skeleton_release(kept);
    osn_skeleton_release(converted);
    put_bone(&in, 36, "\xB9", 1);
    ASSERT_FAILS(read_bytes(in.data, in.size, &options, &error), OSN_ERROR_FORMAT, "not valid GBK");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("skeleton_binary");
    TCase *tests = test_case(suite, "binary");
    tcase_add_loop_test(tests, both_byte_orders_are_read_and_written, 0, 2);
    tcase_add_test(tests, version_1_00_has_no_names);
    tcase_add_test(tests, the_version_is_the_oldest_that_loses_nothing);
    tcase_add_loop_test(tests, a_cut_is_an_error_except_between_whole_things, 0, 2);
    tcase_add_loop_test(tests, wrong_lengths_and_unknown_chunks_lose_no_keys, 0, 2);
    tcase_add_test(tests, odd_exporters_get_a_warning);
    tcase_add_test(tests, broken_files_name_the_byte_and_the_cause);
    tcase_add_loop_test(tests, names_are_converted_on_request, 0, has_converters());
    return suite;
}
