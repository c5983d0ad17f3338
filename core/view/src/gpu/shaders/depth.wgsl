
// Gives solid blocks their depth and no colour, so that `map.wgsl` shades each pixel once.

@vertex
fn vertex(corner: Vertex) -> @builtin(position) @invariant vec4f {
    return uniforms.view_projection * vec4f(corner.position, 1.0);
}

@fragment
fn fragment() -> @location(0) vec4f {
    return vec4f(0.0);
}
