// What the page knows, and where the visitor stands.

export const state = {
  /** The bot, the group, the people and the menus; null until the server has sent them. */
  setting: null,
  /** Each chat's messages, oldest first, by chat id. */
  histories: {},
  connected: false,
  personIndex: 0,
  inGroup: true,
};

/** The newest message id that the visitor has seen, by chat id. */
const readUpTo = new Map();

export const me = () => state.setting.people[state.personIndex];
export const chatId = () => (state.inGroup ? state.setting.group.id : me().id);
export const isBot = (userId) => userId === state.setting.bot.id;

export function user(userId) {
  return state.setting.people.find((person) => person.id === userId) ?? state.setting.bot;
}

export function menu() {
  const { menus } = state.setting;
  if (!state.inGroup) return menus.private;
  return me().admin ? menus.admin : menus.member;
}

export function markRead(id) {
  readUpTo.set(id, state.histories[id].at(-1)?.id ?? 0);
}

export function unread(id) {
  const seen = readUpTo.get(id) ?? 0;
  return state.histories[id].filter((message) => message.id > seen && isBot(message.sender)).length;
}
