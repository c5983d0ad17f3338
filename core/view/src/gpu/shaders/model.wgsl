
// Models, lit at their corners. A corner's colour holds its normal and its tint, in 5, 6 and 5 bits each.

struct Instance {
    @location(3) row0: vec4f,
    @location(4) row1: vec4f,
    @location(5) row2: vec4f,
    @location(6) colour: vec4f,
    @location(7) layer: f32,
    @location(8) light: vec4f,
}

// Models have more ambient light than blocks, so they take less of the sun.
const SUN_SHARE = 0.85;

fn unpacked(bytes: vec2f) -> vec3f {
    let shifted = floor(dot(round(bytes * 255.0), vec2f(1.0, 256.0)) * vec3f(1.0, 1.0 / 32.0, 1.0 / 2048.0));
    return (shifted - vec3f(shifted.y * 32.0, shifted.z * 64.0, 0.0)) / vec3f(31.0, 63.0, 31.0);
}

@vertex
fn vertex(corner: Vertex, instance: Instance) -> Surface {
    let placement = mat3x4f(instance.row0, instance.row1, instance.row2);
    let position = vec4f(corner.position, 1.0) * placement;
    let turned = vec4f(unpacked(corner.colour.xy) * 2.0 - 1.0, 0.0) * placement;
    let normal = turned * inverseSqrt(dot(turned, turned) + 1e-20);
    let facing = dot(normal, uniforms.extra[1].xyz);
    var light = instance.light.rgb * (0.95 + 0.3 * normal.y + 0.2 * facing)
        + uniforms.extra[0].rgb * instance.light.a * saturate(facing) * SUN_SHARE;
    if uniforms.extra[0].w > 0.0 {
        light += flashes(position, normal);
    }
    let colour = vec4f(sqrt(light) * unpacked(corner.colour.zw), 1.0) * instance.colour;
    return surface_at(position, corner.uv, colour, instance.layer);
}

@fragment
fn fragment(surface: Surface) -> @location(0) vec4f {
    let colour = textured(surface);
    if colour.a <= ALPHA_CUTOFF {
        discard;
    }
    return fogged(vec4f(exposed(colour.rgb), colour.a), surface.depth);
}
