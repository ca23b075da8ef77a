/* What the manager's tests share. Each test has a manager and an empty working folder. */
#ifndef TEST_RESOURCE_FIXTURE_H
#define TEST_RESOURCE_FIXTURE_H

#include "support/support.h"

extern osn_manager *manager;
extern osn_error error;
extern test_warnings warnings;

/* A test case with that fixture, which also checks for leaks. */
TCase *manager_case(Suite *suite, const char *name);
void remake_manager(const osn_limits *limits);

void add_finding_tests(Suite *suite);
void add_link_tests(Suite *suite);
void add_archive_tests(Suite *suite);
void add_lifetime_tests(Suite *suite);
void add_reload_tests(Suite *suite);
void add_carry_over_tests(Suite *suite);
void add_packed_tests(Suite *suite);
void add_plugin_tests(Suite *suite);
void add_sweep_tests(Suite *suite);

/* One bone at (x, 0, 0), a clip that holds it at y = x for two seconds, and a link unless NULL. */
typedef struct text {
    char bytes[1024];
} text;
text skeleton_text(const char *clip, int x, const char *link);
text mesh_text(int x, const char *skeleton);

/* Makes the folders on the way, and replaces the file in one step. A name ending in .gz is
 * compressed. */
void write_file(const char *path, const void *data, size_t size);
void write_text(const char *path, const char *contents);
void write_skeleton(const char *path, const char *clip, int x, const char *link);

void add(const char *location);
osn_skeleton *load(const char *name);
osn_resource declare(const char *name, const char *group);
osn_resource_info info_of(osn_resource resource);
int x_of(const osn_skeleton *skeleton);

/* The x of the skeleton that a name leads to, and of the one that its first link does. */
int x_named(const char *name);
int x_linked(const char *name);

/* The y of the one bone, as the instance plays it. */
float played_y(osn_instance *instance);

/* Appends "action name;" for each event, with "!" before a failure. */
extern char events[2048];
void record_events(void);

#endif
