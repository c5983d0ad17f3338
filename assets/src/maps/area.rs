//! The short notation in which maps give rectangles.

use oxops_blocks::Side;

/// A rectangle on the plan: west, south, east, north. X runs east and Z north.
pub(crate) type Area = [i32; 4];

/// The area of this width (along X) and depth around a point.
pub(crate) const fn around(x: i32, z: i32, width: i32, depth: i32) -> Area {
    [x - width / 2, z - depth / 2, x + width / 2, z + depth / 2]
}

/// An area with each edge moved outward.
pub(crate) const fn grown([west, south, east, north]: Area, by: i32) -> Area {
    [west - by, south - by, east + by, north + by]
}

/// The direction across an area's longer side.
pub(super) fn broadside([west, south, east, north]: Area) -> Side {
    if east - west >= north - south { Side::North } else { Side::East }
}

/// Four strips that frame an area without overlapping.
pub(super) fn ring(area: Area, thickness: i32) -> [Area; 4] {
    let ([west, south, east, north], outer) = (area, grown(area, thickness));
    [
        [outer[0], outer[1], outer[2], south],
        [outer[0], north, outer[2], outer[3]],
        [outer[0], south, west, north],
        [east, south, outer[2], north],
    ]
}
