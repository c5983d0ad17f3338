### Translated by a language model.

## Languages

language-unknown = 言語 { $tag } がないため、英語で表示します。使える言語: { $known }
language-more-warnings = 言語ファイルの問題がほかに { $count } 件、ログにあります
catalogue-tag = 言語のフォルダー名は fr や pt-BR などの言語タグにしてください
catalogue-empty = .ftl ファイルがありません
catalogue-too-many = このフォルダーは最初の { $limit } 個だけを読み込みます
catalogue-encoding = UTF-8 ではありません。UTF-8 で保存してください
catalogue-syntax = Fluent の構文として読めません: { $detail }
catalogue-too-long = メッセージは { $bytes } バイト、開き括弧 { $brackets } 個までです
catalogue-unsupported = 波括弧に書けるのは、引数、メッセージ、用語、短いリテラル、引数か用語による選択（{ $depth } 段まで）だけです
catalogue-repeated = { $id } はこの言語ですでに定義されています。こちらを使います
catalogue-argument = { $id } に { $name } という引数はありません
catalogue-unresolved = { $id } を組み立てられません: { $detail }

## Why an online game has ended

closed-no-answer = サーバーが応答しません。アドレスと UDP ポートを確認してください。
closed-lost = サーバーとの接続が切れました。
closed-stopped = サーバーが停止しました。
closed-password = パスワードが違います。パスワードのないゲームでは空欄にしてください。
closed-needs-password = このゲームにはパスワードが必要です。参加タブで入力してください。
closed-version = バージョンが違います。サーバーは { $server }、こちらは { $client } です。
closed-tables = パラメーター表がサーバーと違います。同じ tables.toml が必要です。
closed-full = サーバーは満員です。
closed-kicked = 管理者に退出させられました。
closed-kicked-for = 管理者に退出させられました: { $reason }
closed-banned = このサーバーへの参加は禁止されています。
closed-secret = 管理者の合言葉が違います。
closed-mission = サーバーのミッションを読み込めません: { $problem }
closed-garbled = 解釈できないメッセージが届いたため、接続が切れました。
closed-left = ゲームから退出しました。

## Addresses

address-malformed = { $text } はアドレスではありません。127.0.0.1:7460 のように「ホスト」か「ホスト:ポート」で指定してください（ポートは 65535 まで）
address-cannot-listen = { $address } で待ち受けできません: { $problem }
address-in-use = そのポートはすでに使われています
address-unknown = ホスト { $host } が見つかりません: { $detail }

## What the game could not do

error-new-renderer = レンダラーを起動し直します: { $problem }
error-screenshot = スクリーンショットを保存できません: { $problem }
error-settings = 設定を保存できません: { $problem }
error-edits = サーバーでの編集を保存できません（{ $detail }）
error-result = 記録を保存できません: { $problem }
error-records = ベスト記録を読み込めません: { $problem }
error-quick-save = セーブできません: { $problem }
error-checkpoint = チェックポイントを保存または読み込みできません: { $problem }
error-quick-load = ロードできません: { $problem }
error-record = { $file } に記録できません: { $problem }
error-read = { $file } を読み込めません: { $problem }
error-save = { $file } を保存できません: { $problem }
error-remove = { $file } を削除できません: { $problem }
error-set-aside = { $problem }（{ $file } に移しました）
error-not-set-aside = { $problem }。ファイルの移動もできません: { $cause }

## Why a mission cannot start. A $detail is in English.

mission-unknown = { $name } というミッションやファイルはありません
mission-no-humans = ミッションに人がいないため、操作できるキャラクターがいません
mission-not-finite = { $place } の座標か角度が有限の数ではありません
mission-bad-tables = パラメーター表が正しくありません: { $detail }
mission-bad-groups = ブロックのグループが正しくありません: { $detail }
mission-bad-operators = オペレーターが正しくありません: { $detail }
mission-bad-logic = トリガーが正しくありません: { $detail }

## Pictures, sounds and devices

warning-blurred = ミッションの画像がメモリーを使いすぎるため、解像度を下げて表示します
warning-no-sound = 音を出せません: { $detail }
warning-no-gamepads = ゲームパッドを使えません: { $detail }
warning-silent = この音は再生できません: { $detail }

## Replays and saves

recording-wrong-kind = oxops のリプレイやセーブではありません
recording-version = 形式のバージョンが { $found } ですが、この oxops が読めるのは { $newest } までです
recording-cut = ファイルが途中で切れています
recording-damaged = ファイルが壊れています: { $detail }
recording-crowded = ミッションに追加する人、アイテム、ブロック、表の変更が { $limit } 個を超えています
recording-plugins-missing = 必要なプラグインが読み込まれていません: { $plugins }
recording-plugin-version = プラグイン { $needed } が必要ですが、今は { $loaded } です
recording-plugin-settings = 記録時と [plugin.{ $id }] の設定が違います
recording-plugins = 記録時のプラグインは [{ $needed }] ですが、今は [{ $loaded }] です
recording-heaped = 一か所に集まっている人と小物が多すぎます
recording-changed-file = ミッションのファイル { $name } が記録したときと異なります
recording-other-tables = 別のパラメータ表で記録されています。tables.toml とミッションの表を確認してください
recording-no-mission = そのミッションを開けません: { $problem }
