"""The GLSL. Without a GPU, filled pixels are nearly the whole cost, so none of these samples twice.

All give premultiplied alpha. `view` takes the caller's units to clip space: a scale, then an offset.
"""

QUAD_VERTEX = """
#version 330
uniform vec4 view;
in vec2 place; in vec2 in_uv; in vec4 in_tint;
out vec2 uv; out vec4 tint;
void main() {
    uv = in_uv;
    tint = in_tint;
    gl_Position = vec4(place * view.xy + view.zw, 0, 1);
}
"""

TEXTURED = """
#version 330
uniform sampler2D picture;
in vec2 uv; in vec4 tint;
out vec4 colour;
void main() { colour = texture(picture, uv) * tint; }
"""

# uv.y is the depth under the ribbon's upper edge, in pixels.
RIBBON = """
#version 330
in vec2 uv; in vec4 tint;
out vec4 colour;
void main() { colour = tint * min(uv.y, 1.0); }
"""

TILE_VERTEX = """
#version 330
uniform vec4 view;
uniform vec4 rect;
in vec2 in_uv;
out vec2 uv; out vec2 world;
void main() {
    // A tile has a border of one texel that its neighbour draws.
    uv = (in_uv * rect.zw + 1.0) / (rect.zw + 2.0);
    world = rect.xy + in_uv * rect.zw;
    gl_Position = vec4(world * view.xy + view.zw, 0, 1);
}
"""

# A tile's alpha is its mask, slightly blurred. Cutting that at a half gives a smooth edge at any zoom.
LAND = """
#version 330
uniform sampler2D picture;
uniform float sharpness;
in vec2 uv; in vec2 world;
out vec4 colour;
void main() {
    vec4 texel = texture(picture, uv);
    colour = vec4(texel.rgb, 1) * clamp((texel.a - 0.5) * sharpness + 0.5, 0.0, 1.0);
}
"""

RIVER = """
#version 330
uniform sampler2D picture;
uniform float sharpness;
uniform float time;
in vec2 uv; in vec2 world;
out vec4 colour;
void main() {
    vec4 texel = texture(picture, uv);
    float current = sin(world.x * 0.09 - time * 3.0 + 2.5 * sin(world.y * 0.55)) * sin(world.y * 0.9);
    vec3 water = mix(texel.rgb, vec3(1), 0.4 * smoothstep(0.72, 0.92, current));
    colour = vec4(water, 1) * 0.74 * clamp((texel.a - 0.5) * sharpness + 0.5, 0.0, 1.0);
}
"""
