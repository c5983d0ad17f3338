struct Instance {
    @location(3) row0: vec4f,
    @location(4) row1: vec4f,
    @location(5) row2: vec4f,
    @location(6) colour: vec4f,
    @location(7) layer: f32,
}

@vertex
fn vertex(corner: Vertex, instance: Instance) -> Surface {
    let position = vec4f(corner.position, 1.0) * mat3x4f(instance.row0, instance.row1, instance.row2);
    return surface_at(position, corner.uv, corner.colour * instance.colour, instance.layer);
}

@fragment
fn fragment(surface: Surface) -> @location(0) vec4f {
    return tested_and_fogged(surface);
}
