"""The programs that texture the ground from its mask, and light it.

Each surface is a base colour with patterns laid over it, which come from sine waves and from a
picture of noise, the grain. Lengths are in points. The other numbers are shades that were chosen by
eye, and nothing in the rules depends on them.
"""

MOST_LIGHTS = 24
MESH = 32  # Light is worked out at corners that are this many points apart.

# This covers the whole target with one square.
WHOLE = """#version 330
in vec2 in_corner;
out vec2 uv;
void main() {
    uv = in_corner;
    gl_Position = vec4(in_corner * 2.0 - 1.0, 0.0, 1.0);
}
"""

# This writes each place's colour, and as alpha how much it glows by itself.
TEXTURE = """#version 330
uniform sampler2D walls;   // solid, building, brittle, and solid blurred
uniform sampler2D floors;  // road, ice, mud, drain
uniform sampler2D depths;  // solid, building, ice and road, blurred more
uniform sampler2D grain;   // clouds, facets, cracks
uniform sampler2D soft_grain;
uniform vec2 size;
uniform vec2 ring_tile;    // the column and row of the tile that is being textured
uniform float tile_side;
uniform vec3 soil, stone;
in vec2 uv;
out vec4 pixel;

vec3 grain_at(vec2 at, float period) { return textureLod(grain, at / period, 0.0).rgb; }
vec4 wall_at(vec2 at) { return textureLod(walls, at / size, 0.0); }
// This goes smoothly from 1 at `low` to 0 at `high`.
float falling(float low, float high, float x) { return 1.0 - smoothstep(low, high, x); }
// This is 1 where a field is above a half, and 0 where it is below.
float edge(float field, float blur) { return smoothstep(0.5 - blur, 0.5 + blur, field); }
// This is 1 along the line where a field is 0, and 0 elsewhere.
float line(float field, float width) { return falling(0.4 * width, width, abs(field)); }
// This hashes a tile's place into two numbers from 0 to 1 that look random.
vec2 chance(vec2 tile) {
    return fract(sin(vec2(dot(tile, vec2(12.99, 78.23)), dot(tile, vec2(39.35, 11.14)))) * 4375.85);
}
// This is 1 on the lines of a grid of tiles.
float seams(vec2 at, vec2 tile) {
    vec2 away = abs(fract(at / tile + 0.5) - 0.5) * tile;
    return line(min(away.x, away.y), 1.3);
}

// main() sets these for the pixel, and each function below returns the look of one surface there.
vec2 at;
vec4 wall, deep;
vec3 fine, plates, broad;  // the grain at three sizes
vec2 luck, off;            // two random numbers of the nearest pebble, and the offset from it

// Soil has faint dunes, cracks, and pebbles with their shadows, more of them near walls.
vec3 open_ground() {
    float dunes = sin((at.y + 0.4 * at.x) / 5.0 + 16.0 * broad.r) * smoothstep(0.5, 0.7, broad.r);
    vec3 colour = soil * (0.55 + 0.34 * fine.r + 0.5 * broad.r + 0.045 * dunes);
    colour *= 1.0 - 0.26 * line(plates.b, 0.06) * falling(0.3, 0.5, broad.r);
    float pebble = min(4.5, fract(luck.x * 91.0) * 13.0 - 10.0 + 7.0 * wall.a + 2.0 * fine.r);
    colour *= 1.0 - 0.4 * clamp(pebble - length(off + vec2(-0.8, 1.8)), 0.0, 1.0);
    return mix(colour, stone * (1.15 + 0.09 * off.y), clamp(pebble - length(off), 0.0, 1.0));
}

// Mud has contour ripples, puddles in its hollows, and a few bubbles.
vec3 mud() {
    float ooze = textureLod(soft_grain, at / 900.0, 0.0).r;
    vec3 colour = vec3(0.40, 0.28, 0.17) * (0.75 + 0.2 * fine.g + 0.25 * fine.r);
    colour += 0.03 * sin(ooze * 110.0) + 0.13 * line(ooze - 0.555, 0.008);
    vec3 puddle = vec3(0.19, 0.23, 0.24) + 0.05 * sin((at.x - at.y) / 9.0 + 40.0 * ooze);
    float bubble = line(length(off) - 3.0, 0.9) * step(0.9, luck.y);
    return mix(colour, puddle, smoothstep(0.555, 0.565, ooze)) + 0.2 * bubble;
}

// Ice is darker far from the shore, and has cracks between its floes and a diagonal sheen.
vec3 ice() {
    vec3 floes = grain_at(at + 17.0, 840.0);
    vec3 colour = mix(vec3(0.6, 0.72, 0.78), vec3(0.33, 0.53, 0.62), edge(deep.b - 0.25, 0.25));
    colour *= 0.68 + 0.42 * floes.g + 0.2 * broad.r;
    colour += 0.24 * line(floes.b, 0.035) + 0.07 * line(floes.b, 0.2) + 0.05 * line(fine.b, 0.07);
    return colour + 0.07 * smoothstep(0.5, 0.9, sin((at.x - at.y) / 11.0)) * step(0.56, floes.g);
}

// A road is riveted plates between striped kerbs.
vec3 road() {
    vec2 plate = vec2(32.0);
    vec3 deck = vec3(0.43, 0.47, 0.56) * (0.72 + 0.14 * chance(floor(at / plate)).x + 0.3 * fine.r);
    deck *= 1.0 - 0.4 * seams(at, plate) + 0.14 * seams(at + vec2(-1.5, 1.5), plate);
    deck *= 1.0 - 0.3 * line(length(abs(mod(at, plate) - 16.0) - 11.0), 1.5);
    float stripe = edge(0.5 + sin((at.x + 0.3 * at.y) / 4.0), 0.3);
    vec3 kerb = mix(vec3(0.16, 0.16, 0.2), vec3(0.85, 0.66, 0.25), stripe) * (0.6 + 0.5 * fine.r);
    return mix(deck, kerb, 0.75 * falling(0.68, 0.74, deep.a));
}

// A flat grid of minus signs in a striped rim: nothing like a brittle wall's cracked block.
vec4 drain(float rim) {
    vec2 tile = vec2(30.0);
    vec2 within = mod(at + vec2(15.0 * floor(at.y / 30.0), 0.0), tile) - 15.0;
    float minus = falling(1.2, 2.2, max(abs(within.x) - 4.5, abs(within.y)));
    float mark = max(minus, 0.7 * line(length(within) - 10.5, 1.3));
    float stripe = edge(0.5 + sin((at.x + at.y) / 3.5), 0.3);
    return mix(vec4(0.1, 0.01, 0.06, 0.2), vec4(1.0, 0.2, 0.36, 0.75), mix(mark, stripe, rim));
}

// Walls show a face to the south, where the ground a little further south is open.
// The top of rock has terraces, cracks, a lit rim and glowing veins of ore.
vec4 rock(vec4 south) {
    float terrace = fract(4.0 * (deep.r + 0.34 * (broad.r - 0.5) + 0.1 * (plates.g - 0.5)));
    vec3 top = stone * (0.42 + 0.75 * plates.g + 0.25 * fine.r);
    top *= 1.0 - 0.5 * line(plates.b, 0.09);
    top *= 0.82 + 0.25 * falling(0.0, 0.3, terrace) - 0.3 * smoothstep(0.7, 1.0, terrace);
    top *= 1.0 + 0.9 * falling(0.5, 0.95, south.a) * smoothstep(0.5, 1.0, south.r);
    float ore = smoothstep(0.68, 0.76, broad.r) * smoothstep(0.9, 1.0, wall.a);
    vec4 veined = mix(vec4(top, 0.0), vec4(0.35, 0.8, 0.9, 0.4), ore * line(plates.b, 0.06));
    vec3 face = stone * (0.2 + 0.5 * grain_at(at * vec2(1.0, 0.2), 150.0).g) * (0.5 + wall.a);
    return mix(vec4(face, 0.0), veined, edge(south.r, 0.12));
}

// A roof has panels, some with solar cells or vents, inside a parapet. The face has lit panes.
vec4 building(vec4 south) {
    vec2 panel = vec2(48.0, 32.0);
    vec2 within = abs(mod(at, panel) - panel / 2.0);
    float pick = chance(floor(at / panel)).x;
    float fitting = step(within.x, 18.0) * step(within.y, 11.0);
    vec3 roof = vec3(0.50, 0.56, 0.68) * (0.7 + 0.2 * pick + 0.2 * fine.r);
    vec3 cells = vec3(0.1, 0.18, 0.42) + 0.25 * seams(at, vec2(6.0, 8.0));
    roof = mix(roof, cells, fitting * step(0.68, pick));
    roof *= 1.0 - 0.45 * fitting * step(pick, 0.12) * step(2.0, mod(at.x, 4.0));
    roof *= 1.0 - 0.35 * seams(at, panel);
    vec3 parapet = vec3(0.7, 0.74, 0.84) * (1.0 - 0.55 * line(deep.g - 0.88, 0.06));
    roof = mix(parapet, roof, smoothstep(0.9, 0.93, deep.g));
    float pane = step(abs(mod(at.x, 40.0) - 20.0), 12.0);
    pane *= step(0.5, wall_at(at - vec2(0.0, 4.0)).g) * step(wall_at(at - vec2(0.0, 11.0)).g, 0.5);
    vec4 face = mix(vec4(0.25, 0.28, 0.4, 0.0), vec4(0.4, 0.62, 0.85, 0.12), pane);
    return mix(face, vec4(roof, 0.0), edge(south.g, 0.12));
}

// A brittle wall is chunks with glowing cracks between them.
vec4 brittle() {
    vec3 chunks = grain_at(at, 190.0);
    float face = mix(0.55, 1.0, edge(wall_at(at - vec2(0.0, 8.0)).b, 0.2));
    vec3 block = vec3(0.72, 0.52, 0.36) * (0.4 + chunks.g) * face;
    return mix(vec4(block, 0.12), vec4(1.0, 0.6, 0.15, 0.67), line(chunks.b, 0.17));
}

// This lays a wall over the pixel, with a dark outline.
void lay_wall(vec4 look, float field) {
    look.rgb *= 1.0 - 0.6 * falling(0.55, 0.78, field);
    pixel = mix(pixel, look, edge(field, 0.1));
}

void main() {
    at = (ring_tile + uv) * tile_side;
    wall = wall_at(at);
    deep = textureLod(depths, at / size, 0.0);
    fine = grain_at(at, 230.0);
    plates = grain_at(at, 520.0);
    broad = grain_at(at.yx, 1370.0);
    vec2 plot = floor(at / 26.0);
    luck = chance(plot);
    off = (at - (plot + 0.25 + 0.5 * luck) * 26.0) * vec2(1.0, 1.3);
    vec4 ground = textureLod(floors, at / size, 0.0);
    vec4 ragged = ground + 0.35 * (fine.r - 0.5);

    // The floors are laid over the soil, each only where there is some of it.
    pixel = vec4(open_ground() * (1.0 - 0.5 * max(ground.r, ground.b)), 0.0);
    if (ground.b > 0.1) pixel.rgb = mix(pixel.rgb, mud(), edge(ragged.b, 0.08));
    if (ground.g > 0.1) pixel = mix(pixel, vec4(ice(), 0.05), edge(ragged.g, 0.08));
    if (ground.r > 0.1) pixel.rgb = mix(pixel.rgb, road(), edge(ground.r, 0.1));
    if (ground.a > 0.02) {
        float rim = line(ground.a - 0.55, 0.34);
        pixel = mix(pixel, drain(rim), max(rim, edge(ground.a, 0.08)));
    }
    // Walls darken the ground beside them, and then cover it.
    vec4 north = wall_at(at + vec2(-5.0, 9.0));
    vec4 south = wall_at(at - vec2(0.0, 15.0));
    pixel.rgb *= (1.0 - 0.85 * wall.a) * (1.0 - 0.35 * max(north.r, north.b));
    if (wall.r > 0.2) lay_wall(wall.g > 0.5 * wall.r ? building(south) : rock(south), wall.r);
    if (wall.b > 0.2) lay_wall(brittle(), wall.b);
}
"""

