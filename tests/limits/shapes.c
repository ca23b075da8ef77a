#include "limits/shapes.h"

typedef struct copy {
    size_t number, count, outer;
} copy;

/* Returns where the pattern or the group ends. Without `out` it only seeks that. */
static const char *write_copy(osn_buffer *out, const char *at, size_t count, copy now) {
    for (; *at && *at != '}'; at++) {
        if (*at == '{') {
            char *star;
            size_t fixed = strtoul(at + 1, &star, 10);
            const char *body = *star == '*' ? star + 1 : at + 1;
            copy inner = {0, *star == '*' ? fixed : count, now.number};
            for (; out && inner.number < inner.count; inner.number++)
                write_copy(out, body, count, inner);
            at = write_copy(NULL, body, count, inner);
        } else if (out && strchr("#+@$", *at)) {
            size_t values[] = {now.number, now.number + 1, now.count - 1 - now.number, now.outer};
            char digits[24];
            snprintf(digits, sizeof digits, "%zu", values[strcspn("#+@$", (char[]){*at, '\0'})]);
            osn_buffer_append_text(out, digits);
        } else if (out) {
            size_t plain = strcspn(at, "{}#+@$");
            osn_buffer_append(out, at, plain);
            at += plain - 1;
        }
    }
    return at;
}

static char *expand_within(const char *pattern, size_t count, size_t outer) {
    osn_env env = osn_env_make(NULL);
    osn_buffer out = {.env = &env};
    write_copy(&out, pattern, count, (copy){.outer = outer});
    const char *whole = osn_buffer_text(&out);
    char *text = whole ? strdup(whole) : NULL;
    if (!text)
        abort();
    osn_buffer_free(&out);
    return text;
}

char *expand(const char *pattern, size_t count) {
    return expand_within(pattern, count, 0);
}

/* clang-format off */
#define ONE_BONE "<bones>" BONE("0") "</bones>"
#define MANY_BONES "<bones>{" BONE("#") "}</bones>"
#define BASED_ON(name) "<baseinfo baseanimationname='" name "' basekeyframetime='0.#'/>"

#define VERTEX "<vertex><position x='#' y='0' z='0'/></vertex>"
#define VERTICES(all) "<vertexbuffer positions='true'>" all "</vertexbuffer>"
#define SHARED(all) "<sharedgeometry>" VERTICES(all) "</sharedgeometry>"
#define FACE(index) "<face v1='" index "' v2='0' v3='0'/>"
#define SUBMESH(faces, rest) "<submesh use32bitindexes='true'><faces>" faces "</faces>" rest "</submesh>"
#define ONE_SUBMESH "<submeshes>" SUBMESH(FACE("0"), "") "</submeshes>"
#define WEIGHTS(all) "<boneassignments>" all "</boneassignments>"
#define WEIGHT_OF(vertex, bone) "<vertexboneassignment vertexindex='" vertex "' boneindex='" bone "'/>"
#define OFFSET(vertex) "<poseoffset index='" vertex "' x='0' y='1' z='0'/>"
#define POSE(target, offsets) "<pose name='#' " target ">" offsets "</pose>"
#define ON_SHARED "target='mesh'"
#define ON_SUBMESH "target='submesh' index='#'"
#define MANY_POSES "<poses>{" POSE(ON_SHARED, OFFSET("0")) "}</poses>"
#define REF(pose) "<poseref poseindex='" pose "'/>"
#define FRAME(time, contents) "<keyframe time='" time "'>" contents "</keyframe>"
#define DEFORM(target, type, keys) "<track " target " type='" type "'><keyframes>" keys "</keyframes></track>"
#define POSING(name, base, keys) ANIMATION(name, base, DEFORM(ON_SHARED, "pose", keys))
#define MORPHING(keys) ANIMATION("0", "", DEFORM(ON_SHARED, "morph", keys))
#define LIFTED "<position x='0' y='1' z='0'/>"
#define MESH(parts) "<mesh>" parts "</mesh>"

