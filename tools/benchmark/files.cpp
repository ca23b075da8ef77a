// Loading, converting, and the size of what is baked.
#include "race.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <stdexcept>

namespace {

bool run_command(std::vector<std::string> words) {
    std::vector<char *> arguments(words.size() + 1);
    for (size_t i = 0; i < words.size(); i++)
        arguments[i] = words[i].data();
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    int status = posix_spawnp(&child, arguments[0], &quiet, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&quiet);
    return status == 0 && waitpid(child, &status, 0) == child && status == 0;
}

// The last word is the output. Writing over an old one would time the disk.
Entrant command(const std::vector<std::string> &words) {
    return {[words] {
                unlink(words.back().c_str());
                if (!run_command(words))
                    throw std::runtime_error(words[0] + " failed");
            },
            true};
}

void print_pair(const char *title, const std::vector<Entrant> &entrants, const Pace &pace) {
    std::vector<double> times = race(entrants, pace);
    std::printf("%-22s %10.3f", title, times[0] / 1e6);
    if (times.size() > 1)
        std::printf(" %9.3f %8.1f", times[1] / 1e6, times[1] / times[0]);
    std::printf("\n");
}

void race_convert(const char *title, const std::string &from, const std::string &to,
                  const Pace &pace) {
    std::vector<Entrant> entrants = {command({OSSEIN_COMMAND, "convert", from, to})};
    std::vector<std::string> ogre = {"OgreXMLConverter", "-q", "-o", "-log", "/dev/null", from, to};
    if (run_command(ogre))
        entrants.push_back(command(ogre));
    print_pair(title, entrants, pace);
}

void load_and_play(const Work &work) {
    osn_error error;
    std::unique_ptr<osn_manager, void (*)(osn_manager *)> manager(
        osn_manager_create(nullptr, &error), osn_manager_destroy);
    need(manager && osn_manager_add_location(manager.get(), work.folder.c_str(), nullptr, &error),
         error);
    SkeletonPtr skeleton =
        own(osn_manager_load_skeleton(manager.get(), Work::SKELETON_FILE, &error), error);
    InstancePtr instance(osn_instance_create(skeleton.get(), &error), osn_instance_destroy);
    need(instance != nullptr, error);
}

} // namespace

void print_load_heading(const char *title) {
    std::printf("\n%-22s %10s %9s %8s\n", title, "Ossein ms", "Ogre ms", "/ Ossein");
}

void race_load(const char *title, const Entrant &load, [[maybe_unused]] const Work &work,
               const Pace &pace) {
    std::vector<Entrant> loads = {load};
#ifdef HAVE_OGRE
    if (work.bones() <= 256)
        loads.push_back({[&] { ogre_load_skeleton(work); }});
#endif
    print_pair(title, loads, pace);
}

void race_files(const Work &work, const Pace &pace) {
    print_load_heading("Skeleton file");
    race_load("Load, ready to play", {[&] { load_and_play(work); }}, work, pace);
    std::string binary = work.folder + "/" + Work::SKELETON_FILE, xml = binary + ".xml";
    osn_error error;
    need(osn_skeleton_save(work.skeleton.get(), xml.c_str(), nullptr, &error), error);
    race_convert("Convert XML to binary", xml, work.folder + "/out.skeleton", pace);
    race_convert("Convert binary to XML", binary, work.folder + "/out.skeleton.xml", pace);
}

void print_baked_sizes(const std::vector<std::string> &paths) {
    size_t files = 0, baked = 0;
    for (const std::string &path : paths) {
        osn_error error;
        SkeletonPtr skeleton = own(osn_skeleton_load(path.c_str(), nullptr, &error), error);
        osn_bytes bytes;
        need(osn_skeleton_write(skeleton.get(), nullptr, &bytes, &error), error);
        files += bytes.size;
        osn_bytes_release(&bytes);
        while (osn_skeleton_link_count(skeleton.get()))
            need(osn_skeleton_remove_link(skeleton.get(), 0, &error), error);
        need(osn_skeleton_commit(skeleton.get(), &error), error);
        baked += osn_skeleton_baked_memory(skeleton.get());
    }
    std::printf("%zu skeletons: %zu bytes as binary files, %zu baked, %.2f times as much\n",
                paths.size(), files, baked,
                static_cast<double>(baked) / static_cast<double>(files));
}
