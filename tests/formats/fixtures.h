/* What the tests of files and formats share. */
#ifndef TEST_FORMATS_FIXTURES_H
#define TEST_FORMATS_FIXTURES_H

#include "base/buffer.h"
#include "support/support.h"

#define COUNT(array) ((int)OSN_COUNT_OF(array))

int count_entries(const char *folder);

/* A C library for another CPU may have been installed without its converters. */
bool has_converters(void);

/* For this process and the programs that it starts. It may write into the working folder. */
void use_decimal_comma(void);

/* Every element of the format: "hip" and its child "knee", the clips "go" and "nod", and a link. */
extern const char sample_xml[];

/* These report under the name "t", and collect warnings in `warnings`, which they empty first.
 * `options` may be NULL. */
extern test_warnings warnings;
osn_skeleton *read_bytes(const void *data, size_t size, const osn_options *options,
                         osn_error *error);
osn_skeleton *read_text(const char *text, const osn_options *options, osn_error *error);

/* The sample with the first `from` changed to `to`. It lasts until the next call. */
const char *sample_with(const char *from, const char *to);

osn_skeleton *read_sample(void);
osn_bytes write_as(const osn_skeleton *skeleton, osn_write_options options);

/* Writes, reads that back, and releases the original. */
osn_skeleton *pass_through(osn_skeleton *skeleton, osn_form form);

const osn_transform_key *first_keys(const osn_skeleton *skeleton, const char *animation);

/* Bit for bit, but for rotations when `turn` allows them an angle. */
void assert_same_skeleton(const osn_skeleton *a, const osn_skeleton *b, double turn);

osn_bytes gzip_of(const void *data, size_t size);

/* Releases `skeleton`. */
void assert_is_sample(osn_skeleton *skeleton);

/* Exactly one warning that contains `text`, or with NULL none. */
void assert_warning(const char *text);

#endif
