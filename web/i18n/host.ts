// The texts of the hosts' panel, the map and what players are told, in English, Korean and Japanese.
import { PLACE_TEXTS } from "./host_places.ts";
import { PLAYER_TEXTS } from "./host_players.ts";

const TEXTS = {
  ...PLAYER_TEXTS,
  ...PLACE_TEXTS,
  "action.host": ["Host tools", "관리 도구", "管理ツール"],
  "action.map": ["Map", "지도", "地図"],
  downloadFailed: [
    "That could not be downloaded. Reload this page.",
    "내려받지 못했습니다. 페이지를 새로 고치세요.",
    "読み込めませんでした。ページを再読み込みしてください。",
  ],

  "told.unfrozen": [
    "You can move again.",
    "다시 움직일 수 있습니다.",
    "また動けるようになりました。",
  ],
  "told.brought": [
    "A moderator brought you here.",
    "관리자가 여기로 불렀습니다.",
    "モデレーターにここへ呼ばれました。",
  ],
  "told.rolledBack": [
    "A moderator took back your recent edits.",
    "관리자가 최근 변경을 되돌렸습니다.",
    "モデレーターが最近の変更を巻き戻しました。",
  ],
  "told.unmuted": [
    "You are no longer muted.",
    "채팅 금지가 풀렸습니다.",
    "ミュートが解除されました。",
  ],
  "told.chatOn": [
    "Chat is turned on again.",
    "채팅이 다시 켜졌습니다.",
    "チャットがオンになりました。",
  ],
  "told.visitor": [
    "You are now a visitor: you can walk and look, but not build.",
    "이제 방문자입니다. 둘러볼 수 있지만 지을 수는 없습니다.",
    "見学者になりました。歩いて見ることはできますが、建築はできません。",
  ],
  "told.player": [
    "You are now a player: you can mine and build.",
    "이제 플레이어입니다. 캐고 지을 수 있습니다.",
    "プレイヤーになりました。採掘と建築ができます。",
  ],
  "told.moderator": [
    "You are now a moderator. Host tools are in the menu.",
    "이제 관리자입니다. 관리 도구는 메뉴에 있습니다.",
    "モデレーターになりました。管理ツールはメニューにあります。",
  ],
  "told.owner": ["You are now the owner.", "이제 소유자입니다.", "オーナーになりました。"],
  "told.survival": [
    "You are now in survival mode.",
    "이제 서바이벌 모드입니다.",
    "サバイバルモードになりました。",
  ],
  "told.creative": [
    "You are now in creative mode.",
    "이제 크리에이티브 모드입니다.",
    "クリエイティブモードになりました。",
  ],

  "map.zoomIn": ["Zoom in", "확대", "拡大"],
  "map.zoomOut": ["Zoom out", "축소", "縮小"],
  "map.north": ["North", "북쪽", "北へ"],
  "map.east": ["East", "동쪽", "東へ"],
  "map.south": ["South", "남쪽", "南へ"],
  "map.west": ["West", "서쪽", "西へ"],
  "map.home": ["Back to me", "내 위치", "現在地"],
  "map.find": ["Find a player", "플레이어 찾기", "プレイヤーを探す"],
  "map.teleport": ["Teleport here", "여기로 이동", "ここへテレポート"],
  "map.hint": [
    "Drag the map, or pick a spot, to put it in the ring.",
    "지도를 끌거나 눌러서 원 안에 맞추세요.",
    "ドラッグかタップで、行き先を円に合わせます。",
  ],
  "map.onFoot": [
    "Teleporting needs creative mode.",
    "순간 이동은 크리에이티브 모드에서만 됩니다.",
    "テレポートにはクリエイティブモードが必要です。",
  ],
  "problem.no_ground": [
    "There is nothing to stand on there.",
    "그곳에는 설 곳이 없습니다.",
    "そこには足場がありません。",
  ],

  "host.tab.players": ["Players", "플레이어", "プレイヤー"],
  "host.tab.invites": ["Invites", "초대", "招待"],
  "host.tab.areas": ["Protect", "보호", "保護"],
  "host.tab.history": ["History", "기록", "履歴"],
  "host.tab.world": ["World", "월드", "ワールド"],
  "host.more": ["Show more", "더 보기", "もっと見る"],
  "host.working": ["Working…", "처리 중…", "処理中…"],
  "host.problem.forbidden": [
    "Your role does not allow that.",
    "이 역할로는 할 수 없습니다.",
    "あなたの役割ではできません。",
  ],
  "host.problem.bad_request": [
    "That name or number is not allowed.",
    "쓸 수 없는 이름이나 숫자입니다.",
    "その名前や数値は使えません。",
  ],
  "host.problem.cannot_save": [
    "The server cannot save right now.",
    "지금은 서버가 저장할 수 없습니다.",
    "サーバーが今は保存できません。",
  ],
  "host.problem.not_connected": [
    "You are not connected. Try again in a moment.",
    "연결되어 있지 않습니다. 잠시 후 다시 시도하세요.",
    "接続していません。少し待ってからやり直してください。",
  ],
  "host.problem.too_large": [
    "That is too much at once. Give fewer minutes.",
    "한 번에 처리하기에 너무 많습니다. 시간을 줄이세요.",
    "一度に処理するには多すぎます。時間を短くしてください。",
  ],
  "host.problem.too_many_areas": [
    "This world has its limit of areas. Remove one first.",
    "구역 수가 한도에 이르렀습니다. 먼저 하나를 삭제하세요.",
    "エリアの数が上限です。先にどれかを削除してください。",
  ],
  "host.problem.too_many_invites": [
    "This world has its limit of invites. Revoke one first.",
    "초대 수가 한도에 이르렀습니다. 먼저 하나를 폐기하세요.",
    "招待の数が上限です。先にどれかを無効にしてください。",
  ],
  "host.problem.too_many_builders": [
    "This area has its limit of players.",
    "이 구역의 플레이어 수가 한도에 이르렀습니다.",
    "このエリアの人数が上限です。",
  ],
  "host.problem.no_aim": [
    "You are not aiming at a block.",
    "블록을 조준하고 있지 않습니다.",
    "ブロックに照準が合っていません。",
  ],
  "host.problem.not_copied": [
    "The link is selected. Copy it yourself.",
    "링크를 선택했습니다. 직접 복사하세요.",
    "リンクを選択しました。手動でコピーしてください。",
  ],
} as const;

function inLanguage(column: 0 | 1 | 2): Record<keyof typeof TEXTS, string> {
  const entries = Object.entries(TEXTS).map(([key, texts]) => [key, texts[column]]);
  return Object.fromEntries(entries);
}

export const hostTexts = { en: inLanguage(0), ko: inLanguage(1), ja: inLanguage(2) };
