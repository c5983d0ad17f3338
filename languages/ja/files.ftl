### Translated by a language model.

## Where a problem is

error-at = { $place }: { $problem }
error-with-hint = { $problem }（{ $hint }）
place-byte = { $number }バイト目
place-block = ブロック { $number }
place-point = ポイント { $number }
place-line = { $number }行目

## Files

file-not-found = そのようなファイルやフォルダーはありません
file-outside = パス、または途中のシンボリックリンクがデータフォルダーの外を指しています
file-not-a-file = 通常のファイルではありません
file-too-large = 上限の { $limit } バイトを超えています
file-exists = 同じ名前のファイルがすでにあります
file-locked = 実行中の別の oxops が使用しています
file-unreadable-archive = 書庫を読み込めません。展開してから使ってください（{ $detail }）
file-unmarked-names = { $archive } 内の名前は UTF-8 と明示されていないため { $encoding } として読みました。別の文字コードなら files.encoding を設定するか、展開してください
file-splits-group = 組になるモデルや画像が足りないため、使いません
file-unopened = { $role }を開けません: { $problem }

## What a file that cannot be opened is for

role-game-folder = ゲームフォルダー
role-mod = MOD
role-script = スクリプト
role-tables = パラメーター表の変更ファイル
role-mission = ミッション
role-map = マップ
role-points = ポイントファイル
role-texture = マップのテクスチャ { $slot }
role-briefing = ブリーフィング
role-briefing-picture = ブリーフィングの画像
role-messages = イベントのメッセージ
role-prop = 追加小物のファイル
role-prop-model = 追加小物のモデル
role-prop-picture = 追加小物の画像
role-prop-sound = 追加小物の音

## What is in a file. A $detail, and what is $expected, are in English.

format-short-header = ファイルが途中で切れています。ヘッダーだけで { $needed } バイト必要ですが、{ $length } バイトしかありません
format-truncated = ファイルが途中で切れています。ヘッダーでは{ $what }が { $promised } 個ですが、{ $found } 個（{ $length } バイト）で終わっています
format-unexpected = 内容が正しくありません。必要なもの: { $expected }、実際: { $found }
format-too-many = { $what }が多すぎます: { $found }（上限は { $limit }）
format-picture = 画像として読み込めません: { $detail }
format-undecodable = { $line }行目が { $encoding } として正しくありません。files.encoding にファイルの文字コードを設定するか、BOM 付きの UTF-8 で保存してください
format-not-utf-8 = TOML ファイルは UTF-8 である必要があります。UTF-8 で保存してください
format-not-toml = TOML として読めません: { $detail }
counted-blocks = ブロック
counted-points = ポイント

## Missions

mode-unknown = このゲームモードはありません。使えるモード: { $modes }
mode-needs-server = このモードはサーバーでのみ遊べます
mission-no-mif = .mif が入っていません
mission-wrong-kind = ミッションではありません。.mif、.zip、.7z、.lzh のいずれかが必要です
mission-no-path = { $extension } ファイルのパスが必要ですが、書かれていません
mission-map-for-points = .pd1 ファイルのパスが必要ですが、マップのパスが書かれています
mission-garbled-path = パスが文字化けしている場合: { $file } は { $encoding } として読みました。files.encoding を確認してください
mission-not-installed = X Operations のこのファイルがありません。そのフォルダーをオプションか --data で指定してください
mission-stand-in-map = X Operations のこのマップがなく、代わりのフリーマップは地形が違います。X Operations のフォルダーをオプションか --data で指定してください
mission-misnamed-file = 名前が "{ $name }" ではないため、このファイルは読み込みません。余分な拡張子や空白を取り除いてください (メモ帳では、ファイルの種類を「すべてのファイル」にします)
mission-garbled-script = 読めない文字があります。スクリプトを UTF-8 で保存してください
mission-not-listed = 一覧に載せません: { $problem }
mission-search-stopped = アドオンとフォルダーが { $limit } 個に達したため、検索を打ち切りました
