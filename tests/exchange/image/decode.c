#include "support/support.h"

#include <ossein/image.h>

static osn_error error;
static osn_image image;

static void clear(void) {
    osn_bytes_release(&image.pixels);
}

static bool decode(const void *data, size_t size) {
    clear();
    return osn_image_decode(&(osn_image_file){"skin", data, size}, NULL, &image, &error);
}

static void put_word(unsigned char *at, uint32_t value) {
    for (int i = 0; i < 4; i++)
        at[i] = (unsigned char)(value >> 8 * i);
}

/* 3 by 2 pixels. Without a code they have 16 bits, as A1R5G5B5. */
static bool decode_dds(const char *code, const char *data, size_t size) {
    unsigned char file[192] = "DDS ";
    put_word(file + 12, 2);
    put_word(file + 16, 3);
    put_word(file + 80, code ? 0x4 : 0x41);
    memcpy(file + 84, code ? code : "\0\0\0", 4);
    const uint32_t plain[] = {16, 0x7C00, 0x3E0, 0x1F, 0x8000};
    for (size_t i = 0; i < 5; i++)
        put_word(file + 88 + 4 * i, plain[i]);
    memcpy(file + 128, data, size);
    return decode(file, 128 + size);
}

#define DDS(code, data) decode_dds(code, data, sizeof(data) - 1)

static uint32_t pixel(size_t x, size_t y) {
    const unsigned char *p = image.pixels.data + 4 * (y * image.width + x);
    return (uint32_t)p[0] << 24 | (uint32_t)p[1] << 16 | (uint32_t)p[2] << 8 | p[3];
}

/* Red and blue ends; the first row takes entries 0, 1 and 2, and the second 3. */
#define COLOURS "\x00\xF8\x1F\x00\x24\xFF\0\0"
/* Levels 210 and 0; the first row takes entries 0, 1 and 2. */
#define LEVELS "\xD2\x00\x88\0\0\0\0\0"

START_TEST(compressed_blocks_give_their_colours) {
    ASSERT_OK(DDS("DXT1", COLOURS));
    ck_assert(image.width == 3 && image.height == 2);
    ck_assert(pixel(0, 0) == 0xFF0000FF && pixel(1, 0) == 0x0000FFFF);
    ck_assert(pixel(2, 0) == 0xAA0055FF && pixel(2, 1) == 0x5500AAFF);
    ASSERT_OK(DDS("DXT1", "\x1F\x00\x00\xF8\x24\xFF\0\0"));
    ck_assert(pixel(2, 0) == 0x7F007FFF && pixel(0, 1) == 0);
    ASSERT_OK(DDS("DXT3", "\x5F\0\x01\0\0\0\0\0" COLOURS));
    ck_assert(pixel(0, 0) == 0xFF0000FF && pixel(1, 0) == 0x0000FF55 && pixel(0, 1) == 0x5500AA11);
    ASSERT_OK(DDS("DXT5", LEVELS COLOURS));
    ck_assert(pixel(0, 0) == 0xFF0000D2 && pixel(1, 0) == 0x0000FF00 && pixel(2, 0) == 0xAA0055B4);
    ASSERT_OK(DDS("ATI2", "\x80\x80\0\0\0\0\0\0\x80\x80\0\0\0\0\0\0"));
    ck_assert_uint_eq(pixel(0, 0), 0x8080FFFF);
    ASSERT_OK(DDS("DX10", "\x50\0\0\0\3\0\0\0\0\0\0\0\1\0\0\0\0\0\0\0" LEVELS));
    ck_assert_uint_eq(pixel(2, 0), 0xB4B4B4FF);
}
END_TEST

START_TEST(plain_pixels_follow_their_masks) {
    ASSERT_OK(DDS(NULL, "\x00\xFC\xE0\x03\0\0\0\0\0\0\x1F\x80"));
    ck_assert(pixel(0, 0) == 0xFF0000FF && pixel(1, 0) == 0x00FF0000 && pixel(2, 1) == 0x0000FFFF);
}
END_TEST

START_TEST(a_tga_file_starts_at_the_bottom_and_must_be_whole) {
    unsigned char file[18 + 3 * 100] = {0, 0, 2, [12] = 1, [14] = 100, [16] = 24, [18] = 255};
    ASSERT_OK(decode(file, sizeof file));
    ck_assert(pixel(0, 99) == 0x0000FFFF && pixel(0, 0) == 0x000000FF);
    ASSERT_FAILS(decode(file, 200), OSN_ERROR_FORMAT, "skin: the image is broken or cut short");
    file[14] = 1;
    ASSERT_OK(decode(file, 21));
    ck_assert_uint_eq(pixel(0, 0), 0x0000FFFF);
    file[13] = 0x41;
    ASSERT_FAILS(decode(file, sizeof file), OSN_ERROR_LIMIT, "16641x1 pixels");
}
END_TEST

START_TEST(what_cannot_be_read_says_why) {
    ASSERT_FAILS(DDS("DXT5", LEVELS), OSN_ERROR_FORMAT, "cut short");
    ASSERT_FAILS(DDS("DX10", "\x62\0\0\0" LEVELS LEVELS), OSN_ERROR_UNSUPPORTED, "BC7");
    ASSERT_FAILS(decode("words", 5), OSN_ERROR_FORMAT, "skin: not a PNG");
    ck_assert_ptr_null(image.pixels.data);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("images");
    TCase *tests = test_case(suite, "decoding");
    tcase_add_checked_fixture(tests, NULL, clear);
    tcase_add_test(tests, compressed_blocks_give_their_colours);
    tcase_add_test(tests, plain_pixels_follow_their_masks);
    tcase_add_test(tests, a_tga_file_starts_at_the_bottom_and_must_be_whole);
    tcase_add_test(tests, what_cannot_be_read_says_why);
    return suite;
}
