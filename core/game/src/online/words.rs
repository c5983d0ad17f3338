//! Why a game has ended, in the player's language.

use oxops_config::Language;
use oxops_net::Closure;

use crate::{Context, Phrase};

pub(super) const DISCONNECTED: Phrase = Phrase("Disconnected", "切断されました");
pub(super) const CANNOT_JOIN: Phrase = Phrase("Cannot join the game", "ゲームに参加できません");

/// The English is the protocol's own, which the command line prints too.
pub(super) fn explain(cx: &Context, why: &Closure) -> String {
    let english = why.to_string();
    if cx.language() != Language::Ja {
        return english
            .split_at_checked(1)
            .map_or(String::new(), |(first, rest)| first.to_uppercase() + rest + ".");
    }
    match why {
        Closure::NoAnswer => "サーバーが応答しません。アドレスと UDP ポートを確認してください。".into(),
        Closure::Lost => "サーバーとの接続が切れました。".into(),
        Closure::Stopped => "サーバーが停止しました。".into(),
        Closure::Password => "パスワードが違います。".into(),
        Closure::Version { server, client } => {
            format!("バージョンが違います。サーバーは {server}、こちらは {client} です。")
        }
        Closure::Tables => "パラメーター表がサーバーと違います。同じ tables.toml が必要です。".into(),
        Closure::Plugins { server } => format!("プラグインがサーバーと違います。サーバー: [{server}]"),
        Closure::Full => "サーバーは満員です。".into(),
        Closure::Kicked(reason) => format!("管理者に退出させられました。{reason}"),
        Closure::Banned => "このサーバーへの参加は禁止されています。".into(),
        Closure::Secret => "管理者の合言葉が違います。".into(),
        Closure::Mission(problem) => format!("サーバーのミッションを読み込めません: {problem}"),
        _ => english,
    }
}
