/* A networked game's loop on libossein-runtime alone: a packed file, a graph, rollback and
 * skinning. One copy of the character gets its input on time. The other gets it late, guesses
 * meanwhile, and rolls back when it has guessed wrong. usage: rollback moves.osn walker.graph */
#include <ossein/runtime.h>

#include <stdio.h>

enum { FRAMES = 150, LAG = 6, MOST_BONES = 64, SNAPSHOT_ROOM = 4096, VERTICES = 3 };

typedef struct input {
    float forward;
    bool punch;
} input;

typedef struct character {
    osn_instance *instance;
    osn_graph_player *player;
    osn_vec3 sleeve[VERTICES];
    /* The state before each of the last frames. */
    unsigned char history[LAG + 1][SNAPSHOT_ROOM];
} character;

static osn_error error = {.message = "usage: rollback moves.osn walker.graph"};
static osn_graph_id forward, punch;

static bool fail(const char *message) {
    snprintf(error.message, sizeof error.message, "%s", message);
    return false;
}

static input pad(int frame) {
    return (input){.forward = frame < 20 ? 0 : 2.75f, .punch = frame == 130};
}

static bool step(character *hero, int frame, input now) {
    size_t size =
        osn_instance_save(hero->instance, hero->history[frame % (LAG + 1)], SNAPSHOT_ROOM);
    if (size > SNAPSHOT_ROOM)
        return fail("a snapshot needs more room");
    if (!osn_graph_player_set(hero->player, forward, now.forward) ||
        !osn_graph_player_set(hero->player, punch, now.punch))
        return fail("the graph lacks a parameter");
    return osn_graph_player_advance(hero->player, 1.0f / 60, &error);
}

/* A replay only advances. The pose is made once, for the frame that is shown. */
static bool draw(character *hero, const osn_skinner *sleeve) {
    osn_matrix matrices[MOST_BONES];
    size_t count = osn_instance_evaluate(hero->instance, matrices, MOST_BONES);
    osn_skin_job job = {.count = VERTICES, .positions = {.data = hero->sleeve}};
    return count <= MOST_BONES ? osn_skinner_skin(sleeve, matrices, NULL, count, &job, &error)
                               : fail("the rig has too many bones");
}

static bool play(character *local, character *remote, const osn_skinner *sleeve) {
    input guess = {0};
    int rollbacks = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        int late = frame - LAG; /* the frame whose input arrives now */
        if (late >= 0 && (pad(late).forward != guess.forward || pad(late).punch)) {
            guess.forward = pad(late).forward;
            rollbacks++;
            if (!osn_instance_restore(remote->instance, remote->history[late % (LAG + 1)],
                                      SNAPSHOT_ROOM, &error))
                return false;
            /* A listener would hear these frames' events again, so a game mutes it here. */
            for (int again = late; again < frame; again++)
                if (!step(remote, again, again == late ? pad(late) : guess))
                    return false;
        }
        if (!step(local, frame, pad(frame)) || !step(remote, frame, guess) ||
            !draw(local, sleeve) || !draw(remote, sleeve))
            return false;
    }
    osn_vec3 cuff = remote->sleeve[VERTICES - 1];
    float gap = osn_vec3_length(osn_vec3_sub(cuff, local->sleeve[VERTICES - 1]));
    printf("after %d rollbacks the cuff is at (%.2f, %.2f, %.2f), %g from the other's\n", rollbacks,
           cuff.x, cuff.y, cuff.z, gap);
    return true;
}

/* The runtime has no meshes, so the vertices are the game's own: a shoulder, an elbow and a cuff.
 */
static osn_skinner *make_sleeve(const osn_rig *rig) {
    const osn_vec3 positions[] = {
        {-0.2f, 1.19f, 0}, {-0.27f, 0.98f, -0.015f}, {-0.32f, 0.79f, 0.01f}};
    const float weights[VERTICES][2] = {{1, 0}, {0.5f, 0.5f}, {0, 1}};
    uint16_t upper = (uint16_t)osn_rig_find_bone(rig, "upper_arm.R"),
             lower = (uint16_t)osn_rig_find_bone(rig, "forearm.R");
    const uint16_t bones[VERTICES][2] = {{upper, lower}, {upper, lower}, {upper, lower}};
    osn_skinner_desc desc = {.vertex_count = VERTICES,
                             .positions = {.data = positions},
                             .indices = {.data = bones},
                             .weights = {.data = weights},
                             .index_type = OSN_PACK_UINT16,
                             .influences = 2};
    return osn_skinner_create(&desc, NULL, &error);
}

static bool spawn(character *hero, osn_animset *clips, osn_graph *graph) {
    hero->instance = osn_instance_create_from(clips, NULL, &error);
    hero->player = hero->instance ? osn_graph_player_create(hero->instance, graph, &error) : NULL;
    return hero->player != NULL;
}

/* A game has its own way to read or map a file. */
static size_t read_file(const char *path, void *bytes, size_t room) {
    FILE *stream = fopen(path, "rb");
    size_t size = stream ? fread(bytes, 1, room, stream) : 0;
    if (stream)
        fclose(stream);
    return size;
}

int main(int argc, char **argv) {
    static unsigned char packed[1 << 18], text[1 << 14];
    static character heroes[2];
    osn_animset *clips = NULL;
    osn_graph *graph = NULL;
    if (argc == 3) {
        osn_packed_file file = {
            .data = packed, .size = read_file(argv[1], packed, sizeof packed), .name = argv[1]};
        size_t size = read_file(argv[2], text, sizeof text);
        clips = osn_animset_open(&file, NULL, &error);
        graph = clips ? osn_graph_read(text, size, argv[2], NULL, &error) : NULL;
    }
    forward = osn_graph_id_of("forward");
    punch = osn_graph_id_of("punch");
    osn_skinner *sleeve = graph ? make_sleeve(osn_animset_rig(clips)) : NULL;
    bool ok = sleeve && spawn(&heroes[0], clips, graph) && spawn(&heroes[1], clips, graph) &&
              play(&heroes[0], &heroes[1], sleeve);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    for (int i = 0; i < 2; i++) {
        osn_graph_player_destroy(heroes[i].player);
        osn_instance_destroy(heroes[i].instance);
    }
    osn_skinner_destroy(sleeve);
    osn_graph_release(graph);
    osn_animset_release(clips);
    return !ok;
}
