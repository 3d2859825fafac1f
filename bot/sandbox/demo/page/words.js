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
  practice: "Play a practice hand",
  hintText: "Or in the group: /newtable, /join, switch person, /join, /deal.",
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

const CHINESE = {
  title: "炸金花",
  about: "在你电脑上模拟的 Telegram，背后是真正的机器人。桌上的六个人，你都可以扮演。",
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
  practice: "和电脑练一局",
  hintText: "或在群里：/newtable、/join，换个人 /join，再 /deal。",
  menu: "菜单",
  commands: "命令",
  message: "消息",
  messageAs: (name) => `以 ${name} 的身份发消息`,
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

function telegramLanguage(tag) {
  if (!/^zh\b/i.test(tag)) return "en";
  return /^zh-(hant|tw|hk|mo)\b/i.test(tag) ? "zh-hant" : "zh-hans";
}

/** The sample people's `language_code`. */
export const language = telegramLanguage(
  new URLSearchParams(location.search).get("lang") ?? navigator.language,
);
export const words = language === "en" ? ENGLISH : CHINESE;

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