const shape shapes[] = {
    {"a chain of bones", SKELETON(CHAIN_BONES ANIMATIONS(LIFT("0", "0"))), NULL},
    {"bones under one root, last first",
     SKELETON("<bones>{" BONE("@") "}" BONE("root") "</bones>"
              "<bonehierarchy>{<boneparent bone='@' parent='root'/>}</bonehierarchy>"
              ANIMATIONS(LIFT("0", "root"))), NULL},
    {"keys in reverse order",
     SKELETON(ONE_BONE ANIMATIONS(ANIMATION("0", "", KEYS_OF("0", "{" KEY("@", "#") "}")))), NULL},
    {"keys at one time",
     SKELETON(ONE_BONE ANIMATIONS(ANIMATION("0", "", KEYS_OF("0", "{" KEY("1", "#") "}")))), NULL},
    {"keys, each at its own time",
     SKELETON("<bones>{9*" BONE("#") "}</bones>"
              ANIMATIONS(ANIMATION("0", "", "{9*" KEYS_OF("#", "{" KEY("@.$", "#") "}") "}"))), NULL},
    {"tracks, each with its own times",
     SKELETON(MANY_BONES ANIMATIONS(ANIMATION("0", "",
              "{" KEYS_OF("@", KEY("@.25", "0") KEY("@.5", "1") KEY("+.75", "2")) "}"))), NULL},
    {"one long track among many short ones",
     SKELETON(CHAIN_BONES ANIMATIONS(ANIMATION("0", "",
              KEYS_OF("0", "{" KEY("#", "#") "}") "{" KEYS_OF("+", KEY("0", "0") KEY("1", "1")) "}"))), NULL},
    {"clips", SKELETON(ONE_BONE ANIMATIONS("{" LIFT("@", "0") "}")), NULL},
    {"bones and as many clips", SKELETON(CHAIN_BONES ANIMATIONS("{" LIFT("@", "@") "}")), NULL},
    {"links to one file, and clips with bases",
     SKELETON(ONE_BONE ANIMATIONS("{" ANIMATION("+", BASED_ON("0"), KEYS_OF("0", KEY("0", "0"))) "}")
              LINKS("{" LINK_TO("0") "}")),
     SKELETON(ONE_BONE ANIMATIONS(LIFT("$", "0")))},
    {"linked files", SKELETON(ONE_BONE LINKS("{" LINK_TO("@") "}")),
     SKELETON(ONE_BONE ANIMATIONS(LIFT("$", "0") LIFT("idle", "0")))},
    {"linked files, and clips with bases in them",
     SKELETON(ONE_BONE ANIMATIONS("{" ANIMATION("own#", BASED_ON("#"), KEYS_OF("0", KEY("0", "0"))) "}")
              LINKS("{" LINK_TO("@") "}")),
     SKELETON(ONE_BONE ANIMATIONS(LIFT("$", "0")))},

    {"vertices",
     MESH(SHARED("{" VERTEX "}") "<submeshes>" SUBMESH("{" FACE("@") "}", "") "</submeshes>"
          WEIGHTS("{" WEIGHT_OF("@", "#") WEIGHT_OF("#", "#") "}")
          "<poses>" POSE(ON_SHARED, "{" OFFSET("@") "}") "</poses>"
          ANIMATIONS(MORPHING(FRAME("0", "{" LIFTED "}")))), NULL},
    {"weights on one vertex",
     MESH(SHARED(VERTEX) ONE_SUBMESH WEIGHTS("{" WEIGHT_OF("0", "@") WEIGHT_OF("0", "#") "}")
          ANIMATIONS(MORPHING(FRAME("0", LIFTED)))), NULL},
    {"morph keys in reverse order",
     MESH(SHARED(VERTEX) ONE_SUBMESH ANIMATIONS(MORPHING("{" FRAME("@", LIFTED) "}"))), NULL},
    {"submeshes, each with vertices, a name, a pose and a track",
     MESH("<submeshnames>{<submeshname index='@' name='#'/>}</submeshnames><submeshes>{"
          SUBMESH(FACE("0"), "<geometry>" VERTICES(VERTEX) "</geometry>" WEIGHTS(WEIGHT_OF("0", "#")))
          "}</submeshes><poses>{" POSE(ON_SUBMESH, OFFSET("0")) "}</poses>"
          ANIMATIONS(ANIMATION("0", "", "{" DEFORM(ON_SUBMESH, "pose", FRAME("0", REF("#"))) "}"))), NULL},
    {"submeshes, vertices, poses and clips",
     MESH(SHARED("{" VERTEX "}") "<submeshes>{" SUBMESH(FACE("#"), "") "}</submeshes>" MANY_POSES
          ANIMATIONS("{" POSING("@", "", FRAME("0", REF("#"))) "}")), NULL},
    {"levels of detail",
     MESH(SHARED(VERTEX) ONE_SUBMESH "<levelofdetail>{<lodgenerated value='+'>"
          "<lodfacelist submeshindex='0'>" FACE("0") "</lodfacelist></lodgenerated>}</levelofdetail>"
          ANIMATIONS(MORPHING(FRAME("0", LIFTED)))), NULL},
    {"clips based on one that names every pose",
     MESH(SHARED(VERTEX) ONE_SUBMESH MANY_POSES
          ANIMATIONS(POSING("0", "", FRAME("0", REF("0")))
                     POSING("all", "", FRAME("0", "{" REF("@") "}") FRAME("1", "{" REF("#") "}"))
                     "{" POSING("+", BASED_ON("all"), FRAME("0", REF("#"))) "}")), NULL},
};
/* clang-format on */

