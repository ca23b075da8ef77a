// Races Ossein against the other runtimes that were found at build time, in one process.
#include "race.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <stdexcept>

namespace {

const char *const USAGE =
    "usage: ossein-benchmark [--quick] [--only PART] [--tolerance X] [FILE [CLIP [SECOND_CLIP]]]\n"
    "       ossein-benchmark --sizes SKELETON...\n"
    "\n"
    "FILE is a skeleton, or a mesh with one; by default the walker. The clips default to\n"
    "its first two. PART is poses, game, skinning, packed, variations, graph, detail or\n"
    "files. X is for packed clips, in model units (the model's size / 4000). --quick only\n"
    "checks that all of it runs. --sizes compares baked sizes with binary files.\n"
    "\n"
    "Example: ossein-benchmark Sinbad.mesh Dance IdleTop\n";

const char *const PARTS[] = {"poses",      "game",  "skinning", "packed",
                             "variations", "graph", "detail",   "files"};

struct Request {
    Pace pace;
    std::string only;
    bool sizes = false;
    float tolerance = 0;
    std::vector<std::string> words;

    bool wants(const char *part) const {
        return only.empty() || only == part;
    }
};

struct ScratchFolder {
    std::string path =
        (std::filesystem::temp_directory_path() / "ossein-benchmark-XXXXXX").string();
    ScratchFolder() {
        if (!mkdtemp(path.data()))
            throw std::runtime_error("cannot make a folder like " + path);
    }
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }
};

// Loads the file, and writes the binary copies that Ogre reads.
Work open_subject(const std::string &path, const std::string &folder) {
    osn_error error;
    osn_skeleton *skeleton = nullptr;
    osn_mesh *mesh = nullptr;
    osn_manager *manager = osn_manager_create(nullptr, &error);
    bool loaded = manager && osn_manager_load_path(manager, path.c_str(), &skeleton, &mesh, &error);
    osn_manager_destroy(manager);
    need(loaded, error);
    Work work;
    work.folder = folder;
    if (mesh) {
        work.mesh = {mesh, osn_mesh_release};
        skeleton = osn_skeleton_retain(osn_mesh_skeleton(mesh));
    }
    if (!skeleton || !osn_skeleton_bone_count(skeleton) || !osn_skeleton_animation_count(skeleton))
        throw std::runtime_error(path + ": no skeleton with bones and animations of its own");
    work.skeleton = {skeleton, osn_skeleton_release};
    while (osn_skeleton_link_count(skeleton))
        need(osn_skeleton_remove_link(skeleton, 0, &error), error);
    need(osn_skeleton_save(skeleton, (folder + "/" + Work::SKELETON_FILE).c_str(), nullptr, &error),
         error);
    need(!mesh || (osn_mesh_set_skeleton(mesh, Work::SKELETON_FILE, skeleton, &error) &&
                   osn_mesh_save(mesh, (folder + "/" + Work::MESH_FILE).c_str(), nullptr, &error)),
         error);
    return work;
}

std::string choose_clip(const Request &request, const Work &work, size_t index) {
    if (request.words.size() > index + 1)
        return request.words[index + 1];
    size_t last = osn_skeleton_animation_count(work.skeleton.get()) - 1;
    return osn_animation_name(osn_skeleton_animation(work.skeleton.get(), std::min(index, last)));
}

void race_poses(const Work &crowd, const std::string &second, const Pace &pace) {
    Work two = crowd, one = crowd, spline = crowd;
    two.plays = {{crowd.plays[0].clip, 0.5f}, {second, 0.5f}};
    one.instances = 1;
    spline.spline = true;
    race_peers("Crowd, one state", crowd, pace);
    if (second != crowd.plays[0].clip)
        race_peers("Crowd, two states", two, pace);
    race_peers("One instance", one, pace);
    race_peers("Crowd, spline", spline, pace);
}

void run(const Request &request) {
    ScratchFolder folder;
    std::string path = request.words.empty() ? DATA_DIR "/walker.mesh.xml" : request.words[0];
    Work skinning = open_subject(path, folder.path);
    skinning.plays = {{choose_clip(request, skinning, 0)}};
    skinning.instances = 10;
    skinning.tolerance = request.tolerance > 0 ? request.tolerance : skinning.model_size() / 4000;
    Work crowd = skinning;
    crowd.mesh = nullptr;
    crowd.instances = request.pace.quick ? 20 : 1000;
    std::printf("%s: %zu bones, '%s', packed within %g, %s kernels, medians of %d rounds\n\n",
                path.c_str(), crowd.bones(), osn_animation_name(crowd.clip(0)), crowd.tolerance,
                osn_cpu_name(osn_cpu_select(OSN_CPU_BEST)), request.pace.rounds);
    if (request.wants("poses") || request.wants("game") || request.wants("skinning"))
        print_peer_heading();
    if (request.wants("poses"))
        race_poses(crowd, choose_clip(request, crowd, 1), request.pace);
    if (request.wants("game"))
        race_game(crowd, request.pace);
    if (request.wants("skinning") && skinning.mesh)
        race_peers("Skinning, a vertex", skinning, request.pace);
    if (request.wants("packed"))
        race_packed(crowd, request.pace);
    if (request.wants("variations"))
        race_variations(crowd, request.pace);
    if (request.wants("graph"))
        race_graph(request.pace);
    if (request.wants("detail")) {
        Work large = crowd;
        large.instances *= 10;
        large.plays = {{crowd.plays[0].clip, 0.6f}, {choose_clip(request, crowd, 1), 0.4f}};
        race_detail(large, request.pace);
    }
    if (request.wants("files"))
        race_files(crowd, request.pace);
}

bool parse(const std::vector<std::string> &arguments, Request &request) {
    for (size_t i = 0; i < arguments.size(); i++) {
        const std::string &word = arguments[i];
        if (word == "--quick")
            request.pace = {1, 0, true};
        else if (word == "--sizes")
            request.sizes = true;
        else if (word == "--only" && i + 1 < arguments.size())
            request.only = arguments[++i];
        else if (word == "--tolerance" && i + 1 < arguments.size() &&
                 osn_float_from_text(arguments[i + 1].c_str(), &request.tolerance) &&
                 request.tolerance > 0)
            i++;
        else if (word.rfind("--", 0) == 0)
            return false;
        else
            request.words.push_back(word);
    }
    bool known = std::any_of(std::begin(PARTS), std::end(PARTS),
                             [&](const char *part) { return request.wants(part); });
    return known && (request.sizes ? !request.words.empty() : request.words.size() <= 3);
}

} // namespace

int main(int argc, char **argv) try {
    Request request;
    std::vector<std::string> arguments(argv + 1, argv + argc);
    if (!parse(arguments, request)) {
        bool asked = std::count(arguments.begin(), arguments.end(), "--help") > 0;
        std::fputs(USAGE, asked ? stdout : stderr);
        return asked ? 0 : 2;
    }
    if (request.sizes)
        print_baked_sizes(request.words);
    else
        run(request);
    return 0;
} catch (const std::exception &failure) {
    std::fprintf(stderr, "ossein-benchmark: %s\n", failure.what());
    return 1;
}
