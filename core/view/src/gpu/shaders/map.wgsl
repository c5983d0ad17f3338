
// Blocks, lit by the lightmap. Its colour is the ambient light, and its alpha the share of the sun.

@group(0) @binding(3) var lightmap: texture_2d_array<f32>;
@group(0) @binding(4) var lightmap_sampler: sampler;
@group(0) @binding(5) var shadow_map: texture_2d_array<f32>;
@group(0) @binding(6) var shadow_sampler: sampler;

const RANGE = 1.5;

struct Face {
    @builtin(position) @invariant clip: vec4f,
    @location(0) uv: vec2f,
    // A pixel's middle may be off the face when there are several samples, and so in another's chart.
    // Mesa's software drivers correct a centroid by the depth at the middle, which dividing by Z, a 1, undoes.
    @location(1) @interpolate(perspective, centroid) chart: vec3f,
    @location(2) shadow: vec3f,
    @location(3) position_depth: vec4f,
}

@vertex
fn vertex(corner: Vertex) -> Face {
    let position = vec4f(corner.position, 1.0);
    let clip = uniforms.view_projection * position;
    let bytes = round(corner.colour * 255.0);
    let shadow = vec3f(dot(uniforms.extra[2], position), dot(uniforms.extra[3], position), position.y);
    let chart = vec3f((bytes.xz + bytes.yw * 256.0) / 65535.0, 1.0);
    return Face(clip, corner.uv, chart, shadow, vec4f(corner.position, clip.w));
}

// `Face` without its position, which not every GLSL lets a fragment stage declare invariant.
struct Fragment {
    @location(0) uv: vec2f,
    @location(1) @interpolate(perspective, centroid) chart: vec3f,
    @location(2) shadow: vec3f,
    @location(3) position_depth: vec4f,
}

@fragment
fn fragment(face: Fragment) -> @location(0) vec4f {
    let texel = textureSampleBias(picture, picture_sampler, face.uv, 0, LEVEL_BIAS);
    let baked = textureSampleLevel(lightmap, lightmap_sampler, face.chart.xy / face.chart.z, 0, 0.0);
    let cover = textureSampleLevel(shadow_map, shadow_sampler, face.shadow.xy, 0, 0.0).rg;
    let shade = clamp((cover.g - cover.r * shadow_height(face.shadow.z)) * 120.0 + cover.r * 0.8, 0.0, cover.r);
    var light = baked.rgb * baked.rgb * (RANGE * RANGE) + uniforms.extra[0].rgb * baked.a * (1.0 - shade);

    if uniforms.extra[0].w > 0.0 {
        let position = face.position_depth.xyz;
        let across = cross(dpdx(position), dpdy(position));
        let normal = across * inverseSqrt(dot(across, across) + 1e-30) * sign(dot(across, uniforms.eye.xyz - position));
        light += flashes(position, normal);
    }
    if HAS_HOLES {
        if texel.a <= ALPHA_CUTOFF {
            discard;
        }
    }
    return fogged(vec4f(exposed(texel.rgb * sqrt(light)), texel.a), face.position_depth.w);
}
