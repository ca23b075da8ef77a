#version 330 core
// Two-sided lighting that follows the camera, so that no side of a model is ever in the dark.

in vec3 skinned_position;
in vec3 skinned_normal;
in vec2 uv;
in vec4 tint;

uniform sampler2D image;
uniform mat3x2 uv_transform;
uniform vec4 colour;
uniform vec3 emissive, eye, light;
uniform float cutoff, floor_height;
uniform bool textured, tinted, blended, lit;

out vec4 fragment;

void main() {
    vec4 texel = textured ? texture(image, uv_transform * vec3(uv, 1.0)) : vec4(1.0);
    vec4 surface = colour * texel * (tinted ? tint : vec4(1.0));
    vec3 facet = cross(dFdx(skinned_position), dFdy(skinned_position));
    if (surface.a < cutoff)
        discard;
    vec3 base = surface.rgb;
    if (lit) {
        vec3 n = dot(skinned_normal, skinned_normal) > 0.0 ? skinned_normal : facet;
        n = normalize(dot(n, facet) < 0.0 ? -n : n);
        vec3 to_eye = normalize(eye - skinned_position);
        vec3 sky = mix(vec3(0.10, 0.09, 0.09), vec3(0.24, 0.27, 0.32), 0.5 + 0.5 * n.y);
        vec3 key = vec3(0.80, 0.76, 0.68) * max(dot(n, light), 0.0);
        float fill = 0.12 * max(dot(n, to_eye), 0.0);
        float gloss = 0.04 * pow(max(dot(n, normalize(light + to_eye)), 0.0), 24.0);
        base = pow(pow(max(base, 0.0), vec3(2.2)) * (sky + key + fill) + gloss, vec3(1.0 / 2.2));
    }
    base += emissive * texel.rgb;
    if (skinned_position.y < floor_height) // as if seen through the floor
        base = mix(base, vec3(0.55, 0.66, 0.86), 0.6);
    fragment = vec4(base, blended ? surface.a : 1.0);
}
