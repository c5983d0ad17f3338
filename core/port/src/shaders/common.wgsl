// Declarations that come before every shader. `pipelines.rs` has the same constants and layouts.

struct Uniforms {
    view_projection: mat4x4f,
    eye: vec4f,
    fog_colour: vec4f,
    fog: vec2f,
    viewport: vec2f,
    extra: array<vec4f, 9>,
}

@group(0) @binding(0) var<uniform> uniforms: Uniforms;
@group(0) @binding(1) var picture: texture_2d_array<f32>;
@group(0) @binding(2) var picture_sampler: sampler;

const LEVEL_BIAS = -0.2;
const ALPHA_CUTOFF = 1.0 / 255.0;

struct Vertex {
    @location(0) position: vec3f,
    @location(1) uv: vec2f,
    @location(2) colour: vec4f,
}

struct Surface {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
    @location(1) colour: vec4f,
    @location(2) depth: f32,
    @location(3) layer: f32,
}

fn surface_at(position: vec3f, uv: vec2f, colour: vec4f, layer: f32) -> Surface {
    let clip = uniforms.view_projection * vec4f(position, 1.0);
    return Surface(clip, uv, colour, clip.w, layer);
}

fn textured(surface: Surface) -> vec4f {
    let layer = i32(surface.layer + 0.5);
    return textureSampleBias(picture, picture_sampler, surface.uv, layer, LEVEL_BIAS) * surface.colour;
}

fn fogged(colour: vec4f, depth: f32) -> vec4f {
    let share = saturate((depth - uniforms.fog.x) * uniforms.fog.y);
    return vec4f(mix(colour.rgb, uniforms.fog_colour.rgb, share), colour.a);
}

// The fragment stage of the kinds `World` and `Model`.
fn tested_and_fogged(surface: Surface) -> vec4f {
    let colour = textured(surface);
    if colour.a <= ALPHA_CUTOFF {
        discard;
    }
    return fogged(colour, surface.depth);
}

