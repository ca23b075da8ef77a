#version 330 core
// Deforms a mesh as osn_entity_skin does: morph, then poses, then bones. Part of Ossein, under the
// MIT licence; copy it and change it freely. ossein/gpu.h provides every input.
//
// Lists are float textures, filled row by row, so nothing limits the number of bones or poses but
// the largest texture. Give them GL_NEAREST filters. Uniforms left at zero turn their stage off.

// While a morph plays, these two come from osn_morph_pair.from, and the next two from .to.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 morph_position;
layout(location = 3) in vec3 morph_normal;
layout(location = 4) in uvec4 bones; // these two from osn_entity_pack_weights
layout(location = 5) in vec4 weights;
layout(location = 6) in vec2 texcoord;
layout(location = 7) in vec4 vertex_colour;

uniform mat4 view_projection;

// RGBA, from osn_entity_palette through osn_matrices_to_texture. For instanced drawing, append the
// palettes of all instances and set palette_size.
uniform sampler2D palette;
uniform int palette_size;

uniform float morph_weight; // osn_morph_pair.weight

// For each of osn_entity_active_poses: its weight, and from osn_entity_pack_pose its vertex_count
// offsets followed by as many normals. They are indexed by gl_VertexID.
uniform sampler2D pose_weights; // R
uniform sampler2D pose_shapes;  // RGB
uniform int pose_count;
uniform int vertex_count;

out vec3 skinned_position;
out vec3 skinned_normal; // zero for a mesh without normals
out vec2 uv;
out vec4 tint;

vec4 list_item(sampler2D list, int index) {
    int width = textureSize(list, 0).x;
    return texelFetch(list, ivec2(index % width, index / width), 0);
}

vec3 unit(vec3 v) {
    float size = length(v);
    return size > 0.0 ? v / size : v;
}

// The columns are the rows of an osn_matrix, so a vector multiplies it from the left.
mat3x4 bone_matrix(uint entry) {
    int index = gl_InstanceID * palette_size + int(entry);
    int per_row = textureSize(palette, 0).x / 3;
    ivec2 at = ivec2(3 * (index % per_row), index / per_row);
    return mat3x4(texelFetch(palette, at, 0), texelFetch(palette, at + ivec2(1, 0), 0),
                  texelFetch(palette, at + ivec2(2, 0), 0));
}

void apply_poses(inout vec3 p, inout vec3 n) {
    vec3 posed = vec3(0.0);
    for (int i = 0; i < pose_count; i++) {
        float weight = list_item(pose_weights, i).r;
        int at = 2 * i * vertex_count + gl_VertexID;
        p += weight * list_item(pose_shapes, at).xyz;
        posed += weight * list_item(pose_shapes, at + vertex_count).xyz;
    }
    // Pose normals are whole normals, not offsets; the mesh's own makes up what they lack.
    n = posed + n * max(1.0 - length(posed), 0.0);
}

void main() {
    vec3 p = position, n = normal;
    if (morph_weight != 0.0) {
        p = mix(p, morph_position, morph_weight);
        n = unit(mix(n, morph_normal, morph_weight));
    }
    apply_poses(p, n);

    mat3x4 skin = weights.x * bone_matrix(bones.x) + weights.y * bone_matrix(bones.y) +
                  weights.z * bone_matrix(bones.z) + weights.w * bone_matrix(bones.w);
    skinned_position = vec4(p, 1.0) * skin;
    skinned_normal = unit(vec4(n, 0.0) * skin);
    uv = texcoord;
    tint = vertex_colour;
    gl_Position = view_projection * vec4(skinned_position, 1.0);
}
