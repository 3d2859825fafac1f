// Text and its entities as DOM. Telegram's offsets count UTF-16 units, as JavaScript's do.

import { element } from "./dom.js";
import { timeElement } from "./time.js";

const TAGS = {
  bold: "strong",
  italic: "em",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
};

/** Nodes for a text. A tap on a command calls `actions.say`; on a link, `actions.follow`. */
export function richText(text, entities, actions) {
  const queue = [...entities];

  function nodesBetween(position, end) {
    const nodes = [];
    while (queue.length > 0 && queue[0].offset < end) {
      const entity = queue.shift();
      const stop = Math.min(entity.offset + entity.length, end);
      const inner = nodesBetween(entity.offset, stop);
      nodes.push(text.slice(position, entity.offset), wrap(entity, inner));
      position = stop;
    }
    return [...nodes, text.slice(position, end)];
  }

  function wrap(entity, inner) {
    switch (entity.type) {
      case "bot_command":
        return link(inner, () => actions.say(text.slice(entity.offset, entity.offset + entity.length)));
      case "text_link":
        return link(inner, () => actions.follow(entity.url));
      case "text_mention":
        return element("span", { className: "mention" }, ...inner);
      case "spoiler":
        return openable(element("span", { className: "spoiler" }, ...inner));
      case "expandable_blockquote":
        return openable(element("blockquote", { className: "expandable" }, element("div", {}, ...inner)));
      case "date_time":
        if (entity.date_time_format) return timeElement(entity.unix_time, entity.date_time_format);
        return element("span", {}, ...inner);
      default:
        return element(TAGS[entity.type] ?? "span", {}, ...inner);
    }
  }

  return nodesBetween(0, text.length);
}

/** A link's real address never reaches the DOM, so the page cannot be made to leave itself. */
function link(inner, open) {
  const onclick = (event) => {
    event.preventDefault();
    open();
  };
  return element("a", { href: "#", onclick }, ...inner);
}

function openable(node) {
  node.tabIndex = 0;
  node.onclick = () => node.classList.toggle("open");
  node.onkeydown = (event) => {
    if (event.key === "Enter") node.click();
  };
  return node;
}
