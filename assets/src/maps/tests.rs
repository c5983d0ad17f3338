//! Faults of construction that a player would see.

use glam::Vec3;
use oxops_blocks::{Piece, Side, textures};

use super::area::around;
use super::{Map, Place};

/// Whether a point is inside a piece and clear of its faces.
fn buries(piece: &Piece, point: Vec3) -> bool {
    piece.has_bulk() && (0..6).all(|face| piece.normal(face).dot(point - piece.face(face)[0]) <= 0.0)
}

/// Whether a point lies in a face and clear of its edges.
fn covers(piece: &Piece, face: usize, point: Vec3) -> bool {
    let (corners, normal) = (piece.face(face), piece.normal(face));
    let within = |edge: usize| {
        let along = (corners[(edge + 1) % 4] - corners[edge]).try_normalize();
        along.is_none_or(|along| normal.dot(along.cross(point - corners[edge])) > 0.01)
    };
    normal.dot(point - corners[0]).abs() < 0.02 && (0..4).all(within)
}

/// Places in plain view where two faces lie in one plane, and so would flicker.
fn flickers(map: &Map) -> Vec<Vec3> {
    let drawn = |piece: &Piece| piece.faces.into_iter().enumerate().filter_map(|(face, s)| s.map(|_| face));
    let faces: Vec<(&Piece, usize)> =
        map.pieces.iter().flat_map(|piece| drawn(piece).map(move |face| (piece, face))).collect();
    let mut found = Vec::new();
    for &(piece, face) in &faces {
        let ([a, b, c, d], normal) = (piece.face(face), piece.normal(face));
        let shares = [0.01, 0.25, 0.5, 0.75, 0.99];
        let samples = shares.map(|down| shares.map(|across| a.lerp(b, across).lerp(d.lerp(c, across), down)));
        let rivals = faces
            .iter()
            .filter(|(other, side)| !std::ptr::eq(piece, *other) && other.normal(*side).dot(normal) > 0.9999);
        for &(other, side) in rivals {
            found.extend(samples.into_iter().flatten().find(|&point| {
                covers(other, side, point)
                    && !map.pieces.iter().any(|piece| buries(piece, point + normal * 0.05))
            }));
        }
    }
    found
}

#[test]
fn no_two_faces_fight_for_a_plane() {
    let faults = Place::CLASSIC.map(|place| (place, flickers(&place.build())));
    assert!(faults.iter().all(|(_, places)| places.is_empty()), "{faults:?}");
}

#[test]
#[ignore = "it takes the square of the blocks"]
fn on_request_no_two_faces_of_a_battlefield_do() {
    let faults = Place::BATTLEFIELDS.map(|place| (place, flickers(&place.build())));
    assert!(faults.iter().all(|(_, places)| places.is_empty()), "{faults:?}");
}

#[test]
fn overlapping_tops_are_found_to_flicker() {
    let mut map = Map::new("test", around(0, 0, 200, 200), textures::GRASS);
    map.block([0, 0, 20, 20], 0..10, textures::BRICK);
    map.block([20, 0, 40, 20], 0..10, textures::WOOD);
    assert_eq!(flickers(&map), []);
    map.block([10, 10, 30, 30], 0..10, textures::STONE);
    assert_ne!(flickers(&map), []);
}

#[test]
fn a_facade_shows_whole_bays_and_starts_at_its_ground_floor() {
    // 70 by 60 units is nearest to two bays by two storeys, of a picture that has four by four.
    let house = Piece::new([0, 0, 70, 30], 0..60, Side::North, None);
    assert_eq!(textures::FACADE.uvs(house.face(2)), [[0.5, 0.5], [1.0, 0.5], [1.0, 1.0], [0.5, 1.0]]);
}
