
fn surroundings(entry: Entry, point: vec3f, ray: vec3f) -> vec3f {
    return probed(entry, point, ray);
}
