// One message on the screen: its bubble and its inline keyboard.

import { avatar, colourOf } from "./avatar.js";
import { arrange, element } from "./dom.js";
import { richText } from "./rich-text.js";
import { isBot, me, state, user } from "./state.js";
import { formatTime } from "./time.js";
import { words } from "./words.js";

export function quote(message) {
  return element(
    "div",
    { className: `quote ${colourOf(message.sender)}` },
    element("strong", {}, user(message.sender).name),
    element("span", {}, message.text || words.photo),
  );
}

/** An element for a message, and a function that brings it up to date after an edit. */
export function createMessage(first, actions) {
  if (first.addedBot) {
    const text = words.addedBot(user(first.sender).name, state.setting.bot.name);
    return { node: element("p", { className: "pill" }, text), update() {} };
  }

  const own = first.sender === me().id;
  const signed = state.inGroup && !own;
  const bubble = element("div", { className: "bubble" });
  const keyboard = element("div", { className: "keyboard" });
  const reply = element("button", { className: "reply", ariaLabel: words.reply });
  const node = element(
    "article",
    { className: `message ${own ? "own" : "other"}`, ariaLabel: user(first.sender).name },
    signed && avatar(first.sender),
    element("div", { className: "stack" }, bubble, keyboard, reply),
  );
  node.dataset.id = first.id;
  let drawn = "";
  let photo = null;

  function update(message) {
    const json = JSON.stringify(message);
    if (json === drawn) return;
    drawn = json;
    photo = message.photo && showPhoto(photo, message.photo);
    node.classList.toggle("with-photo", Boolean(photo));
    node.classList.toggle("with-keyboard", message.keyboard.length > 0);
    const parts = [
      signed && signature(message.sender),
      message.reply && quote(message.reply),
      photo,
      body(message, actions),
    ];
    arrange(bubble, parts.filter(Boolean));
    showKeyboard(keyboard, message, actions);
    reply.onclick = bubble.ondblclick = () => actions.replyTo(message);
  }

  return { node, update };
}

function signature(userId) {
  const { name, admin } = user(userId);
  const role = isBot(userId) ? words.bot : admin && words.admin;
  const className = `signature ${colourOf(userId)}`;
  return element("div", { className }, name, role && element("small", {}, role));
}

function body(message, actions) {
  return element(
    "div",
    { className: "body" },
    element("span", { className: "text" }, ...richText(message.text, message.entities, actions)),
    element("span", { className: "sent-at" }, formatTime(message.date, "t")),
  );
}

/** Keeping the element lets the old picture show until the new one has loaded. */
function showPhoto(image, { url, width, height }) {
  image ??= element("img", { className: "photo", alt: words.photo });
  if (image.getAttribute("src") !== url) Object.assign(image, { src: url, width, height });
  return image;
}

/** A button whose label is unchanged stays the same element, so that it keeps focus and hover. */
function showKeyboard(keyboard, message, actions) {
  const rows = message.keyboard.map((buttons, index) => {
    const row = keyboard.children[index] ?? element("div", { className: "row" });
    const spare = new Set(row.children);
    const nodes = buttons.map((button) => {
      const kept = [...spare].find((node) => node.textContent === button.text);
      spare.delete(kept);
      const node = kept ?? element("button", {}, element("span", {}, button.text));
      node.className = [button.style, button.url && "link"].filter(Boolean).join(" ");
      node.onclick = async () => {
        node.ariaBusy = "true";
        await (button.url ? actions.follow(button.url) : actions.press(message, button));
        node.ariaBusy = null;
      };
      return node;
    });
    arrange(row, nodes);
    return row;
  });
  arrange(keyboard, rows);
}
