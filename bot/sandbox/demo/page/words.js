// The page's own words. Everything in a bubble is the bot's.

const ENGLISH = {
  title: "Zha Jin Hua",
  about: "A stand-in for Telegram on your own machine, with the real bot behind it. Be anyone at the table.",
  youAre: "You are",
  chats: "Chats",
  group: "Group",
  private: "Private chat",
  members: (count) => `${count} members · demo`,
  bot: "bot",
  admin: "admin",
  addedBot: (person, bot) => `${person} added ${bot}`,
  unread: (count) => `${count} unread`,
  messages: "Messages",
  empty: "No messages here yet",
  photo: "Photo",
  toBottom: "Go to the newest message",
  hint: "Hint",
  showHint: "Show the hint",
  hideHint: "Hide the hint",
  learn: "Learn to play",
  practice: "Practise",
  gather: "Seat twelve",
  hintText: "After a practice hand, tap Review for a coach.\nWith twelve, tap More seats, then Deal. Try /settings for house rules, /pause for a break, and /last for a scorecard.\nLin has never opened the private chat, and plays by pop-ups.",
  turnOf: (name) => `▶ It is ${name}'s turn`,
  playAs: (name) => `Play as ${name}`,
  menu: "Menu",
  commands: "Commands",
  message: "Message",
  messageAs: (name) => `Message as ${name}`,
  send: "Send",
  reply: "Reply",
  cancelReply: "Cancel the reply",
  ok: "OK",
  connecting: "Connecting…",
  unreachable: "The demo is not running.",
  refused: "That could not be sent.",
  noAnswer: "The bot did not answer.",
  outsideLink: "That link leads out of the demo.",
};

const SIMPLIFIED = {
  title: "炸金花",
  about: "在你电脑上模拟的 Telegram，背后是真正的机器人。群里的十二个人，你都可以扮演。",
  youAre: "你是",
  chats: "聊天",
  group: "群组",
  private: "私聊",
  members: (count) => `${count} 位成员 · 演示`,
  bot: "机器人",
  admin: "管理员",
  addedBot: (person, bot) => `${person} 邀请了 ${bot}`,
  unread: (count) => `${count} 条未读`,
  messages: "消息记录",
  empty: "还没有消息",
  photo: "图片",
  toBottom: "回到最新消息",
  hint: "提示",
  showHint: "显示提示",
  hideHint: "收起提示",
  learn: "教我玩",
  practice: "练一局",
  gather: "十二人入座",
  hintText: "练完一局点「复盘」，听听教练怎么说。\n十二人到齐后点「加座」，再点「发牌」。/settings 改玩法，/pause 歇一会儿，/last 最后三把，打完出战报。\n小林从没私聊过机器人，靠弹窗看牌。",
  turnOf: (name) => `▶ 轮到${name}了`,
  playAs: (name) => `切换到${name}`,
  menu: "菜单",
  commands: "命令",
  message: "消息",
  messageAs: (name) => `以${name}的身份发消息`,
  send: "发送",
  reply: "回复",
  cancelReply: "取消回复",
  ok: "确定",
  connecting: "连接中…",
  unreachable: "演示已经停止。",
  refused: "发送失败。",
  noAnswer: "机器人没有回应。",
  outsideLink: "演示里打不开这个链接。",
};

const TRADITIONAL = {
  title: "炸金花",
  about: "在你電腦上模擬的 Telegram，背後是真正的機器人。群組裡的十二個人，你都可以扮演。",
  youAre: "你是",
  chats: "聊天室",
  group: "群組",
  private: "私訊",
  members: (count) => `${count} 位成員 · 示範`,
  bot: "機器人",
  admin: "管理員",
  addedBot: (person, bot) => `${person} 已將 ${bot} 加入群組`,
  unread: (count) => `${count} 則未讀`,
  messages: "訊息紀錄",
  empty: "還沒有訊息",
  photo: "圖片",
  toBottom: "回到最新訊息",
  hint: "提示",
  showHint: "顯示提示",
  hideHint: "收起提示",
  learn: "教我玩",
  practice: "練一局",
  gather: "十二人入座",
  hintText: "練完一局按「覆盤」，聽聽教練怎麼說。\n十二人到齊後按「加座」，再按「發牌」。/settings 改玩法，/pause 休息一下，/last 最後三把，打完出戰報。\n小林從沒私訊過機器人，靠彈出視窗看牌。",
  turnOf: (name) => `▶ 輪到${name}了`,
  playAs: (name) => `切換到${name}`,
  menu: "選單",
  commands: "指令",
  message: "訊息",
  messageAs: (name) => `以${name}的身分傳訊息`,
  send: "傳送",
  reply: "回覆",
  cancelReply: "取消回覆",
  ok: "確定",
  connecting: "連線中…",
  unreachable: "示範已經停止。",
  refused: "傳送失敗。",
  noAnswer: "機器人沒有回應。",
  outsideLink: "示範中無法開啟這個連結。",
};

function telegramLanguage(tag) {
  if (!/^zh\b/i.test(tag)) return "en";
  return /^zh-(hant|tw|hk|mo)\b/i.test(tag) ? "zh-hant" : "zh-hans";
}

/** The sample people's `language_code`. */
export const language = telegramLanguage(
  new URLSearchParams(location.search).get("lang") ?? navigator.language,
);
export const words = { en: ENGLISH, "zh-hans": SIMPLIFIED, "zh-hant": TRADITIONAL }[language];

export function translatePage() {
  document.documentElement.lang = language;
  document.title = words.title;
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = words[node.dataset.text];
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", words[node.dataset.label]);
  }
}
