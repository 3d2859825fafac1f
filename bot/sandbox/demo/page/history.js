// The scrolling list of messages. It changes in place, and never under the visitor's finger.

import { createMessage } from "./bubble.js";
import { arrange, byId } from "./dom.js";
import { chatId, me, state } from "./state.js";

const AT_BOTTOM_PIXELS = 40;
// On a touch screen, the click comes a moment after the finger has lifted.
const CLICK_MILLISECONDS = 80;

export function createHistory(actions) {
  const scroller = byId("scroller");
  const list = byId("messages");
  let views = new Map();
  let viewpoint = "";
  let following = true;
  let lastTop = 0;
  let pressed = false;
  let releaseTimer;

  function render() {
    const current = `${me().id} in ${chatId()}`;
    if (current !== viewpoint) {
      [viewpoint, views, following] = [current, new Map(), true];
    } else if (pressed) {
      return;
    }
    const anchors = visibleTops();
    const messages = state.histories[chatId()];
    views = new Map(messages.map((it) => [it.id, views.get(it.id) ?? createMessage(it, actions)]));
    messages.forEach((message, index) => {
      const { node, update } = views.get(message.id);
      update(message);
      node.classList.toggle("first", !sameRun(messages[index - 1], message));
      node.classList.toggle("last", !sameRun(message, messages[index + 1]));
    });
    arrange(list, [...views.values()].map((view) => view.node));
    byId("empty").hidden = messages.length > 0;
    if (following) toBottom();
    else keepPlace(anchors);
  }

  function visibleTops() {
    const visible = (node) => node.offsetTop + node.offsetHeight > scroller.scrollTop;
    return [...list.children].filter(visible).map((node) => [node, node.offsetTop - scroller.scrollTop]);
  }

  function keepPlace(anchors) {
    const [node, top] = anchors.find(([anchor]) => anchor.isConnected) ?? [];
    if (node) scroller.scrollTop = node.offsetTop - top;
  }

  function toBottom() {
    following = true;
    scroller.scrollTop = scroller.scrollHeight;
    lastTop = scroller.scrollTop;
    byId("to-bottom").hidden = true;
  }

  function release() {
    if (!pressed) return;
    clearTimeout(releaseTimer);
    releaseTimer = setTimeout(() => {
      pressed = false;
      render();
    }, CLICK_MILLISECONDS);
  }

  // A click needs the same element under the press and the release, so edits wait between them.
  list.addEventListener("pointerdown", () => {
    clearTimeout(releaseTimer);
    pressed = true;
  });
  for (const type of ["pointerup", "pointercancel", "contextmenu", "blur"]) {
    window.addEventListener(type, release);
  }
  scroller.addEventListener("scroll", () => {
    const below = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight;
    // Only scrolling up lets go of the bottom: growing content also leaves room below.
    following = below < AT_BOTTOM_PIXELS || (following && scroller.scrollTop >= lastTop);
    lastTop = scroller.scrollTop;
    byId("to-bottom").hidden = following;
  });
  const resizes = new ResizeObserver(() => following && toBottom());
  resizes.observe(scroller);
  resizes.observe(list);
  byId("to-bottom").onclick = toBottom;

  return { render, toBottom };
}

/** Messages in a run from one sender share a name above and an avatar below. */
function sameRun(earlier, later) {
  return Boolean(earlier && later) && earlier.sender === later.sender && !earlier.addedBot;
}
