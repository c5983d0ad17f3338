//! Reading Wavefront OBJ: positions, texture coordinates and faces, and each material's colour and picture.
//!
//! `tobj` parses it. It names no line, sets no limit and takes only one spelling, so it is given a [`Plain`] copy.

use std::collections::{BTreeMap, HashMap};
use std::str::SplitWhitespace;

use earcut::Earcut;
use earcut::utils3d::project3d_to_2d;
use glam::Vec3;
use oxops_formats::limits::{MODEL_BYTES, MODEL_VERTICES};
use oxops_formats::text::Decoding;
use oxops_formats::x::Mesh;

use super::scene::{Material, Object, Part, Scene, Tally, other_hand};
use super::{Neighbours, Purpose};
use crate::{Place, Problem};

/// The most corners in one face.
const FACE_CORNERS: usize = 100_000;
/// The most in a concave one, whose cutting can take time in the cube of their number.
const CONCAVE_CORNERS: usize = 512;
const MAX_MATERIALS: usize = 4096;
const MAX_LIBRARIES: usize = 16;
const LIBRARY_BYTES: usize = 1 << 20;

/// The statements that count, checked and written in one way.
#[derive(Default)]
struct Plain {
    text: String,
    positions: usize,
    uvs: usize,
    tally: Tally,
    /// The names of objects, for which the text has numbers.
    objects: Vec<String>,
    /// Whether an `o` has come, after which a `g` only divides an object.
    has_objects: bool,
    materials: HashMap<String, usize>,
    libraries: Vec<String>,
}

/// The statements of a file, each with the number of its last line.
fn statements(text: &str) -> impl Iterator<Item = (usize, String)> {
    let mut statement = String::new();
    (1..).zip(text.split(if text.contains('\n') { '\n' } else { '\r' })).filter_map(move |(number, line)| {
        let is_numbers = !statement.is_empty() || line.trim_start().starts_with(['v', 'f']);
        // A name may hold a `#`, and a backslash after one is more likely half of a character.
        statement += if is_numbers { line.split('#').next().unwrap_or_default() } else { line }.trim();
        if is_numbers && statement.ends_with('\\') {
            statement.replace_range(statement.len() - 1.., " ");
            return None;
        }
        Some((number, std::mem::take(&mut statement)))
    })
}

pub(super) fn read(
    name: &str,
    bytes: &[u8],
    beside: &mut Neighbours,
    purpose: Purpose,
) -> Result<Scene, Problem> {
    let refusal = |cause: String| Problem::error(name, cause);
    let too_long = || refusal(format!("too many bytes, as stored or decoded: the limit is {MODEL_BYTES}"));
    let text = (bytes.len() <= MODEL_BYTES).then(|| Decoding::default().decode(bytes).text);
    let text = text.filter(|text| text.len() <= MODEL_BYTES).ok_or_else(too_long)?;
    // The first pair of texture coordinates is for corners that have none.
    let text_start = "mtllib names\nvt 0 1\no 0\n".to_owned();
    let mut plain = Plain { text: text_start, objects: vec!["object".to_owned()], ..Plain::default() };
    for (line, statement) in statements(&text) {
        plain.add(&statement).map_err(|cause| refusal(cause).at(Place::Line(line)))?;
    }
    let options = tobj::LoadOptions { single_index: true, ..tobj::LoadOptions::default() };
    let numbers =
        |_: &_| Ok((Vec::new(), plain.materials.values().map(|&it| (it.to_string(), it)).collect()));
    let (models, _) = tobj::load_obj_buf(&mut plain.text.as_bytes(), &options, numbers)
        .map_err(|error| refusal(error.to_string()))?;

    let (mut scene, mut tally) = (Scene::default(), Tally::default());
    scene.objects = plain.objects.into_iter().map(|name| Object { name, parts: Vec::new() }).collect();
    for model in models.into_iter().filter(|model| !model.mesh.indices.is_empty()) {
        let object = &mut scene.objects[model.name.parse().unwrap_or(0)];
        let mesh =
            tally.add(0, model.mesh.positions.len() / 3, 0).and_then(|()| triangulated(&model.mesh, purpose));
        let mesh = mesh.map_err(|cause| refusal(format!("\"{}\": {cause}", object.name)))?;
        object.parts.push(Part { mesh: other_hand(mesh), material: model.mesh.material_id });
    }
    scene.objects.retain(|object| !object.parts.is_empty());
    if scene.objects.is_empty() {
        return Err(refusal("expected faces (lines such as \"f 1 2 3\"), found none".to_owned()));
    }
    scene.materials = vec![Material::new(""); plain.materials.len()];
    plain.materials.iter().for_each(|(name, &index)| scene.materials[index].name.clone_from(name));
    for library in &plain.libraries {
        let found = beside.read_a("mtl", library).and_then(|bytes| library_of(library, &bytes));
        let materials = beside.optional(found).unwrap_or_default();
        dress(&mut scene, &plain.materials, materials, beside);
    }
    Ok(scene)
}

