//! What the engine assumes of the skies, the sprites and the screen's pictures.

use oxops_formats::picture::Picture;

use crate::picture;

fn opacity(picture: &Picture, u: f32, v: f32) -> u8 {
    picture.pixel((u * picture.width as f32) as u32, (v * picture.height as f32) as u32)[3]
}

#[test]
fn each_sky_ends_in_its_fog_colour() {
    for (number, fog) in (1..).zip([[64, 80, 64], [16, 16, 16], [0, 16, 32], [32, 16, 16], [64, 32, 32]]) {
        let sky = picture(&format!("data/sky/sky{number}.bmp"));
        assert!((0..sky.width).all(|x| sky.pixel(x, sky.height - 8)[..3] == fog), "sky {number}");
    }
}

#[test]
fn sprites_show_in_the_middle_and_have_a_clear_border() {
    for name in ["blood", "mflash", "smoke", "yakkyou"] {
        let sprite = picture(&format!("data/{name}.dds"));
        assert!(opacity(&sprite, 0.5, 0.5) > 128, "{name}");
        let last = sprite.width - 1;
        let mut border = (0..=last).flat_map(|n| [(n, 0), (n, last), (0, n), (last, n)]);
        assert!(border.all(|(x, y)| sprite.pixel(x, y)[3] == 0), "{name}");
    }
}

#[test]
fn the_scope_is_open_as_far_as_the_reticle_reaches_and_black_beyond() {
    let scope = picture("data/scope.dds");
    assert_eq!(opacity(&scope, 0.5, 0.5), 0);
    assert!(opacity(&scope, 0.78, 0.5) < 160 && opacity(&scope, 0.5, 0.875) < 160);
    assert_eq!([opacity(&scope, 0.8, 0.5), opacity(&scope, 0.5, 0.9), opacity(&scope, 0.0, 0.0)], [255; 3]);
}

#[test]
fn the_font_fills_the_cells_that_are_used_and_no_others() {
    let font = picture("data/char.dds");
    let side = font.width / 16;
    let cell = |byte: u8| {
        let (left, top) = (u32::from(byte % 16) * side, u32::from(byte / 16) * side);
        (0..side * side).map(|n| font.pixel(left + n % side, top + n / side)[3]).collect::<Vec<_>>()
    };
    for byte in 0..=u8::MAX {
        let used = matches!(byte, 0x21..=0x7e | 0xb0..=0xbb | 0xbd | 0xbe | 0xc0..=0xc9 | 0xd0..=0xd2);
        assert_eq!(cell(byte).contains(&255), used, "cell {byte:02X}");
    }
    for byte in 0xc3..=0xc9 {
        let lower_half = cell(byte).split_off((side * side / 2) as usize);
        assert!(lower_half.iter().all(|&alpha| alpha == 0), "cell {byte:02X} would cover the panel below");
    }
    let mut glyphs: Vec<_> = (b'!'..=b'~').map(cell).collect();
    glyphs.sort();
    assert!(glyphs.windows(2).all(|pair| pair[0] != pair[1]), "two characters look the same");
}
