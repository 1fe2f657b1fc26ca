"""The programs that texture the ground from its mask, and light it."""

MOST_LIGHTS = 24
MESH = 24  # points between the corners at which light is worked out

WHOLE = """#version 330
in vec2 in_corner;
out vec2 uv;
void main() {
    uv = in_corner;
    gl_Position = vec4(in_corner * 2.0 - 1.0, 0.0, 1.0);
}
"""

# Writes each place's colour, and as alpha how much it glows by itself.
TEXTURE = """#version 330
uniform sampler2D walls;   // solid, building, brittle, and solid blurred
uniform sampler2D floors;  // road, ice, mud, drain
uniform sampler2D depths;  // solid, building, ice and road, blurred more
uniform sampler2D grain;   // clouds, facets, cracks
uniform vec2 size;
uniform vec3 soil, stone;
in vec2 uv;
out vec4 pixel;

vec3 noise(vec2 at, float period) { return textureLod(grain, at / period, 0.0).rgb; }
vec4 wall_at(vec2 at) { return textureLod(walls, at / size, 0.0); }
float edge(float field, float blur) { return smoothstep(0.5 - blur, 0.5 + blur, field); }
float line(float field, float width) { return 1.0 - smoothstep(0.4 * width, width, abs(field)); }
vec2 chance(vec2 tile) {
    return fract(sin(vec2(dot(tile, vec2(12.99, 78.23)), dot(tile, vec2(39.35, 11.14)))) * 4375.85);
}
float seams(vec2 at, vec2 tile) {
    vec2 away = abs(fract(at / tile + 0.5) - 0.5) * tile;
    return line(min(away.x, away.y), 1.3);
}

void main() {
    vec2 at = uv * size;
    vec4 wall = wall_at(at), ground = textureLod(floors, uv, 0.0), deep = textureLod(depths, uv, 0.0);
    vec3 fine = noise(at, 230.0), plates = noise(at, 520.0), broad = noise(at.yx, 1370.0);
    float glow = 0.0;

    float dunes = sin((at.y + 0.4 * at.x) / 5.0 + 16.0 * broad.r) * smoothstep(0.5, 0.7, broad.r);
    vec3 colour = soil * (0.55 + 0.34 * fine.r + 0.5 * broad.r + 0.045 * dunes);
    colour *= 1.0 - 0.26 * line(plates.b, 0.06) * smoothstep(0.5, 0.3, broad.r);
    vec2 tile = floor(at / 26.0), luck = chance(tile);
    vec2 off = (at - (tile + 0.25 + 0.5 * luck) * 26.0) * vec2(1.0, 1.3);
    float pebble = fract(luck.x * 91.0) * 13.0 - 9.0 + 7.0 * wall.a + 2.0 * (fine.r - 0.5);
    pebble = min(pebble, 4.5);
    colour *= 1.0 - 0.4 * clamp(pebble - length(off + vec2(-0.8, 1.8)), 0.0, 1.0);
    colour = mix(colour, stone * (1.15 + 0.09 * off.y), clamp(pebble - length(off), 0.0, 1.0));

    float rough = 0.35 * (fine.r - 0.5);
    if (ground.b > 0.1) {
        float puddle = smoothstep(0.53, 0.56, plates.r);
        vec3 mud = vec3(0.30, 0.20, 0.12) * (0.6 + 0.45 * fine.g + 0.3 * fine.r);
        mud += 0.035 * sin(plates.r * 60.0) + 0.1 * line(plates.r - 0.53, 0.014);
        mud = mix(mud, vec3(0.14, 0.18, 0.16) + 0.2 * smoothstep(0.6, 0.9, broad.g), puddle);
        mud += 0.2 * line(length(off) - 3.0, 0.9) * step(0.9, luck.y);
        colour = mix(colour * (1.0 - 0.5 * ground.b), mud, edge(ground.b + rough, 0.08));
    }
    if (ground.g > 0.1) {
        vec3 ice = mix(vec3(0.74, 0.88, 1.0), vec3(0.22, 0.50, 0.76), edge(deep.b - 0.25, 0.25));
        ice *= 0.7 + 0.25 * broad.g + 0.35 * broad.r;
        ice += 0.3 * line(broad.b, 0.03) + 0.1 * line(plates.b, 0.04) * step(0.5, broad.r);
        ice += 0.12 * smoothstep(0.6, 1.0, sin((at.x - at.y) / 19.0 + 3.0 * broad.r)) * plates.r;
        ice += 0.3 * smoothstep(0.66, 0.9, fine.r);
        colour = mix(colour, ice, edge(ground.g + rough, 0.08));
        glow += 0.05 * ground.g;
    }
    if (ground.r > 0.1) {
        vec3 deck = vec3(0.43, 0.47, 0.56) * (0.72 + 0.14 * chance(floor(at / 32.0)).x + 0.3 * fine.r);
        deck *= 1.0 - 0.4 * seams(at, vec2(32.0)) + 0.14 * seams(at + vec2(-1.5, 1.5), vec2(32.0));
        deck *= 1.0 - 0.3 * line(length(abs(mod(at, 32.0) - 16.0) - 11.0), 1.5);
        vec3 kerb = mix(vec3(0.16, 0.16, 0.2), vec3(0.85, 0.66, 0.25), edge(0.5 + sin((at.x + 0.3 * at.y) / 4.0), 0.3));
        deck = mix(deck, kerb * (0.6 + 0.5 * fine.r), 0.75 * smoothstep(0.74, 0.68, deep.a));
        colour = mix(colour * (1.0 - 0.5 * ground.r), deck, edge(ground.r, 0.1));
    }
    if (ground.a > 0.02) {
        float inside = edge(ground.a + rough, 0.08), rim = line(ground.a + rough - 0.5, 0.16);
        float vein = max(max(line(fine.b, 0.12), rim), 0.45 * line(fine.b, 0.4));
        vec3 field = mix(vec3(0.16, 0.02, 0.07), vec3(1.0, 0.2, 0.3), vein);
        colour = mix(colour, field, max(inside, rim));
        glow = max(inside, rim) * (0.25 + 0.5 * vein);
    }

    // Walls cast a short shadow to the south-east, and show a face to the south.
    vec4 north = wall_at(at + vec2(-5.0, 9.0)), south = wall_at(at - vec2(0.0, 15.0));
    colour *= (1.0 - 0.85 * wall.a) * (1.0 - 0.35 * max(north.r, north.b));
    if (wall.r > 0.2) {
        float height = deep.r + 0.34 * (broad.r - 0.5) + 0.1 * (plates.g - 0.5);
        float terrace = fract(height * 4.0);
        vec3 rock = stone * (0.42 + 0.75 * plates.g + 0.25 * fine.r) * (1.0 - 0.5 * line(plates.b, 0.09));
        rock *= 0.82 + 0.25 * smoothstep(0.3, 0.0, terrace) - 0.3 * smoothstep(0.7, 1.0, terrace);
        rock *= 1.0 + 0.9 * smoothstep(0.95, 0.5, south.a) * smoothstep(0.5, 1.0, south.r);
        float vein = line(plates.b, 0.06) * smoothstep(0.68, 0.76, broad.r) * smoothstep(0.9, 1.0, wall.a);
        rock = mix(rock, vec3(0.35, 0.8, 0.9), vein);
        vec3 face = stone * (0.2 + 0.5 * noise(at * vec2(1.0, 0.2), 150.0).g) * (0.5 + wall.a);
        float own = 0.4 * vein;
        if (wall.g > 0.5 * wall.r) {
            vec2 panel = floor(at / vec2(48.0, 32.0)), within = mod(at, vec2(48.0, 32.0));
            float pick = chance(panel).x, inner = smoothstep(0.9, 0.93, deep.g);
            rock = vec3(0.50, 0.56, 0.68) * (0.7 + 0.2 * pick + 0.2 * fine.r);
            float fitting = step(abs(within.x - 24.0), 18.0) * step(abs(within.y - 16.0), 11.0);
            vec3 cells = vec3(0.1, 0.18, 0.42) + 0.25 * seams(at, vec2(6.0, 8.0));
            rock = mix(rock, cells, fitting * step(0.68, pick));
            rock *= 1.0 - 0.45 * fitting * step(pick, 0.12) * step(2.0, mod(at.x, 4.0));
            rock *= 1.0 - 0.35 * seams(at, vec2(48.0, 32.0));
            rock = mix(vec3(0.7, 0.74, 0.84) * (1.0 - 0.55 * line(deep.g - 0.88, 0.06)), rock, inner);
            float pane = step(abs(mod(at.x, 22.0) - 11.0), 5.0);
            pane *= step(0.5, wall_at(at - vec2(0.0, 4.0)).g) * step(wall_at(at - vec2(0.0, 11.0)).g, 0.5);
            face = mix(vec3(0.25, 0.28, 0.4), vec3(0.9, 0.68, 0.35), pane);
            own = 0.12 * pane;
            south.r = south.g;
        }
        rock = mix(face, rock, edge(south.r, 0.12)) * (1.0 - 0.6 * smoothstep(0.78, 0.55, wall.r));
        colour = mix(colour, rock, edge(wall.r, 0.1));
        glow = mix(glow, own, edge(wall.r, 0.1));
    }
    if (wall.b > 0.2) {
        vec3 chunks = noise(at, 190.0);
        float crack = line(chunks.b, 0.17), share = edge(wall.b, 0.1);
        vec3 block = vec3(0.72, 0.52, 0.36) * (0.4 + chunks.g) * mix(0.55, 1.0, edge(wall_at(at - vec2(0.0, 8.0)).b, 0.2));
        block = mix(block, vec3(1.0, 0.6, 0.15), crack) * (1.0 - 0.7 * smoothstep(0.78, 0.55, wall.b));
        colour = mix(colour, block, share);
        glow = mix(glow, 0.12 + 0.55 * crack, share);
    }
    pixel = vec4(colour, glow);
}
"""