impl Plain {
    fn add(&mut self, statement: &str) -> Result<(), String> {
        let (keyword, rest) = statement.split_once(char::is_whitespace).unwrap_or((statement, ""));
        let (mut words, rest) = (rest.split_whitespace(), rest.trim());
        match keyword {
            "v" => {
                let position = [number(words.next())?, number(words.next())?, number(words.next())?];
                self.positions = one_more(self.positions, MODEL_VERTICES, "vertices")?;
                self.text.extend(["v ", &position.join(" "), "\n"]);
            }
            "vt" => {
                self.uvs = one_more(self.uvs, MODEL_VERTICES, "texture coordinates")?;
                self.text.extend([
                    "vt ",
                    number(words.next())?,
                    " ",
                    number(words.next().or(Some("0")))?,
                    "\n",
                ]);
            }
            "f" => self.face(words)?,
            "o" | "g" if keyword == "o" || !self.has_objects => {
                self.has_objects |= keyword == "o";
                self.tally.add(1, 0, 0)?;
                self.text += &format!("o {}\n", self.objects.len());
                self.objects.push(format!("{rest:.100}"));
            }
            "usemtl" => {
                let next = self.materials.len();
                let index = *self.materials.entry(rest.to_owned()).or_insert(next);
                one_more(index, MAX_MATERIALS, "materials")?;
                self.tally.add(1, 0, 0)?;
                self.text += &format!("usemtl {index}\n");
            }
            "mtllib"
                if self.libraries.len() < MAX_LIBRARIES && !self.libraries.iter().any(|it| it == rest) =>
            {
                self.libraries.push(rest.to_owned());
            }
            _ => {}
        }
        Ok(())
    }

    /// A corner is written `position`, `position/uv`, `position//normal` or with all three.
    fn face(&mut self, words: SplitWhitespace) -> Result<(), String> {
        let mut corners = 0;
        self.text.push('f');
        for word in words {
            corners = one_more(corners, FACE_CORNERS, "corners in a face")?;
            let mut parts = word.split('/');
            let position = index(parts.next().unwrap_or_default(), self.positions, "vertices")?;
            let uv = parts.next().filter(|part| !part.is_empty());
            let uv = uv.map_or(Ok(0), |part| index(part, self.uvs, "texture coordinates"))?;
            self.text += &format!(" {position}/{}", uv + 1);
        }
        self.text.push('\n');
        if corners < 3 {
            return Err(format!("expected a face of at least 3 corners, found {corners}"));
        }
        self.tally.add(0, 0, corners - 2)
    }
}

fn one_more(count: usize, limit: usize, what: &str) -> Result<usize, String> {
    (count < limit).then_some(count + 1).ok_or_else(|| format!("too many {what}: the limit is {limit}"))
}

fn number(word: Option<&str>) -> Result<&str, String> {
    let word = word.ok_or("expected another number, found the end of the line")?;
    let is_finite = word.parse().is_ok_and(|value: f64| (value as f32).is_finite());
    is_finite
        .then_some(word)
        .ok_or_else(|| format!("expected a finite number such as 1.5, found \"{word:.40}\""))
}

/// An index counts from 1 or, if negative, back from the latest of the `count` items so far.
fn index(word: &str, count: usize, what: &str) -> Result<usize, String> {
    let index = word.parse().ok().and_then(|number: isize| {
        if number < 0 { (count + 1).checked_add_signed(number) } else { Some(number.unsigned_abs()) }
    });
    index.filter(|index| (1..=count).contains(index)).ok_or_else(|| {
        format!("expected the number of one of the {count} {what} so far, found \"{word:.40}\"")
    })
}

