// Ossein's skinner, on vertices that were sorted beforehand, as ozz-animation's must be.
#include "work.hpp"

namespace {

struct Vertex {
    osn_vec3 position, normal;
    uint16_t bones[OSN_DEFAULT_INFLUENCES];
    float weights[OSN_DEFAULT_INFLUENCES];
};

osn_skinner_desc describe(const std::vector<Vertex> &vertices) {
    osn_skinner_desc desc = {};
    desc.vertex_count = vertices.size();
    desc.positions = {&vertices[0].position, sizeof(Vertex)};
    desc.normals = {&vertices[0].normal, sizeof(Vertex)};
    desc.indices = {vertices[0].bones, sizeof(Vertex)};
    desc.weights = {vertices[0].weights, sizeof(Vertex)};
    desc.index_type = OSN_PACK_UINT16;
    return desc;
}

// A new entity is in its bind pose. A vertex that stays still gets the matrix `still`.
void read_target(const osn_entity *entity, int target, size_t still, Vertex *first) {
    osn_error error;
    osn_target_info info = osn_entity_target(entity, target);
    osn_skin_job bind = {};
    osn_weights_job weights = {};
    bind.target = weights.target = target;
    bind.count = weights.count = info.vertex_count;
    bind.positions = {&first->position, sizeof(Vertex)};
    bind.normals = {info.normals ? &first->normal : nullptr, sizeof(Vertex)};
    weights.indices = {first->bones, sizeof(Vertex)};
    weights.weights = {first->weights, sizeof(Vertex)};
    weights.index_type = OSN_PACK_UINT16;
    need(osn_entity_skin(entity, &bind, &error) &&
             osn_entity_pack_weights(entity, &weights, &error),
         error);
    std::vector<int> palette(info.palette_size);
    osn_entity_palette_bones(entity, target, palette.data(), palette.size());
    for (Vertex *vertex = first; vertex < first + info.vertex_count; vertex++)
        for (uint16_t &bone : vertex->bones)
            bone = static_cast<uint16_t>(
                palette[bone] == OSN_NO_BONE ? still : static_cast<size_t>(palette[bone]));
}

std::vector<Vertex> read_vertices(const Work &work) {
    osn_error error;
    std::unique_ptr<osn_entity, void (*)(osn_entity *)> entity(
        osn_entity_create(work.mesh.get(), nullptr, nullptr, &error), osn_entity_destroy);
    need(entity != nullptr, error);
    std::vector<Vertex> vertices(work.vertices());
    size_t first = 0;
    for (int target = 0; target < osn_entity_target_count(entity.get()); target++)
        if (size_t count = osn_entity_target(entity.get(), target).vertex_count) {
            read_target(entity.get(), target, work.bones(), &vertices[first]);
            first += count;
        }
    return vertices;
}

class SortedSkinner : public Runner {
  public:
    explicit SortedSkinner(const Work &work)
        : order(work.vertices()), matrices(work.bones() + 1, osn_matrix_identity()),
          skinned(work.instances, std::vector<osn_vec3>(2 * order.size())) {
        osn_error error;
        std::vector<Vertex> vertices = read_vertices(work), sorted(vertices.size());
        osn_skinner_desc desc = describe(vertices);
        need(osn_skinner_best_order(&desc, order.data(), nullptr, &error), error);
        for (size_t i = 0; i < order.size(); i++)
            sorted[i] = vertices[order[i]];
        desc = describe(sorted);
        skinner.reset(osn_skinner_create(&desc, nullptr, &error));
        need(skinner != nullptr, error);
        AnimsetPtr animset = make_animset(work, rules, clip_bytes);
        for (size_t i = 0; i < work.instances; i++) {
            instances.emplace_back(osn_instance_create_from(animset.get(), nullptr, &error),
                                   osn_instance_destroy);
            need(instances.back() != nullptr, error);
            osn_state *state =
                osn_instance_find_state(instances.back().get(), work.plays[0].clip.c_str());
            osn_state_set_time(state, work.start_time(i, 0));
            osn_state_set_enabled(state, true);
        }
    }

    void frame() override {
        osn_error error;
        osn_skin_job job = {};
        job.count = order.size();
        for (size_t i = 0; i < instances.size(); i++) {
            osn_instance_advance(instances[i].get(), STEP);
            osn_instance_evaluate(instances[i].get(), matrices.data(), matrices.size());
            job.positions.data = skinned[i].data();
            job.normals.data = skinned[i].data() + job.count;
            need(osn_skinner_skin(skinner.get(), matrices.data(), nullptr, matrices.size(), &job,
                                  &error),
                 error);
        }
    }

    std::vector<osn_vec3> result(size_t instance) override {
        std::vector<osn_vec3> points(order.size());
        for (size_t i = 0; i < order.size(); i++)
            points[order[i]] = skinned[instance][i];
        return points;
    }

  private:
    std::vector<size_t> order;
    std::vector<osn_matrix> matrices;
    std::vector<std::vector<osn_vec3>> skinned; // positions, and then normals
    std::vector<InstancePtr> instances;
    std::unique_ptr<osn_skinner, void (*)(osn_skinner *)> skinner{nullptr, osn_skinner_destroy};
};

} // namespace

std::unique_ptr<Runner> make_sorted_skinner(const Work &work) {
    return std::make_unique<SortedSkinner>(work);
}