# Light and its shadows are worked out on a mesh that is fixed to the ground, not for each pixel.
LIGHT = f"""#version 330
uniform sampler2D walls;
uniform vec2 size, ring_size, camera, view;
uniform vec3 night;
uniform float pulse;
uniform int count;
uniform vec3 lights[{MOST_LIGHTS}];  // x, y, radius; the first is the runner's
uniform vec3 colours[{MOST_LIGHTS}];
in vec2 in_corner;
noperspective out vec2 in_ring;
noperspective out vec4 light;  // its alpha scales what glows by itself
void main() {{
    vec2 at = (floor(camera / {MESH}.0) + in_corner) * {MESH}.0;
    vec2 uv = at / size;
    in_ring = at / ring_size;
    gl_Position = vec4((at - camera) / view * 2.0 - 1.0, 0.0, 1.0);
    // The more rock lies on the way to the runner, the less of its light gets here.
    float rock = 0.0;
    for (int n = 0; n < 12; n++) {{
        rock += textureLod(walls, mix(uv, lights[0].xy / size, float(n) / 12.0), 0.0).a;
    }}
    float clear = exp(-rock * distance(at, lights[0].xy) / 900.0);
    vec3 sum = night * (1.0 - 0.45 * textureLod(walls, uv, 0.0).a);
    for (int n = 0; n < count; n++) {{
        float near = max(0.0, 1.0 - distance(at, lights[n].xy) / lights[n].z);
        sum += colours[n] * near * near * (3.0 - 2.0 * near) * (n == 0 ? clear : 1.0);
    }}
    // The light fades out toward the map's edge, and levels off where many lights meet.
    vec2 inside = clamp(min(at, size - at) / 40.0 - 0.3, 0.0, 1.0);
    light = vec4(1.5 * (1.0 - exp(-0.95 * sum)), pulse) * min(inside.x, inside.y);
}}
"""

# This multiplies the textured ground by that light.
LIT = """#version 330
uniform sampler2D ground;
noperspective in vec2 in_ring;
noperspective in vec4 light;
out vec4 pixel;
void main() {
    vec4 here = texture(ground, in_ring);
    pixel = vec4(here.rgb * (light.rgb + here.a * light.a), 1.0);
}
"""