fn triangulated(polygons: &tobj::Mesh, purpose: Purpose) -> Result<Mesh, String> {
    let mut mesh = Mesh {
        positions: polygons
            .positions
            .as_chunks::<3>()
            .0
            .iter()
            .map(|it| it.map(|value| value as f32))
            .collect(),
        // In OBJ, V runs up.
        uvs: polygons.texcoords.as_chunks().0.iter().map(|&[u, v]| [u as f32, (1.0 - v) as f32]).collect(),
        triangles: Vec::new(),
    };
    let (mut rest, mut sizes) = (&polygons.indices[..], polygons.face_arities.iter());
    while let Some((corners, after)) = rest.split_at_checked(sizes.next().map_or(3, |&size| size as usize)) {
        rest = after;
        let mut triangles: Vec<_> =
            corners[1..].windows(2).map(|pair| [corners[0], pair[0], pair[1]]).collect();
        let whole: Vec3 = triangles.iter().map(|triangle| area(&mesh, triangle)).sum();
        // A fan will not do if some triangle of it faces backward, by more than rounding explains.
        const TOLERANCE: f32 = 1e-4;
        let is_backward = |it| area(&mesh, it).dot(whole) < -TOLERANCE * whole.length_squared();
        if (purpose, corners.len()) != (Purpose::Blocks, 4) && triangles.iter().any(is_backward) {
            triangles = cut_concave(&mesh, corners, whole)?;
        }
        mesh.triangles.extend(triangles);
    }
    Ok(mesh)
}

/// A triangle's normal, as long as twice its area.
fn area(mesh: &Mesh, triangle: &[u32; 3]) -> Vec3 {
    let [a, b, c] = triangle.map(|index| Vec3::from(mesh.positions[index as usize]));
    (b - a).cross(c - a)
}

/// The triangles that cover a concave face, each facing along `normal`.
fn cut_concave(mesh: &Mesh, corners: &[u32], normal: Vec3) -> Result<Vec<[u32; 3]>, String> {
    if corners.len() > CONCAVE_CORNERS {
        return Err(format!("too many corners in a concave face: the limit is {CONCAVE_CORNERS}"));
    }
    let places: Vec<_> = corners.iter().map(|&at| mesh.positions[at as usize].map(f64::from)).collect();
    let (mut flat, mut cut) = (Vec::new(), Vec::<usize>::new());
    project3d_to_2d(&places, places.len(), &mut flat);
    Earcut::new().earcut(flat, &[], &mut cut);
    let triangles = cut.as_chunks::<3>().0.iter().map(|triangle| triangle.map(|at| corners[at]));
    let facing =
        |[a, b, c]: [u32; 3]| if area(mesh, &[a, b, c]).dot(normal) < 0.0 { [a, c, b] } else { [a, b, c] };
    Ok(triangles.map(facing).collect())
}

/// The materials in a `.mtl`. `tobj` panics on a colour of fewer than three numbers, so it sees only sound ones.
fn library_of(name: &str, bytes: &[u8]) -> Result<Vec<tobj::Material>, String> {
    if bytes.len() > LIBRARY_BYTES {
        return Err(format!("\"{name:.200}\" has too many bytes: the limit is {LIBRARY_BYTES}"));
    }
    let mut plain = String::new();
    for (_, statement) in statements(&Decoding::default().decode(bytes).text) {
        let mut words = statement.split_whitespace();
        let numbers = words.clone().skip(1).take_while(|&word| number(Some(word)).is_ok()).count();
        let is_sound = match words.next() {
            Some("newmtl" | "map_Kd") => words.next().is_some(),
            Some("Kd") => numbers >= 3,
            keyword => keyword == Some("d") && numbers >= 1,
        };
        plain.extend([&statement, "\n"].into_iter().filter(|_| is_sound));
    }
    Ok(tobj::load_mtl_buf(&mut plain.as_bytes()).map_err(|error| format!("\"{name:.200}\": {error}"))?.0)
}

/// The file in a `map_Kd`, which comes after options such as `-s 1 1 1`.
fn without_options(mut rest: &str) -> &str {
    let is_option =
        |word: &str| word.starts_with('-') || word.parse::<f32>().is_ok() || ["on", "off"].contains(&word);
    let has_options = rest.starts_with('-');
    while let Some((_, after)) = rest.split_once(' ').filter(|(word, _)| has_options && is_option(word)) {
        rest = after.trim_start();
    }
    rest
}

fn dress(
    scene: &mut Scene,
    used: &HashMap<String, usize>,
    found: Vec<tobj::Material>,
    beside: &mut Neighbours,
) {
    let mut images = BTreeMap::new();
    for given in &found {
        let Some(&index) = used.get(&given.name) else { continue };
        let image = given.diffuse_texture.as_deref().map(without_options).and_then(|name| {
            *images.entry(name).or_insert_with(|| {
                let bytes = beside.read(name);
                scene.images.push(beside.image(name, bytes)?);
                Some(scene.images.len() - 1)
            })
        });
        // Blender writes a grey `Kd` beside a picture, and does not apply it.
        let [red, green, blue] = given.diffuse.filter(|_| image.is_none()).unwrap_or([1.0; 3]);
        let colour = [red, green, blue, given.dissolve.unwrap_or(1.0)].map(|it| it.clamp(0.0, 1.0) as f32);
        (scene.materials[index].colour, scene.materials[index].image) = (colour, image);
    }
}
