//! The line that explains a setting. The English is that of its definition.

use oxops_config::{Language, definition};

pub(super) fn about(key: &str, language: Language) -> Option<&'static str> {
    if language == Language::Ja { japanese(key) } else { Some(&definition(key)?.about) }
}

fn japanese(key: &str) -> Option<&'static str> {
    Some(match key {
        "graphics.renderer" => "「自動」は Vulkan、OpenGL の順に試します。",
        "graphics.fullscreen" => "デスクトップ全体に表示します。",
        "graphics.vsync" => "ディスプレイの更新を待ってから表示します。",
        "graphics.frame_cap" => "1秒あたりのフレーム数の上限です。",
        "graphics.fov" => "ズームしていないときの上下の視野角です。",
        "graphics.msaa" => "輪郭をなめらかにします。",
        "graphics.anisotropy" => "斜めから見た面をくっきりさせます。",
        "graphics.render_scale" => "ウィンドウに対する 3D 画面の解像度です。文字は鮮明なままです。",
        "graphics.brightness" => "原作と同じく、画面に白を重ねて明るくします。",
        "graphics.show_fps" => "画面の右上にフレームレートを表示します。",
        "audio.master_volume" => "すべての音の大きさです。",
        "audio.effects_volume" => "ミッション中の音の大きさです。",
        "audio.mode" => "「立体音響」は向きに合わせたステレオ、「クラシック」は原作のモノラルです。",
        "audio.doppler" => "「立体音響」のとき、動く音源の音の高さを変えます。",
        "audio.backend" => "音の出力方法です。",
        "input.mouse_sensitivity" => "マウスの1カウントで回る角度です（100分の1度単位）。",
        "input.invert_mouse" => "マウスを前に動かすと下を向きます。",
        "input.pad_look_speed" => "スティックを倒しきったときに1秒で回る角度です。",
        "input.invert_pad" => "スティックを前に倒すと下を向きます。",
        "input.look_curve" => "1 で直線的、大きいほど中心付近で細かく狙えます。",
        "input.look_dead_zone" => "視点スティックが反応しない範囲です。",
        "input.move_dead_zone" => "移動スティックが反応しない範囲です。",
        "input.swap_sticks" => "右スティックで移動し、左スティックで視点を動かします。",
        "input.hold_to_zoom" => "トリガーを引いている間だけズームします。",
        "input.aim_slowdown" => "照準の近くに敵がいる間、視点スティックを遅くします。",
        "input.rumble" => "振動の強さです。",
        "input.gamepad" => "ゲームパッドの読み取り方法です。",
        "game.language" => "「自動」はシステムの言語に合わせます。",
        "files.data" => "data と addon があるフォルダーです。なければ空欄にします。",
        "files.encoding" => "BOM のないテキストの文字コードです。「自動」はファイルごとに判定します。",
        "game.player_name" => "オンラインで表示される名前です。",
        "game.hud" => "ミッション中に表示するパネルです。",
        "game.crosshair" => "照準の形です。",
        "game.show_arms" => "自分の腕と武器を表示します。",
        "game.blood" => "血を表示します。",
        "game.opening" => "起動時にオープニングを流します。",
        _ => return None,
    })
}
