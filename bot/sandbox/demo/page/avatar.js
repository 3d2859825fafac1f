// Each user's picture and colour.

import { element } from "./dom.js";
import { isBot, state, user } from "./state.js";

/** The class that sets a user's `--hue`. */
export function colourOf(userId) {
  return isBot(userId) ? "user-bot" : `user-${state.setting.people.indexOf(user(userId))}`;
}

export function avatar(userId) {
  if (isBot(userId)) return element("img", { className: "avatar", src: "bot.svg", alt: "" });
  return initial(user(userId).name, colourOf(userId));
}

export function groupAvatar() {
  return initial(state.setting.group.title, "user-group");
}

function initial(name, colour) {
  return element("span", { className: `avatar ${colour}`, ariaHidden: "true" }, [...name][0]);
}
