#version 330 core
// Two-sided lighting that follows the camera, so that no side of a model is ever in the dark.

in vec3 skinned_position;
in vec3 skinned_normal;
in vec2 uv;

uniform sampler2D image;
uniform vec4 colour;
uniform vec3 eye, light;
uniform bool textured, cutout, lit;

out vec4 fragment;

void main() {
    vec4 texel = textured ? texture(image, uv) : vec4(1.0);
    vec3 facet = cross(dFdx(skinned_position), dFdy(skinned_position));
    if (cutout && texel.a < 0.5)
        discard;
    vec3 base = colour.rgb * texel.rgb;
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
    fragment = vec4(base, colour.a);
}
