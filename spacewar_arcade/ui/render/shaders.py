"""The canvas's programs. Positions are in pixels and colours are premultiplied."""

QUAD_FORMAT = "4f 4f 4f 4f"
QUAD_ATTRIBUTES = ("in_place", "in_form", "in_colour", "in_extra")

QUAD = """#version 330
uniform vec2 screen;
in vec3 in_corner;  // x, y, and whether it lies on the inside of a frame
in vec4 in_place;  // centre, half size
in vec4 in_form;   // angle, corner radius, stroke, softness
in vec4 in_colour;
in vec4 in_extra;  // a shape's colour at its foot, or a picture's part
noperspective out vec2 local;
flat out vec2 half_size;
flat out vec3 form;
noperspective out vec4 colour;
noperspective out vec2 uv;
void main() {
    vec2 reach = in_place.zw + in_form.w;
    // Nothing is drawn within an outline, and without a graphics card every pixel counts.
    vec2 hollow = max(in_place.zw - (0.3 * in_form.y + in_form.z + in_form.w + 1.0), 0.0);
    local = in_corner.xy * mix(reach, hollow, in_corner.z);
    float c = cos(in_form.x), s = sin(in_form.x);
    vec2 at = in_place.xy + vec2(c * local.x - s * local.y, s * local.x + c * local.y);
    gl_Position = vec4(at / screen * 2.0 - 1.0, 0.0, 1.0);
    half_size = in_place.zw;
    form = in_form.yzw;
    vec2 share = vec2(0.5, -0.5) * local / max(reach, 0.001) + 0.5;
    uv = mix(in_extra.xy, in_extra.zw, share);
    colour = IS_PICTURE ? in_colour : mix(in_colour, in_extra, share.y);
}
"""

_ROUNDED_BOX = """#version 330
noperspective in vec2 local;
flat in vec2 half_size;
flat in vec3 form;  // corner radius, stroke, softness
noperspective in vec4 colour;
noperspective in vec2 uv;
out vec4 pixel;
// Returns how many pixels this one lies outside the rounded box. Inside, it is negative.
float outside() {
    vec2 q = abs(local) - half_size + form.x;
    return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - form.x;
}
"""

SHAPE = (
    _ROUNDED_BOX
    + """void main() {
    float away = outside();
    // For an outline, the distance is that to a band just inside the edge.
    if (form.y > 0.0) away = abs(away + form.y / 2.0) - form.y / 2.0;
    pixel = colour * (1.0 - smoothstep(-form.z, form.z, away));
}
"""
)

PICTURE = (
    _ROUNDED_BOX
    + """uniform sampler2D picture;
void main() {
    float coverage = form.x > 0.0 ? clamp(0.5 - outside(), 0.0, 1.0) : 1.0;  // of rounded corners
    pixel = texture(picture, uv) * colour * coverage;
}
"""
)

POINT = """#version 330
uniform vec2 screen;
uniform float scale;
in vec3 in_point;  // x, y, size
in vec4 in_colour;
flat out vec4 colour;
void main() {
    gl_Position = vec4(in_point.xy * scale / screen * 2.0 - 1.0, 0.0, 1.0);
    gl_PointSize = in_point.z * scale;
    colour = in_colour;
}
"""

DOT = """#version 330
flat in vec4 colour;
out vec4 pixel;
void main() {
    vec2 away = gl_PointCoord * 2.0 - 1.0;
    pixel = colour * max(0.0, 1.0 - dot(away, away));
}
"""

COVER = """#version 330
in vec2 in_corner;
void main() {
    gl_Position = vec4(in_corner, 0.0, 1.0);
}
"""

UPSIDE_DOWN = """#version 330
uniform sampler2D picture;
uniform int height;
out vec4 pixel;
void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    pixel = texelFetch(picture, ivec2(at.x, height - 1 - at.y), 0);
}
"""
