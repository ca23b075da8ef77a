// Ossein, through its public API.
#include "game.hpp"

namespace {

class Ossein : public Runner {
  public:
    Ossein(const Work &given, const Rules &wanted) : work(given), bones(work.bones()) {
        osn_error error;
        AnimsetPtr animset = make_animset(work, wanted, clip_bytes);
        matrices.resize(work.mesh ? 0 : work.instances * bones);
        for (size_t i = 0; i < work.instances; i++)
            add_instance(animset.get(), i, wanted);
        instance_bytes = osn_instance_memory(instances[0].get());
        options.seconds = work.motion == Motion::backward ? -STEP : STEP;
        if (work.threads > 1) {
            pool.reset(osn_pool_create(work.threads, nullptr, &error));
            need(pool != nullptr, error);
            options.parallel_for = osn_pool_parallel_for;
            options.parallel_for_user = pool.get();
        }
    }

    void frame() override {
        if (work.motion == Motion::seeking)
            seek();
        if (work.mesh) {
            for (size_t i = 0; i < work.instances; i++)
                skin(i);
        } else if (work.instances == 1) {
            osn_instance_advance(members[0].instance, STEP);
            osn_instance_evaluate(members[0].instance, matrices.data(), bones);
        } else {
            osn_crowd_evaluate(members.data(), members.size(), &options);
        }
    }

    std::vector<osn_vec3> result(size_t instance) override {
        if (work.mesh)
            return positions[instance];
        return probe(work, [&](size_t bone) { return matrices[instance * bones + bone]; });
    }

  private:
    void add_instance(osn_animset *animset, size_t index, const Rules &wanted) {
        osn_error error;
        osn_instance *instance = osn_instance_create_from(animset, nullptr, &error);
        need(instance, error);
        instances.emplace_back(instance, osn_instance_destroy);
        if (wanted.matrices_and_means) {
            osn_instance_set_matrix_inheritance(instance, true);
            osn_instance_set_blend_mode(instance, OSN_BLEND_LAYERED);
        }
        for (size_t play = 0; play < work.plays.size(); play++) {
            osn_state *state = osn_instance_find_state(instance, work.plays[play].clip.c_str());
            osn_state_set_time(state, work.start_time(index, play));
            osn_state_set_weight(state, work.plays[play].weight);
            osn_state_set_enabled(state, true);
            if (work.masked)
                need(osn_state_fill_mask(state, 0.5f, &error), error);
        }
        if (!work.mesh) {
            members.push_back({instance, &matrices[index * bones], bones});
            return;
        }
        entities.emplace_back(osn_entity_create(work.mesh.get(), instance, nullptr, &error),
                              osn_entity_destroy);
        need(entities.back() != nullptr, error);
        positions.emplace_back(work.vertices());
        normals.emplace_back(work.vertices());
    }

    void seek() {
        for (const InstancePtr &instance : instances) {
            osn_state *state =
                osn_states_next_enabled(osn_instance_states(instance.get()), nullptr);
            random = random * 1664525 + 1013904223;
            osn_state_set_time(state, osn_state_length(state) * static_cast<float>(random >> 8) /
                                          (1 << 24));
        }
    }

    void skin(size_t index) {
        osn_error error;
        osn_entity *entity = entities[index].get();
        osn_instance_advance(instances[index].get(), STEP);
        need(osn_entity_update(entity, nullptr, 0, &error), error);
        osn_skin_job job = {};
        for (size_t first = 0; job.target < osn_entity_target_count(entity);
             job.target++, first += job.count) {
            osn_target_info info = osn_entity_target(entity, job.target);
            job.count = info.vertex_count;
            job.positions.data = positions[index].data() + first;
            job.normals.data = info.normals ? normals[index].data() + first : nullptr;
            need(!job.count || osn_entity_skin(entity, &job, &error), error);
        }
    }

    Work work;
    size_t bones;
    uint32_t random = 1;
    std::vector<InstancePtr> instances;
    std::vector<std::unique_ptr<osn_entity, void (*)(osn_entity *)>> entities;
    std::vector<osn_crowd_member> members;
    std::vector<osn_matrix> matrices;
    std::vector<std::vector<osn_vec3>> positions, normals;
    std::unique_ptr<osn_pool, void (*)(osn_pool *)> pool{nullptr, osn_pool_destroy};
    osn_crowd_options options = {};
};

} // namespace

std::unique_ptr<Runner> make_ossein(const Work &work, const Rules &rules) {
    if (work.character)
        return make_ossein_character(work, rules);
    return std::make_unique<Ossein>(work, rules);
}
