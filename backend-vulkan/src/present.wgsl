// Stretches the finished frame over the window. `ENCODES` is defined ahead of this text: whether the
// window's format encodes what is written to it as sRGB.

@group(0) @binding(1) var picture: texture_2d_array<f32>;
@group(0) @binding(2) var picture_sampler: sampler;

struct Corner {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Corner {
    let uv = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0;
    return Corner(vec4f(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0), uv);
}

@fragment
fn fragment(corner: Corner) -> @location(0) vec4f {
    var colour = textureSampleLevel(picture, picture_sampler, corner.uv, 0, 0.0).rgb;
    // The frame is in sRGB already, so the window's encoding is undone beforehand.
    if ENCODES {
        colour = select(pow((colour + 0.055) / 1.055, vec3f(2.4)), colour / 12.92, colour <= vec3f(0.04045));
    }
    return vec4f(colour, 1.0);
}
