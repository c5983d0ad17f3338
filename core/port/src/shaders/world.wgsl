@vertex
fn vertex(corner: Vertex) -> Surface {
    return surface_at(corner.position, corner.uv, corner.colour, 0.0);
}

@fragment
fn fragment(surface: Surface) -> @location(0) vec4f {
    return tested_and_fogged(surface);
}