const int shape_count = COUNT(shapes);

static osn_error error;

osn_manager *manager_of(const shape *file, size_t count, const osn_bytes *top,
                        const osn_options *options) {
    osn_manager *manager = osn_manager_create(options, &error);
    bool ok =
        manager && osn_manager_put_file(manager, "m", "top", top->data, top->size, NULL, &error);
    for (size_t i = 0; ok && file->linked && i < count; i++) {
        char *name = expand_within("$", 0, i), *text = expand_within(file->linked, 0, i);
        ok = osn_manager_put_file(manager, "m", name, text, strlen(text), NULL, &error);
        free(name);
        free(text);
    }
    ASSERT_OK(ok);
    return manager;
}

static asset load_top(osn_manager *manager, bool mesh) {
    asset loaded = {mesh ? NULL : osn_manager_load_skeleton(manager, "top", &error),
                    mesh ? osn_manager_load_mesh(manager, "top", &error) : NULL};
    ASSERT_OK(loaded.mesh || loaded.skeleton);
    return loaded;
}

static void bake_again(asset baked) {
    if (baked.mesh)
        osn_mesh_set_bounds(baked.mesh, NULL); /* an edit, without which a commit does nothing */
    ASSERT_OK(baked.mesh ? osn_mesh_commit(baked.mesh, &error)
                         : osn_skeleton_commit(baked.skeleton, &error));
}

static float height_of_first_bone(osn_skeleton *skeleton) {
    osn_instance *instance = osn_instance_create(skeleton, &error);
    ASSERT_OK(instance && osn_state_set_enabled(osn_instance_find_state(instance, "0"), true));
    static osn_matrix matrices[OSN_MAX_BONES];
    osn_instance_evaluate(instance, matrices, OSN_MAX_BONES);
    osn_instance_destroy(instance);
    return matrices[0].m[1][3];
}

static float height_of_first_vertex(osn_mesh *mesh) {
    osn_entity *entity = osn_entity_create(mesh, NULL, NULL, &error);
    ASSERT_OK(entity);
    osn_vec3 position = {0};
    osn_skin_job job = {
        .target = !osn_mesh_geometry(mesh, 0), .count = 1, .positions = {&position, 0}};
    osn_state_set_enabled(osn_instance_find_state(osn_entity_instance(entity), "0"), true);
    ASSERT_OK(osn_entity_update(entity, NULL, 0, &error) && osn_entity_skin(entity, &job, &error));
    osn_entity_destroy(entity);
    return position.y;
}

#define IN_STAGE(now, work) (mark(user, now, false), (void)(work), mark(user, now, true))

void travel(const shape *file, size_t count, const osn_options *options, stage_fn *mark,
            void *user) {
    char *text = expand(file->pattern, count);
    asset first, second, loaded;
    osn_bytes binary, xml;
    IN_STAGE(READ_XML, first = read_asset(text, strlen(text), options));
    IN_STAGE(WRITE_BINARY, binary = write_asset(first, AS_BINARY));
    IN_STAGE(READ_BINARY, second = read_asset(binary.data, binary.size, options));
    IN_STAGE(WRITE_XML, xml = write_asset(second, AS_XML));
    assert_same_bytes(write_asset(first, AS_XML), &xml);

    osn_manager *manager = manager_of(file, count, &binary, options);
    float height;
    IN_STAGE(LOAD_WITH_LINKS, loaded = load_top(manager, first.mesh));
    IN_STAGE(BAKE, bake_again(loaded));
    IN_STAGE(CREATE_AND_PLAY, height = loaded.mesh ? height_of_first_vertex(loaded.mesh)
                                                   : height_of_first_bone(loaded.skeleton));
    ck_assert_msg(fabsf(height - 1) < 1e-5f, "%s: lifted by %g", file->name, height);
    IN_STAGE(RELEASE, (osn_manager_destroy(manager), release_asset(loaded)));

    release_asset(first);
    release_asset(second);
    osn_bytes_release(&binary);
    osn_bytes_release(&xml);
    free(text);
}
