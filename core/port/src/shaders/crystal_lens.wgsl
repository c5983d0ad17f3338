
@group(0) @binding(3) var behind: texture_2d_array<f32>;
@group(0) @binding(4) var behind_sampler: sampler;

// A ray that goes on much as it came is looked up in the frame, which has people in it. Others have the probe.
fn surroundings(entry: Entry, point: vec3f, ray: vec3f) -> vec3f {
    let axes = mat3x3f(entry.x.xyz, entry.y.xyz, entry.z.xyz);
    let met = entry.middle + axes * (point + ray * SURROUNDINGS_DISTANCE);
    let clip = uniforms.view_projection * vec4f(met, 1.0);
    let at = clip.xy / max(clip.w, 1e-3);
    let within = saturate((1.05 - max(abs(at.x), abs(at.y))) * 20.0);
    let onward = saturate(dot(ray, normalize(entry.ray)) * 5.0 - 3.0);
    let uv = (0.5 + clamp(at, vec2f(-0.998), vec2f(0.998)) * vec2f(0.5, -0.5)) * uniforms.extra[0].xy;
    let seen = textureSampleLevel(behind, behind_sampler, uv, 0, 0.0).rgb;
    return mix(probed(entry, point, ray), seen, within * onward);
}
