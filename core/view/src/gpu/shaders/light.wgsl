
// What the lit shaders share. Light is linear, and a picture is multiplied by its square root.
//
// `uniforms.extra` holds: the sun's colour, and whether there are flashes; the way to the sun; the two rows that
// take a position to the shadow map; and four flashes, a lane each: X, Y, Z, 1 / reach², strength.

const FIRE = vec3f(1.0, 0.6, 0.26);

// A height as the shadow map holds it: a unit to a step of 1 / 255.
fn shadow_height(y: f32) -> f32 {
    return saturate((y - uniforms.eye.y) / 255.0 + 0.62);
}

fn flashes(position: vec3f, normal: vec3f) -> vec3f {
    let x = uniforms.extra[4] - position.x;
    let y = uniforms.extra[5] - position.y;
    let z = uniforms.extra[6] - position.z;
    let squared = x * x + y * y + z * z + 0.01;
    let near = max(1.0 - squared * uniforms.extra[7], vec4f(0.0));
    let facing = saturate((x * normal.x + y * normal.y + z * normal.z) * inverseSqrt(squared) * 0.8 + 0.2);
    return FIRE * dot(near * near * near * facing, uniforms.extra[8]);
}

// Eases into white, so that a pale wall in the sun keeps its pattern.
fn exposed(colour: vec3f) -> vec3f {
    let over = clamp(colour - 0.72, vec3f(0.0), vec3f(0.56));
    return min(colour, vec3f(1.28)) - over * over * (1.0 / 1.12);
}
