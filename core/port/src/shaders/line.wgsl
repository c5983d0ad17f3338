// One segment of a thick line, drawn as a capsule on the screen.
//
// The vertex stage cuts the segment to the view, projects it and widens it. The fragment stage measures its
// distance from the axis, which rounds the ends, smooths the edge and makes a segment seen end-on a disc.
// Where two segments of a polyline overlap, the nearer axis owns the pixel, so a join is blended once.

struct Segment {
    @location(3) start: vec3f,
    @location(4) end: vec3f,
    @location(5) before: vec3f,
    @location(6) after: vec3f,
    @location(7) width: vec2f,
    @location(8) start_colour: vec4f,
    @location(9) end_colour: vec4f,
}

// Points are pixels from the middle of the viewport; a capsule's are its start's and then its end's.
struct Stroke {
    @builtin(position) clip: vec4f,
    @location(0) pixel: vec2f,
    @location(1) @interpolate(flat) axis: vec4f,
    @location(2) @interpolate(flat) radii_and_depths: vec4f,
    @location(3) @interpolate(flat) neighbours: vec4f,
    @location(4) @interpolate(flat) start_colour: vec4f,
    @location(5) @interpolate(flat) end_colour: vec4f,
}

// Segments are cut this far out, in half viewports, which keeps pixel coordinates small enough to be exact.
const GUARD_BAND = 4.0;
// Room outside the radius for the smooth edge, in pixels.
const RIM = 1.0;

// Narrows a span of a segment to where a linear function, given at the segment's ends, is not negative.
fn keep(span: vec2f, at_start: f32, at_end: f32) -> vec2f {
    if at_start < 0.0 && at_end < 0.0 {
        return vec2f(1.0, 0.0);
    }
    if at_start < 0.0 {
        return vec2f(max(span.x, at_start / (at_start - at_end)), span.y);
    }
    if at_end < 0.0 {
        return vec2f(span.x, min(span.y, at_start / (at_start - at_end)));
    }
    return span;
}

// The shares of the way from `a` to `b` between which the segment is in view. None is if x > y.
fn span_in_view(a: vec4f, b: vec4f) -> vec2f {
    var span = keep(vec2f(0.0, 1.0), a.z, b.z);
    span = keep(span, GUARD_BAND * a.w + a.x, GUARD_BAND * b.w + b.x);
    span = keep(span, GUARD_BAND * a.w - a.x, GUARD_BAND * b.w - b.x);
    span = keep(span, GUARD_BAND * a.w + a.y, GUARD_BAND * b.w + b.y);
    return keep(span, GUARD_BAND * a.w - a.y, GUARD_BAND * b.w - b.y);
}

fn to_clip(position: vec3f) -> vec4f {
    return uniforms.view_projection * vec4f(position, 1.0);
}

fn to_pixels(clip: vec4f) -> vec2f {
    return clip.xy / clip.w * uniforms.viewport * 0.5;
}

fn radius_at(clip: vec4f, width: vec2f) -> f32 {
    let m = uniforms.view_projection;
    let pixels_per_unit = length(vec3f(m[0].y, m[1].y, m[2].y)) * uniforms.viewport.y * 0.5 / clip.w;
    return max(width.x * pixels_per_unit, width.y) * 0.5;
}

// From a joint to the far end of the neighbouring segment, in pixels; zero if there is none in view.
fn reach(joint: vec3f, neighbour: vec3f) -> vec2f {
    let a = to_clip(joint);
    let b = to_clip(neighbour);
    let span = span_in_view(a, b);
    if all(joint == neighbour) || span.x > 0.0 {
        return vec2f(0.0);
    }
    return to_pixels(mix(a, b, span.y)) - to_pixels(a);
}

// A corner's position is (0 at the start or 1 at the end, which side, 0); `uv.x` is -1 or 1 on the caps' tips.
@vertex
fn vertex(corner: Vertex, segment: Segment) -> Stroke {
    let whole_start = to_clip(segment.start);
    let whole_end = to_clip(segment.end);
    let span = span_in_view(whole_start, whole_end);
    var stroke: Stroke;
    if span.x > span.y {
        stroke.clip = vec4f(0.0, 0.0, -1.0, 1.0);
        return stroke;
    }
    let start = mix(whole_start, whole_end, span.x);
    let end = mix(whole_start, whole_end, span.y);
    let radii = vec2f(radius_at(start, segment.width), radius_at(end, segment.width));
    stroke.axis = vec4f(to_pixels(start), to_pixels(end));

    let run = stroke.axis.zw - stroke.axis.xy;
    let along = select(vec2f(1.0, 0.0), normalize(run), dot(run, run) > 1e-6);
    let outward = along * corner.uv.x + vec2f(-along.y, along.x) * corner.position.y * 2.0;
    let at_end = corner.position.x > 0.5;
    stroke.pixel = select(stroke.axis.xy, stroke.axis.zw, at_end) + outward * (max(radii.x, radii.y) + RIM);
    let depth = select(start.z / start.w, end.z / end.w, at_end);
    stroke.clip = vec4f(stroke.pixel * 2.0 / uniforms.viewport, max(depth, 0.0), 1.0);

    stroke.radii_and_depths = vec4f(radii, start.w, end.w);
    stroke.neighbours = vec4f(reach(segment.start, segment.before), reach(segment.end, segment.after));
    stroke.start_colour = mix(segment.start_colour, segment.end_colour, span.x);
    stroke.end_colour = mix(segment.start_colour, segment.end_colour, span.y);
    return stroke;
}

// Whether, of two segments that leave a joint along `earlier` and `later`, the later one owns `point`.
// Both ask with the same numbers, so they agree.
fn later_owns(point: vec2f, earlier: vec2f, later: vec2f) -> bool {
    return dot(point, normalize(later) - normalize(earlier)) > 0.0;
}

// Whether a neighbour that leaves the joint along `run` is long enough to reach `point`.
fn reaches(point: vec2f, run: vec2f) -> bool {
    return dot(run, run) > 1e-6 && dot(point, run) <= dot(run, run);
}

@fragment
fn fragment(stroke: Stroke) -> @location(0) vec4f {
    let run = stroke.axis.zw - stroke.axis.xy;
    let from_start = stroke.pixel - stroke.axis.xy;
    let from_end = stroke.pixel - stroke.axis.zw;
    let radii = stroke.radii_and_depths.xy;
    let depths = stroke.radii_and_depths.zw;

    // A tapering capsule is a row of growing discs; the one that covers a pixel best lies toward the wide end.
    let span = length(run);
    let slope = (radii.y - radii.x) / max(span, 1e-3);
    var share = step(0.0, slope);
    if span > 1e-3 && abs(slope) < 1.0 {
        let aside = abs(from_start.x * run.y - from_start.y * run.x) / span;
        share = saturate((dot(from_start, run) / span + aside * slope * inverseSqrt(1.0 - slope * slope)) / span);
        let before = stroke.neighbours.xy;
        let after = stroke.neighbours.zw;
        if (reaches(from_start, before) && !later_owns(from_start, before, run))
            || (reaches(from_end, after) && later_owns(from_end, -run, after)) {
            discard;
        }
    }
    let cover = saturate(mix(radii.x, radii.y, share) + 0.5 - length(from_start - run * share));

    let along = share * depths.x / mix(depths.y, depths.x, share);
    let colour = mix(stroke.start_colour, stroke.end_colour, along);
    if colour.a * cover <= ALPHA_CUTOFF {
        discard;
    }
    return fogged(vec4f(colour.rgb, colour.a * cover), mix(depths.x, depths.y, along));
}
