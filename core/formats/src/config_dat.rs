//! `config.dat`: the settings that X Operations, its set-up program and OpenXOPS share.

/// The length of a whole file.
pub const FILE_BYTES: usize = 47;

/// The file starts with a byte for each key, then one for each option, then the name.
const KEYS: usize = 18;
const OPTIONS_AT: usize = KEYS;
const NAME_AT: usize = 26;

/// The file that the options screen's reset button makes.
const DEFAULTS: [u8; FILE_BYTES] = *b"\
    \x00\x01\x02\x03\x36\x32\x20\x23\x10\x11\x31\x26\x14\x37\x39\x17\x18\x12\
    \x19\x01\x01\x01\x04\x00\x00\x00\
    xopsplayer\0\0\0\0\0\0\0\0\0\0\0";

/// A key or mouse button, by the game's own code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(pub i8);

/// A whole `config.dat`. The game checks no ranges, and nor does this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The keys to turn up, down, left and right; to move forward, back, left and right; to walk, jump,
    /// reload, drop the weapon, zoom, change the fire mode, switch weapons, take weapon 1 and 2, and fire.
    /// One key may serve several.
    pub keys: [Key; KEYS],
    /// Mouse sensitivity; the game offers 10 to 50.
    pub sensitivity: i8,
    /// Whether to fill the screen.
    pub fullscreen: bool,
    /// Whether to play sounds.
    pub sound: bool,
    /// Whether to show blood.
    pub blood: bool,
    /// Brightness; the game offers 0 to 10.
    pub brightness: i8,
    /// Whether the mouse's vertical axis is inverted.
    pub invert_mouse: bool,
    /// Whether only every second tick is drawn.
    pub frame_skip: bool,
    /// Whether to use the other crosshair.
    pub alternative_crosshair: bool,
    /// The player's name up to the first zero byte, then junk; see [`Settings::name`].
    name_field: [u8; FILE_BYTES - NAME_AT],
    /// Any bytes after the name.
    trailing: Vec<u8>,
}

impl Settings {
    /// The player's name, still encoded.
    pub fn name(&self) -> &[u8] {
        crate::binary::until_zero(&self.name_field)
    }
}

impl Default for Settings {
    fn default() -> Self {
        read(&[])
    }
}

/// Reads the settings. Whatever a short file lacks has its default.
pub fn read(bytes: &[u8]) -> Settings {
    let byte = |at: usize| bytes.get(at).copied().unwrap_or(DEFAULTS[at]);
    let [sensitivity, fullscreen, sound, blood, brightness, invert_mouse, frame_skip, crosshair] =
        std::array::from_fn(|index| byte(OPTIONS_AT + index).cast_signed());
    Settings {
        keys: std::array::from_fn(|action| Key(byte(action).cast_signed())),
        sensitivity,
        fullscreen: fullscreen != 0,
        sound: sound != 0,
        blood: blood != 0,
        brightness,
        invert_mouse: invert_mouse != 0,
        frame_skip: frame_skip != 0,
        alternative_crosshair: crosshair != 0,
        name_field: std::array::from_fn(|index| byte(NAME_AT + index)),
        trailing: bytes.get(FILE_BYTES..).unwrap_or_default().to_vec(),
    }
}

/// Writes the settings, each flag as 0 or 1.
pub fn write(settings: &Settings) -> Vec<u8> {
    let options = [
        settings.sensitivity.cast_unsigned(),
        settings.fullscreen.into(),
        settings.sound.into(),
        settings.blood.into(),
        settings.brightness.cast_unsigned(),
        settings.invert_mouse.into(),
        settings.frame_skip.into(),
        settings.alternative_crosshair.into(),
    ];
    let keys = settings.keys.map(|key| key.0.cast_unsigned());
    [&keys[..], &options, &settings.name_field, &settings.trailing].concat()
}