# Light and its shadows are worked out on a mesh that is fixed to the ground, not for each pixel.
LIGHT = f"""#version 330
uniform sampler2D walls;
uniform vec2 size, camera, view;
uniform vec3 night;
uniform int count;
uniform vec3 lights[{MOST_LIGHTS}];  // x, y, radius; the first is the runner's
uniform vec3 colours[{MOST_LIGHTS}];
in vec2 in_corner;
out vec2 uv;
out vec3 light;
void main() {{
    vec2 at = (floor(camera / {MESH}.0) + in_corner) * {MESH}.0;
    uv = at / size;
    gl_Position = vec4((at - camera) / view * 2.0 - 1.0, 0.0, 1.0);
    float rock = 0.0;
    for (int n = 0; n < 12; n++) {{
        rock += textureLod(walls, mix(uv, lights[0].xy / size, float(n) / 12.0), 0.0).a;
    }}
    float clear = exp(-rock * distance(at, lights[0].xy) / 900.0);
    light = night * (1.0 - 0.45 * textureLod(walls, uv, 0.0).a);
    for (int n = 0; n < count; n++) {{
        float near = max(0.0, 1.0 - distance(at, lights[n].xy) / lights[n].z);
        light += colours[n] * near * near * (3.0 - 2.0 * near) * (n == 0 ? clear : 1.0);
    }}
    vec2 inside = min(at, size - at);
    light = 1.7 * (1.0 - exp(-0.85 * light)) * clamp(min(inside.x, inside.y) / 70.0 - 0.3, 0.0, 1.0);
}}
"""

LIT = """#version 330
uniform sampler2D ground;
uniform float pulse;
in vec2 uv;
in vec3 light;
out vec4 pixel;
void main() {
    vec4 here = texture(ground, uv);
    pixel = vec4(here.rgb * (light + here.a * pulse), 1.0);
}
"""
