#include <ossein/exchange.h>
#include <ossein/image.h>
#include <ossein/ossein.h>

#include <GLFW/glfw3.h>
#include <stdio.h>
#include <stdlib.h>

static osn_error error;

static void need(bool ok) {
    if (!ok) {
        fprintf(stderr, "%s\n", error.message);
        exit(1);
    }
}

static void warn(void *user, const char *message) {
    fprintf(user, "warning: %s\n", message);
}

typedef struct character {
    osn_mesh *mesh;
    osn_materials *materials;
    osn_instance *instance;
    osn_entity *entity;
    osn_graph_player *player;
} character;

static character load(const char *folder) {
    osn_options options = {.warn = warn, .warn_user = stderr};
    osn_manager *manager = osn_manager_create(&options, &error);
    need(manager && osn_manager_add_location(manager, folder, NULL, &error));

    character hero;
    need((hero.mesh = osn_manager_load_mesh(manager, "walker.mesh", &error)));
    need((hero.materials = osn_manager_load_materials(manager, hero.mesh, NULL, &error)));
    osn_skeleton *moves = osn_manager_load_skeleton(manager, "moves.skeleton", &error);
    need(moves);
    osn_graph *graph = osn_manager_load_graph(manager, "walker.graph", &error);
    need(graph);

    need((hero.instance = osn_instance_create(moves, &error)));
    need((hero.entity = osn_entity_create(hero.mesh, hero.instance, NULL, &error)));
    need((hero.player = osn_graph_player_create(hero.instance, graph, &error)));
    osn_graph_release(graph);
    osn_skeleton_release(moves);
    osn_manager_destroy(manager);
    return hero;
}

typedef struct part {
    osn_skin_job job;
    float *coordinates;
    uint32_t *indices;
    size_t triangles;
    GLuint texture;
} part;

static void *allocate(size_t count, size_t size) {
    void *block = calloc(count + 1, size);
    if (!block)
        abort();
    return block;
}

static GLuint load_texture(const osn_materials *materials, const char *name) {
    const osn_material *material = osn_materials_find(materials, name);
    const osn_image_file *file =
        material ? osn_materials_find_image(materials, material->base.image) : NULL;
    if (!file)
        return 0;
    osn_image image;
    need(osn_image_decode(file, NULL, &image, &error));
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, (GLsizei)image.width, (GLsizei)image.height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, image.pixels.data);
    osn_bytes_release(&image.pixels);
    return texture;
}

static part make_part(const character *hero, const osn_submesh *submesh) {
    const osn_geometry *geometry = osn_submesh_geometry(submesh);
    size_t count = osn_geometry_vertex_count(geometry);
    part p = {.job = {.target = osn_submesh_target(submesh),
                      .count = count,
                      .positions.data = allocate(count, sizeof(osn_vec3)),
                      .normals.data = allocate(count, sizeof(osn_vec3))},
              .coordinates = allocate(count, 2 * sizeof(float)),
              .triangles = osn_submesh_triangles(submesh, NULL),
              .texture = load_texture(hero->materials, osn_submesh_material(submesh))};
    osn_geometry_get(geometry, OSN_SEMANTIC_TEXCOORD, 0, p.coordinates, 2);
    p.indices = allocate(p.triangles, 3 * sizeof *p.indices);
    osn_submesh_triangles(submesh, p.indices);
    return p;
}

static void animate(const character *hero, GLFWwindow *window, float seconds) {
    float speed = glfwGetKey(window, GLFW_KEY_UP) ? 2.75f : 1;
    osn_graph_player_set(hero->player, osn_graph_id_of("forward"), speed);
    if (glfwGetKey(window, GLFW_KEY_SPACE))
        osn_graph_player_set(hero->player, osn_graph_id_of("jump"), 1);
    need(osn_graph_player_advance(hero->player, seconds, &error));
    need(osn_entity_update(hero->entity, NULL, 0, &error));
}

static void draw(const character *hero, const part *p) {
    need(osn_entity_skin(hero->entity, &p->job, &error));
    glBindTexture(GL_TEXTURE_2D, p->texture);
    glVertexPointer(3, GL_FLOAT, 0, p->job.positions.data);
    glNormalPointer(GL_FLOAT, 0, p->job.normals.data);
    glTexCoordPointer(2, GL_FLOAT, 0, p->coordinates);
    glDrawElements(GL_TRIANGLES, (GLsizei)p->triangles * 3, GL_UNSIGNED_INT, p->indices);
}

static GLFWwindow *open_window(void) {
    GLFWwindow *window = NULL;
    if (glfwInit()) {
        glfwWindowHint(GLFW_RESIZABLE, GLFW_FALSE);
        window = glfwCreateWindow(480, 480, "Walker", NULL, NULL);
    }
    if (!window) {
        fputs("cannot open a window\n", stderr);
        exit(1);
    }
    glfwMakeContextCurrent(window);
    glfwSetInputMode(window, GLFW_STICKY_KEYS, GLFW_TRUE);
    glfwSwapInterval(1);
    glClearColor(0.9f, 0.92f, 0.95f, 1);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_TEXTURE_2D);
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glEnable(GL_COLOR_MATERIAL);
    glEnableClientState(GL_VERTEX_ARRAY);
    glEnableClientState(GL_NORMAL_ARRAY);
    glEnableClientState(GL_TEXTURE_COORD_ARRAY);
    glMatrixMode(GL_PROJECTION);
    glOrtho(-1.3, 1.3, -0.1, 2.5, -2, 2);
    glMatrixMode(GL_MODELVIEW);
    glRotatef(50, 0, 1, 0);
    return window;
}

int main(int argc, char **argv) {
    character hero = load(argc > 1 ? argv[1] : "data");
    GLFWwindow *window = open_window();
    size_t count = osn_mesh_submesh_count(hero.mesh);
    part *parts = allocate(count, sizeof *parts);
    for (size_t i = 0; i < count; i++)
        parts[i] = make_part(&hero, osn_mesh_submesh(hero.mesh, i));

    double before = glfwGetTime();
    while (!glfwWindowShouldClose(window) && !glfwGetKey(window, GLFW_KEY_ESCAPE)) {
        double now = glfwGetTime();
        animate(&hero, window, (float)(now - before));
        before = now;
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        for (size_t i = 0; i < count; i++)
            draw(&hero, &parts[i]);
        glfwSwapBuffers(window);
        glfwPollEvents();
    }

    for (size_t i = 0; i < count; i++) {
        free(parts[i].job.positions.data);
        free(parts[i].job.normals.data);
        free(parts[i].coordinates);
        free(parts[i].indices);
    }
    free(parts);
    glfwTerminate();
    osn_graph_player_destroy(hero.player);
    osn_entity_destroy(hero.entity);
    osn_instance_destroy(hero.instance);
    osn_materials_destroy(hero.materials);
    osn_mesh_release(hero.mesh);
    return 0;
}
