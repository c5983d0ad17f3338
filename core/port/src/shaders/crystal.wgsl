// A box of glass, ray-traced. The mesh is a cube of side 2, whose front faces only say where rays enter.
//
// The texture holds the surroundings as seen from the box's middle: six layers from `probe` on, looking
// along +X, -X, +Y, -Y, +Z and -Z. Rays are traced in the box's own frame, in world units.
//
// The file that follows this one defines `surroundings`: what a ray meets once it has left.

struct Crystal {
    @location(3) row0: vec4f,
    @location(4) row1: vec4f,
    @location(5) row2: vec4f,
    @location(6) absorption: vec3f,
    @location(7) refraction: f32,
    @location(8) bounces: f32,
    @location(9) probe: f32,
}

struct Entry {
    @builtin(position) clip: vec4f,
    @location(0) point: vec3f,
    @location(1) ray: vec3f,
    @location(2) depth: f32,
    @location(3) @interpolate(flat) normal: vec3f,
    // The box's axes in the world, each with the box's half extent along it.
    @location(4) @interpolate(flat) x: vec4f,
    @location(5) @interpolate(flat) y: vec4f,
    @location(6) @interpolate(flat) z: vec4f,
    @location(7) @interpolate(flat) absorption: vec3f,
    @location(8) @interpolate(flat) refraction_bounces_probe: vec3f,
    @location(9) @interpolate(flat) middle: vec3f,
}

// The surroundings are taken to lie this far beyond the point at which a ray leaves.
const SURROUNDINGS_DISTANCE = 40.0;

fn axis_of(column: vec3f) -> vec4f {
    return vec4f(normalize(column), length(column));
}

// A corner's `uv.x` is the axis that its face looks along: 0, 1 or 2.
@vertex
fn vertex(corner: Vertex, crystal: Crystal) -> Entry {
    let placement = transpose(mat3x4f(crystal.row0, crystal.row1, crystal.row2));
    let position = placement * vec4f(corner.position, 1.0);
    var entry: Entry;
    entry.clip = uniforms.view_projection * vec4f(position, 1.0);
    entry.depth = entry.clip.w;
    entry.x = axis_of(placement[0]);
    entry.y = axis_of(placement[1]);
    entry.z = axis_of(placement[2]);
    entry.point = corner.position * vec3f(entry.x.w, entry.y.w, entry.z.w);
    entry.ray = (position - uniforms.eye.xyz) * mat3x3f(entry.x.xyz, entry.y.xyz, entry.z.xyz);
    entry.normal = select(vec3f(0.0), corner.position, vec3f(corner.uv.x) == vec3f(0.0, 1.0, 2.0));
    entry.middle = placement[3];
    entry.absorption = crystal.absorption;
    entry.refraction_bounces_probe = vec3f(crystal.refraction, crystal.bounces, crystal.probe);
    return entry;
}

fn probed(entry: Entry, point: vec3f, ray: vec3f) -> vec3f {
    let toward = mat3x3f(entry.x.xyz, entry.y.xyz, entry.z.xyz) * (point + ray * SURROUNDINGS_DISTANCE);
    let extent = abs(toward);
    // Right and up on the layer, and the layer.
    var at: vec3f;
    if extent.x >= extent.y && extent.x >= extent.z {
        at = vec3f(-toward.z / toward.x, toward.y / extent.x, select(1.0, 0.0, toward.x > 0.0));
    } else if extent.y >= extent.z {
        at = vec3f(toward.x / extent.y, -toward.z / toward.y, select(3.0, 2.0, toward.y > 0.0));
    } else {
        at = vec3f(toward.x / toward.z, toward.y / extent.z, select(5.0, 4.0, toward.z > 0.0));
    }
    let layer = i32(entry.refraction_bounces_probe.z + at.z + 0.5);
    return textureSampleLevel(picture, picture_sampler, 0.5 + at.xy * vec2f(0.5, -0.5), layer, 0.0).rgb;
}

// The share of unpolarised light that a surface reflects: 1 past the critical angle. `ratio` is the index of
// refraction before the surface over that behind it.
fn fresnel(cos_in: f32, ratio: f32) -> f32 {
    let sin_out_squared = ratio * ratio * (1.0 - cos_in * cos_in);
    if sin_out_squared >= 1.0 {
        return 1.0;
    }
    let cos_out = sqrt(1.0 - sin_out_squared);
    let s = (ratio * cos_in - cos_out) / (ratio * cos_in + cos_out);
    let p = (cos_in - ratio * cos_out) / (cos_in + ratio * cos_out);
    return 0.5 * (s * s + p * p);
}

@fragment
fn fragment(entry: Entry) -> @location(0) vec4f {
    let half = vec3f(entry.x.w, entry.y.w, entry.z.w);
    let index = entry.refraction_bounces_probe.x;
    let bounces = i32(entry.refraction_bounces_probe.y + 0.5);
    var point = entry.point;
    var ray = normalize(entry.ray);

    let mirrored = fresnel(max(-dot(ray, entry.normal), 0.0), 1.0 / index);
    var colour = mirrored * surroundings(entry, point, reflect(ray, entry.normal));
    var carried = vec3f(1.0 - mirrored);
    ray = refract(ray, entry.normal, 1.0 / index);

    for (var bounce = 0; bounce <= bounces; bounce++) {
        let heading = select(vec3f(-1.0), vec3f(1.0), ray >= vec3f(0.0));
        let walls = (half - point * heading) / max(abs(ray), vec3f(1e-6));
        let travelled = min(walls.x, min(walls.y, walls.z));
        var inward = vec3f(0.0, 0.0, -heading.z);
        if travelled == walls.x {
            inward = vec3f(-heading.x, 0.0, 0.0);
        } else if travelled == walls.y {
            inward = vec3f(0.0, -heading.y, 0.0);
        }
        point += ray * travelled;
        carried *= exp(-entry.absorption * travelled);

        let kept = fresnel(-dot(ray, inward), index);
        if kept < 1.0 {
            colour += carried * (1.0 - kept) * surroundings(entry, point, refract(ray, inward, index));
        }
        carried *= kept;
        ray = reflect(ray, inward);
    }
    // Light that is still inside leaves as it is heading. Dropping it would blacken whole facets.
    colour += carried * surroundings(entry, point, ray);
    return fogged(vec4f(colour, 1.0), entry.depth);
}
