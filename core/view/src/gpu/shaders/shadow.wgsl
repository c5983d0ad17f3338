
// Draws into the shadow map. Shadows fade out toward its edges, which stay clear.

struct Instance {
    @location(3) row0: vec4f,
    @location(4) row1: vec4f,
    @location(5) row2: vec4f,
}

struct Caster {
    @builtin(position) clip: vec4f,
    @location(0) place_height: vec3f,
}

@vertex
fn vertex(corner: Vertex, instance: Instance) -> Caster {
    let position = vec4f(corner.position, 1.0) * mat3x4f(instance.row0, instance.row1, instance.row2);
    let clip = uniforms.view_projection * vec4f(position, 1.0);
    return Caster(clip, vec3f(clip.xy, position.y));
}

@fragment
fn fragment(caster: Caster) -> @location(0) vec4f {
    let cover = saturate((0.99 - max(abs(caster.place_height.x), abs(caster.place_height.y))) * 6.0);
    return vec4f(cover, cover * shadow_height(caster.place_height.z), 0.0, 1.0);
}
