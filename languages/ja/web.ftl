### Translated by a language model.

## The page round the game in a browser. Each is one line of plain text.

web-loading = 読み込み中…
web-no-webgl = oxops の描画には WebGL 2 が必要ですが、このブラウザーでは使えません。ブラウザーの設定でハードウェア アクセラレーションを有効にするか、最新の Chrome、Edge、Firefox、Safari をお試しください。
web-not-loaded = ゲームを読み込めませんでした。接続を確認して、もう一度お試しください。
web-stopped = oxops が停止しました。保存済みのデータは残っています。
web-other-tab = oxops は別のタブで開かれています。ここでプレイするには、そのタブを閉じてください。
web-no-context = ブラウザーのグラフィックスの復帰を待っています…
web-reload = 再読み込み
web-click = クリックするとマウスで狙えます
web-store-full = ブラウザーの保存領域がいっぱいのため、新しいデータはページを閉じると失われます。「ファイル」で不要なものを削除してください。
web-store-refused = ブラウザーがこのサイトの保存を許可していないため、設定とセーブはページを閉じると失われます。
web-too-much = ブラウザーで扱うには大きすぎます。一度に追加できるのは 512 MB、20,000 ファイルまでです。
web-nothing-to-open = ミッション、アーカイブ、リプレイ、X Operations のフォルダーのどれでもありません。
web-unreadable = ファイルを読み込めませんでした
web-other-site = アドオンはゲームと同じサイトに置く必要があります
web-no-addon = アドオンを取得できませんでした
web-files = ファイル
web-about-files = これらはこのブラウザーに保存されています。アドオン、リプレイ、X Operations のフォルダーをここで追加するか、ゲームにドロップしてください。
web-add-files = ファイルを追加…
web-add-folder = フォルダーを追加…
web-close = 閉じる
web-download = ダウンロード
web-delete = 削除
web-really-delete = 完全に削除しますか？
web-really-restore = これらを元に戻しますか？同じ名前のファイルは置き換えられ、ゲームが再起動します。
web-add-ons = アドオンと自作ミッション
web-games = X Operations
web-replays = リプレイ
web-saves = クイックセーブ
web-others = 設定とその他
